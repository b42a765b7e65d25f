"""`upcard score`: settle hands played with real cards."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.failure import fail
from upcard.cli.files import text_input
from upcard.notation.text import read_cards, read_rules
from upcard.notation.typed_hand import BadHand, is_prose, names_defender_first, settle_line
from upcard.rules.cards import NAMES, Card, NotACard, names_in, parse_card
from upcard.rules.house import PRESETS, BadRules, Rules
from upcard.rules.settlement import Settlement, Spread

LONGEST_LINE = 4096


def score(
    file: Annotated[Path | None, typer.Argument(help="One hand a line. Without it, standard input is read.")] = None,
    rules: Annotated[str, typer.Option(metavar="PRESET", help=f"One of {', '.join(PRESETS)}.")] = "classic",
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Change one house rule, as in gin_bonus=25.")
    ] = None,
    upcard: Annotated[
        str | None, typer.Option(metavar="CARD", help="The first upcard, for lines that do not end with one.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each hand.")] = False,
) -> None:
    """Settle hands played with real cards.

    Each line is KNOCKER'S TEN | DEFENDER'S TEN. For Oklahoma, add | FIRST UPCARD. For big gin, give all eleven cards.
    """
    house = typed_rules(rules, option or [])
    try:
        first_upcard = None if upcard is None else _one_card(upcard)
    except NotACard as error:
        fail(f"--upcard: {error}")
    if typing := file is None and sys.stdin.isatty():
        typer.echo("Type the knocker's ten cards, a |, and the defender's ten. Ctrl-C ends.", err=True)
    refused = found = defender_first = in_quotes = False
    heading = None  # the first line that was passed over as one
    with text_input(file) as text:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            if len(line.rstrip("\n")) > LONGEST_LINE or "\0" in line:
                fail(f"line {number}: this is not text with lines of at most {LONGEST_LINE} characters")
            # A spreadsheet puts quotes round a note of several lines.
            was_in_quotes, in_quotes = in_quotes, in_quotes != line.count('"') % 2
            if not typing and is_prose(line):
                if not (found or refused):
                    heading, defender_first = heading or number, defender_first or names_defender_first(line)
                    continue
                if was_in_quotes or in_quotes:
                    continue
            try:
                settled = settle_line(line, house, first_upcard, defender_first)
            except BadHand as error:
                # The other hands are still worth settling, above all for someone who is typing them.
                typer.echo(f"upcard: line {number}: {error}", err=True)
                refused = True
                continue
            if settled:
                found = True
                typer.echo(_as_json(settled) if as_json else _in_words(number, settled))
    if refused:
        raise typer.Exit(1)
    if heading and not found:
        fail(f"line {heading}: write the knocker's ten cards, then one |, then the defender's ten")
    if not found:
        typer.echo("upcard: there were no hands to settle", err=True)


def _one_card(text: str) -> Card:
    cards = read_cards(text)
    return cards[0] if len(cards) == 1 else parse_card(text)


def typed_rules(preset: str, options: list[str]) -> Rules:
    changes = [option.partition("=") for option in options]
    for name, equals, _ in changes:
        if not equals:
            fail(f"--option {name[:30]!r} needs a value, as in gin_bonus=25")
    try:
        return read_rules(preset, [(name, value) for name, _, value in changes])
    except BadRules as error:
        fail(str(error))


def _as_json(settled: Settlement) -> str:
    knocker, defender = settled.spreads
    return json.dumps(
        {
            "outcome": settled.outcome,
            "points": settled.points,
            "knocker_deadwood": knocker.deadwood,
            "defender_deadwood": defender.deadwood,
        }
    )


def _in_words(number: int, settled: Settlement) -> str:
    knocker, defender = settled.spreads
    low, high = sorted((knocker.deadwood, defender.deadwood))
    working = f"{high} - {low}" if knocker.loose else f"{high}"
    if settled.outcome != "knock":
        working += f" + {settled.bonus} bonus"
    if settled.points != high - low + settled.bonus:
        working += ", doubled for the spade"
    outcome, winner = settled.outcome.replace("_", " "), "defender" if settled.winner else "knocker"
    return (
        f"Line {number}: {outcome}. The {winner} scores {settled.points} ({working}).\n"
        f"  Knocker   {_laid_out(knocker)}\n"
        f"  Defender  {_laid_out(defender)}"
    )


def _laid_out(spread: Spread) -> str:
    parts = [f"({' '.join(names_in(meld))})" for meld in spread.melds]
    if spread.lay_offs:
        parts.append(f"lays off {' '.join(NAMES[card] for card, _ in spread.lay_offs)},")
    parts.append(f"deadwood {' '.join(names_in(spread.loose))} = {spread.deadwood}" if spread.loose else "no deadwood")
    return " ".join(parts)

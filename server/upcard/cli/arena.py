"""`upcard arena`: a match between two bots."""

import json
import os
import secrets
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.failure import fail
from upcard.cli.score import typed_rules
from upcard.protocol.levels import COMPILED_LEVELS, LEVELS

_BOT_HELP = f"{', '.join(LEVELS)}, baseline, or cmd:COMMAND for a program of your own."


def arena(
    a: Annotated[str, typer.Argument(help=_BOT_HELP, show_default=False)],
    b: Annotated[str, typer.Argument(help="Its opponent, written the same way.", show_default=False)],
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="Each deal is played from both seats.")] = 100,
    rules: Annotated[str, typer.Option(metavar="PRESET", help="The house rules.")] = "classic",
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Change one house rule, as in gin_bonus=25.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep a record of each game here, for upcard review.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the deals of an earlier match.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Games at once. One a core by default.")] = None,
    move_seconds: Annotated[float, typer.Option(min=0.01, max=3600, help="Time allowed to a cmd: bot.")] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one line of JSON.")] = False,
) -> None:
    """Play a match between two bots."""
    from upcard.arena.match import Tally
    from upcard.arena.players import player_name
    from upcard.arena.program import ArenaError
    from upcard.arena.report import as_text, summary
    from upcard.arena.tournament import Match, play_match
    from upcard.cli.progress import prepare_engine, progress_bar

    tally = Tally()
    try:
        names = player_name(a), player_name(b)
        seed = secrets.randbelow(10**9) if seed is None else seed
        match = Match(names, typed_rules(rules, option or []), games, seed, move_seconds, save and save.expanduser())
        if set(names) & set(COMPILED_LEVELS):
            prepare_engine()
        with progress_bar("Games", games) as advance:
            for game in play_match(match, jobs or _cores()):
                tally.add(game)
                advance("{} to {}".format(*tally.both("wins")))
    except ArenaError as error:
        fail(str(error))
    result = summary(match, tally)
    typer.echo(json.dumps(result) if as_json else as_text(result))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

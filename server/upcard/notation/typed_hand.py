"""A showdown typed on one line: `KNOCKER | DEFENDER`, and `| UPCARD` where the rules need it."""

import csv
import re
from collections import Counter
from contextlib import suppress

from upcard.notation.text import count_cards, plain, read_cards
from upcard.rules.cards import NAMES, Card, Cards, NotACard, mask_of
from upcard.rules.hand import upcard_terms
from upcard.rules.house import Rules
from upcard.rules.melds import deadwood
from upcard.rules.settlement import Settlement, settle

_FEWEST_CARDS = 5  # in what is meant as a hand, however it was mistyped
_NEARLY_A_CARD = re.compile(r"[0-9]{1,2}[^\W\d]|[0-9]{1,2}[♣♦♥♠]|[tjqk][^\W\doa]?", re.IGNORECASE)
_DEFENDER_FIRST = re.compile(r"(?:(?!knock).)*defend.*knock", re.IGNORECASE)


class BadHand(ValueError):
    """A line that cannot be settled. The message names the cause."""


def settle_line(line: str, rules: Rules, upcard: Card | None = None, defender_first: bool = False) -> Settlement | None:
    """Settle a line, with the knocker in seat 0. A blank line or a `#` comment gives None."""
    try:
        parts = [read_cards(part) for part in _without_notes(_cells(line))]
    except NotACard as error:
        raise BadHand(str(error)) from None
    if not any(parts):
        return None
    if len(parts) not in (2, 3):
        raise BadHand("write the knocker's ten cards, then one |, then the defender's ten")
    knocker, defender, *rest = parts
    if defender_first:
        knocker, defender = defender, knocker
    if rest:
        if len(rest[0]) != 1:
            raise BadHand(f"only the first upcard may follow the second |, and there are {len(rest[0])} cards")
        upcard = rest[0][0]
    _check_cards(knocker, defender, rules)
    limit, multiplier = _terms(upcard, rules)
    _check_knock(mask_of(knocker), limit)
    return settle((mask_of(knocker), mask_of(defender)), 0, rules, multiplier)


def is_prose(line: str) -> bool:
    """Whether a line is a title, headings or a note, and no try at a hand. A word such as "as" can pass for a card."""
    text = " ".join(_cells(line))
    words = re.findall(r"[^\s,;]+", text)
    cards = max(count_cards(text), sum(map(_is_meant_as_cards, words)))
    return cards < min(len(words), _FEWEST_CARDS) and not _is_meant_as_cards(text)


def names_defender_first(heading: str) -> bool:
    return len(_cells(heading)) > 1 and bool(_DEFENDER_FIRST.match(plain(heading)))


def _cells(line: str) -> list[str]:
    """Bars part the hands. Without one, so does a spreadsheet's separator, unless it also parts the cards."""
    line = plain(line).partition("#")[0].strip()
    ways = [line.split("|"), *(next(csv.reader([line], delimiter=separator), []) for separator in "\t;,")]
    ways = [[cell for cell in cells if cell.strip()] for cells in ways]
    two_hands = (cells for cells in ways if sum(count_cards(cell) >= _FEWEST_CARDS for cell in cells) == 2)
    return next(two_hands, None) or next((cells for cells in ways if len(cells) > 1), ways[0])


def _without_notes(cells: list[str]) -> list[str]:
    """Beside two hands, a cell of other words is a note. One that is nearly a card is more likely a slip."""
    if sum(count_cards(cell) >= _FEWEST_CARDS for cell in cells) != 2:
        return cells
    return [cell for cell in cells if count_cards(cell) >= _FEWEST_CARDS or _is_meant_as_cards(cell)]


def _is_meant_as_cards(cell: str) -> bool:
    with suppress(NotACard):
        return bool(read_cards(cell))
    return bool(_NEARLY_A_CARD.fullmatch(cell.strip()))


def _check_cards(knocker: list[Card], defender: list[Card], rules: Rules) -> None:
    for card, count in Counter(knocker + defender).items():
        if count > 1:
            where = "is in both hands" if card in knocker and card in defender else "is typed twice"
            raise BadHand(f"duplicate card: {NAMES[card]} {where}")
    if len(knocker) == 11 and rules.big_gin_bonus is None:
        raise BadHand("the knocker has 11 cards, not 10; leave out the discard (these rules have no big gin)")
    for player, cards, allowed in (("knocker", knocker, (10, 11)), ("defender", defender, (10,))):
        if len(cards) not in allowed:
            raise BadHand(f"the {player} has {len(cards)} card{'' if len(cards) == 1 else 's'}, not 10")


def _terms(upcard: Card | None, rules: Rules) -> tuple[int, int]:
    if upcard is not None:
        return upcard_terms(upcard, rules)
    if rules.knock_limit == "upcard" or rules.spades_double:
        raise BadHand("these rules depend on the first upcard; end the line with it, as in `| 7s`, or give --upcard")
    return rules.knock_limit, 1


def _check_knock(hand: Cards, limit: int) -> None:
    count = deadwood(hand)
    if hand.bit_count() == 11 and count:
        raise BadHand("the knocker has 11 cards, and big gin needs all of them in melds; leave out the discard")
    if count > limit:
        raise BadHand(f"the knocker has {count} deadwood, above the knock limit of {limit}")

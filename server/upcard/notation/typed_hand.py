"""A showdown typed on one line: `KNOCKER | DEFENDER`, and `| UPCARD` where the rules need it."""

import csv
from collections import Counter

from upcard.notation.text import plain, read_cards
from upcard.rules.cards import NAMES, Card, Cards, NotACard, mask_of
from upcard.rules.hand import upcard_terms
from upcard.rules.house import Rules
from upcard.rules.melds import deadwood
from upcard.rules.settlement import Settlement, settle


class BadHand(ValueError):
    """A line that cannot be settled. The message names the cause."""


def settle_line(line: str, rules: Rules, upcard: Card | None = None) -> Settlement | None:
    """Settle a line, with the knocker in seat 0. A blank line or a `#` comment gives None."""
    try:
        parts = [read_cards(part) for part in _columns(plain(line).partition("#")[0].strip())]
    except NotACard as error:
        raise BadHand(str(error)) from None
    if not any(parts):
        return None
    if len(parts) not in (2, 3):
        raise BadHand("write the knocker's ten cards, then one |, then the defender's ten")
    knocker, defender, *rest = parts
    if rest:
        if len(rest[0]) != 1:
            raise BadHand(f"only the first upcard may follow the second |, and there are {len(rest[0])} cards")
        upcard = rest[0][0]
    _check_cards(knocker, defender, rules)
    limit, multiplier = _terms(upcard, rules)
    _check_knock(mask_of(knocker), limit)
    return settle((mask_of(knocker), mask_of(defender)), 0, rules, multiplier)


def _columns(line: str) -> list[str]:
    """Bars part the hands. Without one, so does a spreadsheet's separator, unless it also parts the cards."""
    if "|" not in line:
        for separator in "\t;,":
            cells = [cell for cell in next(csv.reader([line], delimiter=separator)) if cell.strip()]
            if len(cells) in (2, 3):
                return cells
    return [cell for cell in line.split("|") if cell.strip()]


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

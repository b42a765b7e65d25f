"""Spreading two hands, laying off, and scoring the hand."""

from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

from upcard.rules.cards import Card, Cards, cards_in, value_of
from upcard.rules.house import Rules
from upcard.rules.melds import Melds, best_melds, deadwood, is_meld, layouts
from upcard.rules.moves import Seat

Outcome: TypeAlias = Literal["knock", "undercut", "gin", "big_gin", "dead", "abandoned"]
LayOffs: TypeAlias = tuple[tuple[Card, int], ...]  # each card, and the index of the knocker's meld that takes it
T = TypeVar("T")


class Spread(Struct, frozen=True, forbid_unknown_fields=True):
    melds: Melds
    loose: Cards
    lay_offs: LayOffs = ()

    @property
    def deadwood(self) -> int:
        return value_of(self.loose)


class Settlement(Struct, frozen=True, forbid_unknown_fields=True):
    outcome: Outcome
    spreads: tuple[Spread, Spread]
    knocker: Seat | None = None
    winner: Seat | None = None
    points: int = 0
    bonus: int = 0  # before any doubling


def by_seat(seat: Seat, own: T, other: T) -> tuple[T, T]:
    return (other, own) if seat else (own, other)


def settle(
    hands: tuple[Cards, Cards], knocker: Seat, rules: Rules, multiplier: int = 1, melds: Melds | None = None
) -> Settlement:
    """Score a knock. `melds` is the knocker's own choice of layout, already found legal. Eleven cards are big gin."""
    own, other = hands[knocker], hands[1 - knocker]
    choices = [melds] if melds is not None else [layout for _, layout in layouts(own, deadwood(own))]
    knocked, defended = max(
        (_against(Spread(choice, own ^ sum(choice)), other) for choice in choices), key=lambda pair: pair[1].deadwood
    )
    margin = defended.deadwood - knocked.deadwood
    outcome: Outcome
    if own.bit_count() == 11:
        outcome, bonus = "big_gin", rules.big_gin_bonus or 0
    elif not knocked.loose:
        outcome, bonus = "gin", rules.gin_bonus
    elif margin > 0:
        outcome, bonus = "knock", 0
    else:
        outcome, bonus = "undercut", rules.undercut_bonus
    winner = 1 - knocker if outcome == "undercut" else knocker
    points = (abs(margin) + bonus) * multiplier
    return Settlement(outcome, by_seat(knocker, knocked, defended), knocker, winner, points, bonus)


def unscored(outcome: Literal["dead", "abandoned"], hands: tuple[Cards, Cards]) -> Settlement:
    return Settlement(outcome, (_spread(hands[0]), _spread(hands[1])))


def _spread(hand: Cards, lay_offs: LayOffs = ()) -> Spread:
    melds = best_melds(hand)
    return Spread(melds, hand ^ sum(melds), lay_offs)


def _against(knocked: Spread, defender: Cards) -> tuple[Spread, Spread]:
    if not knocked.loose:
        return knocked, _spread(defender)
    ways = _lay_offs(knocked.melds, defender)
    kept = min(ways, key=lambda rest: (deadwood(rest), len(ways[rest])))
    return knocked, _spread(kept, ways[kept])


def _lay_offs(melds: Melds, hand: Cards) -> dict[Cards, LayOffs]:
    """Every holding that laying off can leave, with the lay-offs in an order that can be played."""
    ways: dict[Cards, LayOffs] = {hand: ()}
    for index, meld in enumerate(melds):
        growing = [(meld, rest, laid) for rest, laid in ways.items()]
        seen = set()
        while growing:
            grown, rest, laid = growing.pop()
            for card in cards_in(rest):
                step = (grown | 1 << card, rest ^ 1 << card)
                if is_meld(step[0]) and step not in seen:
                    seen.add(step)
                    longer = (*laid, (card, index))
                    ways.setdefault(step[1], longer)
                    growing.append((*step, longer))
    return ways

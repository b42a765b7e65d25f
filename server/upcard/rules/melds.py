"""Melds, deadwood, and the ways to lay out a hand."""

from functools import cache, lru_cache
from typing import TypeAlias

from upcard.rules.cards import DECK, SUIT, SUIT_VALUES, Card, Cards, cards_in, value_of

Melds: TypeAlias = tuple[Cards, ...]

_ACES: Cards = 1 | 1 << 13 | 1 << 26 | 1 << 39
_RANK_BITS = [1 << card % 13 for card in range(52)]
_RUN_STARTS: Cards = _ACES * (SUIT >> 2)  # ace to jack


def _in_runs(suit: int) -> int:
    starts = suit & suit >> 1 & suit >> 2
    return starts | starts << 1 | starts << 2


# What each holding in one suit counts once its runs are taken out. Only sets need a search.
_AFTER_RUNS = [SUIT_VALUES[suit & ~_in_runs(suit)] for suit in range(1 << 13)]


def is_set(cards: Cards) -> bool:
    return cards.bit_count() >= 3 and not cards & ~(_ACES << (cards.bit_length() - 1) % 13)


def is_run(cards: Cards) -> bool:
    size, top = cards.bit_count(), cards.bit_length()
    return size >= 3 and cards >> top - size == (1 << size) - 1 and (top - 1) // 13 == (top - size) // 13


def is_meld(cards: Cards) -> bool:
    return cards in _ALL


def _set_ranks(hand: Cards) -> int:
    c, d, h, s = hand & SUIT, hand >> 13 & SUIT, hand >> 26 & SUIT, hand >> 39
    return c & d & (h | s) | h & s & (c | d)


@cache
def _sets_of(held: Cards) -> list[Cards]:
    """`held` is three or four cards of one rank."""
    if held.bit_count() == 3:
        return [held]
    return [held, *(held ^ 1 << card for card in cards_in(held))]


def _least(hand: Cards, ranks: int) -> int:
    if not ranks:
        table = _AFTER_RUNS
        return table[hand & SUIT] + table[hand >> 13 & SUIT] + table[hand >> 26 & SUIT] + table[hand >> 39]
    rank = ranks & -ranks
    best = _least(hand, ranks ^ rank)
    for meld in _sets_of(hand & _ACES * rank):
        if (count := _least(hand ^ meld, ranks ^ rank)) < best:
            best = count
    return best


def deadwood(hand: Cards) -> int:
    """The least that these cards can count."""
    return _least(hand, _set_ranks(hand))


@lru_cache(maxsize=1024)
def deadwood_by_discard(hand: Cards, banned: Card | None = None) -> dict[Card, int]:
    """What each discard but the banned one would leave. The result is shared: do not change it."""
    left: dict[Card, int] = {}
    table = _AFTER_RUNS
    # With the sets chosen, a discard changes the count of its own suit alone.
    for rest in _without_sets(hand):
        suits = rest & SUIT, rest >> 13 & SUIT, rest >> 26 & SUIT, rest >> 39
        total = table[suits[0]] + table[suits[1]] + table[suits[2]] + table[suits[3]]
        for card in cards_in(rest):
            held = suits[card // 13]
            count = total - table[held] + table[held ^ _RANK_BITS[card]]
            if card not in left or count < left[card]:
                left[card] = count
    if banned is not None:
        left.pop(banned, None)
    return left


def _without_sets(hand: Cards) -> list[Cards]:
    """What each choice of sets leaves of a hand, starting with the choice of none."""
    rests, ranks = [hand], _set_ranks(hand)
    while ranks:
        rank = ranks & -ranks
        ranks ^= rank
        rests += [rest ^ meld for meld in _sets_of(hand & _ACES * rank) for rest in rests]
    return rests


def _longest_runs(hand: Cards) -> list[Cards]:
    runs, starts = [], hand & hand >> 1 & hand >> 2 & _RUN_STARTS
    while starts:
        row = starts & ~(starts + (starts & -starts))
        runs.append(row | row << 2 | row << 1)
        starts ^= row
    return runs


@lru_cache(maxsize=1024)
def best_melds(hand: Cards) -> Melds:
    """One layout with the least deadwood, runs before sets."""
    ranks = _set_ranks(hand)
    sets, least = [], ranks and _least(hand, ranks)
    while ranks:
        rank = ranks & -ranks
        ranks ^= rank
        for meld in _sets_of(hand & _ACES * rank):
            if _least(hand ^ meld, ranks) == least:
                sets.append(meld)
                hand ^= meld
                break
    return (*_longest_runs(hand), *sets)


def melds_in(hand: Cards) -> list[Cards]:
    """Every meld that these cards hold, overlapping or not, the longest first."""
    found = [meld for rank in cards_in(_set_ranks(hand)) for meld in _sets_of(hand & _ACES << rank)]
    for run in _longest_runs(hand):
        low, length = (run & -run), run.bit_count()
        found += [
            ((1 << size) - 1) * low << offset for size in range(3, length + 1) for offset in range(length - size + 1)
        ]
    return sorted(found, key=int.bit_count, reverse=True)


def layouts(hand: Cards, limit: int) -> list[tuple[int, Melds]]:
    """Each (deadwood, melds) within `limit`, lowest first. A run cut in two is not another layout."""
    found = []

    def extend(laid: Melds, rest: Cards, options: list[Cards]) -> None:
        if (count := value_of(rest)) <= limit:
            found.append((count, laid))
        for index, meld in enumerate(options):
            if meld & rest == meld and not any(is_run(meld | other) for other in laid):
                extend((*laid, meld), rest ^ meld, options[index + 1 :])

    extend((), hand, melds_in(hand))
    return sorted(found, key=lambda layout: layout[0])


def meld_with(card: Card, hand: Cards) -> Cards:
    """The rest of this card's meld when the hand is laid out at its best; none if it is deadwood."""
    return next((meld ^ 1 << card for meld in best_melds(hand) if meld >> card & 1), 0)


def can_meld(card: Card, cards: Cards) -> bool:
    held = cards | 1 << card
    starts = held & held >> 1 & held >> 2 & _RUN_STARTS
    return bool(starts << 2 >> card & 7) or (held >> card % 13 & _ACES).bit_count() > 2


_ALL = frozenset(melds_in(DECK))
_THREES = [meld for meld in melds_in(DECK) if meld.bit_count() == 3]
# For each card, the pairs that make a meld with it.
PARTNERS = [[meld ^ 1 << card for meld in _THREES if meld >> card & 1] for card in range(52)]

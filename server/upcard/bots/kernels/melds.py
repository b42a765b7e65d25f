"""Melds and deadwood on 52-bit masks, in which card `suit * 13 + rank` is that bit."""

import numpy as np

from upcard.bots.kernels.jit import bit_length, count, kernel, lowest

DECK = (1 << 52) - 1
SUIT = (1 << 13) - 1
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39
NOT_ACES = DECK & ~ACES
NOT_KINGS = DECK & ~(ACES << 12)

VALUE = np.array([min(card % 13 + 1, 10) for card in range(52)])
_SUIT_POINTS = ((np.arange(SUIT + 1)[:, None] >> np.arange(13) & 1) @ VALUE[:13]).astype(np.uint8)


@kernel
def points(cards: int) -> int:
    total = 0
    for suit in range(4):
        total += _SUIT_POINTS[cards >> 13 * suit & SUIT]
    return total


@kernel
def ranks_of(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT


@kernel
def top_value(cards: int) -> int:
    return min(bit_length(ranks_of(cards)), 10)


@kernel
def top_card(cards: int) -> int:
    return lowest(cards & ACES << bit_length(ranks_of(cards)) - 1)


@kernel
def above(cards: int) -> int:
    return (cards & NOT_KINGS) << 1


@kernel
def below(cards: int) -> int:
    return (cards & NOT_ACES) >> 1


@kernel
def in_runs(cards: int) -> int:
    middles = cards & above(cards) & below(cards)
    return middles | middles << 1 | middles >> 1


@kernel
def in_sets(cards: int) -> int:
    c, d, h, s = cards, cards >> 13, cards >> 26, cards >> 39
    return cards & ((c & d & (h | s) | h & s & (c | d)) & SUIT) * ACES


@kernel
def melders(cards: int) -> int:
    """The other cards that would make a meld with two of these."""
    c, d, h, s = cards, cards >> 13, cards >> 26, cards >> 39
    pairs = (c & d | h & s | (c | d) & (h | s)) & SUIT
    up, down = above(cards), below(cards)
    return (pairs * ACES | up & down | up & above(up) | down & below(down)) & ~cards


@kernel
def neighbours(cards: int) -> int:
    return ranks_of(cards) * ACES | above(cards) | below(cards)


@kernel
def _search_sets(cards: int, drop: bool, their_runs: int, their_fourths: int) -> int:
    """The cards to keep in sets for the least deadwood. Once the sets are chosen, the runs follow."""
    sets = in_sets(cards)
    choices, ranks = 1, ranks_of(sets)
    while ranks:
        choices *= 6 if count(sets & ACES << lowest(ranks)) == 4 else 2
        ranks &= ranks - 1
    best, least = 0, 1 << 20
    for choice in range(choices):
        chosen, digits, ranks = 0, choice, ranks_of(sets)
        while ranks:
            group = sets & ACES << lowest(ranks)
            if count(group) == 4:
                # Leave out one of the four suits, or none, or the whole set.
                if digits % 6 < 5:
                    chosen |= group & ~(SUIT << 13 * (digits % 6))
                digits //= 6
            else:
                chosen |= group * (digits & 1)
                digits >>= 1
            ranks &= ranks - 1
        rest = cards & ~chosen
        loose = rest & ~in_runs(rest | their_runs) & ~their_fourths
        cost = (points(loose) - drop * top_value(loose)) * 16 + count(loose)
        if cost < least:
            best, least = chosen, cost
    return best


@kernel
def best_sets(cards: int, drop: bool) -> int:
    sets = in_sets(cards)
    return _search_sets(cards, drop, 0, 0) if sets & in_runs(cards) else sets


@kernel
def loose_cards(cards: int, drop: bool) -> int:
    """The unmelded cards of the best layout. With `drop`, best once the highest of them has been discarded."""
    rest = cards & ~best_sets(cards, drop)
    return rest & ~in_runs(rest)


@kernel
def deadwood(cards: int) -> int:
    return points(loose_cards(cards, False))


@kernel
def defender_deadwood(defender: int, knocker: int) -> int:
    """What the defender is left with after melds and lay-offs."""
    sets = best_sets(knocker, False)
    runs = in_runs(knocker & ~sets)
    if sets | runs == knocker:
        return deadwood(defender)
    fourths = ranks_of(sets) * ACES
    rest = defender & ~_search_sets(defender, False, runs, fourths)
    return points(rest & ~in_runs(rest | runs) & ~fourths)


@kernel
def finishers(hand: int, cards: int, limit: int) -> int:
    """Those of the cards that, once drawn, let these ten be brought within the limit."""
    found = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        loose = loose_cards(hand | 1 << card, True)
        found |= (points(loose) - top_value(loose) <= limit) << card
    return found


@kernel
def melds_well(hand: int, card: int) -> bool:
    """Whether the card would go into a meld of the hand's best layout."""
    return melders(hand) >> card & 1 == 1 and loose_cards(hand | 1 << card, True) >> card & 1 == 0

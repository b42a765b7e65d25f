"""Reads the opponent: one small network, asked about each card in the light of the cards around it."""

import math

import numpy as np

from upcard.bots.kernels.jit import count, dense_layer, kernel, lowest
from upcard.bots.kernels.melds import (
    ACES,
    DECK,
    SUIT,
    VALUE,
    in_runs,
    in_sets,
    loose_cards,
    melders,
    neighbours,
    points,
)
from upcard.bots.kernels.structs import BELIEF_INPUTS, BELIEF_LAYER, HELD, NO_CARD, SPARE, WANTED, Mind, Table
from upcard.bots.kernels.table import uniform

# What is known of a card. A card taken from the pile has four states: whether a set, and a run, could explain it.
_UNSEEN, _GONE, _PASSED, _THROWN, _JUST_THROWN, _OFF_THE_END, _SUPPOSED, _MELDED, _TAKEN = range(9)
_STATES = 12
# Inputs are one-hot rows for four neighbours in suit, the rank's other cards, the rank itself, how many of the
# latest discards were lower, how the card fits their known cards at this stage of the hand, and how many melds are
# open to it; then numbers about the whole hand.
CARD_ROWS = 11
_RANK_ROWS = 5 * _STATES
_LOWER_ROWS = _RANK_ROWS + 13
_FIT_ROWS = _LOWER_ROWS + 4
_WAYS_ROWS = _FIT_ROWS + 20
GENERAL = _WAYS_ROWS + 12

_general_layer = dense_layer(BELIEF_LAYER, activated=False)


@kernel
def unseen_cards(table: Table, seat: int, hand: int) -> int:
    return int(DECK & ~(hand | table.pile | table.shown[1 - seat]))


@kernel
def _mark(mind: Mind, cards: int, state: int) -> None:
    while cards:
        card = lowest(cards)
        mind.card_states[card // 13, card % 13 + 2] = state
        cards &= cards - 1


@kernel
def survey(mind: Mind, table: Table, seat: int, hand: int, supposed: int) -> None:
    """Prepare to be asked about cards, supposing that the opponent holds `supposed`."""
    other = 1 - seat
    shown = table.shown[other]
    known, unseen = shown | supposed, unseen_cards(table, seat, hand) & ~supposed
    loose = loose_cards(known, False)
    for suit in range(4):
        for place in range(17):
            mind.card_states[suit, place] = _UNSEEN if 2 <= place < 15 else _OFF_THE_END
    _mark(mind, hand | table.pile, _GONE)
    _mark(mind, table.passed[other], _PASSED)
    _mark(mind, table.threw[other], _THROWN)
    for age in range(2):
        if table.recent[other, age] != NO_CARD:
            _mark(mind, 1 << table.recent[other, age], _JUST_THROWN)
    _mark(mind, supposed, _SUPPOSED)
    sets, runs = in_sets(known | unseen), in_runs(known | unseen)
    _mark(mind, shown, _TAKEN)
    _mark(mind, shown & sets, _TAKEN + 1)
    _mark(mind, shown & runs, _TAKEN + 2)
    _mark(mind, shown & sets & runs, _TAKEN + 3)
    _mark(mind, known & ~loose, _MELDED)

    mind.possible = known | unseen
    mind.fits[0] = neighbours(loose)
    mind.fits[1] = melders(known)
    mind.fits[2] = melders(known & ~loose)
    mind.fits[3] = melders(loose)

    hidden = 10 - count(known)
    general = mind.belief_inputs[GENERAL:BELIEF_INPUTS]
    general[0] = table.turns[other] / 8
    general[1] = 2 / (2 + table.turns[other])
    general[2] = hidden / 10
    general[3] = math.log((hidden + 0.1) / count(unseen)) / 2 + 0.5
    general[4] = count(shown) / 3
    general[5] = count(known & ~loose) / 6
    general[6] = count(loose) / 4
    general[7] = points(loose) / 25
    general[8] = min(points(loose), 12) / 10
    general[9] = table.reputation[other]
    general[10] = table.limit / 10
    general[11] = table.reputation[other] * max(0, table.limit + 1 - points(loose)) / 10
    general[12] = min(table.quiet[other], 6) / 6
    general[13] = hidden == 1
    general[14] = hidden == 2
    general[15] = table.undercut / 25
    for age in range(3):
        card = table.recent[other, age]
        general[16 + age] = 0 if card == NO_CARD else 1 - VALUE[card] / 10
    _general_layer(general, mind.belief_w1[GENERAL:BELIEF_INPUTS], mind.belief_b1, mind.belief_base)


@kernel
def find_rows(mind: Mind, table: Table, seat: int, card: int) -> None:
    """The one-hot inputs that are on for this card."""
    suit, rank = card // 13, card % 13
    rows, states = mind.belief_rows, mind.card_states
    rows[0] = states[suit, rank]
    rows[1] = states[suit, rank + 1] + _STATES
    rows[2] = states[suit, rank + 3] + 2 * _STATES
    rows[3] = states[suit, rank + 4] + 3 * _STATES
    lower = 0
    for step in range(3):
        rows[4 + step] = states[(suit + step + 1) & 3, rank + 2] + 4 * _STATES
        thrown = table.recent[1 - seat, step]
        lower += thrown != NO_CARD and VALUE[thrown] < VALUE[card]
    rows[7] = _RANK_ROWS + rank
    rows[8] = _LOWER_ROWS + lower
    fit = 0
    for kind in range(4):
        fit = kind + 1 if mind.fits[kind] >> card & 1 else fit
    rows[9] = _FIT_ROWS + 4 * fit + min((table.turns[1 - seat] + 1) // 3, 3)
    around = (mind.possible >> 13 * suit & SUIT | 1 << rank) << 2 >> rank
    runs = count(around & around >> 1 & around >> 2 & 7)
    rows[10] = _WAYS_ROWS + 3 * runs + max(count(mind.possible & ACES << rank & ~(1 << card)) - 1, 0)


@kernel
def _ask(mind: Mind, table: Table, seat: int, cards: int) -> None:
    """Fill `mind.belief` for these cards, as log-odds."""
    rows, first, second = mind.belief_rows, mind.belief_w1, mind.belief_w2
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        find_rows(mind, table, seat, card)
        held = spare = wanted = np.float32(0)
        for unit in range(BELIEF_LAYER):
            total = mind.belief_base[unit]
            for row in range(CARD_ROWS):
                total += first[np.uint64(rows[row]), unit]
            total *= min(max(total * np.float32(0.25) + np.float32(0.5), np.float32(0)), np.float32(1))
            held += total * second[HELD, unit]
            spare += total * second[SPARE, unit]
            wanted += total * second[WANTED, unit]
        mind.belief[HELD, card] = held + mind.belief_b2[HELD]
        mind.belief[SPARE, card] = spare + mind.belief_b2[SPARE]
        mind.belief[WANTED, card] = wanted + mind.belief_b2[WANTED]


@kernel
def _odds(log_odds: float) -> float:
    """Close to exp(), at a fraction of the cost."""
    step = max(-12.0, min(log_odds, 12.0)) / 32
    result = 1 + step * (1 + step * (0.5 + step / 6))
    for _ in range(5):
        result *= result
    return result


@kernel
def read_opponent(mind: Mind, table: Table, seat: int, hand: int) -> None:
    """Fill `mind.belief` and `mind.live` with chances. Those of being held add up to the opponent's ten cards."""
    unseen = mind.unseen = unseen_cards(table, seat, hand)
    survey(mind, table, seat, hand, 0)
    _ask(mind, table, seat, unseen | hand | 1 << table.top)
    belief = mind.belief
    for card in range(52):
        belief[HELD, card] = _odds(belief[HELD, card]) * (unseen >> card & 1)
        belief[SPARE, card] = 1 - 1 / (1 + _odds(belief[SPARE, card]))
        belief[WANTED, card] = 1 - 1 / (1 + _odds(belief[WANTED, card]))
    hidden = 10 - count(table.shown[1 - seat])
    factor = 1.0 if hidden else 0.0
    for _ in range(3 if hidden else 0):
        total = slope = 0.0
        for card in range(52):
            chance = 1 - 1 / (1 + factor * belief[HELD, card])
            total += chance
            slope += chance * (1 - chance)
        factor *= _odds(max(-1.5, min((hidden - total) / slope, 1.5)))
    for value in range(11):
        mind.live_by_value[value] = 0
    for card in range(52):
        belief[HELD, card] = 1 - 1 / (1 + factor * belief[HELD, card])
        belief[SPARE, card] *= belief[HELD, card]
        mind.live[card] = (1 - belief[HELD, card]) * (unseen >> card & 1)
        mind.live_by_value[VALUE[card]] += mind.live[card]


@kernel
def imagine_hand(mind: Mind, table: Table, seat: int, hand: int, in_stock: int, cohesion: float) -> int:
    """A likely hand for the opponent, drawn a card at a time so that its cards fit together. Spoils `mind.belief`.

    Alone, the network imagines too few melds late in a hand. `cohesion` is the extra weight, for each turn played, of a
    card that makes one.
    """
    shown, supposed = table.shown[1 - seat], 0
    favour = cohesion * min(table.turns[1 - seat], 10)
    for _ in range(10 - count(shown)):
        choices = unseen_cards(table, seat, hand) & ~supposed & ~in_stock
        survey(mind, table, seat, hand, supposed)
        _ask(mind, table, seat, choices)
        total = 0.0
        for card in range(52):
            mind.belief[HELD, card] = (1 - 1 / (1 + _odds(mind.belief[HELD, card]))) * (choices >> card & 1)
            mind.belief[HELD, card] *= 1 + favour * (mind.fits[1] >> card & 1)
            total += mind.belief[HELD, card]
        left = uniform(mind) * total - mind.belief[HELD, lowest(choices)]
        while left > 0 and choices & choices - 1:
            choices &= choices - 1
            left -= mind.belief[HELD, lowest(choices)]
        supposed |= 1 << lowest(choices)
    return int(shown | supposed)

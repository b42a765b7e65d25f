"""Values the moves of one turn with the networks. Call `look` first; `table` and `hand` are from before the draw."""

import math

import numpy as np

from upcard.bots.kernels.features import describe
from upcard.bots.kernels.jit import count, dense_layer, kernel, lowest
from upcard.bots.kernels.melds import VALUE, deadwood, loose_cards, melders, points, top_card, top_value
from upcard.bots.kernels.structs import (
    DECLINED,
    FIRST_LAYER,
    INPUTS,
    KNOCK_NET,
    NO_CARD,
    NO_VALUE,
    OUTPUTS,
    PLAY_NET,
    POINTS_UNIT,
    SECOND_LAYER,
    STOCK_ONLY,
    Mind,
    Table,
)
from upcard.bots.kernels.table import knock_points, worth

# The knock network gives a chance for each of these deadwood counts: exact where undercuts happen, then in threes.
DEADWOOD_BINS = np.array([*range(16), *range(17, 62, 3), 68])

_first_layer = dense_layer(FIRST_LAYER, activated=True)
_second_layer = dense_layer(SECOND_LAYER, activated=True)
_output_layer = dense_layer(OUTPUTS, activated=False)


@kernel
def run_network(mind: Mind, net: int) -> None:
    _first_layer(mind.inputs, mind.w1[net], mind.b1[net], mind.first)
    _second_layer(mind.first, mind.w2[net], mind.b2[net], mind.second)
    _output_layer(mind.second, mind.w3[net], mind.b3[net], mind.outputs)


@kernel
def _play_value(mind: Mind, row: int) -> float:
    """The value of playing on from the position just described, which is kept in this row."""
    for index in range(INPUTS):
        mind.described[row, index] = mind.inputs[index]
    run_network(mind, PLAY_NET)
    return float(mind.outputs[0] * POINTS_UNIT)


@kernel
def _knock_value(mind: Mind, table: Table, seat: int, card: int, left: int) -> float:
    run_network(mind, KNOCK_NET)
    total = weights = 0.0
    for index in range(OUTPUTS):
        weight = mind.knock_odds[card, index] = math.exp(min(mind.outputs[index], 60.0))
        weights += weight
        total += weight * worth(table, seat, knock_points(table, left, DEADWOOD_BINS[index]))
    return total / weights


@kernel
def _sensible_discards(cards: int, allowed: int) -> int:
    """The six highest loose cards, and the melded ones that can be spared at little cost."""
    loose = loose_cards(cards, True)
    sensible, melded = 0, allowed & ~loose
    for _ in range(min(count(loose & allowed), 6)):
        sensible |= 1 << top_card(loose & allowed & ~sensible)
    while melded:
        card = lowest(melded)
        melded &= melded - 1
        if deadwood(cards & ~(1 << card)) <= points(loose) + (2 if top_value(loose) else 0):
            sensible |= 1 << card
    return sensible if sensible else allowed


@kernel
def weigh_discards(mind: Mind, table: Table, seat: int, hand: int, drawn: int, every: bool) -> float:
    """The value of having drawn this card. Fills in the value of each discard and knock, and the best of them."""
    from_pile, cards = drawn == table.top, hand | 1 << drawn
    allowed = hand if from_pile else cards
    choices = allowed if every else _sensible_discards(cards, allowed)
    for card in range(52):
        mind.discard_values[card] = mind.knock_values[card] = NO_VALUE
    live, unseen = mind.live[drawn], mind.unseen
    mind.live[drawn] = 0
    mind.live_by_value[VALUE[drawn]] -= live
    mind.unseen &= ~cards
    best = first = NO_VALUE
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        describe(mind, table, seat, cards & ~(1 << card), card, from_pile)
        playing_on = _play_value(mind, card)
        dead_hand = table.stock - (not from_pile) <= 2
        value = priority = mind.discard_values[card] = 0.0 if dead_hand else playing_on
        left, knocks = deadwood(cards & ~(1 << card)), False
        if left <= table.limit:
            knock = mind.knock_values[card] = _knock_value(mind, table, seat, card, left)
            if left == 0 or table.prompt[seat] or knock > value:
                # Gin comes before all else, as does any knock for a player who never waits.
                value, priority, knocks = knock, knock + 2000 * (left == 0) + 1000 * table.prompt[seat], True
        if priority > first:
            best, first, mind.card, mind.knocks = value, priority, card, knocks
    mind.live[drawn], mind.unseen = live, unseen
    mind.live_by_value[VALUE[drawn]] += live
    return best


@kernel
def _tempting(hand: int, card: int) -> bool:
    """Whether the top of the pile deserves a thought: it melds, it is low, or it makes a new combination."""
    loose = loose_cards(hand, False)
    if melders(hand) >> card & 1 or VALUE[card] <= min(top_value(loose) - 1, 4):
        return True
    return bool(VALUE[card] < top_value(loose) and melders(loose | 1 << card) & ~melders(loose))


@kernel
def weigh_draws(mind: Mind, table: Table, seat: int, hand: int, every: bool) -> bool:
    """Whether to take the top of the pile. Fills in both values, and the best discard after taking it."""
    describe(mind, table, seat, hand, NO_CARD, False)
    mind.stock_value, mind.pile_value = _play_value(mind, DECLINED), NO_VALUE
    if table.stage != STOCK_ONLY and (every or _tempting(hand, table.top)):
        mind.pile_value = weigh_discards(mind, table, seat, hand, table.top, False)
    return bool(mind.pile_value > mind.stock_value)


@kernel
def average_stock_draw(mind: Mind, table: Table, seat: int, hand: int) -> float:
    """The value of drawing from the stock, worked out card by card instead of guessed by the network."""
    total = weights = 0.0
    cards = mind.unseen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        weights += mind.live[card]
        total += mind.live[card] * weigh_discards(mind, table, seat, hand, card, False)
    return total / weights

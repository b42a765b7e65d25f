"""Plays hands against itself and writes down what the networks should learn from them."""

from typing import Annotated, Any

import numpy as np

from upcard.bots.kernels.belief import GENERAL, find_rows, survey, unseen_cards
from upcard.bots.kernels.features import describe, look
from upcard.bots.kernels.jit import count, kernel
from upcard.bots.kernels.melds import DECK, VALUE, deadwood, defender_deadwood, loose_cards, melds_well
from upcard.bots.kernels.policy import weigh_discards, weigh_draws
from upcard.bots.kernels.records import (
    HELD,
    INPUTS,
    NO_CARD,
    NO_VALUE,
    OUTPUTS,
    POINTS_UNIT,
    SPARE,
    STOCK_ONLY,
    WANTED,
    Mind,
    Table,
    World,
)
from upcard.bots.kernels.table import (
    any_card,
    knock_points,
    note_pass,
    note_turn,
    set_needs,
    start_hand,
    uniform,
    worth,
)

ROWS = 1 << 15
LONGEST_HAND = 60
UNLABELLED = -1

LESSONS = np.dtype(
    [
        ("play_inputs", np.float32, (ROWS, INPUTS)),
        ("knock_inputs", np.float32, (ROWS, INPUTS)),
        ("belief_inputs", np.float32, (ROWS, INPUTS)),
        ("play_targets", np.float32, ROWS),
        ("knock_targets", np.int64, ROWS),
        ("belief_targets", np.float32, (ROWS, 3)),
        ("seats", np.int64, ROWS),
        ("chosen", np.float64, ROWS),  # the network's value of the move that was played
        ("best", np.float64, ROWS),  # and of the best one
        ("plays", np.int64),
        ("knocks", np.int64),
        ("beliefs", np.int64),
        ("hands", np.int64),
        ("trace", np.float64),  # the lambda of TD(lambda)
        ("noise", np.float64),  # points of random error in choosing a move
        ("blunders", np.float64),  # the share of moves made blindly, so that bad moves get true values too
    ],
    align=True,
)
Lessons = Annotated[Any, LESSONS]


@kernel
def deal(mind: Mind, table: Table, world: World) -> None:
    for card in range(52):
        place = int(uniform(mind) * (card + 1))
        world.stock[card] = world.stock[place]
        world.stock[place] = card
    world.hands[0] = world.hands[1] = 0
    for place in range(32, 52):
        world.hands[place & 1] |= 1 << world.stock[place]
    start_hand(table, world.stock[31])


@kernel
def _choose_conditions(mind: Mind, table: Table) -> None:
    """House rules, a game score and an opponent's temper, with the common ones most often."""
    kind = uniform(mind)
    table.gin, table.undercut = (20, 10) if kind < 0.45 else (25, 25)
    if kind > 0.92:
        table.gin, table.undercut = int(uniform(mind) ** 2 * 101), int(uniform(mind) ** 2 * 101)
    table.limit = 10 if uniform(mind) < 0.85 else max(0, int(uniform(mind) * 13) - 3)
    if uniform(mind) < 0.3:
        set_needs(table, 0, 0)
    else:
        set_needs(table, 1 + int(uniform(mind) * 110), 1 + int(uniform(mind) * 110))
    table.prompt[0], table.reputation[0] = 0, uniform(mind) / 2
    table.reputation[1] = min(max(uniform(mind) * 3 - 1, 0), 1)
    table.prompt[1] = uniform(mind) < table.reputation[1]


@kernel
def _note_play(lessons: Lessons, mind: Mind, seat: int, chosen: float, best: float) -> None:
    row = lessons.plays
    for index in range(INPUTS):
        lessons.play_inputs[row, index] = mind.inputs[index]
    lessons.seats[row], lessons.chosen[row], lessons.best[row] = seat, chosen, best
    lessons.plays += 1


@kernel
def _note_knock(lessons: Lessons, mind: Mind, left: int) -> None:
    for index in range(INPUTS):
        lessons.knock_inputs[lessons.knocks, index] = mind.inputs[index]
    lessons.knock_targets[lessons.knocks] = left if left < 16 else min(16 + (left - 16) // 3, OUTPUTS - 1)
    lessons.knocks += 1


@kernel
def _note_belief(lessons: Lessons, mind: Mind, table: Table, seat: int, hand: int, theirs: int) -> None:
    """Two cards' truth. Half the time some hidden cards are given away first, as they are in imagining a hand."""
    hidden, supposed = theirs & ~table.shown[1 - seat], 0
    if uniform(mind) < 0.5:
        for _ in range(int(uniform(mind) * count(hidden))):
            supposed |= 1 << any_card(mind, hidden & ~supposed)
    survey(mind, table, seat, hand, supposed)
    unseen = unseen_cards(table, seat, hand) & ~supposed
    for _ in range(2):
        card, row = any_card(mind, unseen if supposed else (unseen | hand) & DECK), lessons.beliefs
        find_rows(mind, table, seat, card)
        for index in range(INPUTS):
            lessons.belief_inputs[row, index] = mind.belief_inputs[index] if index >= GENERAL else 0
        for index in range(9):
            lessons.belief_inputs[row, mind.belief_rows[index]] += 1
        held = theirs >> card & 1
        lessons.belief_targets[row, HELD] = held if unseen >> card & 1 else UNLABELLED
        lessons.belief_targets[row, SPARE] = loose_cards(theirs, False) >> card & 1 if held else UNLABELLED
        lessons.belief_targets[row, WANTED] = UNLABELLED if held else melds_well(theirs, card)
        lessons.beliefs += 1


@kernel
def _explore(lessons: Lessons, mind: Mind, allowed: int, blind: bool) -> int:
    """A discard that is near the best, or now and then any at all."""
    if blind:
        return any_card(mind, allowed)
    choice, most = NO_CARD, NO_VALUE
    for card in range(52):
        if mind.discard_values[card] > NO_VALUE:
            value = mind.discard_values[card] + lessons.noise * uniform(mind)
            if value > most:
                choice, most = card, value
    return choice


@kernel
def _back_up(lessons: Lessons, start: int, seat: int, result: float) -> None:
    """TD(lambda) targets, corrected so that a seat is not blamed for its own exploring."""
    for row in range(lessons.plays - 1, start - 1, -1):
        if lessons.seats[row] == seat:
            lessons.play_targets[row] = result / POINTS_UNIT
            result = lessons.best[row] + lessons.trace * (result - lessons.chosen[row])


@kernel
def _play_hand(lessons: Lessons, mind: Mind, table: Table, world: World) -> None:
    start, seat = lessons.plays, int(uniform(mind) * 2)
    result = expected = 0.0
    for _ in range(LONGEST_HAND):
        hand, theirs = world.hands[seat], world.hands[1 - seat]
        _note_belief(lessons, mind, table, seat, hand, theirs)
        look(mind, table, seat, hand)
        blind = uniform(mind) < lessons.blunders
        weigh_draws(mind, table, seat, hand, blind)
        best = max(mind.stock_value, mind.pile_value)
        takes = mind.pile_value > mind.stock_value + lessons.noise * (2 * uniform(mind) - 1)
        takes = takes or (blind and table.stage != STOCK_ONLY)
        drawn = table.top if takes else world.stock[table.stock - 1]
        blind = uniform(mind) < lessons.blunders
        if not takes:
            describe(mind, table, seat, hand, NO_CARD, False)
            _note_play(lessons, mind, seat, mind.stock_value, best)
            if table.stage < STOCK_ONLY:
                note_pass(table, seat)
                seat = 1 - seat
                continue
        value = weigh_discards(mind, table, seat, hand, drawn, blind)
        best, cards = best if takes else value, hand | 1 << drawn
        left = deadwood(cards & ~(1 << mind.card))
        # Sometimes wait instead of knocking, or the worth of waiting would never be learned.
        waits = left > 0 and not table.prompt[seat] and uniform(mind) < 0.1 * lessons.noise
        knocks = mind.knocks and not waits
        card = mind.card if knocks else _explore(lessons, mind, hand if takes else cards, blind)
        hand = world.hands[seat] = cards & ~(1 << card)
        mind.live_by_value[VALUE[drawn]] -= mind.live[drawn]
        mind.live[drawn] = 0
        mind.unseen &= ~cards
        describe(mind, table, seat, hand, card, takes)
        if deadwood(hand) <= 10:
            _note_knock(lessons, mind, defender_deadwood(theirs, hand))
        if knocks:
            result, expected = worth(table, seat, knock_points(table, left, defender_deadwood(theirs, hand))), best
            break
        _note_play(lessons, mind, seat, mind.discard_values[card], best)
        note_turn(table, seat, takes, card)
        if table.stock <= 2:
            break
        seat = 1 - seat
    # The knocker learns from the knock network's estimate, which is the same on average and far less noisy.
    _back_up(lessons, start, seat, expected)
    _back_up(lessons, start, 1 - seat, -result)


@kernel
def fill_lessons(lessons: Lessons, mind: Mind, table: Table, world: World) -> None:
    lessons.plays = lessons.knocks = lessons.beliefs = 0
    while lessons.beliefs + 2 * LONGEST_HAND <= ROWS:
        _choose_conditions(mind, table)
        deal(mind, table, world)
        _play_hand(lessons, mind, table, world)
        lessons.hands += 1

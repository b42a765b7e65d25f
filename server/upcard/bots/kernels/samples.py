"""The examples that self-play writes down for the three networks."""

from typing import Annotated, Any

import numpy as np

from upcard.bots.kernels.belief import CARD_ROWS, GENERAL, find_rows, survey, unseen_cards
from upcard.bots.kernels.jit import count, kernel
from upcard.bots.kernels.melds import loose_cards, melds_well
from upcard.bots.kernels.structs import BELIEF_INPUTS, HELD, INPUTS, OUTPUTS, POINTS_UNIT, SPARE, WANTED, Mind, Table
from upcard.bots.kernels.table import any_card, uniform

ROWS = 1 << 15
MOST_BELIEFS_A_TURN = 6
UNLABELLED = -1
NO_SEAT = -1

# A row for the play network is a position that was reached and its twin: one that another move would have reached with
# the same cards. The gap between their results is free of most luck, and that gap is what a choice depends on.
PLAYED, TWIN = 0, 1
RETURN, GAP = 0, 1

SAMPLES = np.dtype(
    [
        ("play_inputs", np.float32, (ROWS + 2, 2, INPUTS)),  # the last two rows keep a twin for each seat's next turn
        ("knock_inputs", np.float32, (ROWS, INPUTS)),
        ("belief_inputs", np.float32, (ROWS, BELIEF_INPUTS)),
        ("play_targets", np.float32, (ROWS, 2)),
        ("knock_targets", np.int64, ROWS),
        ("belief_targets", np.float32, (ROWS, 3)),
        ("seats", np.int64, ROWS),
        ("chosen", np.float64, ROWS),  # the network's value of the move that was played
        ("best", np.float64, ROWS),  # and of the best one
        ("has_twin", np.int64, ROWS + 2),
        ("twin_results", np.float64, ROWS + 2),
        ("plays", np.int64),
        ("knocks", np.int64),
        ("beliefs", np.int64),
        ("hands", np.int64),
        ("trace", np.float64),  # the lambda of TD(lambda)
        ("noise", np.float64),  # points of random error in choosing a move
    ],
    align=True,
)
Samples = Annotated[Any, SAMPLES]


@kernel
def note_inputs(samples: Samples, mind: Mind, row: int, side: int) -> None:
    for index in range(INPUTS):
        samples.play_inputs[row, side, index] = mind.inputs[index]


@kernel
def note_play(samples: Samples, mind: Mind, seat: int, chosen: float, best: float) -> int:
    """Start a row with the position just described. Until it gets a twin it is its own."""
    row: int = samples.plays
    note_inputs(samples, mind, row, PLAYED)
    note_inputs(samples, mind, row, TWIN)
    samples.seats[row], samples.chosen[row], samples.best[row], samples.has_twin[row] = seat, chosen, best, 0
    samples.play_targets[row, GAP] = 0
    samples.plays += 1
    return row


@kernel
def claim_twin(samples: Samples, row: int, seat: int) -> None:
    """Give a row the twin that was kept for this seat, if there is one."""
    kept = ROWS + seat
    if samples.has_twin[kept]:
        for index in range(INPUTS):
            samples.play_inputs[row, TWIN, index] = samples.play_inputs[kept, TWIN, index]
        samples.has_twin[row], samples.twin_results[row] = 1, samples.twin_results[kept]


@kernel
def back_up(samples: Samples, start: int, seat: int, result: float) -> None:
    """Returns by TD(lambda), corrected so that a seat is not blamed for its own exploring. Gaps look one step on."""
    following = result
    for row in range(samples.plays - 1, start - 1, -1):
        if samples.seats[row] == seat:
            samples.play_targets[row, RETURN] = result / POINTS_UNIT
            if samples.has_twin[row]:
                samples.play_targets[row, GAP] = (samples.twin_results[row] - following) / POINTS_UNIT
            following = samples.best[row]
            result = following + samples.trace * (result - samples.chosen[row])


@kernel
def note_knock(samples: Samples, mind: Mind, defender: int) -> None:
    for index in range(INPUTS):
        samples.knock_inputs[samples.knocks, index] = mind.inputs[index]
    samples.knock_targets[samples.knocks] = defender if defender < 16 else min(16 + (defender - 16) // 3, OUTPUTS - 1)
    samples.knocks += 1


@kernel
def note_beliefs(samples: Samples, mind: Mind, table: Table, seat: int, hand: int, theirs: int) -> None:
    """The truth about a few cards: more late in a hand, since few hands get there.

    Often some hidden cards are given away first, as they are while a hand is being imagined.
    """
    hidden, supposed = theirs & ~table.shown[1 - seat], 0
    if uniform(mind) < 0.6:
        for _ in range(int(uniform(mind) * count(hidden))):
            supposed |= 1 << any_card(mind, hidden & ~supposed)
    survey(mind, table, seat, hand, supposed)
    unseen = unseen_cards(table, seat, hand) & ~supposed
    for _ in range(min(3 + table.turns[seat] // 2, MOST_BELIEFS_A_TURN)):
        card, row = any_card(mind, unseen if supposed else unseen | hand), samples.beliefs
        find_rows(mind, table, seat, card)
        for index in range(BELIEF_INPUTS):
            samples.belief_inputs[row, index] = mind.belief_inputs[index] if index >= GENERAL else 0
        for index in range(CARD_ROWS):
            samples.belief_inputs[row, mind.belief_rows[index]] += 1
        held = theirs >> card & 1
        samples.belief_targets[row, HELD] = held if unseen >> card & 1 else UNLABELLED
        samples.belief_targets[row, SPARE] = loose_cards(theirs, False) >> card & 1 if held else UNLABELLED
        samples.belief_targets[row, WANTED] = UNLABELLED if held else melds_well(theirs, card)
        samples.beliefs += 1

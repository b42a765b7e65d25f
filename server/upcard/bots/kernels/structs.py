"""The fixed-size records that kernels work on."""

from typing import Annotated, Any

import numpy as np

INPUTS = 96
FIRST_LAYER = 96
SECOND_LAYER = 32
OUTPUTS = 32
BELIEF_INPUTS = 128
BELIEF_LAYER = 64

# The two deep networks: the worth of playing on, and the defender's deadwood after a knock.
PLAY_NET, KNOCK_NET = 0, 1
# The belief network's answers about a card: they hold it; they hold it unmelded; it would meld for them.
HELD, SPARE, WANTED = 0, 1, 2
# The first upcard is offered to each seat in turn, and after two passes the stock must be drawn.
FIRST_OFFER, SECOND_OFFER, STOCK_ONLY, OPEN_PLAY = 0, 1, 2, 3
# How a hand was won.
KNOCK, GIN, UNDERCUT, BIG_GIN = 0, 1, 2, 3

NO_CARD = NOBODY = -1
# No hand scores more than this, before doubling.
MOST_POINTS = 300
# The row of `described` for a seat that declines the pile.
DECLINED = 52
NO_VALUE = -1e6
# Networks work in units of this many points.
POINTS_UNIT = 25.0

_INT, _FLOAT = np.int64, np.float32

# What lies open at the start of a turn. It holds no hidden card: a seat's own hand is passed beside it.
TABLE = np.dtype(
    [
        ("pile", _INT),
        ("top", _INT),
        ("stock", _INT),
        ("stage", _INT),
        ("shown", _INT, 2),  # taken from the pile and still held
        ("threw", _INT, 2),
        ("passed", _INT, 2),
        ("recent", _INT, (2, 3)),  # the latest discards, newest first
        ("turns", _INT, 2),
        ("quiet", _INT, 2),  # turns since the seat took from the pile
        ("limit", _INT),
        ("gin", _INT),
        ("undercut", _INT),
        ("big_gin", _INT),  # whether it is played, and pays more than gin
        ("fiftieth", _INT),
        ("worths", np.float64, 2 * MOST_POINTS + 1),  # to seat 0, of each result from -MOST_POINTS up
        ("prompt", _INT, 2),  # the seat knocks at its first chance; each seat reads only its own
        ("reputation", np.float64, 2),  # how likely that seems to the other seat
    ],
    align=True,
)

# The hidden cards of a simulated hand. The stock is drawn from index `table.stock - 1` downwards.
# Once it is over: who won it, how, and by how many points before the bonus.
WORLD = np.dtype(
    [("hands", _INT, 2), ("stock", _INT, 52), ("winner", _INT), ("kind", _INT), ("margin", _INT)], align=True
)

WEIGHTS = [
    ("w1", _FLOAT, (2, INPUTS, FIRST_LAYER)),
    ("b1", _FLOAT, (2, FIRST_LAYER)),
    ("w2", _FLOAT, (2, FIRST_LAYER, SECOND_LAYER)),
    ("b2", _FLOAT, (2, SECOND_LAYER)),
    ("w3", _FLOAT, (2, SECOND_LAYER, OUTPUTS)),
    ("b3", _FLOAT, (2, OUTPUTS)),
    ("belief_w1", _FLOAT, (BELIEF_INPUTS, BELIEF_LAYER)),
    ("belief_b1", _FLOAT, (BELIEF_LAYER,)),
    ("belief_w2", _FLOAT, (3, BELIEF_LAYER)),
    ("belief_b2", _FLOAT, (8,)),
]

# The weights, and room to think in.
MIND = np.dtype(
    [
        *WEIGHTS,
        ("inputs", _FLOAT, INPUTS),
        ("first", _FLOAT, FIRST_LAYER),
        ("second", _FLOAT, SECOND_LAYER),
        ("outputs", _FLOAT, OUTPUTS),
        ("belief_inputs", _FLOAT, BELIEF_INPUTS),
        ("belief_base", _FLOAT, BELIEF_LAYER),
        ("belief_rows", _INT, 11),
        ("fits", _INT, 4),
        ("possible", _INT),
        ("card_states", _INT, (4, 17)),
        ("belief", _FLOAT, (3, 52)),
        ("live", _FLOAT, 52),  # the chance that a card is in the stock
        ("live_by_value", _FLOAT, 11),
        ("plain_by_value", _FLOAT, 11),
        ("outs", _FLOAT, 52),
        ("unseen", _INT),
        ("discard_values", np.float64, 52),
        ("knock_values", np.float64, 52),
        ("described", _FLOAT, (DECLINED + 1, INPUTS)),  # the inputs after each discard that was weighed
        ("knock_odds", np.float64, (52, OUTPUTS)),  # of each deadwood count, after each knock that was weighed
        ("stock_value", np.float64),
        ("pile_value", np.float64),
        ("card", _INT),  # the best card to part with
        ("knocks", np.bool_),  # and whether to knock with it
        ("random", np.uint64),
    ],
    align=True,
)

Table = Annotated[Any, TABLE]
World = Annotated[Any, WORLD]
Mind = Annotated[Any, MIND]


def blank(dtype: np.dtype[Any]) -> Any:
    """A zeroed record, placed so that its vectors do not straddle cache lines."""
    memory = np.zeros(dtype.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + dtype.itemsize].view(dtype)[0]

"""The ways in which a hand can end, and the two small networks that give their chances."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from upcard.bots import weights
from upcard.bots.kernels.structs import GIN, KNOCK, POINTS_UNIT, UNDERCUT

Array = NDArray[Any]


class Endings(NamedTuple):
    """One seat's chances of each ending. They add up to 1."""

    knock: float  # it knocks and wins
    gin: float  # big gin too
    undercut: float  # the opponent knocks, and it undercuts them
    their_knock: float
    their_gin: float
    their_undercut: float  # it knocks and is undercut
    dead: float


DEAD = Endings._fields.index("dead")

# The networks tell a kind of win into bands of its margin, which is its points before the bonus. An outcome is a band
# won by the seat, then a band won by the opponent, and last a dead hand.
_EDGES = {KNOCK: (1, 3, 6, 10, 15, 22, 32, 45, 65), GIN: (0, 3, 6, 10, 15, 22, 32, 45, 65), UNDERCUT: (0, 3, 6, 10)}
BANDS = [(kind, low, high) for kind, edges in _EDGES.items() for low, high in pairwise(edges)]
OUTCOMES = 2 * len(BANDS) + 1
KINDS = np.array([kind for kind, _, _ in BANDS])
ENDING_OF = np.array([*KINDS, *KINDS + len(_EDGES), DEAD])
_NEEDS_A_KNOCK = np.array([*(KINDS != GIN), *(KINDS != GIN), False])


def outcomes_of(won: Array, lost: Array, kinds: Array, margins: Array) -> Array:
    bands = np.zeros(len(kinds), int)
    for band, (kind, low, _) in enumerate(BANDS):
        bands[(kinds == kind) & (margins >= low)] = band
    return np.where(won, bands, np.where(lost, bands + len(BANDS), OUTCOMES - 1))


def position_inputs(described: Array, values: Array) -> Array:
    """What the play network was told of some positions, and what it made of them."""
    return np.column_stack((described, values / POINTS_UNIT)).astype(np.float32)


def rule_inputs(limits: Array, gins: Array, undercuts: Array) -> Array:
    """The knock limit and the bonuses. A bonus changes play less and less as it grows."""
    share = limits / 10
    gin, undercut = gins / (gins + 25), undercuts / (undercuts + 25)
    return np.column_stack((share, share**0.5, gin, undercut, gin * share, undercut * share)).astype(np.float32)


def position_outcomes(described: Array, values: Array, limit: int) -> Array:
    """The chance of each outcome of playing on from each position."""
    return _chances(_layers("position"), position_inputs(described, values), limit)


def deal_outcomes(limit: int, gin: int, undercut: int) -> Array:
    """The non-dealer's chance of each outcome, before the cards are dealt."""
    chances: Array = _chances(_layers("deal"), rule_inputs(*np.array([[limit], [gin], [undercut]])), limit)[0]
    return chances


def big_gin_share() -> float:
    """Of gins, those in which all eleven cards meld."""
    return float(_shipped()["big_gin_share"])


@cache
def _shipped() -> Mapping[str, Array]:
    return weights.load_endings()


@cache
def _layers(network: str) -> list[Array]:
    return [array for name, array in sorted(_shipped().items()) if name.startswith(network)]


def _chances(layers: Sequence[Array], inputs: Array, limit: int) -> Array:
    for index in range(0, len(layers) - 2, 2):
        inputs = inputs @ layers[index] + layers[index + 1]
        inputs *= np.minimum(np.maximum(inputs * 0.25 + 0.5, 0), 1)
    log_odds = (inputs @ layers[-2] + layers[-1]).astype(np.float64)
    odds = np.exp(np.maximum(log_odds - log_odds.max(axis=1, keepdims=True), -20))
    if not limit:
        odds[:, _NEEDS_A_KNOCK] = 0
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    return chances

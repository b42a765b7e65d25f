"""Plays moves out to the end of the hand on imagined cards: a second opinion on the forecasts, which takes longer."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from upcard.bots import race
from upcard.bots.compiled import structs
from upcard.bots.endings import DEAD, Array, Endings
from upcard.bots.evaluator import Evaluator, kills_hand
from upcard.bots.values import UNKNOWN_TEMPER, WHOLE_HAND, mind_of
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Move

BATCH = 100
_Z = 1.959964


class Estimate(NamedTuple):
    """A mean, and its 95% interval. That covers the luck of the deals, and not any error in imagining them."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class PlayOuts:
    """Results by move and deal. A move is named by its place among those that were played out."""

    scored: Array
    chances: Array
    ended: Array

    def __add__(self, other: "PlayOuts") -> "PlayOuts":
        pairs = (self.scored, other.scored), (self.chances, other.chances), (self.ended, other.ended)
        return PlayOuts(*map(np.hstack, pairs))

    @property
    def count(self) -> int:
        return int(self.scored.shape[1])

    def points(self, move: int) -> Estimate:
        return _estimate(self.scored[move])

    def win_chance(self, move: int) -> Estimate:
        mean, low, high = _estimate(self.chances[move])
        return Estimate(mean, max(low, 0.0), min(high, 1.0))

    def endings(self, move: int) -> Endings:
        return Endings(*(np.bincount(self.ended[move], minlength=DEAD + 1) / self.count).tolist())

    def points_gap(self, move: int, other: int) -> Estimate:
        return _estimate(self.scored[move] - self.scored[other])

    def win_chance_gap(self, move: int, other: int) -> Estimate:
        return _estimate(self.chances[move] - self.chances[other])


def play_out(known: Knowledge, moves: Sequence[Move], batch: int, seed: int = 0, size: int = BATCH) -> PlayOuts:
    """One batch, the same each time. Every move meets the same deals, and both seats play to the score if it counts."""
    for move in moves:
        if not known.allows(move):
            raise ValueError(f"That {move.kind} is not a legal move here.")
    evaluator = Evaluator(known, mind_of("expert"), UNKNOWN_TEMPER, race.score_counts(known))
    winners, kinds, margins = evaluator.finish(moves, size, WHOLE_HAND, Random(f"{seed} {batch}").getrandbits(63))
    dead = (winners == structs.NOBODY) | np.array([[kills_hand(known, move)] for move in moves])
    rules, stakes, lost = known.rules, race.stakes(known), (winners != known.seat).astype(int)
    points = margins + np.array([0, rules.gin_bonus, rules.undercut_bonus, rules.big_gin_bonus or 0])[kinds]
    return PlayOuts(
        np.where(dead, 0, points * (1 - 2 * lost) * known.multiplier).astype(np.int16),
        np.where(dead, stakes.dead, stakes.chances[lost, points]),
        np.where(dead, DEAD, np.where(kinds == structs.BIG_GIN, structs.GIN, kinds) + 3 * lost).astype(np.int8),
    )


def _estimate(results: Array) -> Estimate:
    mean, margin = float(results.mean()), _Z * float(results.std(ddof=1)) / len(results) ** 0.5
    return Estimate(mean, mean - margin, mean + margin)

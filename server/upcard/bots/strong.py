"""Hard and Expert."""

from random import Random

from upcard.bots.engine import UNKNOWN_TEMPER, mind_of
from upcard.bots.position import Position
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Move


def hard(known: Knowledge) -> Move:
    values = Position(known, mind_of("hard"), UNKNOWN_TEMPER).move_values(thorough=False)
    return max(values, key=values.__getitem__)


def expert(known: Knowledge, rng: Random, effort: float) -> Move:
    values = Position(known, mind_of("expert"), UNKNOWN_TEMPER, for_game=True).move_values(thorough=True)
    return max(values, key=values.__getitem__)

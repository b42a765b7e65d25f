"""Ranking and grading the moves of one position, from one seat's knowledge alone."""

import math
from typing import cast

from upcard.bots.values import move_values, opponent_chances
from upcard.coach.reading import kept, picked_up, unseen
from upcard.protocol.review import Chances, Grade, Option, PlayedMove
from upcard.rules.cards import NAMES
from upcard.rules.knowledge import Knowledge
from upcard.rules.melds import deadwood
from upcard.rules.moves import Move, PlayKind

# The least loss for each grade. Below the last, the engine cannot be sure which move is better: see docs/coach.md.
GRADES: tuple[tuple[float, Grade], ...] = ((8.0, "blunder"), (4.0, "mistake"), (2.0, "inaccuracy"))
FAULTS = tuple(grade for _, grade in GRADES)
_HALF_MARKS = 1.5  # the loss at which a move is 50% accurate


def ranked(known: Knowledge) -> dict[Move, float]:
    """The expected points of each legal move, the best first, to a hundredth."""
    values = move_values(known)
    gins = [move for move in values if move.kind == "knock" and deadwood(kept(known, move)) == 0]
    if gins:
        # The rules say more here than the networks: all gins score the same, and waiting lets the opponent improve.
        gin = max(values[move] for move in gins)
        values = {move: gin if move in gins else min(value, gin - 0.01) for move, value in values.items()}
        if "big_gin" in known.legal:
            extra = (known.rules.big_gin_bonus or 0) - known.rules.gin_bonus
            values[Move("big_gin")] = gin + extra * known.multiplier
    return {move: round(values[move], 2) for move in sorted(values, key=values.__getitem__, reverse=True)}


def stakes(known: Knowledge) -> float:
    """How much more than usual the hand is worth. The engine's errors grow with it, so its grades must too."""
    return known.multiplier * max(1.0, (known.rules.gin_bonus + known.rules.undercut_bonus) / 50)


def grade(loss: float, known: Knowledge) -> Grade:
    return next((name for least, name in GRADES if loss >= least * stakes(known)), "good" if loss else "best")


def accuracy(loss: float, known: Knowledge) -> float:
    return 100 * math.pow(0.5, loss / stakes(known) / _HALF_MARKS)


def options(values: dict[Move, float], known: Knowledge) -> list[Option]:
    top = max(values.values())
    losses = {move: round(top - value, 2) for move, value in values.items()}
    return [
        {"move": move_view(move), "expected": values[move], "loss": loss, "grade": grade(loss, known)}
        for move, loss in losses.items()
    ]


def move_view(move: Move) -> PlayedMove:
    kind = cast(PlayKind, move.kind)
    return {"kind": kind} if move.card is None else {"kind": kind, "card": NAMES[move.card]}


def chances(known: Knowledge) -> Chances:
    """0 and 100 are kept for what is certain."""
    held = picked_up(known)
    possible = unseen(known) if held.bit_count() < known.opponent_count else 0
    return grid(
        [
            min(max(round(100 * chance), 1), 99) if possible >> card & 1 else 100 * (held >> card & 1)
            for card, chance in enumerate(opponent_chances(known))
        ]
    )


def grid(per_cent: list[int]) -> Chances:
    return [per_cent[start : start + 13] for start in range(0, 52, 13)]

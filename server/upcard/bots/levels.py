"""How each level chooses. Only Hard and Expert load numba, and only when they first move."""

from random import Random

from upcard.bots import simple
from upcard.protocol.levels import COMPILED_LEVELS, LEVELS
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Move


def choose(level: str, known: Knowledge, seed: int = 0, effort: float = 1.0) -> Move:
    """A level's move, the same each time for the same arguments. Below an `effort` of 1, Expert searches less."""
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a bot level; choose from {', '.join(LEVELS)}")
    if not known.legal:
        raise ValueError("It is not this seat's turn.")
    rng = Random(f"{seed} {known.hand} {known.log.hex()}")
    if level not in COMPILED_LEVELS:
        return simple.easy(known, rng) if level == "easy" else simple.medium(known, rng)

    from upcard.bots import strong

    return strong.hard(known) if level == "hard" else strong.expert(known, rng, effort)

"""Two ways of doing one thing, measured in turn."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bench.run import ratios, spread

Way: TypeAlias = Callable[[], Awaitable[float]]
Row: TypeAlias = list[str]

_ROUNDS = 9


async def side_by_side(what: str, ours: Way, public: Way, digits: int = 1) -> Row:
    """Each goes first in every other round, so that a noisy spell falls on both alike."""
    figures: dict[Way, list[float]] = {ours: [], public: []}
    for number in range(_ROUNDS):
        for way in (public, ours) if number % 2 else (ours, public):
            figures[way].append(await way())
    ratio = spread(ratios(figures[public], figures[ours]), 2)
    return [what, spread(figures[ours], digits), spread(figures[public], digits), ratio]

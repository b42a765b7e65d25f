"""The server's way to the bots and the coach. It imports neither numpy nor numba."""

import asyncio
from typing import Any

import structlog

from upcard.bots.cache import is_compiled
from upcard.bots.levels import COMPILED_LEVELS, choose
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Move
from upcard.workers.pool import Busy, Pool, WorkFailed

__all__ = ["Busy", "Engine", "WorkFailed"]

log = structlog.get_logger()

# After this many seconds a bot's turn is played by Medium's rules instead. It allows for a worker's start.
_TURN_PATIENCE = 4.0
# Expert's search shrinks with the calls that wait for each worker, and stops at this many.
_NO_SEARCH_BACKLOG = 8


class Engine:
    """Up to `count` processes for live play, and as many again for reviews, so that a turn never waits for a review.

    No process starts until it is needed.
    """

    def __init__(self, count: int) -> None:
        self._count = count
        self._live = Pool(count, niceness=5, capacity=256 * count, patience=30)
        self._reviews = Pool(count, niceness=15, capacity=64 * count, patience=300)

    @property
    def queued(self) -> int:
        return self._live.queued + self._reviews.queued

    async def start(self) -> None:
        await asyncio.to_thread(is_compiled)  # The first call reads files to find the cache.

    async def close(self) -> None:
        await asyncio.gather(self._live.close(), self._reviews.close())

    async def bot_move(self, level: str, knowledge: Knowledge) -> Move:
        """Always a legal move, and soon: whatever goes wrong with the workers, Medium stands in."""
        if level not in COMPILED_LEVELS:
            return choose(level, knowledge)  # This costs less than sending it to a worker would.
        effort = max(0.0, 1 - self._live.queued / self._count / _NO_SEARCH_BACKLOG) ** 2
        try:
            async with asyncio.timeout(_TURN_PATIENCE):
                move: Move = await self.run("upcard.bots.levels.choose", level, knowledge, 0, effort, live=True)
                return move
        except Busy as error:
            log.debug("bot_stand_in", level=level, cause=str(error))
        except (WorkFailed, TimeoutError) as error:
            log.warning("bot_stand_in", level=level, cause=str(error) or "The workers are too slow.")
        return choose("medium", knowledge)

    async def run(self, function: str, *args: object, live: bool) -> Any:
        """Call the function of this dotted name in a worker. The arguments and the result must pickle.

        Raises `Busy` if the queue is full, or if a live call would have to wait for compilation; and `WorkFailed`.
        """
        lane = self._live if live else self._reviews
        if live and not lane.ready and not is_compiled():
            lane.wake()
            raise Busy("The engine is being prepared, which happens once and takes about half a minute.")
        return await lane.call(function, *args)

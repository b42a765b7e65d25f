"""The server's one way to the bots and the coach. It imports neither numpy nor numba."""

import asyncio
from typing import Any, cast

import structlog

from upcard.bots.cache import is_compiled
from upcard.bots.levels import choose
from upcard.protocol.levels import COMPILED_LEVELS, BotLevel
from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.review import Hint, Review
from upcard.rules.knowledge import Knowledge, plain_move
from upcard.rules.moves import Move
from upcard.rules.replay import GameRecord
from upcard.workers.pool import RETRY_SECONDS, Busy, Pool, WorkFailed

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

    async def move(self, level: BotLevel, known: Knowledge) -> Move:
        """Always a legal move, and soon."""
        try:
            move = await self._think(level, known)
            if move.kind in known.legal and (not known.legal[move.kind] or move.card in known.legal[move.kind]):
                return move
            cause = "IllegalMove"
        except Exception as error:
            cause = type(error).__name__  # its message could name a hidden card
        log.error("bot failed, so a plain move is played for it", level=level, error=cause)
        return plain_move(known)

    async def hint(self, known: Knowledge) -> Hint:
        return cast(Hint, await self._ask_coach("hint_for", known, live=True))

    async def review(self, record: GameRecord, hand_number: int) -> Review:
        return cast(Review, await self._ask_coach("review_hand", record, hand_number, live=False))

    async def _ask_coach(self, function: str, *args: object, live: bool) -> object:
        try:
            return await self.run(f"upcard.coach.analysis.{function}", *args, live=live)
        except WorkFailed as error:
            raise Refusal(Why.ENGINE_FAILED, RETRY_SECONDS, problem=str(error)) from None

    async def _think(self, level: BotLevel, known: Knowledge) -> Move:
        """Whatever goes wrong with the workers, Medium stands in."""
        if level not in COMPILED_LEVELS:
            return choose(level, known)  # This costs less than sending it to a worker would.
        effort = max(0.0, 1 - self._live.queued / self._count / _NO_SEARCH_BACKLOG) ** 2
        try:
            async with asyncio.timeout(_TURN_PATIENCE):
                move: Move = await self.run("upcard.bots.levels.choose", level, known, 0, effort, live=True)
                return move
        except Busy as error:
            log.debug("bot_stand_in", level=level, cause=str(error))
        except (WorkFailed, TimeoutError) as error:
            log.warning("bot_stand_in", level=level, cause=str(error) or "The workers are too slow.")
        return choose("medium", known)

    async def run(self, function: str, *args: object, live: bool) -> Any:
        """Call the function of this dotted name in a worker. The arguments and the result must pickle.

        Raises `Busy` if the queue is full, or if a live call would have to wait for compilation; and `WorkFailed`.
        """
        pool = self._live if live else self._reviews
        if live and not pool.ready and not is_compiled():
            pool.wake()
            raise Busy(Why.ENGINE_COMPILING)
        return await pool.call(function, *args)

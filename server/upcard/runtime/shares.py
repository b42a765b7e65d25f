"""Each address's share of the event loop. Past it, that address's work waits in a queue of its own."""

import asyncio
import types
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from time import monotonic, thread_time
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")

SHARE = 0.1  # of the loop's time
SHARE_ALONE = 0.5  # where no other address has asked for anything lately, as at a club's own server
_LATELY_SECONDS = 2
_BURST_SECONDS = 0.002  # of work at once, which is all that anyone else waits for; five times that while alone
_SOCKET_SECONDS = 0.00003  # added to each step, for the reading and writing that go with it
_AHEAD_SECONDS = _BURST_SECONDS / SHARE


class Share:
    """Work is charged by the CPU time that it took, so no list of costs can be wrong or miss a request."""

    __slots__ = ("_paid_at", "_queue", "_serving", "_users")
    current: ClassVar["Share | None"] = None  # whose step is running
    holding: ClassVar[int] = 0  # the shared locks that its work has, or is in line for
    _last: ClassVar["Share | None"] = None
    _alone_from: ClassVar[float] = 0.0

    def __init__(self) -> None:
        self._users = 0
        self._paid_at = 0.0  # when all the work so far will have been earned
        self._queue: deque[asyncio.Future[None]] = deque()
        self._serving = False

    @property
    def idle(self) -> bool:
        return not self._users and self._paid_at < monotonic()

    async def run(self, work: Coroutine[Any, Any, T]) -> T:
        self._users += 1
        try:
            return await self._paced(work)
        finally:
            self._users -= 1

    @types.coroutine
    def _paced(self, work: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        """Do as `await work` does, but each of its steps waits its turn, and is timed."""
        step: Callable[[Any], Any] = work.send
        given: BaseException | None = None
        holding = 0
        while True:
            if not given and not holding and (self._serving or self._paid_at - monotonic() > _AHEAD_SECONDS):
                try:
                    yield from self._turn()
                except BaseException as error:
                    step, given = work.throw, error
            began, Share.current, Share.holding = thread_time(), self, holding
            try:
                awaited = step(given)
            except StopIteration as done:
                return done.value  # type: ignore[no-any-return]
            finally:
                Share.current, holding = None, Share.holding
                self._charge(thread_time() - began + _SOCKET_SECONDS)
            try:
                yield awaited
                step, given = work.send, None
            except BaseException as error:
                step, given = work.throw, error

    def _charge(self, seconds: float) -> None:
        now = monotonic()
        if Share._last is not self:
            Share._last, Share._alone_from = self, now + _LATELY_SECONDS
        self._paid_at = max(self._paid_at, now) + seconds / (SHARE if now < Share._alone_from else SHARE_ALONE)

    def _turn(self) -> "asyncio.Future[None]":
        loop = asyncio.get_running_loop()
        self._queue.append(turn := loop.create_future())
        if not self._serving:
            self._serving = True
            loop.call_soon(self._serve)
        return turn

    def _serve(self) -> None:
        """One step in each turn of the loop, so that other sockets are read between any two."""
        loop = asyncio.get_running_loop()
        if not self._queue:
            self._serving = False
        elif (early := self._paid_at - monotonic() - _AHEAD_SECONDS) > 0:
            loop.call_later(max(early, 0.001), self._serve)
        else:
            if not (turn := self._queue.popleft()).done():
                turn.set_result(None)
            loop.call_soon(self._serve)


def shared(work: Coroutine[Any, Any, T]) -> Coroutine[Any, Any, T]:
    """For a request to start as a task: `work`, charged to the same share as the request."""
    return Share.current.run(work) if Share.current else work


class SharedLock(asyncio.Lock):
    """For what several addresses need. Its users are charged but not queued, or one's queue would hold up the rest."""

    async def __aenter__(self) -> None:
        Share.holding += 1
        try:
            await self.acquire()
        except BaseException:
            Share.holding -= 1
            raise

    async def __aexit__(self, *_: object) -> None:
        Share.holding -= 1
        self.release()

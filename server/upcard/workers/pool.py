"""Worker processes, and the calls that wait for them."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any

import structlog

from upcard.protocol.refusals import Refusal, Why
from upcard.workers.queue import Asker, FairQueue
from upcard.workers.worker import HEADER_BYTES, frame

log = structlog.get_logger()

# numpy would start a thread for every core, in every worker.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
RETRY_SECONDS = 2
MOST_WAITING = 100  # calls for one player
_TRIES = 3  # for a call whose worker dies or hangs
_LONGEST_RESTART_PAUSE = 30


class Busy(Refusal):
    """The workers cannot take this now. Try again shortly."""

    def __init__(self, why: Why) -> None:
        super().__init__(why, RETRY_SECONDS)


class WorkFailed(Exception):
    """The call raised an error, or its workers kept dying or hanging."""


class _WorkerLost(WorkFailed):
    pass


@dataclass(eq=False)
class _Job:
    """Equal calls share one. It is in the queue for each of their askers, and is run at the first of those turns."""

    call: bytes
    outcome: asyncio.Future[Any]  # an error is its value, since everyone may have stopped waiting
    askers: int = 0
    begun: bool = False


class Pool:
    def __init__(self, count: int, niceness: int, patience: float, imports: tuple[str, ...] = ()) -> None:
        """A worker loads `imports` as it starts, and is replaced if it spends over `patience` seconds on one call."""
        self._count, self._niceness, self._patience, self._imports = count, niceness, patience, imports
        self._waiting: FairQueue[_Job] = FairQueue()
        self._jobs: dict[bytes, _Job] = {}
        self._arrived = asyncio.Event()
        self._keepers: list[asyncio.Task[None]] = []
        self._closed = False
        self._losses = 0  # of workers, since the last reply
        self.ready = 0  # workers that have started

    @property
    def queued(self) -> int:
        return len(self._waiting)

    @property
    def failing(self) -> bool:
        return self._losses > 1

    def others(self, asker: Asker) -> int:
        return self._waiting.others(asker)

    def wake(self) -> None:
        """Start a worker if there is none, or one more if calls are waiting for those that there are."""
        wanted = not self._keepers or (self._waiting and self.ready == len(self._keepers) < self._count)
        if wanted and not self._closed:
            self._keepers.append(asyncio.create_task(self._keep_worker()))

    async def call(self, asker: Asker, function: str, *arguments: object) -> Any:
        """Call the pure function of this dotted name. Raises `Busy` and `WorkFailed`."""
        call = frame((function, arguments))
        for _ in range(_TRIES):
            if not isinstance(outcome := await self._try(asker, call), _WorkerLost):
                break
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _try(self, asker: Asker, call: bytes) -> Any:
        if self._closed:
            raise Busy(Why.ENGINE_STOPPING)
        if self._waiting.length_for(asker) >= MOST_WAITING:
            raise Busy(Why.ENGINE_BUSY)
        self.wake()
        job = self._jobs.get(call)
        if job is None or job.outcome.done():
            job = self._jobs[call] = _Job(call, asyncio.get_running_loop().create_future())
        job.askers += 1
        self._waiting.add(asker, job)
        self._arrived.set()
        try:
            return await asyncio.shield(job.outcome)
        finally:
            self._waiting.discard(asker, job)
            job.askers -= 1
            if not job.askers and self._jobs.get(call) is job:
                del self._jobs[call]

    async def close(self) -> None:
        self._closed = True
        self._fail_waiting(Busy(Why.ENGINE_STOPPING))
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)

    def _fail_waiting(self, error: Exception) -> None:
        while self._waiting:
            _settle(self._waiting.take()[1], error)

    async def _keep_worker(self) -> None:
        pause = 0.5
        while True:
            process, started = None, False
            try:
                # Loading takes seconds of CPU, which a busy machine stretches for a nice process.
                haste = "urgent" if self._waiting else "early"
                process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "upcard.workers.worker", str(self._niceness), haste),
                    *self._imports,
                    stdin=PIPE,
                    stdout=PIPE,
                    env=os.environ | ONE_THREAD,
                )
                await _reply(process)
                started = True
                await self._serve(process)
            except Exception as error:  # Whatever it was, calls must not be left waiting for ever.
                self._losses += 1
                log.warning("worker_lost", started=started, cause=type(error).__name__)
            finally:
                if process:
                    with suppress(ProcessLookupError):
                        process.kill()
                    await process.wait()
            if not started and not self.ready:
                self._fail_waiting(WorkFailed("A worker could not start."))
            pause = 0.1 if started else min(2 * pause, _LONGEST_RESTART_PAUSE)
            await asyncio.sleep(pause)

    async def _serve(self, process: Process) -> None:
        self.ready += 1
        try:
            while True:
                # Reading all the time notices a worker that dies while idle, before a call is lost on it.
                reply = asyncio.create_task(_reply(process))
                reply.add_done_callback(lambda _: self._arrived.set())
                await self._work(process, *await self._next(reply), reply)
        finally:
            self.ready -= 1
            reply.cancel()

    async def _next(self, reply: asyncio.Task[tuple[bool, Any]]) -> tuple[Asker, _Job]:
        while not reply.done():
            while self._waiting:
                asker, job = self._waiting.take()
                if not job.begun and not job.outcome.done():
                    job.begun = True
                    return asker, job
            self._arrived.clear()
            await self._arrived.wait()
        raise reply.exception() or WorkFailed("The worker spoke unasked.")

    async def _work(self, process: Process, asker: Asker, job: _Job, reply: asyncio.Task[tuple[bool, Any]]) -> None:
        assert process.stdin
        began = monotonic()
        try:
            process.stdin.write(job.call)
            # Not `wait_for`: in Python 3.11 it swallows a cancellation that comes with the reply.
            async with asyncio.timeout(self._patience):
                succeeded, value = await reply
            self._losses = 0
            _settle(job, value if succeeded else WorkFailed(value))
        finally:
            self._waiting.charge(asker, monotonic() - began)
            _settle(job, Busy(Why.ENGINE_STOPPING) if self._closed else _WorkerLost("The worker died or hung."))


def _settle(job: _Job, outcome: object) -> None:
    if not job.outcome.done():
        job.outcome.set_result(outcome)


async def _reply(process: Process) -> tuple[bool, Any]:
    assert process.stdout
    size = int.from_bytes(await process.stdout.readexactly(HEADER_BYTES))
    succeeded, value = pickle.loads(await process.stdout.readexactly(size))
    return succeeded, value

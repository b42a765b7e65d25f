"""A bounded queue of calls, and the worker processes that serve it."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import structlog

from upcard.protocol.refusals import Refusal, Why
from upcard.workers.worker import HEADER_BYTES, frame

log = structlog.get_logger()

# numpy would start a thread for every core, in every worker.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
RETRY_SECONDS = 2
_LONGEST_RESTART_PAUSE = 30


class Busy(Refusal):
    """The workers cannot take this now. Try again shortly."""

    def __init__(self, why: Why) -> None:
        super().__init__(why, RETRY_SECONDS)


class WorkFailed(Exception):
    """The call raised an error, or its worker died or hung."""


@dataclass(eq=False)
class _Job:
    call: bytes
    outcome: asyncio.Future[Any]


class Pool:
    def __init__(self, count: int, niceness: int, capacity: int, patience: float) -> None:
        """A worker that spends more than `patience` seconds on one call is replaced."""
        self._count, self._niceness, self._capacity, self._patience = count, niceness, capacity, patience
        self._waiting: deque[_Job] = deque()
        self._arrived = asyncio.Event()
        self._keepers: list[asyncio.Task[None]] = []
        self._closed = False
        self.ready = 0  # workers that have loaded the engine

    @property
    def queued(self) -> int:
        return len(self._waiting)

    def wake(self) -> None:
        """Start a worker if there is none, or one more if calls are waiting for those that there are."""
        wanted = not self._keepers or (self._waiting and self.ready == len(self._keepers) < self._count)
        if wanted and not self._closed:
            self._keepers.append(asyncio.create_task(self._keep_worker()))

    async def call(self, function: str, *arguments: object) -> Any:
        if self._closed:
            raise Busy(Why.ENGINE_STOPPING)
        if self.queued >= self._capacity:
            raise Busy(Why.ENGINE_BUSY)
        self.wake()
        job = _Job(frame((function, arguments)), asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._arrived.set()
        try:
            return await job.outcome
        finally:
            with suppress(ValueError):
                self._waiting.remove(job)

    async def close(self) -> None:
        self._closed = True
        self._fail_waiting(Busy(Why.ENGINE_STOPPING))
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)

    def _fail_waiting(self, error: Exception) -> None:
        while self._waiting:
            _fail(self._waiting.popleft(), error)

    async def _keep_worker(self) -> None:
        pause = 0.5
        while True:
            process, started = None, False
            try:
                process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "upcard.workers.worker", str(self._niceness)),
                    stdin=PIPE,
                    stdout=PIPE,
                    env=os.environ | ONE_THREAD,
                )
                await _reply(process)
                started = True
                await self._serve(process)
            except Exception as error:  # Whatever it was, calls must not be left waiting for ever.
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
                while not self._waiting and not reply.done():
                    self._arrived.clear()
                    await self._arrived.wait()
                await (reply if reply.done() else self._work(process, self._waiting.popleft(), reply))
        finally:
            self.ready -= 1
            reply.cancel()

    async def _work(self, process: Process, job: _Job, reply: asyncio.Task[tuple[bool, Any]]) -> None:
        assert process.stdin
        try:
            process.stdin.write(job.call)
            # Not `wait_for`: in Python 3.11 it swallows a cancellation that comes with the reply.
            async with asyncio.timeout(self._patience):
                succeeded, value = await reply
            if not succeeded:
                _fail(job, WorkFailed(value))
            elif not job.outcome.done():
                job.outcome.set_result(value)
        finally:
            _fail(job, Busy(Why.ENGINE_STOPPING) if self._closed else WorkFailed("The worker died or hung."))


def _fail(job: _Job, error: Exception) -> None:
    if not job.outcome.done():
        job.outcome.set_exception(error)


async def _reply(process: Process) -> tuple[bool, Any]:
    assert process.stdout
    size = int.from_bytes(await process.stdout.readexactly(HEADER_BYTES))
    succeeded, value = pickle.loads(await process.stdout.readexactly(size))
    return succeeded, value

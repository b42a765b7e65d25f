"""`serve --workers N`: a node in each of several processes, started again if it dies."""

import os
import pickle
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import structlog

from upcard.cli import listen
from upcard.cli.failure import fail
from upcard.runtime.child import Child
from upcard.settings import Settings

log = structlog.get_logger()

_WATCH_SECONDS = 0.05
_SHORTEST_LIFE = 1.0  # A worker that keeps dying is started no more often than this.
_DRAIN_SECONDS = 25


class Worker:
    def __init__(self, settings: Settings, number: int, sockets: list[socket.socket]) -> None:
        if settings.metrics_port:
            settings = settings.model_copy(update={"metrics_port": settings.metrics_port + number})
        self.started = time.monotonic()
        self._ready = False
        self._reports, report = os.pipe()
        os.set_blocking(self._reports, False)
        listening = [each.fileno() for each in sockets]
        command = [sys.executable, "-P", "-m", "upcard.cli.node"]
        self.child = Child(command, stdin=subprocess.PIPE, pass_fds=[*listening, report])
        os.close(report)
        assert self.child.process.stdin
        with suppress(BrokenPipeError), self.child.process.stdin as pipe:
            pickle.dump((settings, number, listening, report), pipe)

    @property
    def ready(self) -> bool:
        with suppress(BlockingIOError):
            self._ready = self._ready or bool(os.read(self._reports, 1))
        return self._ready

    def finish(self, patience: float) -> int:
        status = self.child.wait(patience)
        os.close(self._reports)
        return status


def supervise(settings: Settings, sockets: list[list[socket.socket]], on_ready: Callable[[], None]) -> None:
    """Run a worker on each group of sockets until SIGTERM or SIGINT, and let them all drain."""
    signals: list[int] = []
    for each in (signal.SIGTERM, signal.SIGINT):
        signal.signal(each, lambda number, _: signals.append(number))
    workers = [Worker(settings, number, group) for number, group in enumerate(sockets)]
    try:
        while not signals and not all(worker.ready for worker in workers):
            if not all(worker.child.running for worker in workers):
                fail("A worker stopped as it started. The log above says why.")
            time.sleep(_WATCH_SECONDS)
        if not signals:
            on_ready()
        while not signals:
            _replace_dead(workers, settings, sockets)
            time.sleep(_WATCH_SECONDS)
    finally:
        listen.close(sockets)
        for worker in workers:
            worker.child.process.terminate()
        deadline = time.monotonic() + _DRAIN_SECONDS
        for worker in workers:
            worker.finish(max(0, deadline - time.monotonic()))


def _replace_dead(workers: list[Worker], settings: Settings, sockets: list[list[socket.socket]]) -> None:
    # A dead worker's sockets stay open here, so connections that arrive meanwhile wait for its successor.
    for number, worker in enumerate(workers):
        if not worker.child.running and time.monotonic() - worker.started > _SHORTEST_LIFE:
            workers[number] = Worker(settings, number, sockets[number])
            log.error("worker stopped, starting it again", worker=number, status=worker.finish(0))

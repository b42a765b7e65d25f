"""Running one node: in the `serve` process itself, or, run as a module, as one of its workers."""

import asyncio
import os
import pickle
import socket
import sys
from collections.abc import Callable

import structlog

from upcard.app import run_node
from upcard.runtime import logs
from upcard.settings import Settings


def run(settings: Settings, sockets: list[socket.socket], on_ready: Callable[[], None]) -> None:
    """Serve until SIGTERM or SIGINT, and drain."""
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(run_node(settings, sockets, on_ready))


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _work() -> None:
    # The settings come through a pipe from the parent, because any user can read a command line.
    settings, number, listening, ready = pickle.load(sys.stdin.buffer)
    for descriptor in (*listening, ready):
        os.set_inheritable(descriptor, False)  # A bot's process would hold the port open through a drain.
    logs.configure(settings.log_level, settings.log_format)
    try:
        run(settings, [socket.socket(fileno=each) for each in listening], lambda: _report(ready))
    except Exception:
        structlog.get_logger().exception("worker failed", worker=number)
        sys.exit(1)


def _report(pipe: int) -> None:
    os.write(pipe, b".")
    os.close(pipe)


if __name__ == "__main__":
    _work()

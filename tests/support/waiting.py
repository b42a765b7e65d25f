"""Waiting for conditions, with limits generous enough for a loaded machine."""

import asyncio
import inspect
import time
from contextlib import suppress

import psutil

PATIENCE = 30


def wait_until(condition, what="the condition", patience=PATIENCE):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {patience} s for {what}"
        time.sleep(0.02)
    return value


async def eventually(condition, what="the condition", patience=PATIENCE):
    """Return the first true value of `condition()`, which may be a coroutine, without blocking the loop."""
    deadline = time.monotonic() + patience
    while True:
        value = condition()
        if value := (await value if inspect.isawaitable(value) else value):
            return value
        assert time.monotonic() < deadline, f"waited {patience} s for {what}"
        await asyncio.sleep(0.02)


def all_gone(processes):
    """Whether these psutil processes have all ended. In a container nobody may be there to reap them."""
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True

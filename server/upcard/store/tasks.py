"""Work in the background. None of it is the only copy: what fails is done again from a deadline in Redis."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from functools import lru_cache
from typing import Any, TypeAlias

import structlog

from upcard.store.errors import TooNew, Unavailable, Unreadable

Work: TypeAlias = Callable[[], Coroutine[Any, Any, object]]

log = structlog.get_logger()


class Tasks:
    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._again: set[Hashable] = set()
        self._stopped = False

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, key: Hashable, work: Work) -> None:
        """Run `work` soon. If the same task is under way, it runs once more afterwards, however often it is asked."""
        if key in self._tasks:
            self._again.add(key)
        elif not self._stopped:
            self._tasks[key] = asyncio.create_task(self._run(key, work))

    async def stop(self, patience: float) -> None:
        self._stopped = True
        self._again.clear()
        if tasks := list(self._tasks.values()):
            await asyncio.wait(tasks, timeout=patience)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Hashable, work: Work) -> None:
        try:
            while True:
                self._again.discard(key)
                await log_failure(work)
                if key not in self._again or self._stopped:
                    return
        finally:
            del self._tasks[key]


async def log_failure(work: Work) -> None:
    try:
        await work()
    except Unavailable:
        pass  # the sweeper reports an outage, once
    except TooNew as error:
        _log_once(error.key)
    except Unreadable as error:
        log.error("unreadable record", key=error.key)
    except Exception:
        log.exception("background work failed")


@lru_cache(maxsize=4096)
def _log_once(key: str) -> None:
    """Its deadline keeps coming round until a node that can read it takes it."""
    log.error("unreadable record", key=key, cause="it may be from a later release")

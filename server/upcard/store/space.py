"""How much room is left in Redis's memory and on its disk. When little is, what can wait is refused."""

import asyncio
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import structlog

from upcard.protocol.refusals import Refusal, Why
from upcard.settings import Settings
from upcard.store.errors import Unavailable
from upcard.store.redis.client import RedisClient
from upcard.store.redis.local import url_of

_LOW_SHARE = 0.85
_SPARE_DISK = 100_000_000  # or a tenth of a small disk
_MARGIN = 0.02  # of the limit; it must be freed before a shortage ends, or the log would flicker
_RETRY_SECONDS = 60

log = structlog.get_logger()


class Usage(NamedTuple):
    """In bytes. A `limit` of 0 is none."""

    used: int
    limit: int
    low: bool

    @property
    def share(self) -> float:
        return self.used / self.limit if self.limit else 0


class Space:
    def __init__(self, redis: RedisClient) -> None:
        self.memory: Usage | None = None  # of the fullest shard; None if Redis has not said
        self.disk: Usage | None = None  # known only for Upcard's own Redis
        self._redis = redis
        self._folder: Path | None = None

    def watch_disk(self, settings: Settings) -> None:
        """If these settings are of Upcard's own Redis."""
        url = settings.redis_url
        if not url or (url.startswith("unix:") and url == url_of(settings.data_dir)):
            self._folder = settings.data_dir.expanduser()

    @property
    def low(self) -> bool:
        return _is_low(self.memory) or _is_low(self.disk)

    def require(self) -> None:
        """Call before storing what no game in play needs."""
        if self.low:
            raise Refusal(Why.SERVER_FULL, _RETRY_SECONDS)

    @property
    def memory_remedy(self) -> str:
        limit = "Raise UPCARD_REDIS_MEMORY and start the server again" if self._folder else "Raise Redis's maxmemory"
        return f"{limit}, or free what a player has stored with `upcard ban`."

    @property
    def disk_remedy(self) -> str:
        return f"Free some space on the disk that holds {self._folder}. Old backups are in its `backups` folder."

    async def measure(self) -> None:
        try:
            await self._measure_memory()
        except Unavailable:
            await self._measure_disk()  # which may be why Redis has stopped
            raise
        await self._measure_disk()

    async def refresh(self) -> None:
        """Measure, and log the start and the end of a shortage."""
        memory, disk = self.memory, self.disk
        try:
            await self.measure()
        finally:
            _report("Redis's memory", memory, self.memory, self.memory_remedy)
            _report("the disk", disk, self.disk, self.disk_remedy)

    async def _measure_memory(self) -> None:
        replies = await asyncio.gather(
            *(self._redis.connection(address).send(("INFO", "memory")) for address in self._redis.topology.masters())
        )
        shards = [memory_usage(reply, self.memory) for reply in replies if isinstance(reply, bytes)]
        self.memory = max(shards, key=lambda shard: (shard.share, shard.used), default=None)

    async def _measure_disk(self) -> None:
        if self._folder:
            with suppress(OSError):
                found = await asyncio.to_thread(shutil.disk_usage, self._folder)
                self.disk = disk_usage(found.free, found.total, self.memory.used if self.memory else 0, self.disk)


def memory_usage(info: bytes, before: Usage | None) -> Usage:
    """From INFO, since hosted services often forbid CONFIG."""
    fields = dict(line.split(b":", 1) for line in info.splitlines() if b":" in line)
    used, uncounted, limit = (
        int(fields.get(name, 0)) for name in (b"used_memory", b"mem_not_counted_for_evict", b"maxmemory")
    )
    used -= uncounted
    return Usage(used, limit, 0 < limit * (_LOW_SHARE - _MARGIN * _is_low(before)) <= used)


def disk_usage(free: int, total: int, data: int, before: Usage | None) -> Usage:
    """Redis needs room to write its `data` out afresh."""
    needed = data + min(_SPARE_DISK, total // 10)
    return Usage(total - free, total, free < needed * (1.2 if _is_low(before) else 1))


def _is_low(usage: Usage | None) -> bool:
    return usage is not None and usage.low


def _report(what: str, before: Usage | None, now: Usage | None, remedy: str) -> None:
    if now and now.low and not _is_low(before):
        event = f"{what} is nearly full, so new guests and chat are refused"
        log.warning(event, used=now.used, limit=now.limit, remedy=remedy)
    elif _is_low(before) and not _is_low(now):
        log.info(f"{what} is no longer short of space")

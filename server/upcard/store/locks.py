"""Locks that spare other nodes some work. Nothing that must be right depends on one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from upcard.store.errors import Unavailable
from upcard.store.keys import Keys
from upcard.store.redis.client import RedisClient

_LOCK_MS = 1000  # less than a claim on a deadline, so a dead node's lock is gone when the work comes round again
_RENEW_SECONDS = 0.25


class Locks:
    def __init__(self, redis: RedisClient, keys: Keys) -> None:
        self._redis, self._keys = redis, keys

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[bool]:
        """Gives whether this node has the lock. It lapses a moment after the block, or after the node's death."""
        key = self._keys.of("lock", name)
        if not await self._redis.call(key, "SET", key, 1, "NX", "PX", _LOCK_MS):
            # It would otherwise last for as long again as Redis's clock has been set back.
            await self._redis.call(key, "PEXPIRE", key, _LOCK_MS, "LT")
            yield False
            return
        renewing = asyncio.create_task(self._renew(key))
        try:
            yield True
        finally:
            renewing.cancel()

    async def _renew(self, key: str) -> None:
        while True:
            await asyncio.sleep(_RENEW_SECONDS)
            with suppress(Unavailable):
                await self._redis.call(key, "SET", key, 1, "PX", _LOCK_MS)

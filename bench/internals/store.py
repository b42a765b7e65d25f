"""redis-py and hiredis: Upcard's client over their connections, beside their own client."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import hiredis
from redis.asyncio import Connection, Redis

from bench.internals.rounds import Row, side_by_side
from upcard.store.redis.client import RedisClient
from upcard.store.redis.local import LocalRedis

_CALLS = 3000
_BUSY_ROOMS = 100
_KEY = "upcard:{17}:room:k3v9x2m7q4hd8"
# As many words as a move's commit, and as long.
_COMMAND = ("EVAL", "return 1", 2, _KEY, "upcard:{17}:due", bytes(12), bytes(600), _KEY[12:], 1_800_000_000_000, "")


class _Pipelined:
    """The nearest that the public client comes: one `pipeline()` for each turn of the loop."""

    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._waiting: list[asyncio.Future[Any]] = []
        self._flushes: set[asyncio.Task[None]] = set()

    def call(self) -> Awaitable[Any]:
        if not self._waiting:
            self._flushes.add(flush := asyncio.create_task(self._flush()))
            flush.add_done_callback(self._flushes.remove)
        self._waiting.append(reply := asyncio.get_running_loop().create_future())
        return reply

    async def _flush(self) -> None:
        replies, self._waiting = self._waiting, []
        pipeline = self._redis.pipeline(transaction=False)
        for _ in replies:
            pipeline.execute_command(*_COMMAND)
        for reply, value in zip(replies, await pipeline.execute(), strict=True):
            reply.set_result(value)


async def _calling(call: Callable[[], Awaitable[Any]], at_once: int) -> float:
    async def keep_calling() -> None:
        for _ in range(_CALLS // at_once):
            assert await call() == 1

    began = process_time()
    await asyncio.gather(*(keep_calling() for _ in range(at_once)))
    return (process_time() - began) / _CALLS * 1e6


async def _packing(pack: Callable[[], object]) -> float:
    began = process_time()
    for _ in range(_CALLS):
        pack()
    return (process_time() - began) / _CALLS * 1e6


async def compare() -> list[Row]:
    with TemporaryDirectory() as folder, LocalRedis(Path(folder), {"appendonly": "no"}) as local:
        client, redis = await RedisClient.open(local.url), Redis.from_url(local.url)
        ours, plain = partial(client.call, _KEY, *_COMMAND), partial(redis.execute_command, *_COMMAND)
        ways = {
            f"µs a call, {_BUSY_ROOMS} at once, against a call each": (plain, _BUSY_ROOMS),
            f"µs a call, {_BUSY_ROOMS} at once, against a pipeline a turn": (_Pipelined(redis).call, _BUSY_ROOMS),
            "µs a call, one at a time": (plain, 1),
        }
        rows = [
            await side_by_side(what, partial(_calling, ours, at_once), partial(_calling, public, at_once))
            for what, (public, at_once) in ways.items()
        ]
        await client.close()
        await redis.aclose()
    in_c = partial(_packing, partial(hiredis.pack_command, _COMMAND))
    in_python = partial(_packing, partial(Connection().pack_command, *_COMMAND))
    return [*rows, await side_by_side("µs to pack a command", in_c, in_python)]

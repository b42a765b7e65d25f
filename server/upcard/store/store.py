"""One process's way into Redis."""

from typing import Self, TypeVar

from upcard.store.codec import Format
from upcard.store.deadlines import Deadlines
from upcard.store.heartbeat import Heartbeat
from upcard.store.keys import Keys
from upcard.store.leaderboard import Leaderboard
from upcard.store.locks import Locks
from upcard.store.presence import Presence
from upcard.store.redis.channels import Channels
from upcard.store.redis.client import RedisClient
from upcard.store.space import Space
from upcard.store.tasks import Tasks
from upcard.store.tickets import Tickets

T = TypeVar("T")


class Store:
    def __init__(self, redis: RedisClient, prefix: str, node: str = "") -> None:
        self.redis, self.keys = redis, Keys(prefix)
        self.tasks = Tasks()
        self.channels = Channels(redis)
        self.heartbeat = Heartbeat(redis, self.keys, node)
        self.deadlines = Deadlines(redis, self.keys, self.heartbeat, self.tasks)
        self.locks = Locks(redis, self.keys)
        self.space = Space(redis)
        self.presence = Presence(redis, self.keys)
        self.tickets = Tickets(redis, self.keys)
        self.leaderboard = Leaderboard(redis, self.keys)

    @classmethod
    async def open(cls, url: str, prefix: str, node: str = "", replicas: int = 0) -> Self:
        return cls(await RedisClient.open(url, replicas), prefix, node)

    def encode(self, format: Format[T], value: T) -> bytes:
        """The first release takes a later version for damage, so none is stored until every live node knows it."""
        data = format.encode(value)
        if data[0] > 1:
            self.heartbeat.require(f"{format.kind}:{data[0]}")
        return data

    async def ping(self) -> None:
        await self.redis.call(self.keys.shared(), "PING")

    async def push_key(self, offered: bytes) -> bytes:
        """The stored key, which is the one offered if this is the first start."""
        key = self.keys.shared("push_key")
        return (
            await self.redis.call(key, "GET", key)
            or await self.redis.call(key, "SET", key, offered, "NX", "GET")
            or offered
        )

    async def close(self) -> None:
        await self.channels.close()
        await self.redis.close()

"""One process's way into Redis."""

from typing import Self

from upcard.store.deadlines import Deadlines
from upcard.store.heartbeat import Heartbeat
from upcard.store.hub import Hub
from upcard.store.keys import Keys
from upcard.store.redis.channels import Channels
from upcard.store.redis.client import RedisClient


class Store:
    def __init__(self, redis: RedisClient, prefix: str, node: str = "") -> None:
        self.redis, self.keys = redis, Keys(prefix)
        self.channels = Channels(redis)
        self.deadlines = Deadlines(redis, self.keys)
        self.heartbeat = Heartbeat(redis, self.keys, node)
        self.hub = Hub(redis, self.keys)

    @classmethod
    async def open(cls, url: str, prefix: str, node: str = "", replicas: int = 0) -> Self:
        return cls(await RedisClient.open(url, replicas), prefix, node)

    async def close(self) -> None:
        await self.channels.close()
        await self.redis.close()

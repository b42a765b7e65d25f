"""One process's way into Redis."""

from typing import Self

from upcard.store.channels import Channels
from upcard.store.deadlines import Deadlines
from upcard.store.heartbeat import Heartbeat
from upcard.store.hub import Hub
from upcard.store.keys import Keys
from upcard.store.link import Link


class Store:
    def __init__(self, link: Link, prefix: str, node: str = "") -> None:
        self.link, self.keys = link, Keys(prefix)
        self.channels = Channels(link)
        self.deadlines = Deadlines(link, self.keys)
        self.heartbeat = Heartbeat(link, self.keys, node)
        self.hub = Hub(link, self.keys)

    @classmethod
    async def open(cls, url: str, prefix: str, node: str = "", replicas: int = 0) -> Self:
        return cls(await Link.open(url, replicas), prefix, node)

    async def close(self) -> None:
        await self.channels.close()
        await self.link.close()

"""Who is online and who is at a table, as the nodes between them know it."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from upcard.store.keys import Keys
from upcard.store.redis.client import RedisClient, Script

RosterName: TypeAlias = Literal["online", "seated"]

ORPHAN_MS = 60_000  # how long a ticket waits for an owner whose node has gone
_ROSTER, _PRUNE = Script("roster"), Script("prune")


class Presence:
    def __init__(self, redis: RedisClient, keys: Keys) -> None:
        self._redis, self._base, self._online = redis, (keys.shared(),), keys.shared("online")

    async def amend_roster(self, name: RosterName, node: str, added: Collection[str], dropped: Collection[str]) -> None:
        await self._redis.run(_ROSTER, self._base, name, node, len(added), *added, *dropped)

    async def prune_dead_nodes(self, now: int) -> None:
        await self._redis.run(_PRUNE, self._base, now, now + ORPHAN_MS)

    async def is_online(self, player: str) -> bool:
        return bool(await self._redis.call(self._online, "HEXISTS", self._online, player))

"""What all nodes share: who is online, the lobby's tickets and matches, the leaderboard, and the push key."""

import asyncio
from collections.abc import Collection
from typing import Literal, NamedTuple, TypeAlias

from upcard.protocol.fields import Pool
from upcard.store.heartbeat import DOUBTED_LEASE_MS
from upcard.store.keys import Keys
from upcard.store.redis.client import RedisClient, Script

RosterName: TypeAlias = Literal["online", "seated"]

ORPHAN_MS = 60_000  # how long a ticket waits for an owner whose node has gone
_ROSTER, _BURY, _TICKET, _MATCH = Script("roster"), Script("bury"), Script("ticket"), Script("match")


class Place(NamedTuple):
    """One player's place in the lobby, and its counts."""

    room: str | None
    ticket: bytes | None
    online: int
    playing: int
    waiting: dict[Pool, int]


class Hub:
    def __init__(self, redis: RedisClient, keys: Keys) -> None:
        self._redis, self._keys = redis, keys
        self._base = (keys.hub(),)

    async def amend_roster(self, name: RosterName, node: str, added: Collection[str], dropped: Collection[str]) -> None:
        await self._redis.run(_ROSTER, self._base, name, node, len(added), *added, *dropped)

    async def bury_dead_nodes(self, now: int) -> None:
        await self._redis.run(_BURY, self._base, now, now + ORPHAN_MS)

    async def is_online(self, player: str) -> bool:
        key = self._keys.hub("online")
        return bool(await self._redis.call(key, "HEXISTS", key, player))

    async def place(self, player: str) -> Place:
        return await self._ticket("look", player)

    async def counts(self, player: str) -> Place:
        """`place`, with orphaned tickets left out of the waiting counts."""
        return await self._ticket("count", player)

    async def enter(self, player: str, pool: Pool, ticket: bytes) -> Place:
        """A ticket already in this pool keeps its place, and a player with a game gets none."""
        return await self._ticket("enter", player, pool, ticket)

    async def amend(self, player: str, pool: Pool, ticket: bytes) -> Place:
        return await self._ticket("amend", player, pool, ticket)

    async def withdraw(self, player: str) -> Place:
        return await self._ticket("withdraw", player)

    async def release(self, player: str, room: str, requeue: tuple[Pool, bytes] | None = None) -> Place:
        """Free a player from a game that has ended. Only the first call can put them back in the queue."""
        return await self._ticket("release", player, room, *(requeue or ()))

    async def tickets(self, pool: Pool) -> dict[str, bytes]:
        """The tickets that can be paired, by player."""
        key, orphans = self._keys.hub(f"tickets:{pool}"), self._keys.hub("orphans")
        tickets, absent = await asyncio.gather(self._hash(key), self._redis.call(orphans, "ZRANGE", orphans, 0, -1))
        for player in absent:
            tickets.pop(player.decode(), None)
        return dict(tickets)

    async def match(self, pool: Pool, tickets: dict[str, bytes], room: str, match: bytes, now: int) -> bool:
        words = [word for pair in tickets.items() for word in pair]
        return bool(await self._redis.run(_MATCH, self._base, pool, *words, room, match, now + DOUBTED_LEASE_MS + 1))

    async def unseated_matches(self) -> dict[str, bytes]:
        return await self._hash(self._keys.hub("matches"))

    async def forget_match(self, room: str) -> None:
        key = self._keys.hub("matches")
        await self._redis.call(key, "HDEL", key, room)

    async def set_standing(self, player: str, rating: float | None) -> None:
        key = self._keys.hub("leaders")
        await self._redis.call(key, *(("ZREM", key, player) if rating is None else ("ZADD", key, rating, player)))

    async def leaders(self, most: int) -> list[str]:
        key = self._keys.hub("leaders")
        return [player.decode() for player in await self._redis.call(key, "ZREVRANGE", key, 0, most - 1)]

    async def push_key(self, offered: bytes) -> bytes:
        """The stored key, which is the one offered if this is the first start."""
        key = self._keys.hub("push_key")
        return (
            await self._redis.call(key, "GET", key)
            or await self._redis.call(key, "SET", key, offered, "NX", "GET")
            or offered
        )

    async def _hash(self, key: str) -> dict[str, bytes]:
        flat = await self._redis.call(key, "HGETALL", key)
        return {field.decode(): value for field, value in zip(flat[::2], flat[1::2], strict=True)}

    async def _ticket(self, *args: str | bytes) -> Place:
        room, ticket, online, playing, rated, casual = await self._redis.run(_TICKET, self._base, *args)
        return Place(room and room.decode(), ticket, online, playing, {"rated": rated, "casual": casual})

"""Service time and the nodes' leases."""

import asyncio
from time import monotonic

from upcard.protocol.policy import POLICIES
from upcard.store.codec import FORMATS
from upcard.store.errors import NotYet
from upcard.store.keys import Keys
from upcard.store.redis.client import RedisClient, Script
from upcard.timestamp import Timestamp

BEAT_SECONDS = 0.4
LEASE_MS = 5000
DOUBTED_LEASE_MS = 3000  # a node with no more than this left may be gone, and its players are not paired
_LONGEST_GAP_MS = 1200  # a longer one is an outage, and none of it counts
_TRUST_SECONDS = 1.0
_FIRST_KNOWN = b"friend bot lobby"  # the first release's leases do not say what it knows
_BEAT = Script("beat")


class Heartbeat:
    def __init__(self, redis: RedisClient, keys: Keys, node: str = "") -> None:
        """With no `node`, it only tells the time."""
        self.node = node
        self.alive: frozenset[str] = frozenset()
        self.time = 0  # of the last beat
        self.lapses = 0  # how often this node's lease was found to have run out
        self.lease = LEASE_MS
        self._redis, self._keys = redis, (keys.shared("clock"), keys.shared("nodes"), keys.shared("known"))
        self._wall = self._credit = 0
        versions = (f"{kind}:{version}" for kind, format in FORMATS.items() for version in range(2, format.version + 1))
        self._known = " ".join([*POLICIES, *versions])
        self._all_known: list[bytes | None] = []
        self._heard = monotonic() - _TRUST_SECONDS
        self._asking: asyncio.Task[None] | None = None

    @property
    def fresh(self) -> bool:
        return monotonic() - self._heard < _TRUST_SECONDS

    def require(self, novelty: str) -> None:
        """Raise unless every live node knows a kind of room, or a version of a format, such as `room:2`."""
        if not all(novelty.encode() in (known or _FIRST_KNOWN).split() for known in self._all_known):
            raise NotYet(f"some node does not know {novelty}")

    def roughly(self) -> Timestamp:
        """Good enough to show. It stops when the beats do, as service time does."""
        since = int((monotonic() - self._heard) * 1000)
        return Timestamp(self.time + min(since, _LONGEST_GAP_MS), (self._wall + since) // 1000, self._credit)

    async def now(self) -> Timestamp:
        """Good enough to judge a clock by, even in a process that has just been woken."""
        if not self.fresh:
            await self._ask_time()
            if not self.fresh:  # that reply may itself have waited out a freeze
                await self._ask_time()
        return self.roughly()

    async def _ask_time(self) -> None:
        """One beat serves all who wait: a busy node falls behind with thousands of requests under way."""
        if not self._asking or self._asking.done():
            self._asking = asyncio.create_task(self.beat(swept=False))
            self._asking.add_done_callback(lambda task: task.cancelled() or task.exception())  # if nobody is left
        await asyncio.shield(self._asking)

    async def beat(self, swept: bool) -> None:
        """Renew the lease. Time moves on only for a node that could reach every bucket."""
        asked = monotonic()
        reply = await self._redis.run(
            _BEAT, self._keys, self.node, self.lease, _LONGEST_GAP_MS, int(swept), DOUBTED_LEASE_MS, self._known
        )
        self.time, self._wall, self._credit, lapsed, alive, self._all_known = reply
        # Counted from the asking, a reply that waited out a freeze is seen to be old.
        self._heard = asked if monotonic() - asked > _TRUST_SECONDS else monotonic()
        self.alive = frozenset(node.decode() for node in alive)
        self.lapses += lapsed

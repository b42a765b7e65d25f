"""The rated players, in order."""

from upcard.store.keys import Keys
from upcard.store.redis.client import RedisClient
from upcard.store.urgency import UrgentScript

_STANDING = UrgentScript("standing")


class Leaderboard:
    def __init__(self, redis: RedisClient, keys: Keys) -> None:
        self._redis, self._key = redis, keys.shared("leaders")

    async def post(self, player: str, rating: float | None) -> None:
        """None takes the player off."""
        await self._redis.run(_STANDING, (self._key,), player, "" if rating is None else rating)

    async def top(self, most: int) -> list[str]:
        return [player.decode() for player in await self._redis.call(self._key, "ZREVRANGE", self._key, 0, most - 1)]

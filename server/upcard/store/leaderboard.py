"""The rated players, in order."""

from upcard.store.keys import Keys
from upcard.store.redis.client import RedisClient


class Leaderboard:
    def __init__(self, redis: RedisClient, keys: Keys) -> None:
        self._redis, self._key = redis, keys.shared("leaders")

    async def post(self, player: str, rating: float | None) -> None:
        """None takes the player off."""
        key = self._key
        await self._redis.call(key, *(("ZREM", key, player) if rating is None else ("ZADD", key, rating, player)))

    async def top(self, most: int) -> list[str]:
        return [player.decode() for player in await self._redis.call(self._key, "ZREVRANGE", self._key, 0, most - 1)]

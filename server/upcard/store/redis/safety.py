"""The settings of a Redis that would make it lose games."""

from upcard.store.redis.client import RedisClient


async def risks(redis: RedisClient) -> list[str]:
    """A sentence for each. INFO is used because hosted services often forbid CONFIG."""
    found = {}
    for address in redis.topology.masters():
        reply = await redis.connection(address).send(("INFO", "memory", "persistence"))
        lines = reply.decode().split() if isinstance(reply, bytes) else []
        if "aof_enabled:0" in lines:
            found["file"] = "Redis has no append-only file, so its restart loses games; set appendonly yes"
        # The volatile policies take only keys that expire, which are caches.
        if any(line.startswith("maxmemory_policy:allkeys") for line in lines):
            found["eviction"] = "Redis throws games away when it is full; set maxmemory-policy noeviction"
    return list(found.values())

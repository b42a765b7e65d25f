"""The settings of a Redis that would make it lose games, or not work at all."""

import asyncio

from redis.exceptions import NoPermissionError

from upcard.store.redis.client import RedisClient
from upcard.store.redis.connection import Connection


async def is_one_shard_of_many(redis: RedisClient) -> bool:
    """Whether a URL for one server names a member of a Cluster, which holds only some of the keys."""
    if redis.topology.sharded:
        return False
    reply = await redis.connection(redis.topology.address("")).send(("CLUSTER", "INFO"))
    return isinstance(reply, bytes) and b"cluster_size:1" not in reply.split()


async def forbids_channel(redis: RedisClient, channel: str) -> bool:
    connection = Connection(redis.topology, redis.topology.address(channel))
    try:
        replies = [await connection.send(command) for command in (("SPUBLISH", channel, ""), ("SSUBSCRIBE", channel))]
    finally:
        connection.close()
        await asyncio.gather(connection.task, return_exceptions=True)
    return any(isinstance(reply, NoPermissionError) for reply in replies)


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

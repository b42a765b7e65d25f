"""Two nodes on one Redis, and every way in which they are made to fail.

Each fault returns when service is back: at once, if the other node carries on.
"""

import asyncio
import os
import signal
import time
from contextlib import AsyncExitStack, asynccontextmanager

from redis import OutOfMemoryError

from tests.faults.proxy import Proxy
from tests.support.server import Server, new_prefix
from tests.support.stores import RedisProcess
from tests.support.waiting import eventually
from upcard.net.node import Node
from upcard.net.sweeper import Sweeper
from upcard.rooms.chance import SYSTEM
from upcard.settings import Settings
from upcard.store.redis.client import Script
from upcard.store.store import Store

ROOM_COMMIT = (Script("commit").sha.encode(), b"}:room:")
TORN_WRITES = [bytes(700), b"*3\r\n$3\r\nSET\r\n$4\r\nla" + bytes(300)]
FAULTS = {}


def fault(method):
    FAULTS[method.__name__.replace("_", " ")] = method
    return method


class Site:
    """`outage()` gives the seconds that a fault lasts."""

    def __init__(self, redis, proxy, nodes, rng, outage):
        self.redis, self.proxy, self.nodes, self.rng, self.outage = redis, proxy, nodes, rng, outage
        self.urls = [node.ws_url for node in nodes]
        self.playing = None  # a coroutine function, which returns once the prompt tables have moved

    async def mend(self):
        """Start any node that is down."""
        for node in self.nodes:
            if not node.child.running:
                node.start(wait=False)
        for node in self.nodes:
            await asyncio.to_thread(node.wait_ready)

    @fault
    async def kill_a_node(self):
        self.rng.choice(self.nodes).kill()

    @fault
    async def kill_both_nodes(self):
        for node in self.nodes:
            node.kill()
        await asyncio.sleep(self.outage())
        await asyncio.to_thread(self.rng.choice(self.nodes).start)

    @fault
    async def drain_a_node(self):
        assert await asyncio.to_thread(self.rng.choice(self.nodes).stop) == 0

    @fault
    async def freeze_a_node(self):
        await self._freeze(self.rng.choice(self.nodes).pid)

    @fault
    async def kill_redis(self):
        self.redis.kill()
        await asyncio.sleep(self.outage())
        await asyncio.to_thread(self.redis.start)

    @fault
    async def freeze_redis(self):
        await self._freeze(self.redis.child.process.pid)

    @fault
    async def fill_redis(self):
        client = self.redis.client
        client.config_set("maxmemory", client.info("memory")["used_memory"] + 500_000)
        end, refused = time.monotonic() + self.outage(), False
        while not refused or time.monotonic() < end:
            try:
                client.rpush("ballast", bytes(10_000))
            except OutOfMemoryError:
                refused = True
                await asyncio.sleep(0.05)
        client.delete("ballast")
        client.config_set("maxmemory", 0)

    @fault
    async def fill_the_disk(self):
        await asyncio.to_thread(self.redis.fill_disk, self.rng.randrange(20_000))
        await eventually(lambda: not self.redis.child.running, "Redis to run out of room")
        await asyncio.sleep(self.outage())
        await asyncio.to_thread(self.redis.start)

    @fault
    async def damage_the_file(self):
        self.redis.cut_power(self.rng.choice(TORN_WRITES))
        await asyncio.to_thread(self.redis.mend_and_start)

    @fault
    async def cut_a_node_off(self):
        """Half of the time, its link stays down until every table has carried on without it."""
        node, lasts, seconds = self.rng.randrange(2), self.rng.random() < 0.5, self.outage()
        with self.proxy.partition(node):
            await asyncio.sleep(seconds)
            if lasts:
                await self.playing()

    @fault
    async def slow_the_link(self):
        async with far_away(self.proxy):
            await asyncio.gather(self.playing(), asyncio.sleep(self.outage()))

    @fault
    async def slow_the_disk(self):
        async with stalling(self.redis, self.proxy):
            await asyncio.gather(self.playing(), asyncio.sleep(self.outage()))

    @fault
    async def flush_scripts(self):
        self.redis.client.script_flush()

    @fault
    async def cut_pubsub(self):
        await eventually(lambda: self.redis.client.client_kill_filter(_type="pubsub"), "a subscriber")

    @fault
    async def silence_pubsub(self):
        await eventually(self.proxy.silence_subscribers, "a subscriber")

    @fault
    async def drop_a_reply_and_hang_up(self):
        await self.proxy.lose_reply(ROOM_COMMIT, hang_up=True)

    @fault
    async def drop_a_reply_in_silence(self):
        await self.proxy.lose_reply(ROOM_COMMIT, hang_up=False)

    async def _freeze(self, group):
        os.killpg(group, signal.SIGSTOP)
        try:
            await asyncio.sleep(self.outage())
        finally:
            os.killpg(group, signal.SIGCONT)


@asynccontextmanager
async def far_away(proxy, delay=0.42):
    proxy.delay = delay
    try:
        yield
    finally:
        proxy.delay = 0


@asynccontextmanager
async def stalling(redis, proxy):
    """Redis stops for 300 ms at a time, as it does when each `fsync` takes that long."""

    async def stall():
        while True:
            redis.signal(signal.SIGSTOP)
            await asyncio.sleep(0.3)
            redis.signal(signal.SIGCONT)
            await asyncio.sleep(0.01)

    stalls = asyncio.create_task(stall())
    try:
        async with far_away(proxy, 0.02):  # so that no call follows another within one waking
            yield
    finally:
        stalls.cancel()
        redis.signal(signal.SIGCONT)


@asynccontextmanager
async def two_nodes(folder, redis_url, second_url=None, **settings):
    prefix = new_prefix()
    nodes = [
        Server(folder, redis_url=url, key_prefix=prefix, **settings) for url in (redis_url, second_url or redis_url)
    ]
    async with AsyncExitStack() as cleanup:
        for node in nodes:
            cleanup.callback(node.start(wait=False).kill)
        for node in nodes:
            await asyncio.to_thread(node.wait_ready)
        yield nodes
    for node in nodes:
        assert "Traceback" not in node.log, node.log[node.log.index("Traceback") :][:3000]


@asynccontextmanager
async def open_site(folder, rng, outage):
    with RedisProcess(folder) as redis:
        async with Proxy(redis.port) as proxy, two_nodes(folder, *proxy.urls, bot_delay=0.02) as nodes:
            yield Site(redis, proxy, nodes, rng, outage)


@asynccontextmanager
async def sweeping(redis_url, key_prefix):
    """The store and the sweeper of a node with no sockets, on the test's own loop."""
    store = await Store.open(redis_url, key_prefix, "node")
    await store.heartbeat.beat(swept=False)
    sweeper = Sweeper(Node(store, Settings(redis_url=redis_url), SYSTEM))
    rounds = asyncio.create_task(sweeper.run(lambda: None))
    try:
        yield store, sweeper
    finally:
        rounds.cancel()
        await store.tasks.stop(1)
        await store.close()

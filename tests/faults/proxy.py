"""A TCP relay between the nodes and Redis that can lose what Redis says, delay it, or cut one node off."""

import asyncio
import time
from contextlib import contextmanager, suppress
from functools import partial

from tests.support.stores import URL_PASSWORD


class Proxy:
    def __init__(self, redis_port):
        self.delay = 0  # seconds, added to each round trip
        self._redis_port = redis_port
        self._links = [asyncio.Event(), asyncio.Event()]
        self._trap = None
        self._relays = set()
        self._subscribers = set()
        self._deaf = set()

    async def __aenter__(self):
        self._servers = [await asyncio.start_server(partial(self._relay, link), "127.0.0.1", 0) for link in self._links]
        ports = [server.sockets[0].getsockname()[1] for server in self._servers]
        self.urls = [f"redis://:{URL_PASSWORD}@127.0.0.1:{port}" for port in ports]  # one for each node
        for link in self._links:
            link.set()
        return self

    async def __aexit__(self, *_):
        for server in self._servers:
            server.close()
        for relay in self._relays:
            relay.cancel()
        await asyncio.gather(*self._relays, return_exceptions=True)

    async def lose_reply(self, markers, hang_up):
        """Let the next request that holds all `markers` run, and lose its reply and all that follow on its connection.

        With `hang_up` the connection is then reset, and otherwise it just goes silent.
        """
        sprung = asyncio.get_running_loop().create_future()
        self._trap = markers, hang_up, sprung
        await sprung

    def silence_subscribers(self):
        """Lose all that is published to today's subscribers, without closing their connections."""
        self._deaf |= self._subscribers
        return len(self._subscribers)

    @contextmanager
    def partition(self, node):
        """Nothing passes on one node's link, and nothing is closed. As with TCP, what was sent arrives afterwards."""
        self._links[node].clear()
        try:
            yield
        finally:
            self._links[node].set()

    async def _relay(self, link, from_node, to_node):
        relay = asyncio.current_task()
        self._relays.add(relay)
        with suppress(OSError, asyncio.CancelledError):
            from_redis, to_redis = await asyncio.open_connection("127.0.0.1", self._redis_port)
            caught, replies = [], asyncio.Queue()
            pumps = [
                asyncio.create_task(self._requests(link, from_node, to_redis, relay, caught)),
                asyncio.create_task(self._replies(from_redis, replies, relay, caught)),
                asyncio.create_task(self._deliver(link, replies, to_node)),
            ]
            try:
                await asyncio.wait(pumps, return_when=asyncio.FIRST_COMPLETED)
            finally:
                to_redis.close()
                for pump in pumps:
                    pump.cancel()
                await asyncio.gather(*pumps, return_exceptions=True)
        to_node.transport.abort()
        for each in (self._relays, self._subscribers, self._deaf):
            each.discard(relay)

    async def _requests(self, link, reader, writer, relay, caught):
        while data := await reader.read(65536):
            await link.wait()
            if b"SSUBSCRIBE" in data:
                self._subscribers.add(relay)
            if self._trap and not caught and all(marker in data for marker in self._trap[0]):
                caught.append(self._trap)
                self._trap = None
            writer.write(data)

    async def _replies(self, reader, replies, relay, caught):
        while data := await reader.read(65536):
            if caught:
                _, hang_up, sprung = caught[0]
                if not sprung.done():
                    sprung.set_result(None)
                if hang_up:
                    return
            elif relay not in self._deaf:
                replies.put_nowait((time.monotonic() + self.delay, data))

    async def _deliver(self, link, replies, writer):
        while True:
            due, data = await replies.get()
            if (wait := due - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            await link.wait()
            writer.write(data)

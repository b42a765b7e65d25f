"""Sharded pub/sub. A message is only a hint: whenever some may have been missed, the subscriber is told to reload."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from upcard.store.redis.client import RedisClient
from upcard.store.redis.connection import Connection
from upcard.store.redis.topology import Address


@dataclass(slots=True)
class _Subscription:
    on_message: Callable[[bytes], None]
    on_gap: Callable[[], None]
    connection: Connection | None = None


class Channels:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._subscriptions: dict[str, _Subscription] = {}
        self._connections: dict[Address, Connection] = {}
        self._leaving: dict[str, int] = {}
        self._broken = False

    def subscribe(self, channel: str, on_message: Callable[[bytes], None], on_gap: Callable[[], None]) -> None:
        """`on_gap` is called each time that the subscription takes effect, the first time included."""
        subscription = self._subscriptions[channel] = _Subscription(on_message, on_gap)
        self._start(channel, subscription)

    def unsubscribe(self, channel: str) -> None:
        connection = self._subscriptions.pop(channel).connection
        if connection and not connection.closed:
            self._leaving[channel] = self._leaving.get(channel, 0) + 1
            connection.send(("SUNSUBSCRIBE", channel)).add_done_callback(partial(self._left, channel))

    async def publish(self, channel: str, message: bytes) -> None:
        await self._redis.call(channel, "SPUBLISH", channel, message)

    def mend(self) -> None:
        """Call often. It finds dead connections, and subscribes again to whatever they carried."""
        masters = self._redis.topology.masters()
        for address, connection in self._connections.items():
            if address not in masters:
                connection.close()
            if not connection.closed:
                connection.send(("PING",))
        closed = [address for address, connection in self._connections.items() if connection.closed]
        if closed or self._broken:
            self._broken = False
            for address in closed:
                del self._connections[address]
            for channel, subscription in self._subscriptions.items():
                if subscription.connection is None or subscription.connection.closed:
                    self._start(channel, subscription)

    async def close(self) -> None:
        for connection in self._connections.values():
            connection.close()
        await asyncio.gather(*(connection.task for connection in self._connections.values()), return_exceptions=True)

    def _start(self, channel: str, subscription: _Subscription) -> None:
        address = self._redis.topology.address(channel)
        connection = self._connections.get(address)
        if connection is None:
            connection = self._connections[address] = Connection(self._redis.topology, address, self._hear)
        subscription.connection = connection
        if not connection.closed:
            connection.send(("SSUBSCRIBE", channel)).add_done_callback(partial(self._started, channel, subscription))

    def _started(self, channel: str, subscription: _Subscription, reply: "asyncio.Future[Any]") -> None:
        if reply.exception() or self._subscriptions.get(channel) is not subscription:
            return
        if isinstance(reply.result(), Exception):
            subscription.connection, self._broken = None, True
        else:
            subscription.on_gap()

    def _left(self, channel: str, _: object) -> None:
        if count := self._leaving.pop(channel) - 1:
            self._leaving[channel] = count

    def _hear(self, reply: Any) -> bool:
        if not isinstance(reply, list) or reply[0] not in (b"smessage", b"sunsubscribe"):
            return False
        channel = reply[1].decode()
        subscription = self._subscriptions.get(channel)
        if reply[0] == b"smessage":
            if subscription:
                subscription.on_message(reply[2])
            return True
        if channel in self._leaving:
            return False
        if subscription:  # its slot has moved to another shard
            subscription.connection, self._broken = None, True
        return True

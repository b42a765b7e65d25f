"""Sharded pub/sub. A message is only a hint: whenever some may have been missed, the subscriber is told to reload."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from upcard.store.link import Link
from upcard.store.topology import Address
from upcard.store.wire import Wire


@dataclass(slots=True)
class _Subscription:
    on_message: Callable[[bytes], None]
    on_gap: Callable[[], None]
    wire: Wire | None = None


class Channels:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._subscriptions: dict[str, _Subscription] = {}
        self._wires: dict[Address, Wire] = {}
        self._leaving: dict[str, int] = {}
        self._broken = False

    def subscribe(self, channel: str, on_message: Callable[[bytes], None], on_gap: Callable[[], None]) -> None:
        """`on_gap` is called each time that the subscription takes effect, the first time included."""
        subscription = self._subscriptions[channel] = _Subscription(on_message, on_gap)
        self._start(channel, subscription)

    def unsubscribe(self, channel: str) -> None:
        wire = self._subscriptions.pop(channel).wire
        if wire and not wire.closed:
            self._leaving[channel] = self._leaving.get(channel, 0) + 1
            wire.send(("SUNSUBSCRIBE", channel)).add_done_callback(partial(self._left, channel))

    async def publish(self, channel: str, message: bytes) -> None:
        await self._link.call(channel, "SPUBLISH", channel, message)

    def mend(self) -> None:
        """Call often. It finds dead connections, and subscribes again to whatever they carried."""
        masters = self._link.topology.masters()
        for address, wire in self._wires.items():
            if address not in masters:
                wire.close()
            if not wire.closed:
                wire.send(("PING",))
        closed = [address for address, wire in self._wires.items() if wire.closed]
        if closed or self._broken:
            self._broken = False
            for address in closed:
                del self._wires[address]
            for channel, subscription in self._subscriptions.items():
                if subscription.wire is None or subscription.wire.closed:
                    self._start(channel, subscription)

    async def close(self) -> None:
        for wire in self._wires.values():
            wire.close()
        await asyncio.gather(*(wire.task for wire in self._wires.values()), return_exceptions=True)

    def _start(self, channel: str, subscription: _Subscription) -> None:
        address = self._link.topology.address(channel)
        wire = self._wires.get(address)
        if wire is None:
            wire = self._wires[address] = Wire(self._link.topology, address, self._hear)
        subscription.wire = wire
        if not wire.closed:
            wire.send(("SSUBSCRIBE", channel)).add_done_callback(partial(self._started, channel, subscription))

    def _started(self, channel: str, subscription: _Subscription, reply: "asyncio.Future[Any]") -> None:
        if reply.exception() or self._subscriptions.get(channel) is not subscription:
            return
        if isinstance(reply.result(), Exception):
            subscription.wire, self._broken = None, True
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
            subscription.wire, self._broken = None, True
        return True

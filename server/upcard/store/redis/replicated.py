"""A connection whose replies are held back until enough replicas have everything that they could show.

Reads wait too: a move that another node stored, and that a failover could still undo, must not be shown either.
"""

import asyncio
from functools import partial
from typing import Any

from redis.exceptions import ResponseError

from upcard.store.errors import NoReply
from upcard.store.redis.connection import Command, Connection
from upcard.store.redis.topology import Address, Topology

_WAIT_MS = 1000  # enough for a replica that is far away, or whose disk is slow


class ReplicatedConnection(Connection):
    """WAIT holds up the whole connection, so one is under way at a time, on behalf of all commands sent before it."""

    def __init__(self, topology: Topology, address: Address, replicas: int) -> None:
        super().__init__(topology, address)
        self._replicas = replicas
        self._unconfirmed: list[asyncio.Future[bool]] = []
        self._confirming = False
        self._key = ""

    async def exchange(self, key: str, command: Command) -> Any:
        reply = self.send(command)
        if not key:
            return await reply
        confirmed, self._key = self._loop.create_future(), key
        self._unconfirmed.append(confirmed)
        if not self._confirming:
            self._confirming = True
            self._loop.call_soon(self._confirm)
        value = await reply
        if not isinstance(value, ResponseError) and not await confirmed:
            raise NoReply("too few Redis replicas are keeping up")
        return value

    def _confirm(self) -> None:
        batch, self._unconfirmed = self._unconfirmed, []
        # WAIT counts only up to this connection's last write, so make one, under a hash tag that this server holds.
        self.send(("SET", f"{self._key.partition('}')[0]}}}:fence", "", "PX", _WAIT_MS))
        self.send(("WAIT", self._replicas, _WAIT_MS)).add_done_callback(partial(self._settle, batch))

    def _settle(self, batch: "list[asyncio.Future[bool]]", reply: "asyncio.Future[Any]") -> None:
        count = None if reply.exception() else reply.result()
        for confirmed in batch:
            if not confirmed.done():
                confirmed.set_result(isinstance(count, int) and count >= self._replicas)
        self._confirming = bool(self._unconfirmed)
        if self._confirming:
            self._confirm()

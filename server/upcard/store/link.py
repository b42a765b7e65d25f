"""Commands and scripts, sent to whichever server holds their key. Only what surely did not run is retried here."""

import asyncio
import hashlib
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from redis.exceptions import AskError, MovedError, NoScriptError, ReadOnlyError, ResponseError

from upcard.store.errors import Unavailable, Unreadable
from upcard.store.replicated import ReplicatedWire
from upcard.store.topology import Address, Topology, topology_of
from upcard.store.wire import Command, Wire, Word

OLDEST_REDIS = 7  # for sharded pub/sub


class Script:
    def __init__(self, name: str) -> None:
        self.source = (Path(__file__).parent / "lua" / f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class Link:
    def __init__(self, topology: Topology, replicas: int = 0) -> None:
        """With `replicas`, no reply is given until that many have all that it shows."""
        self.topology, self.replicas = topology, replicas
        self.errors = 0
        self._wires: dict[Address, Wire] = {}
        self._past_pipelines = 0

    @classmethod
    async def open(cls, url: str, replicas: int = 0) -> Self:
        """Raises ValueError for a URL that cannot be read, and Unavailable."""
        link = cls(topology_of(url), replicas)
        try:
            await link.topology.refresh()
            if await link.call("", "COMMAND", "INFO", "SPUBLISH") == [None]:
                raise Unavailable(f"Redis {OLDEST_REDIS} or later is needed")
        except BaseException:
            await link.close()
            raise
        return link

    @property
    def round_trips(self) -> int:
        return self._past_pipelines + sum(wire.pipelines for wire in list(self._wires.values()))

    async def close(self) -> None:
        for wire in self._wires.values():
            wire.close()
        await asyncio.gather(*(wire.task for wire in self._wires.values()), return_exceptions=True)
        await self.topology.close()

    async def follow(self) -> None:
        """Leave any server that is no longer a master: it may go on taking writes that will be thrown away."""
        with suppress(Unavailable):
            await self.topology.refresh()
        for address in self._wires.keys() - self.topology.masters():
            self._wires[address].close("Redis failed over")

    def wire(self, address: Address) -> Wire:
        wire = self._wires.get(address)
        if wire is None or wire.closed:
            wire = self._wires[address] = self._new_wire(address, wire)
        return wire

    async def call(self, key: str, *command: Word) -> Any:
        """Send a command to the server that holds `key`."""
        return await self._send(key, command, None)

    def run(self, script: Script, keys: tuple[str, ...], *args: Word) -> Coroutine[Any, Any, Any]:
        return self._send(keys[0], ("EVALSHA", script.sha, len(keys), *keys, *args), script)

    async def _send(self, key: str, command: Command, script: Script | None) -> Any:
        try:
            reply = await self.wire(self.topology.address(key)).exchange(key, command)
            return await self._recover(reply, key, command, script) if isinstance(reply, ResponseError) else reply
        except Unavailable:
            self.errors += 1
            raise

    def _new_wire(self, address: Address, old: Wire | None) -> Wire:
        wire = ReplicatedWire(self.topology, address, self.replicas) if self.replicas else Wire(self.topology, address)
        if old:
            self._past_pipelines += old.pipelines
            if old.ignored:
                wire.probe()
        return wire

    async def _recover(self, reply: Any, key: str, command: Command, script: Script | None) -> Any:
        for _ in range(3):
            if isinstance(reply, MovedError | ReadOnlyError):
                await self.follow()
            # While a slot moves, a script waits: the keys that it does not name may still be on the old server.
            elif not isinstance(reply, NoScriptError if script else AskError):
                break
            if script and isinstance(reply, NoScriptError):
                command = ("EVAL", script.source, *command[2:])
            asked = isinstance(reply, AskError) and not isinstance(reply, MovedError)
            wire = self.wire(reply.node_addr if asked else self.topology.address(key))
            if asked:
                wire.send(("ASKING",))
            reply = await wire.exchange(key, command)
            if not isinstance(reply, ResponseError):
                return reply
        if "WRONGTYPE" in str(reply):
            raise Unreadable(key)
        raise Unavailable(str(reply)[:120])

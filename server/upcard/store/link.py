"""Commands and scripts, sent to whichever server holds their key. Only what surely did not run is retried here."""

import asyncio
import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from redis.exceptions import AskError, MovedError, NoScriptError, ReadOnlyError, ResponseError

from upcard.store.errors import NoReply, Unavailable, Unreadable
from upcard.store.topology import Address, Topology, topology_of
from upcard.store.wire import Command, Wire, Word

OLDEST_REDIS = 7  # for sharded pub/sub
_WAIT_MS = 500


class Script:
    def __init__(self, name: str) -> None:
        self.source = (Path(__file__).parent / "lua" / f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class Link:
    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.errors = 0
        self._wires: dict[Address, Wire] = {}
        self._past_pipelines = 0

    @classmethod
    async def open(cls, url: str) -> Self:
        """Raises ValueError for a URL that cannot be read, and Unavailable."""
        link = cls(topology_of(url))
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
            self._past_pipelines += wire.pipelines if wire else 0
            wire = self._wires[address] = Wire(self.topology, address)
        return wire

    async def call(self, key: str, *command: Word) -> Any:
        """Send a command to the server that holds `key`."""
        return await self._send(key, command, None)

    async def run(self, script: Script, keys: tuple[str, ...], *args: Word) -> Any:
        return await self._send(keys[0], ("EVALSHA", script.sha, len(keys), *keys, *args), script)

    async def replicate(self, key: str, replicas: int) -> None:
        """Wait until this many replicas have all that this node has written to the key's server."""
        if await self.call(key, "WAIT", replicas, _WAIT_MS) < replicas:
            raise NoReply("too few Redis replicas confirmed the write")

    async def _send(self, key: str, command: Command, script: Script | None) -> Any:
        try:
            reply = await self.wire(self.topology.address(key)).send(command)
            return await self._recover(reply, key, command, script) if isinstance(reply, ResponseError) else reply
        except Unavailable:
            self.errors += 1
            raise

    async def _recover(self, reply: Any, key: str, command: Command, script: Script | None) -> Any:
        for _ in range(3):
            if isinstance(reply, MovedError | ReadOnlyError):
                await self.follow()
            elif not isinstance(reply, AskError | NoScriptError):
                break
            if script and isinstance(reply, NoScriptError):
                command = ("EVAL", script.source, *command[2:])
            asked = isinstance(reply, AskError) and not isinstance(reply, MovedError)
            wire = self.wire(reply.node_addr if asked else self.topology.address(key))
            if asked:
                wire.send(("ASKING",))
            reply = await wire.send(command)
            if not isinstance(reply, ResponseError):
                return reply
        if "WRONGTYPE" in str(reply):
            raise Unreadable(key)
        raise Unavailable(str(reply)[:120])

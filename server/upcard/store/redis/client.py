"""Commands and scripts, sent to whichever server holds their key. Only what surely did not run is retried here."""

import asyncio
import hashlib
from collections.abc import Awaitable, Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from redis.exceptions import AskError, MovedError, NoScriptError, OutOfMemoryError, ReadOnlyError, ResponseError

from upcard.store.errors import Damaged, Full, Unavailable
from upcard.store.redis.connection import Command, Connection, Word
from upcard.store.redis.replicated import ReplicatedConnection
from upcard.store.redis.topology import Address, Topology, topology_of

OLDEST_REDIS = 7  # for sharded pub/sub


class Script:
    def __init__(self, name: str) -> None:
        self.source = (Path(__file__).parent.parent / "lua" / f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


class RedisClient:
    def __init__(self, topology: Topology, replicas: int = 0) -> None:
        """With `replicas`, no reply is given until that many have all that it shows."""
        self.topology, self.replicas = topology, replicas
        self.errors = 0
        self._connections: dict[Address, Connection] = {}
        self._past_pipelines = 0

    @classmethod
    async def open(cls, url: str, replicas: int = 0) -> Self:
        """Raises ValueError for a URL that cannot be read, and Unavailable."""
        redis = cls(topology_of(url), replicas)
        try:
            await redis.topology.refresh()
            if await redis.call("", "COMMAND", "INFO", "SPUBLISH") == [None]:
                raise Unavailable(f"Redis {OLDEST_REDIS} or later is needed")
        except BaseException:
            await redis.close()
            raise
        return redis

    @property
    def round_trips(self) -> int:
        return self._past_pipelines + sum(connection.pipelines for connection in list(self._connections.values()))

    async def close(self) -> None:
        for connection in self._connections.values():
            connection.close()
        await asyncio.gather(*(connection.task for connection in self._connections.values()), return_exceptions=True)
        await self.topology.close()

    async def follow(self) -> None:
        """Leave any server that is no longer a master: it may go on taking writes that will be thrown away."""
        with suppress(Unavailable):
            await self.topology.refresh()
        for address in self._connections.keys() - self.topology.masters():
            self._connections[address].close("Redis failed over")

    def connection(self, address: Address) -> Connection:
        connection = self._connections.get(address)
        if connection is None or connection.closed:
            connection = self._connections[address] = self._new_connection(address, connection)
        return connection

    async def call(self, key: str, *command: Word) -> Any:
        """Send a command to the server that holds `key`."""
        return await self._send(key, command, None)

    async def get_all(self, keys: Sequence[str]) -> dict[str, bytes | None]:
        """GET each, in one round trip and with no task for it. A key of another type is left out."""
        sent = [
            asyncio.ensure_future(self.connection(self.topology.address(key)).exchange(key, ("GET", key)))
            for key in keys
        ]
        found = {}
        try:
            for key, reply in zip(keys, sent, strict=True):
                with suppress(Damaged):
                    found[key] = await self._send(key, ("GET", key), None, reply)
        finally:
            for reply in sent:
                if not reply.cancel() and not reply.cancelled():
                    reply.exception()  # after one failure, the others are awaited by nobody
        return found

    def run(self, script: Script, keys: tuple[str, ...], *args: Word) -> Coroutine[Any, Any, Any]:
        return self._send(keys[0], ("EVALSHA", script.sha, len(keys), *keys, *args), script)

    async def _send(self, key: str, command: Command, script: Script | None, sent: Awaitable[Any] | None = None) -> Any:
        try:
            reply = await (sent or self.connection(self.topology.address(key)).exchange(key, command))
            return await self._recover(reply, key, command, script) if isinstance(reply, ResponseError) else reply
        except Unavailable:
            self.errors += 1
            raise

    def _new_connection(self, address: Address, old: Connection | None) -> Connection:
        connection = (
            ReplicatedConnection(self.topology, address, self.replicas)
            if self.replicas
            else Connection(self.topology, address)
        )
        if old:
            self._past_pipelines += old.pipelines
            if old.ignored:
                connection.probe()
        return connection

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
            connection = self.connection(reply.node_addr if asked else self.topology.address(key))
            if asked:
                connection.send(("ASKING",))
            reply = await connection.exchange(key, command)
            if not isinstance(reply, ResponseError):
                return reply
        if "WRONGTYPE" in str(reply):
            raise Damaged(key)
        raise Full("Redis is full") if isinstance(reply, OutOfMemoryError) else Unavailable(str(reply)[:120])

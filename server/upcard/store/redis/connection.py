"""One connection to one Redis server, shared by every task: what is sent in one turn of the loop is one pipeline."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

from upcard.store.errors import NoReply, Silent, Unavailable
from upcard.store.redis.topology import Address, Topology

Word: TypeAlias = str | bytes | int | float
Command: TypeAlias = tuple[Word, ...]

# Silence is counted in checks, not by the clock, so that a pause of this process is not blamed on Redis.
_CHECK_SECONDS = 0.25
_SILENT_CHECKS = 7


class Connection:
    """It connects when made, and is not reused once closed."""

    def __init__(self, topology: Topology, address: Address, listener: Callable[[Any], bool] | None = None) -> None:
        """`listener` sees each reply first, and says whether it was a message that nobody asked for."""
        self.closed = False
        self.ignored = False  # it waited in vain for its very first reply
        self.pipelines = 0
        self._listener = listener
        self._loop = asyncio.get_running_loop()
        self._outbox: list[bytes] = []
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._wake = asyncio.Event()
        self._silence = 0
        self._connected = self._heard = self._probing = False
        self.task = self._loop.create_task(self._run(topology, address))

    def send(self, command: Command) -> "asyncio.Future[Any]":
        """The reply to come. An error reply is its value, and only a lost connection raises."""
        reply = self._loop.create_future()
        if self.closed or (self._probing and not self._heard):
            reply.set_exception(Unavailable("Redis is not answering"))
            reply.exception()  # some replies are awaited by nobody
            return reply
        self._outbox.append(pack_command(command))  # type: ignore[arg-type]
        self._waiting.append(reply)
        self._wake.set()
        return reply

    def exchange(self, key: str, command: Command) -> Awaitable[Any]:
        """`send`, for a reply about `key` that may be acted on."""
        return self.send(command)

    def probe(self) -> None:
        """Refuse every command at once until the server has answered a PING, so that nobody waits for a frozen one."""
        self.send(("PING",))
        self._probing = True

    def close(self, why: str = "the connection to Redis was closed") -> None:
        if self.closed:
            return
        self.closed = True
        for reply in self._waiting:
            if not reply.done():
                reply.set_exception(NoReply(why) if self._connected else Unavailable(why))
                reply.exception()  # some replies are awaited by nobody
        self._waiting.clear()
        self._wake.set()

    async def _run(self, topology: Topology, address: Address) -> None:
        try:
            connection = await topology.connect(address)
        except (Unavailable, ValueError) as error:
            self.ignored = isinstance(error, Silent)
            self.close(str(error))
            return
        self._connected = True
        helpers = [self._loop.create_task(self._read(connection)), self._loop.create_task(self._watch())]
        try:
            await self._write(connection)
        except (RedisError, OSError) as error:
            self.close(str(error))
        finally:
            self.close()
            for helper in helpers:
                helper.cancel()
            await connection.disconnect(nowait=True)

    async def _write(self, connection: AbstractConnection) -> None:
        while await self._wake.wait() and not self.closed and connection.is_connected:
            self._wake.clear()
            batch, self._outbox = self._outbox, []
            self.pipelines += 1
            await connection.send_packed_command(b"".join(batch), check_health=False)

    async def _read(self, connection: AbstractConnection) -> None:
        why = "the connection to Redis was lost"
        try:
            while not self.closed:
                try:
                    value = await connection.read_response()
                except ResponseError as error:
                    value = error
                self._silence, self._heard = 0, True
                if self.closed or (self._listener and self._listener(value)):
                    continue
                reply = self._waiting.popleft()
                if not reply.done():
                    reply.set_result(value)
        except (RedisError, OSError) as error:
            why = str(error)
        finally:
            self.close(why)

    async def _watch(self) -> None:
        while self._silence < _SILENT_CHECKS:
            await asyncio.sleep(_CHECK_SECONDS)
            self._silence = self._silence + 1 if self._waiting else 0
        self.ignored = not self._heard
        self.close("Redis stopped answering")
        self.task.cancel()  # the writer may be stuck on a full buffer

"""websockets: frames written by hand, and the memory that a connection holds."""

import asyncio
import gc
import socket
import tracemalloc
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from time import process_time
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from bench.internals.rounds import Row, side_by_side
from tests.support.waiting import eventually
from upcard.net.connection import text_frame
from upcard.protocol.requests import MESSAGE_BYTES

_VIEW = b"x" * 1760
_BURSTS, _BURST = 1000, 10
_CONNECTIONS = 200
_PINGS = 20_000
_FRAGMENTS = 4000  # just under the library's own limit
_FIRST_FRAGMENT, _EMPTY_FRAGMENT, _PING = (bytes((head, 0x80, 0, 0, 0, 0)) for head in (0x01, 0x00, 0x89))
_PONG = b"\x8a\x00"
_BROWSER_HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: gin.example.com\r\nConnection: Upgrade\r\nPragma: no-cache\r\n"
    b"Cache-Control: no-cache\r\nUser-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko)\r\n"
    b"Upgrade: websocket\r\nOrigin: https://gin.example.com\r\nSec-WebSocket-Version: 13\r\n"
    b"Accept-Encoding: gzip, deflate, br\r\nAccept-Language: en-GB,en;q=0.9\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Extensions: permessage-deflate\r\n\r\n"
)


class _WithoutCycles(ServerConnection):
    """As in `upcard.net.server`."""

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.protocol.parser_exc = None
        self.protocol.parser.close()


class _Listener:
    """The library's server on loopback, with bare sockets as its clients."""

    def __init__(self) -> None:
        self.port = 0
        self.connections: set[ServerConnection] = set()
        self.clients: list[socket.socket] = []

    async def handle(self, connection: ServerConnection) -> None:
        self.connections.add(connection)
        with suppress(ConnectionClosed):
            await connection.recv()
        self.connections.remove(connection)

    async def admit(self, count: int) -> None:
        loop = asyncio.get_running_loop()
        for _ in range(count):
            self.clients.append(client := socket.create_connection(("127.0.0.1", self.port)))
            client.setblocking(False)
            client.send(_BROWSER_HANDSHAKE)
            await loop.sock_recv(client, 4096)
        await eventually(lambda: len(self.connections) == len(self.clients))

    async def drop_all(self) -> None:
        while self.clients:
            self.clients.pop().close()
        await eventually(lambda: not self.connections)


@asynccontextmanager
async def _listening(**options: Any) -> AsyncIterator[_Listener]:
    listener = _Listener()
    async with serve(listener.handle, "127.0.0.1", 0, compression=None, max_size=MESSAGE_BYTES, **options) as server:
        listener.port = next(iter(server.sockets)).getsockname()[1]
        try:
            yield listener
        finally:
            await listener.drop_all()


@contextmanager
def _counting_bytes() -> Iterator[Callable[[], int]]:
    """Python's allocations that are still held. The collector is off, as it is for long spells in a node."""
    gc.collect()
    gc.disable()
    tracemalloc.start()
    try:
        yield lambda: tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
        gc.enable()


async def _sending(by_hand: bool) -> float:
    async with _listening() as listener:
        await listener.admit(1)
        (connection,), (client,), seconds = listener.connections, listener.clients, 0.0
        for _ in range(_BURSTS):
            began = process_time()
            for _ in range(_BURST):
                if by_hand:
                    connection.transport.write(text_frame(_VIEW))
                else:
                    broadcast((connection,), _VIEW, text=True)
            await asyncio.sleep(0)  # the loop may put off the writes until now
            seconds += process_time() - began
            unread = _BURST * len(text_frame(_VIEW))
            while unread:
                unread -= len(await asyncio.get_running_loop().sock_recv(client, unread))
    return seconds / _BURSTS / _BURST * 1e6


async def _held_while_open(clear: bool) -> float:
    async with _listening() as listener:
        with _counting_bytes() as held:
            await listener.admit(_CONNECTIONS)
            for connection in listener.connections if clear else ():
                assert connection.request and connection.response
                connection.request.headers.clear()
                connection.response.headers.clear()
            return held() / _CONNECTIONS / 1024


async def _held_after_dropping(kind: type[ServerConnection]) -> float:
    async with _listening(create_connection=kind) as listener:
        with _counting_bytes() as held:
            await listener.admit(_CONNECTIONS)
            await listener.drop_all()
            return held() / _CONNECTIONS / 1024


async def _held_for_empty_fragments() -> float:
    async with _listening() as listener:
        await listener.admit(1)
        loop, (client,) = asyncio.get_running_loop(), listener.clients
        frames = _FIRST_FRAGMENT + _EMPTY_FRAGMENT * _FRAGMENTS + _PING
        with _counting_bytes() as held:
            await loop.sock_sendall(client, frames)
            assert await loop.sock_recv(client, 2) == _PONG, "the library no longer takes them all"
            return held() / 1024


async def _answering_pings() -> float:
    async with _listening() as listener:
        await listener.admit(1)
        loop, (client,) = asyncio.get_running_loop(), listener.clients
        began, unread = process_time(), len(_PONG) * _PINGS
        await loop.sock_sendall(client, _PING * _PINGS)
        while unread:
            pongs = await loop.sock_recv(client, unread)
            assert pongs, "the library no longer answers them all"
            unread -= len(pongs)
        return (process_time() - began) / _PINGS * 1e6


async def compare() -> list[Row]:
    ways = {
        "µs to send a view": (_sending, True, False),
        "KiB for an open connection": (_held_while_open, True, False),
        "KiB left by a dropped connection": (_held_after_dropping, _WithoutCycles, ServerConnection),
    }
    rows = [
        await side_by_side(what, partial(measure, ours), partial(measure, public))
        for what, (measure, ours, public) in ways.items()
    ]
    return [
        *rows,
        [f"µs for each of {_PINGS:,} pings", "Cut off", f"{await _answering_pings():.1f}", ""],
        [f"KiB held for {_FRAGMENTS:,} empty fragments", "Cut off", f"{await _held_for_empty_fragments():.0f}", ""],
    ]

"""websockets: Upcard's connection over its protocol layer, beside its own asyncio server."""

import asyncio
import gc
import socket
import tracemalloc
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from time import process_time

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import TEXT, Frame

from bench.internals.rounds import Row, side_by_side
from upcard.net.connection import Connection, text_frame

_MOVE, _VIEW = Frame(TEXT, b"x" * 100).serialize(mask=True), b"x" * 1760
_CONNECTIONS, _MOVES = 100, 50
_BROWSER_HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: gin.example.com\r\nConnection: Upgrade\r\nPragma: no-cache\r\n"
    b"Cache-Control: no-cache\r\nUser-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko)\r\n"
    b"Upgrade: websocket\r\nOrigin: https://gin.example.com\r\nSec-WebSocket-Version: 13\r\n"
    b"Accept-Encoding: gzip, deflate, br\r\nAccept-Language: en-GB,en;q=0.9\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Extensions: permessage-deflate\r\n\r\n"
)


async def _ours(connection: Connection) -> None:
    if (request := await connection.request()) and connection.respond(connection.accept(request)):
        request.headers.clear()
        while await connection.receive():
            connection.send(_VIEW)
    await connection.gone()


async def _public(connection: ServerConnection) -> None:
    with suppress(ConnectionClosed):
        async for _ in connection:
            await connection.send(_VIEW, text=True)


@asynccontextmanager
async def _clients(ours: bool) -> AsyncIterator[list[socket.socket]]:
    """Bare sockets, each a WebSocket to a server on loopback that answers every message with a view."""
    loop, tasks, clients = asyncio.get_running_loop(), [], []
    accept = partial(Connection, lambda connection: tasks.append(loop.create_task(_ours(connection))), False)
    server = await (
        loop.create_server(accept, "127.0.0.1", 0) if ours else serve(_public, "127.0.0.1", 0, compression=None)
    )
    async with server, AsyncExitStack() as cleanup:
        for _ in range(_CONNECTIONS):
            clients.append(client := cleanup.enter_context(socket.socket()))
            client.setblocking(False)
            await loop.sock_connect(client, server.sockets[0].getsockname())
            await loop.sock_sendall(client, _BROWSER_HANDSHAKE)
            assert (await loop.sock_recv(client, 4096)).startswith(b"HTTP/1.1 101")
        yield clients
    await asyncio.gather(*tasks)


async def _answering(ours: bool) -> float:
    """With the clients' own cost, which is the same for both."""
    loop = asyncio.get_running_loop()
    async with _clients(ours) as clients:
        began = process_time()
        for _ in range(_MOVES):
            for client in clients:
                client.send(_MOVE)
            for client in clients:
                assert await loop.sock_recv(client, 4096) == text_frame(_VIEW)
        return (process_time() - began) / _MOVES / _CONNECTIONS * 1e6


async def _held(ours: bool) -> float:
    gc.collect()
    tracemalloc.start()
    try:
        async with _clients(ours):
            return tracemalloc.get_traced_memory()[0] / _CONNECTIONS / 1024
    finally:
        tracemalloc.stop()


async def compare() -> list[Row]:
    ways = {"µs to answer a message": _answering, "KiB for an open connection": _held}
    return [await side_by_side(what, partial(measure, True), partial(measure, False)) for what, measure in ways.items()]

"""The public port: pages, health checks, and `/ws`."""

import asyncio
import logging
import socket
import time
from collections import Counter
from functools import partial
from typing import Any

import structlog
from websockets.asyncio.server import Server as Listener
from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import CONT, TEXT, CloseCode, Frame
from websockets.http11 import Request, Response
from websockets.protocol import Event

from upcard.net import cookie
from upcard.net.addresses import client_address, is_proxy, origin_allowed
from upcard.net.dispatch import dispatch
from upcard.net.limits import FLOOD, UNREAD_BYTES
from upcard.net.node import Node
from upcard.net.session import Session
from upcard.net.static import SECURITY_HEADERS, Site, plain
from upcard.net.sweeper import Sweeper
from upcard.protocol.refusals import Refusal
from upcard.protocol.requests import MESSAGE_BYTES
from upcard.store.errors import Unavailable

_OPEN_SECONDS = 30  # this also has to cover a download on a slow line
_CLOSE_SECONDS = 2
_EXPLAIN_SECONDS = 60
_SOCKETS_PER_CONNECTION = 4  # a page fetches its files on several sockets before it opens the one that stays

log = structlog.get_logger()
# The library's own log would hold whole frames at debug level, and a traceback for every port scan.
_SILENT = logging.getLogger("upcard.websockets")
_SILENT.setLevel(logging.CRITICAL)


def _uncount(counter: Counter[str], key: str) -> None:
    counter[key] -= 1
    if counter[key] <= 0:
        del counter[key]


class _Connection(ServerConnection):
    """Counted from its first byte, so that sockets which never finish a request are limited too."""

    def __init__(self, server: "Server", *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._public, self._counted, self.peer = server, "", ""
        self._flood = 0.0  # see Rate.spend

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        node, sockets = self._public.node, self._public.sockets
        self.peer = (transport.get_extra_info("peername") or ("",))[0]
        if node.limits.on and not is_proxy(self.peer, node.settings.trusted_proxies):
            self._counted = client_address(self.peer, (), ())
            sockets[self._counted] += 1
            if sockets[self._counted] > node.limits.most_connections * _SOCKETS_PER_CONNECTION + 16:
                self.transport.abort()

    def process_event(self, event: Event) -> None:
        """The library answers any number of pings, and keeps thousands of empty parts of a message."""
        if isinstance(event, Frame) and event.opcode is not TEXT and self._floods(event):
            self.transport.abort()
        else:
            super().process_event(event)

    def _floods(self, frame: Frame) -> bool:
        try:
            if self._public.node.limits.on:
                self._flood = FLOOD.spend(self._flood)
        except Refusal:
            return True
        return frame.opcode is CONT and not frame.fin and not frame.data

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # After a dropped socket these are reference cycles, which would wait for one of our rare full collections.
        self.protocol.parser_exc = None
        self.protocol.parser.close()
        if self._counted:
            _uncount(self._public.sockets, self._counted)


class Server:
    def __init__(self, node: Node, sweeper: Sweeper, site: Site) -> None:
        self.node, self._sweeper, self._site = node, sweeper, site
        self.sockets: Counter[str] = Counter()
        self.sessions: set[Session] = set()
        self._listeners: list[Listener] = []
        self._explain_from = 0.0
        node.metrics.connections.set_function(lambda: len(self.sessions))

    async def listen(self, sock: socket.socket) -> None:
        listener = await serve(
            self._serve,
            sock=sock,
            backlog=8192,
            create_connection=partial(_Connection, self),  # type: ignore[arg-type]
            process_request=self._route,
            process_response=_secure,
            server_header=None,
            compression=None,  # it doubles the cost of a move, and triples that of a connection
            max_size=MESSAGE_BYTES,
            write_limit=UNREAD_BYTES * 8,  # never reached, so that the keepalive is never stuck behind a slow reader
            open_timeout=_OPEN_SECONDS,
            close_timeout=_OPEN_SECONDS,
            logger=_SILENT,
        )
        self._listeners.append(listener)

    def stop_listening(self) -> None:
        for listener in self._listeners:
            listener.close(close_connections=False)

    async def dismiss_all(self, patience: float) -> None:
        """Let requests that are under way finish, and then send everyone to another node."""
        loop = asyncio.get_running_loop()
        began = loop.time()
        while self.sessions and loop.time() < began + patience + 1:
            for session in self.sessions:
                if not session.busy or loop.time() > began + patience:
                    session.close(CloseCode.SERVICE_RESTART, "restarting")
            await asyncio.sleep(0.02)

    async def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        node, path = self.node, request.path.partition("?")[0]
        if path == "/healthz":
            return plain(200, "ok")
        if path == "/readyz":
            problem = await self._unreadiness()
            return plain(503 if problem else 200, problem or "ready")
        if cookie.PATH.fullmatch(path):
            return await cookie.respond(node.players, request)
        if path != "/ws":
            return self._site.respond(request)
        if not origin_allowed(request.headers, node.settings.origins):
            self._explain_origin(request)
            return plain(403, "Pages from other sites may not connect. The operator can list them in UPCARD_ORIGINS.")
        if node.limits.on and node.limits.connections[self._address(connection)] >= node.limits.most_connections:
            return plain(429, "There are too many connections from your address.")
        return None

    def _explain_origin(self, request: Request) -> None:
        """Only now and then, since anyone can cause it."""
        if time.monotonic() >= self._explain_from:
            self._explain_from = time.monotonic() + _EXPLAIN_SECONDS
            origin, host = (" ".join(request.headers.get_all(name))[:100] for name in ("Origin", "Host"))
            log.warning(
                "a socket was refused, because its page is not at the host that it asked for. If that page is yours, "
                "have your proxy pass the Host header with its port, or list the page in UPCARD_ORIGINS",
                page=origin,
                host=host,
            )

    async def _unreadiness(self) -> str | None:
        if self.node.draining:
            return "shutting down"
        try:
            await self.node.store.ping()
        except Unavailable:
            return "Redis is unavailable"
        return None if self._sweeper.healthy else "Redis is unavailable"

    def _address(self, connection: ServerConnection) -> str:
        assert isinstance(connection, _Connection) and connection.request
        forwarded = connection.request.headers.get_all("X-Forwarded-For")
        return client_address(connection.peer, forwarded, self.node.settings.trusted_proxies)

    async def _serve(self, connection: ServerConnection) -> None:
        assert connection.request
        session = Session(connection, self._address(connection), connection.request.headers.get("Origin", ""))
        for handshake in (
            connection.request,
            connection.response,
        ):  # a few kB that would stay for the connection's life
            if handshake:
                handshake.headers.clear()
        connection.close_timeout = _CLOSE_SECONDS
        self.sessions.add(session)
        self.node.limits.connections[session.address] += 1
        try:
            await dispatch(self.node, session)
        finally:
            self.sessions.discard(session)
            _uncount(self.node.limits.connections, session.address)


def _secure(connection: ServerConnection, request: Request, response: Response) -> None:
    for name, value in SECURITY_HEADERS.items():
        if name not in response.headers:
            response.headers[name] = value

"""The public port: pages, health checks, and `/ws`."""

import asyncio
import socket
import time
from collections import Counter
from functools import partial
from ipaddress import ip_network

import structlog
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from upcard.net import cookie
from upcard.net.addresses import client_address, is_proxy, origin_allowed
from upcard.net.connection import Connection
from upcard.net.dispatch import dispatch
from upcard.net.node import Node
from upcard.net.session import Session
from upcard.net.static import SECURITY_HEADERS, Site, plain
from upcard.net.sweeper import Sweeper
from upcard.store.errors import Unavailable

_EXPLAIN_SECONDS = 60
# uvloop accepts one socket in each turn for each listener, and a returning crowd costs far less in batches.
_ACCEPTS_AT_ONCE = 24
_SOCKETS_PER_CONNECTION = 4  # a page fetches its files on several sockets before it opens the one that stays

log = structlog.get_logger()


def _uncount(counter: Counter[str], key: str) -> None:
    counter[key] -= 1
    if counter[key] <= 0:
        del counter[key]


class Server:
    def __init__(self, node: Node, sweeper: Sweeper, site: Site) -> None:
        self.node, self._sweeper, self._site = node, sweeper, site
        self.sessions: set[Session] = set()
        self._sockets: Counter[str] = Counter()  # from their first byte, so that unfinished requests are limited too
        self._tasks: set[asyncio.Task[None]] = set()
        self._listeners: list[asyncio.Server] = []
        self._explain_from = 0.0
        self._proxy_explained = False
        node.metrics.connections.set_function(lambda: len(self.sessions))

    async def listen(self, sock: socket.socket) -> None:
        connection = partial(Connection, self._opened, self.node.limits.on)
        for each in [sock, *(sock.dup() for _ in range(_ACCEPTS_AT_ONCE - 1))]:
            self._listeners.append(await asyncio.get_running_loop().create_server(connection, sock=each, backlog=8192))

    def stop_listening(self) -> None:
        for listener in self._listeners:
            listener.close()

    async def dismiss_all(self, patience: float) -> None:
        """Let requests that are under way finish, and then send everyone to another node."""
        loop = asyncio.get_running_loop()
        began = loop.time()
        while self.sessions and loop.time() < began + patience + 1:
            for session in self.sessions:
                if not session.busy or loop.time() > began + patience:
                    session.close(CloseCode.SERVICE_RESTART, "restarting")
            await asyncio.sleep(0.02)

    def _opened(self, connection: Connection) -> None:
        self._tasks.add(task := asyncio.create_task(self._serve(connection)))
        task.add_done_callback(self._tasks.discard)

    async def _serve(self, connection: Connection) -> None:
        limits = self.node.limits
        direct = limits.on and not is_proxy(connection.peer, self.node.settings.trusted_proxies)
        address = client_address(connection.peer, (), ()) if direct else ""
        self._sockets[address] += 1
        try:
            if direct and self._sockets[address] > limits.most_connections * _SOCKETS_PER_CONNECTION + 16:
                connection.abort()
            elif session := await self._open(connection, address):
                await self._play(session)
        except Exception:
            log.exception("a connection failed")
            connection.abort()
        await connection.gone()
        _uncount(self._sockets, address)

    async def _open(self, connection: Connection, direct: str) -> Session | None:
        """Answer the request. Behind a proxy, whose address it is from is known only once it has been read."""
        node = self.node
        request = await (node.limits.paced(direct, connection.request()) if direct else connection.request())
        if not request:
            return None
        forwarded = request.headers.get_all("X-Forwarded-For")
        if direct and forwarded and not self._proxy_explained:
            self._explain_proxy(connection.peer, direct)
        address = direct or client_address(connection.peer, forwarded, node.settings.trusted_proxies)
        if not await node.limits.paced(address, self._respond(connection, request, address)):
            return None
        origin = request.headers.get("Origin", "")
        request.headers.clear()  # a few kB that the library would keep for the connection's life
        return Session(connection, address, origin)

    async def _respond(self, connection: Connection, request: Request, address: str) -> bool:
        response = await self._route(request, connection.peer, address) or connection.accept(request)
        for name, value in SECURITY_HEADERS.items():
            if name not in response.headers:
                response.headers[name] = value
        return connection.respond(response)

    async def _play(self, session: Session) -> None:
        limits = self.node.limits
        self.sessions.add(session)
        limits.connections[session.address] += 1
        try:
            await limits.paced(session.address, dispatch(self.node, session))
        finally:
            self.sessions.discard(session)
            _uncount(limits.connections, session.address)

    async def _route(self, request: Request, peer: str, address: str) -> Response | None:
        """None lets it become a WebSocket."""
        node, path = self.node, request.path.partition("?")[0]
        if path == "/healthz":
            return self._health(request, peer)
        if path == "/readyz":
            problem = await self._unreadiness()
            return plain(503 if problem else 200, problem or "ready")
        if cookie.PATH.fullmatch(path):
            return await cookie.respond(node.players, request)
        if path != "/ws":
            return self._site.respond(request)
        if self._sweeper.cut_off:
            return plain(503, "This server cannot reach its store just now. Try again.")
        if not origin_allowed(request.headers, node.settings.origins):
            self._explain_origin(request)
            return plain(403, "Pages from other sites may not connect. The operator can list them in UPCARD_ORIGINS.")
        if node.draining:
            return plain(503, "shutting down")
        if node.limits.on and node.limits.connections[address] >= node.limits.most_connections:
            return plain(429, "There are too many connections from your address.")
        return None

    def _health(self, request: Request, peer: str) -> Response:
        """Its header tells `upcard doctor` what became of X-Forwarded-For."""
        response, sent = plain(200, "ok"), "X-Forwarded-For" in request.headers
        trusted = is_proxy(peer, self.node.settings.trusted_proxies)
        response.headers["Upcard-Forwarded"] = ("believed" if trusted else "ignored") if sent else "absent"
        return response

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

    def _explain_proxy(self, peer: str, address: str) -> None:
        """A public address is more likely a player's own proxy, which the operator must not be told to trust."""
        if peer and not ip_network(address).is_global:
            self._proxy_explained = True
            log.warning(
                "a proxy is not trusted, so all its players share one address's limits and one address's part of "
                "this node. If it is yours, list it in UPCARD_TRUSTED_PROXIES",
                proxy=peer,
            )

    async def _unreadiness(self) -> str | None:
        if self.node.draining:
            return "shutting down"
        if not self._sweeper.healthy:  # a ping would wait on a dead link
            return "Redis is unavailable"
        try:
            await self.node.store.ping()
        except Unavailable:
            return "Redis is unavailable"
        return None

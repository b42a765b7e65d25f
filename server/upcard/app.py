"""One node, from its start to its drain."""

import asyncio
import gc
import secrets
import signal
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial

import structlog
from prometheus_client import start_http_server
from websockets.frames import CloseCode

from upcard.net.node import Node
from upcard.net.server import Server
from upcard.net.static import Site
from upcard.net.sweeper import Sweeper
from upcard.rooms.chance import SYSTEM, Chance
from upcard.rooms.steps.clocks import with_grace
from upcard.settings import Settings
from upcard.store.errors import Unavailable
from upcard.store.heartbeat import DOUBTED_LEASE_MS
from upcard.store.store import Store

_DRAIN_SECONDS = 2
_HANDOVER_MS = 3000  # for players to reach another node; it is added to their clocks
_RETURN_SECONDS = 30
log = structlog.get_logger()


async def run_node(
    settings: Settings, sockets: list[socket.socket], on_ready: Callable[[], None], chance: Chance = SYSTEM
) -> None:
    """Serve on listening sockets until SIGTERM or SIGINT."""
    assert settings.redis_url
    site, stop = Site.load(settings=settings), asyncio.Event()
    async with AsyncExitStack() as cleanup:
        store = await Store.open(settings.redis_url, settings.key_prefix, secrets.token_hex(5), settings.redis_replicas)
        cleanup.push_async_callback(store.close)
        node = Node(store, settings, chance)
        cleanup.push_async_callback(node.engine.close)
        cleanup.callback(node.push.close)
        await store.heartbeat.beat(swept=False)
        await node.push.start(store)
        await node.engine.start(settings.warm_up)
        if settings.metrics_port:
            metrics, _ = start_http_server(settings.metrics_port, settings.metrics_host, node.metrics.registry)
            cleanup.callback(metrics.server_close)

        sweeper = Sweeper(node)
        server = Server(node, sweeper, site)
        sweeping = asyncio.create_task(sweeper.run(partial(_send_players_on, server)))
        for listener in sockets:
            await server.listen(listener)
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        _calm_the_collector()
        log.info("serving", node=store.heartbeat.node, port=settings.port)
        on_ready()

        await stop.wait()
        sweeping.cancel()
        await _drain(node, server, sweeper.timed_rooms())


def _calm_the_collector() -> None:
    """With the default thresholds, full collections over thousands of connections stall every game."""

    def resume() -> None:
        gc.freeze()
        gc.enable()

    gc.set_threshold(20_000, 10, 10)
    # What the crowd brings after a restart is here to stay, and searching it for garbage costs a sixth of its return.
    gc.disable()
    asyncio.get_running_loop().call_later(_RETURN_SECONDS, resume)


def _send_players_on(server: Server) -> None:
    """Not as a restart, on which pages return at once: there may be no node that can take them."""
    for session in server.sessions:
        session.close(CloseCode.TRY_AGAIN_LATER, "this server cannot reach its store")


async def _drain(node: Node, server: Server, timed: list[str]) -> None:
    log.info("draining", connections=len(server.sessions))
    node.draining = True
    server.stop_listening()
    graces = [node.rooms.change(code, lambda room, _: room and with_grace(room, _HANDOVER_MS)) for code in timed]
    await asyncio.gather(*graces, return_exceptions=True)
    node.store.heartbeat.lease = DOUBTED_LEASE_MS
    with suppress(Unavailable):
        await node.store.heartbeat.beat(swept=True)
    await server.dismiss_all(_DRAIN_SECONDS)
    await node.store.tasks.stop(_DRAIN_SECONDS)

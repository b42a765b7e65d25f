"""Each node's round: claim what is due, beat, and mend whatever a fault has left behind."""

import asyncio
from itertools import count
from time import monotonic

import structlog

from upcard.net.node import Node
from upcard.store.errors import Unavailable
from upcard.store.heartbeat import BEAT_SECONDS
from upcard.store.tasks import log_failure

_MOST_CLAIMS = 1000
_MOST_TASKS = 5000  # past this, deadlines are left to other nodes, or to a later round
log = structlog.get_logger()


class Sweeper:
    def __init__(self, node: Node) -> None:
        self.healthy = True
        self._node, self._store, self._heartbeat = node, node.store, node.store.heartbeat
        self._alive, self._lapses = self._heartbeat.alive, self._heartbeat.lapses

    async def run(self) -> None:
        for round_ in count():
            await log_failure(self._sweep)
            if self.healthy and round_ % 2 == 0:
                self._tidy(round_)
            began = monotonic()
            await asyncio.sleep(BEAT_SECONDS)
            self._node.metrics.loop_lag.observe(max(0, monotonic() - began - BEAT_SECONDS))

    async def _sweep(self) -> None:
        node, store = self._node, self._store
        node.store.tasks.start("follow", store.redis.follow)
        store.channels.mend()
        try:
            now = await self._heartbeat.now()
            due, swept = await store.deadlines.claim(now.ms, _MOST_CLAIMS if len(node.store.tasks) < _MOST_TASKS else 0)
            for kind, name in due:
                store.deadlines.handle(kind, name)
            await self._heartbeat.beat(swept)
        except Unavailable as error:
            self._report(str(error))
            return
        self._report(None if swept else "some buckets cannot be reached")
        self._follow_nodes()
        node.rooms.sync_unsynced()

    def _report(self, problem: str | None) -> None:
        if problem and self.healthy:
            log.warning("Redis is unavailable, and clocks are stopped", cause=problem)
        elif not problem and not self.healthy:
            log.info("Redis is back")
            self._register_again()  # it may have come back without its last writes
        self.healthy = not problem
        self._node.metrics.redis_up.set(self.healthy)

    def _follow_nodes(self) -> None:
        heartbeat = self._heartbeat
        if heartbeat.lapses != self._lapses:
            log.warning("this node was taken for dead, and is back")
            self._register_again()
            self._node.rooms.check_presence(reload=True)
        elif self._alive - heartbeat.alive:
            self._node.rooms.check_presence(reload=False)
        self._alive, self._lapses = heartbeat.alive, heartbeat.lapses

    def _register_again(self) -> None:
        self._node.online.online.resend_all()
        self._node.online.seated.resend_all()

    def _tidy(self, round_: int) -> None:
        node = self._node
        node.online.catch_up()
        node.store.tasks.start("prune", lambda: self._store.presence.prune_dead_nodes(self._heartbeat.time))
        node.store.tasks.start("seat", node.matchmaker.seat_abandoned)
        node.lobby.pair_soon()
        if round_ % 150 == 0:
            node.limits.forget_idle()

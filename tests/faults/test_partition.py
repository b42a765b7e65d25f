"""A node loses its link to Redis."""

import asyncio

import pytest
from structlog.testing import capture_logs
from websockets.exceptions import InvalidStatus

from tests.faults.proxy import Proxy
from tests.faults.site import sweeping, two_nodes
from tests.support.client import Client
from tests.support.positions import deal, stored_room, strangers
from tests.support.stores import RedisProcess
from tests.support.waiting import eventually
from upcard.rooms.steps.timing import clock_due
from upcard.store.keys import Keys
from upcard.timestamp import LEASE_MS


async def test_a_node_that_is_cut_off_sends_its_players_on_and_they_lose_no_time(tmp_path, connect):
    with RedisProcess(tmp_path) as redis:
        async with Proxy(redis.port) as proxy, two_nodes(tmp_path, *proxy.urls) as nodes:
            mover, other = await deal(*await strangers(connect, *nodes))
            cut = [node.port for node in nodes].index(mover.socket.remote_address[1])
            lost, sound, room, seat = nodes[cut], nodes[1 - cut], mover.view["room"], mover.view["seat"]

            def now():
                return int(redis.client.hget(Keys(lost.key_prefix).shared("clock"), "time"))

            async def due():
                return clock_due(await stored_room(sound, room))

            async def given_back():
                return await due() >= before + 2200

            before = await due()
            with proxy.partition(cut):
                began = now()
                await eventually(lambda: now() > began + 2200)
            await eventually(given_back, "the time of a short cut to be given back")
            await eventually(lambda: asyncio.to_thread(lost.ready), "the node")
            mover = await connect(lost, token=mover.token)
            await mover.ok("join", room=room)

            before = await due()
            with proxy.partition(cut):
                await eventually(lambda: mover.closed, "the node to send its player on")
                assert mover.socket.close_code == 1013
                assert (await asyncio.to_thread(lost.get, "/readyz")).status == 503
                with pytest.raises(InvalidStatus, match="503"):
                    await Client.open(lost.ws_url)
                away = await other.view_where(lambda view: not view["players"][seat]["connected"])
                assert away["claim_in_ms"] > 0 and await due() >= before + 10_000, "the lease, and time to reconnect"
                assert (await stored_room(sound, room)).occupant(seat).cut_off

                mover = await connect(sound, token=mover.token)
                view = (await mover.ok("join", room=room))["view"]
                assert (view["rated"], view["clock"]["lapses"]) == (True, [0, 0])
                assert (await other.move("claim"))["reason"] == "no_claim"
                assert (await mover.move("pass"))["type"] == "ok"
            await eventually(lambda: asyncio.to_thread(lost.ready), "the node to be back")
            await (await connect(lost, token=mover.token)).ok("join", room=room)
            assert "sends its players" in lost.log and "sends its players" not in sound.log

            # With no node to go to, everyone is sent away once, and no clock runs.
            leases, ends = Keys(lost.key_prefix).shared("nodes"), now() + LEASE_MS + 800
            await eventually(lambda: redis.client.zcount(leases, ends, "+inf") == 2, "each node to know of the other")
            before = await due()
            redis.kill()
            await eventually(lambda: mover.closed and other.closed, "both nodes to give up")
            await asyncio.to_thread(redis.start)
            await eventually(lambda: asyncio.to_thread(sound.ready), "the service to be back")
            view = (await (await connect(sound, token=other.token)).ok("join", room=room))["view"]
            assert view["clock"]["lapses"] == [0, 0] and await due() >= before + 5000


@pytest.mark.parametrize(
    ("fault", "company", "kept_for", "sent_on_at"),
    [("killed", True, 4, 6), ("killed", False, 29, 31), ("read-only", True, 29, 31), ("full", True, 33, None)],
)
async def test_players_are_sent_on_soon_only_where_another_node_may_do_better(
    tmp_path, key_prefix, monkeypatch, fault, company, kept_for, sent_on_at
):
    seconds, readings = 0, []
    monkeypatch.setattr("upcard.net.sweeper.monotonic", lambda: readings.append(seconds) or seconds)
    with RedisProcess(tmp_path) as redis:
        if company:
            redis.client.zadd(Keys(key_prefix).shared("nodes"), {"other": 2**50})
        async with sweeping(redis.url, key_prefix) as (_, sweeper):
            {
                "killed": redis.kill,
                "read-only": lambda: redis.client.config_set("min-replicas-to-write", 1),
                "full": lambda: redis.client.config_set("maxmemory", 1),
            }[fault]()
            await eventually(lambda: not sweeper.healthy, "the outage")
            seconds = kept_for
            await eventually(lambda: readings.count(kept_for) > 5, "a few rounds")
            assert not sweeper.cut_off
            if sent_on_at:
                seconds = sent_on_at
                await eventually(lambda: sweeper.cut_off, "the node to give up")
                redis.kill()
                redis.start()
                await eventually(lambda: sweeper.healthy and not sweeper.cut_off, "the node to be back")


async def test_a_node_that_can_only_read_sees_that_the_others_go_on_without_it(tmp_path, key_prefix, monkeypatch):
    """As when it is left on a master that has become a replica."""
    monkeypatch.setattr("upcard.net.sweeper.monotonic", lambda: 0)
    keys = Keys(key_prefix)
    with RedisProcess(tmp_path) as redis:
        redis.client.zadd(keys.shared("nodes"), {"other": 2**50})
        async with sweeping(redis.url, key_prefix) as (store, sweeper):
            await eventually(lambda: store.heartbeat.latency and not store.tasks, "a first sweep")
            together = redis.client.pipeline().hincrby(keys.shared("clock"), "time", 6000)
            together.config_set("min-replicas-to-write", 1).execute()
            await eventually(lambda: sweeper.cut_off, "the node to give up")


async def test_a_node_that_starts_on_a_full_redis_gets_no_lease_and_still_keeps_its_players(
    tmp_path, key_prefix, monkeypatch
):
    readings, keys = [], Keys(key_prefix)
    monkeypatch.setattr("upcard.net.sweeper.monotonic", lambda: readings.append(0) or 0)
    with RedisProcess(tmp_path) as redis, capture_logs() as logs:
        redis.client.hset(keys.shared("clock"), mapping={"time": 1, "beat": 1})
        redis.client.zadd(keys.shared("nodes"), {"the one before": 3000})
        redis.client.config_set("maxmemory", 1)
        async with sweeping(redis.url, key_prefix) as (store, sweeper):
            await eventually(lambda: len(readings) > 20, "a few rounds")
            assert not sweeper.healthy and store.heartbeat.alive == {"the one before"}
    assert not [line for line in logs if "sends its players" in line["event"]]

"""Slow is not stopped. A busy machine can add a real outage, so each test needs only one attempt that has none."""

import asyncio
import time

from structlog.testing import capture_logs

from tests.faults.proxy import Proxy
from tests.faults.site import far_away, stalling, sweeping
from tests.support.positions import deal
from tests.support.server import free_port, http_get
from tests.support.stores import RedisProcess
from tests.support.waiting import eventually


def metric(port, name):
    lines = http_get(port, "/metrics").body.decode().splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))


async def test_with_a_slow_redis_bots_move_and_clocks_keep_time_and_it_shows(tmp_path, serve, connect):
    port = free_port()
    with RedisProcess(tmp_path) as redis:
        async with Proxy(redis.port) as proxy:
            node = await asyncio.to_thread(serve, redis_url=proxy.urls[0], bot_delay=0.3, metrics_port=port)
            player = await connect(node)

            async def a_clock_lapses_on_time_and_the_bot_replies():
                stopped = metric(port, "upcard_clocks_stopped_seconds_total")
                await player.ok("create", bot="easy", clock={"turn": 3, "reserve": 0})
                await deal(player)
                await player.view_where(lambda view: view["clock"]["lapses"][0] and view["turn"] == 0)
                await player.move("resign")
                await player.ok("leave", room=player.view["room"])
                return metric(port, "upcard_clocks_stopped_seconds_total") == stopped

            for fault in (far_away(proxy), stalling(redis, proxy)):
                logged = len(node.log)
                async with fault:
                    await eventually(a_clock_lapses_on_time_and_the_bot_replies, patience=90)
                    await eventually(lambda: metric(port, "upcard_redis_latency_seconds") > 0.15, "the metric")
                    await eventually(lambda: "Redis is slow" in node.log[logged:], "the log")  # noqa: B023
                await eventually(lambda: "Redis is quick again" in node.log[logged:], "the end")  # noqa: B023


async def keeps_time(heartbeat):
    """Whether three seconds of service time pass with no outage."""
    before = heartbeat.roughly()
    await eventually(lambda: heartbeat.time > before.ms + 3000 or heartbeat.roughly().credit > before.credit)
    return heartbeat.roughly().credit == before.credit


def logged(logs, words):
    return any(words in line["event"] for line in logs)


async def test_an_overloaded_node_keeps_time_and_says_that_it_is_overloaded(redis_url, key_prefix):
    async def hog():
        while True:
            time.sleep(0.15)
            await asyncio.sleep(0)

    with capture_logs() as logs:
        async with sweeping(redis_url, key_prefix) as (store, _):
            load = asyncio.create_task(hog())
            await eventually(lambda: keeps_time(store.heartbeat), patience=60)
            await eventually(lambda: logged(logs, "overloaded"), "the log")
            load.cancel()


async def test_a_stall_is_an_outage_and_is_counted_and_logged(redis_url, key_prefix):
    with capture_logs() as logs:
        async with sweeping(redis_url, key_prefix) as (store, _):
            await store.heartbeat.beat(swept=True)
            before = store.heartbeat.roughly()
            time.sleep(2)
            await store.heartbeat.beat(swept=True)
            assert store.heartbeat.time - before.ms < 2000 <= store.heartbeat.roughly().credit - before.credit
            assert store.heartbeat.stopped >= 1.99 and logged(logs, "stood still")

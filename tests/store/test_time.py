"""Service time when the wall clock is changed, and what counts as a node's silence."""

import pytest
from structlog.testing import capture_logs

from tests.support.waiting import eventually
from upcard.store.silences import Silences
from upcard.store.store import Store

HOUR = 3_600_000


@pytest.fixture
async def store(redis_url, key_prefix):
    store = await Store.open(redis_url, key_prefix, "node")
    yield store
    await store.close()


@pytest.mark.parametrize("jump", [HOUR, -HOUR])
async def test_service_time_and_leases_ignore_a_change_of_the_wall_clock(store, redis, jump):
    heartbeat = store.heartbeat
    await heartbeat.beat(swept=True)
    before, lapses = heartbeat.time, heartbeat.lapses
    # To a clock that has jumped, every earlier reading of it has moved the other way.
    await redis.hincrby(store.keys.shared("clock"), "beat", -jump)
    heartbeat._reading = heartbeat._reading._replace(wall=heartbeat._reading.wall - jump)
    with capture_logs() as logs:
        await heartbeat.beat(swept=True)
    assert (heartbeat.time, heartbeat.lapses, heartbeat.alive, heartbeat.stopped) == (before, lapses, {"node"}, 0)
    assert [round(line["seconds"] / 3600) for line in logs if "jumped" in line["event"]] == [jump / HOUR]

    async def goes_on():
        await heartbeat.beat(swept=True)
        return before < heartbeat.time < before + HOUR / 2

    await eventually(goes_on)


async def test_a_dead_nodes_lock_does_not_outlast_a_clock_that_was_set_back(store, redis):
    await redis.set(store.keys.of("lock", "turn"), 1, px=HOUR)

    async def taken():
        async with store.locks.hold("turn") as ours:
            return ours

    await eventually(taken)


async def test_a_node_that_cannot_sweep_does_not_keep_its_lease(store, redis):
    await store.heartbeat.beat(swept=False)
    lease = await redis.zscore(store.keys.shared("nodes"), "node")
    await redis.hincrby(store.keys.shared("clock"), "time", 6000)
    await store.heartbeat.beat(swept=False)
    assert lease == await redis.zscore(store.keys.shared("nodes"), "node") and not store.heartbeat.alive


def test_a_silence_lasts_from_the_last_beat_and_is_remembered_for_a_while():
    silences = Silences()
    seen = []
    for time, ends in ((0, 5000), (1600, 5000), (2000, 5000), (3000, 5000), (3400, 8400), (13_000, 18_000)):
        silences.observe({"node": ends}, time, 1600)
        seen.append(silences.latest.get("node"))
    assert seen == [None, None, (0, 2000), (0, 3000), (0, 3000), None]


def test_a_lease_that_an_outage_or_a_drain_has_shortened_is_no_silence():
    silences = Silences()
    for time, ends in ((0, 5000), (400, 3400), (800, 3400)):
        silences.observe({"node": ends}, time, 1600)
        assert not silences.latest

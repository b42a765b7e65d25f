"""What players and operators see of one fault at a time."""

import asyncio
import shutil
import signal
import time

import pytest

from tests.support.client import choose, play, sit_down
from tests.support.positions import skip_time
from tests.support.stores import RedisProcess
from tests.support.waiting import eventually, wait_until
from upcard.store.keys import Keys

ONE_HAND = {"single_hand": True}


def dealt(view):
    return view["phase"] == "upcard"


def to_play(*clients):
    return next(client for client in clients if choose(client.view))


@pytest.fixture
def own_redis(tmp_path):
    with RedisProcess(tmp_path) as redis:
        yield redis


async def test_while_redis_is_away_requests_are_refused_and_the_node_is_not_ready(serve, connect, own_redis):
    node = serve(redis_url=own_redis.url)
    north, south = await connect(node), await connect(node)
    await sit_down(north, south, rules=ONE_HAND)
    await play(north, south, until=dealt)

    def fill():
        own_redis.client.config_set("maxmemory", 1)

    def fill_the_disk():
        own_redis.fill_disk(room=0)
        wait_until(lambda: not own_redis.child.running, "a write to fail")

    outages = [
        (own_redis.kill, own_redis.start),
        (lambda: own_redis.signal(signal.SIGSTOP), lambda: own_redis.signal(signal.SIGCONT)),
        (fill_the_disk, own_redis.start),
        (lambda: own_redis.cut_power(bytes(700)), own_redis.mend_and_start),
        (fill, lambda: own_redis.client.config_set("maxmemory", 0)),
    ]
    for begin, end in outages:
        mover = to_play(north, south)
        version, move = mover.view["version"], choose(mover.view, knock=False)
        begin()
        stranger = await connect(node, hello=False)
        for reply in await asyncio.gather(mover.move(**move), stranger.ask("hello", protocol=1)):
            assert (reply["code"], reply["retry_after"] > 0) == ("unavailable", True)
        await eventually(lambda: node.get("/readyz").status == 503, "/readyz to fail")
        assert (node.get("/healthz").status, node.get("/").status) == (200, 200)

        end()
        await eventually(node.ready, "/readyz to pass")
        reply = await mover.move(version=version, **move)
        assert reply.get("code") in (None, "stale")
        for client in (north, south):
            assert (await client.view_where(lambda view: view["version"] > version))["version"] == version + 1  # noqa: B023
    assert "Traceback" not in node.log


async def test_a_drained_node_sends_its_players_on_with_their_time(serve, connect):
    leaving, staying = serve(wait=False), serve()
    leaving.wait_ready()
    north, south = await connect(leaving), await connect(leaving)
    room = await sit_down(north, south, rules=ONE_HAND, clock={"turn": 60, "reserve": 0})
    await play(north, south, until=dealt)
    before = (await north.ok("join", room=room))["view"]

    signalled = time.monotonic()
    leaving.signal(signal.SIGTERM)
    await eventually(lambda: north.closed and south.closed, "the players to be sent away")
    assert north.socket.close_code == south.socket.close_code == 1012
    north, south = await connect(staying, token=north.token), await connect(staying, token=south.token)
    after = (await north.ok("join", room=room))["view"]
    assert (after["version"], after["hand"]) == (before["version"], before["hand"])
    # The move cost less than the grace, unless this machine took seconds over it.
    assert after["clock"]["left_ms"] >= before["clock"]["left_ms"] - max(0, time.monotonic() - signalled - 1) * 1000
    assert await asyncio.to_thread(leaving.child.wait, 30) == 0
    await south.ok("join", room=room)
    assert (await play(north, south))[0]["result"]["reason"] == "score"


@pytest.mark.parametrize("damage", ["noise", "cut", "later format", "wrong type"])
async def test_an_unreadable_record_affects_only_its_own_room(serve, connect, redis, damage):
    server = serve()
    north, south = await connect(server), await connect(server)
    broken = await sit_down(north, south, clock={"turn": 600, "reserve": 0})
    await play(north, south, until=dealt)
    key = Keys(server.key_prefix).of("room", broken)
    for client in (north, south):
        await client.ok("leave", room=broken)
    good = await redis.get(key)
    bad = {"noise": bytes(range(200)), "cut": b"x" + good[1:-20], "later format": b"x" * 12 + b"\x7f" + good[13:]}
    if damage in bad:
        await redis.set(key, bad[damage])
    else:
        await redis.pipeline().delete(key).rpush(key, "x").execute()
    kept = await redis.dump(key)
    await skip_time(server, 601)

    def reported():
        return any((event["event"], event.get("key")) == ("unreadable record", key) for event in server.events())

    await eventually(reported, "its deadline to find it")

    north, south = await connect(server, token=north.token), await connect(server, token=south.token)
    assert (await north.ask("join", room=broken))["reason"] == "unreadable"
    sound = await sit_down(north, south, rules=ONE_HAND)
    assert sound in [each["room"] for each in (await north.ok("rooms"))["rooms"]]
    assert (await play(north, south))[0]["result"]["reason"] == "score"
    await north.ok("export")
    await (await connect(server)).ok("create", bot="easy")
    assert server.ready()
    assert await redis.dump(key) == kept, "the record was not left for the operator to mend"


async def test_when_redis_forgets_its_last_writes_play_goes_on_from_what_it_kept(serve, connect, own_redis):
    """As after a power cut under `appendfsync everysec`, or a failover to a replica that was behind."""
    nodes = [serve(redis_url=own_redis.url, wait=False), serve(redis_url=own_redis.url)]
    nodes[0].wait_ready()
    north, south = await connect(nodes[0]), await connect(nodes[1])
    await sit_down(north, south, rules=ONE_HAND)
    kept, _ = await play(north, south, until=dealt)
    files, copy = own_redis.folder / "appendonlydir", own_redis.folder / "copy"
    shutil.copytree(files, copy)
    await play(north, south, until=lambda view: view["version"] == kept["version"] + 2)

    own_redis.kill()
    shutil.rmtree(files)
    copy.rename(files)
    own_redis.start()
    for client in (north, south):
        await client.view_where(lambda view: view["version"] == kept["version"])
    assert north.view["hand"] == kept["hand"]
    for node in nodes:
        await eventually(node.ready, "/readyz to pass")
    assert (await play(north, south))[0]["result"]["reason"] == "score"

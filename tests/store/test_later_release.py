"""Beside a node of another release, nothing is lost: what only one of them can read is left to that one."""

import pytest
from msgspec import msgpack

from tests.players.test_history import resign_unrecorded
from tests.store.test_codec import Third
from tests.support.positions import deal, friends, inside, reply_where, strangers
from upcard.store.codec import FORMATS, Format, Version
from upcard.store.errors import NotYet, TooNew
from upcard.store.keys import Keys
from upcard.store.records import Records
from upcard.store.store import Store


async def add_field(redis, key, version=b"\x7f"):
    """Write a record as a later release might, and return it as it was."""
    old = await redis.get(key)
    await redis.set(key, b"x" * 12 + version + msgpack.encode(msgpack.decode(old[13:]) | {"unheard_of": 1}))
    return old


@pytest.mark.parametrize("version", [b"\x01", b"\x7f"])
async def test_a_record_with_an_unknown_field_is_not_rewritten(server, connect, redis, version):
    north, south = await friends(connect, server)
    keys = Keys(server.key_prefix)
    attempts = {keys.of("room", north.view["room"]): north.move("ready")}
    attempts[keys.of("player", south.player["id"])] = south.ask("rename", name="Anew")
    for key, attempt in attempts.items():
        await add_field(redis, key, version)
        later = await redis.get(key)
        assert (await attempt)["reason"] == "unreadable"
        assert await redis.get(key) == later


async def test_a_result_waits_for_a_node_that_can_read_its_player(serve, connect, redis):
    server = serve()
    both = await strangers(connect, server)
    await deal(*both)
    server.kill()
    code, ids = both[0].view["room"], [client.player["id"] for client in both]
    key = Keys(server.key_prefix).of("player", ids[0])
    async with inside(server) as services:
        await resign_unrecorded(services, code)
        readable = await add_field(redis, key)
        with pytest.raises(TooNew):
            await services.results.report(f"{code}:1")
        assert (await services.lobby.place(ids[1])).room == code
        await redis.set(key, readable)
        assert await services.results.report(f"{code}:1")
        assert [(await services.players.get(each)).rating.games for each in ids] == [1, 1]


async def test_later_tickets_and_matches_are_left_in_the_lobby(serve, redis):
    server = serve()
    server.kill()
    keys, later = Keys(server.key_prefix), b"\x02" + msgpack.encode(["anything"])
    for name in ("tickets:rated", "matches"):
        await redis.hset(keys.shared(name), mapping={"later": later, "damaged": b"\x01\xc1"})
    async with inside(server) as services:
        await services.matchmaker.run("rated")
        await services.matchmaker.seat_abandoned()
    for name in ("tickets:rated", "matches"):
        assert await redis.hgetall(keys.shared(name)) == {b"later": later}


async def test_a_kind_of_room_waits_until_every_live_node_knows_it(serve, connect, redis):
    server = serve()
    player, keys = await connect(server), Keys(server.key_prefix)
    await redis.zadd(keys.shared("nodes"), {"first-release": 2**50, "older": 2**50})
    await redis.hset(keys.shared("known"), "older", "friend lobby")
    refusal = await reply_where(player, "create", lambda reply: reply["type"] == "error", bot="easy")
    assert (refusal["code"], refusal["reason"]) == ("unavailable", "upgrading")
    await player.ok("create")

    await redis.zadd(keys.shared("nodes"), {"older": 0})
    await reply_where(player, "create", lambda reply: reply["type"] == "ok", bot="easy")
    async with inside(server) as services:
        await services.store.heartbeat.now()
        with pytest.raises(NotYet):
            services.store.heartbeat.require("unheard_of")


async def test_a_new_version_is_not_stored_until_every_live_node_knows_it(redis, redis_url, key_prefix, monkeypatch):
    pets = Format("pet", Third, Version(used_by=lambda pet: pet.face is not None))
    monkeypatch.setitem(FORMATS, "pet", pets)
    store = await Store.open(redis_url, key_prefix, "later")
    try:
        records = Records(store, pets, lambda pet: None)
        await redis.zadd(store.keys.shared("nodes"), {"first-release": 2**50})
        await store.heartbeat.beat(swept=True)
        assert await records.create("rex", Third(["Rex"]))
        with pytest.raises(NotYet):
            await records.update("rex", lambda pet: Third(pet.names, "dog"))
        await redis.zrem(store.keys.shared("nodes"), "first-release")
        await store.heartbeat.beat(swept=True)
        assert store.heartbeat.alive == {"later"}
        assert await records.update("rex", lambda pet: Third(pet.names, "dog")) == Third(["Rex"], "dog")
    finally:
        await store.close()


async def test_a_damaged_player_costs_their_opponent_neither_the_game_nor_the_lobby(serve, connect, redis):
    server = serve()
    damaged, sound = await strangers(connect, server)
    await deal(damaged, sound)
    key = Keys(server.key_prefix).of("player", damaged.player["id"])
    await redis.set(key, (await redis.get(key)).replace(b"joined_at", b"joined_ax"))
    await sound.move("resign")
    assert len((await sound.ok("history"))["games"]) == 1
    assert (await sound.ok("queue"))["ticket"]

"""What a release stored must open, whole, in every later one. Each format has a sample, which never changes."""

import json
from pathlib import Path

import msgspec
import pytest

from tests.support.client import play
from tests.support.server import upcard
from upcard.lobby.matchmaker import Match
from upcard.lobby.pairing import Ticket
from upcard.players.player import Player, Stats
from upcard.rooms.finished import FinishedGame
from upcard.rooms.room import Room
from upcard.rooms.storage import ChatMessage
from upcard.rules.replay import HandRecord
from upcard.store.codec import Decoder, encode
from upcard.store.errors import Unreadable

SAMPLES = sorted(Path(__file__).parent.glob("format-*"))
RECORDS = {"room": Room, "game": FinishedGame, "player": Player}
LISTS = {"hands": HandRecord, "chat": ChatMessage}
HASHES = {"rivals": Stats, "tickets": Ticket, "matches": Match}
PASSING = {"expires_at", "clock", "connected", "devices"}  # these depend on when and how one looks


def holds(now, then):
    """Whether all that was there still is. Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) >= len(then) and all(map(holds, now, then))
    return now == then


def lasting(value):
    if isinstance(value, dict):
        return {key: lasting(each) for key, each in value.items() if key not in PASSING}
    return [lasting(each) for each in value] if isinstance(value, list) else value


@pytest.fixture(params=SAMPLES, ids=lambda folder: folder.name)
def known(request, redis_url, key_prefix):
    done = upcard("restore", request.param / "backup", redis_url=redis_url, key_prefix=key_prefix)
    assert done.returncode == 0, done.stderr
    return json.loads((request.param / "known.json").read_text())


async def test_every_record_opens_whole(known, redis, key_prefix):
    opened = set()
    async for key in redis.scan_iter(f"{key_prefix}:*", count=1000):
        kind = key.decode().split(":")[2]
        if kind in RECORDS:
            values = [(await redis.get(key))[12:]]
        elif kind in LISTS:
            values = await redis.lrange(key, 0, -1)
        else:
            values = await redis.hvals(key) if kind in HASHES else []
        for stored in values:
            again = encode(Decoder((RECORDS | LISTS | HASHES)[kind])(stored, "sample"))
            assert holds(msgspec.msgpack.decode(again[1:]), msgspec.msgpack.decode(stored[1:])), key
            opened.add(kind)
    assert opened == {*RECORDS, *LISTS, *HASHES}


async def test_players_find_all_as_they_left_it_and_play_on(known, serve, connect):
    server = serve(push=False)
    north, south = [await connect(server, token=token) for token in known["tokens"]]
    export = (await north.ok("export"))["export"]
    assert holds(export, lasting(known["export"]))
    assert (await connect(server, code=known["recovery"])).player == north.player
    assert (await north.ok("leaderboard"))["leaderboard"][0]["id"] == north.player["id"]
    for view in known["views"]:
        assert holds((await north.ok("join", room=view["room"]))["view"], lasting(view))
        if view["players"][1] and view["kind"] == "friend":
            await south.ok("join", room=view["room"])
            assert (await play(north, south))[0]["result"]["reason"] == "score"
        elif view["kind"] == "bot":
            assert (await north.play())["result"]["reason"] == "score"
        await north.ok("leave", room=view["room"])


@pytest.mark.parametrize("stored", [b"", b"\x02\x80", b"\x01\xc1", b"\x01\x80"])
def test_a_later_or_damaged_record_is_unreadable_and_not_misread(stored):
    with pytest.raises(Unreadable):
        Decoder(Room)(stored, "key")

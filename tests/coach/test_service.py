"""Replays, reviews, records and hints, asked of a real server."""

import asyncio
import json
import re

import pytest
from msgspec.structs import replace

import upcard.bots.values  # noqa: F401  Fills the cache of compiled code, so that no request waits for it.
from tests.support.client import play, sit_down
from tests.support.positions import inside
from tests.support.waiting import eventually
from upcard.coach.analysis import review_hand
from upcard.coach.replay import replay_of
from upcard.coach.totals import game_review
from upcard.notation.reader import read
from upcard.rooms.steps.playing import time_out

FIRST = {"game": 1, "hand_number": 1}


def in_play(view):
    return view["turn"] is not None


def settled(view):
    return view["settlement"] is not None


@pytest.fixture
async def friends(server, connect):
    ann, bob = await connect(server, name='Zoë "<b>" 李'), await connect(server, name="\u202eBob")
    return ann, bob, await sit_down(ann, bob, rules={"preset": "classic", "target": 1000})


async def finish(ann, bob):
    """One whole hand, and a second that is abandoned after its first draw."""
    await play(ann, bob, until=lambda view: view["hand_number"] == 2 and view["phase"] == "discard")
    await ann.move("resign")
    await bob.view_where(lambda view: view["result"])


async def test_a_hand_in_play_is_closed_and_a_settled_one_is_open(friends):
    ann, bob, room = friends
    await play(ann, bob, until=in_play)
    for kind in ("review", "replay"):
        assert (await ann.ask(kind, room=room, **FIRST))["code"] == "forbidden"
    views = await play(ann, bob, until=settled)
    await play(ann, bob, until=in_play)
    for seat, player in enumerate((ann, bob)):
        reply = await player.ok("replay", room=room, **FIRST)
        assert (reply["seat"], reply["replay"]["settlement"]) == (seat, views[seat]["settlement"])
        assert (await player.ok("review", room=room, **FIRST))["review"]["decisions"]
    later = [ann.ask(kind, room=room, game=1, hand_number=2) for kind in ("review", "replay")]
    for reply in await asyncio.gather(
        *later, *(ann.ask(kind, room=room, game=1) for kind in ("record", "review_game"))
    ):
        assert reply["code"] == "forbidden"
        assert not re.search('"[2-9ATJQK][cdhs]"|[0-9a-f]{64}', json.dumps(reply))


async def test_a_stranger_cannot_tell_a_game_from_no_game(server, connect, friends):
    ann, bob, room = friends
    await finish(ann, bob)
    stranger = await connect(server)
    asks = {"review": FIRST, "replay": FIRST, "record": {"game": 1}, "review_game": {"game": 1}, "hint": {}}
    for kind, fields in asks.items():
        real, missing = [await stranger.ask(kind, room=code, **fields) for code in (room, "0" * 13)]
        assert real["code"] == "no_room"
        assert real | {"id": None} == missing | {"id": None}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"hand_number": -1}, "bad_request"),
        ({"hand_number": 10**30}, "bad_request"),
        ({"hand_number": 0}, "forbidden"),
        ({"hand_number": 2}, "forbidden"),
        ({"game": 2}, "no_room"),
    ],
)
async def test_hands_that_never_were_are_refused(friends, fields, code):
    ann, bob, room = friends
    await play(ann, bob, until=settled)
    for kind in ("review", "replay"):
        assert (await ann.ask(kind, room=room, **FIRST | fields))["code"] == code


async def test_the_downloaded_record_verifies_and_gives_the_servers_own_review(friends):
    ann, bob, room = friends
    await finish(ann, bob)
    await ann.move("rematch")
    await bob.move("rematch")
    await play(ann, bob, until=lambda view: view["game"] == 2 and in_play(view))

    [(record, names_intact)] = read((await bob.ok("record", room=room, game=1))["record"])
    assert names_intact and record.names == (ann.player["name"], bob.player["name"])
    assert (record.result.winner, record.result.reason, len(record.hands)) == (1, "resign", 2)
    reviews = [review_hand(record, number) for number in (1, 2)]
    for number, review in enumerate(reviews, 1):
        assert (await ann.ok("review", room=room, game=1, hand_number=number))["review"] == review
        replay = (await ann.ok("replay", room=room, game=1, hand_number=number))["replay"]
        assert replay == json.loads(json.dumps(replay_of(record, number)))
    assert (await ann.ok("review_game", room=room, game=1))["review"] == game_review(reviews)


async def test_a_reviewed_game_shows_progress_and_counts_once_on_both_players_pages(friends):
    ann, bob, room = friends
    await finish(ann, bob)
    assert (await bob.ok("profile"))["profile"]["recent_games"][0]["accuracy"] is None
    seats = (await ann.ok("review_game", room=room, game=1))["review"]["seats"]
    assert [(await ann.push("progress"))["done"] for _ in range(3)] == [0, 1, 2]
    await bob.ok("review_game", room=room, game=1)
    for player, summary in zip((ann, bob), seats, strict=True):
        profile = (await player.ok("profile"))["profile"]
        assert 0 <= summary["accuracy"] <= 100
        assert [game["accuracy"] for game in profile["recent_games"]] == [summary["accuracy"]]
        losses = {habit["habit"]: habit["loss"] for habit in profile["habits"]}
        assert losses == pytest.approx(summary["habits"], abs=0.051)
        assert list(losses.values()) == sorted(losses.values(), reverse=True)


async def test_a_review_is_made_once_and_kept_for_a_while(server, redis, friends):
    ann, bob, room = friends
    await play(ann, bob, until=settled)
    for key in await redis.keys(pattern := f"{server.key_prefix}*review*"):
        await redis.delete(key)
    first, second = await asyncio.gather(*(player.ok("review", room=room, **FIRST) for player in (ann, bob)))
    assert first["review"] == second["review"]
    [key] = await redis.keys(pattern)
    assert await redis.ttl(key) > 100
    await redis.expire(key, 100)
    assert (await bob.ok("review", room=room, **FIRST))["review"] == first["review"]
    assert await redis.ttl(key) <= 100


async def test_the_clocks_moves_are_not_graded(server, connect, redis):
    ann, bob = await connect(server), await connect(server)
    room = await sit_down(ann, bob, clock={"turn": 60, "reserve": 0})
    await play(ann, bob, until=lambda view: view["phase"] == "discard")
    seat = ann.view["turn"]
    async with inside(server) as services:
        rooms = services.rooms

        def lapse(now_room, now):
            return time_out(
                replace(now_room, clock=replace(now_room.clock, ends=0)), now, rooms.timing, rooms.deals["friend"]
            )

        lapsed = await rooms.change(room, lapse)
    await ann.view_where(lambda view: view["turn"] != seat)
    await ann.move("resign")
    step = len(lapsed.game.hand.log) // 2 - 1
    assert (await ann.ok("replay", room=room, **FIRST))["replay"]["clocked"] == [step]
    review = (await ann.ok("review", room=room, **FIRST))["review"]
    *earlier, clocks = review["decisions"]
    assert (clocks["grade"], clocks["loss"], clocks["habit"], clocks["reasons"]) == ("ungraded", 0, None, [])
    assert "ungraded" not in [each["grade"] for each in earlier]
    assert review["seats"][seat]["choices"] == sum(
        each["seat"] == seat and len(each["options"]) > 1 for each in earlier
    )

    pattern = f"{server.key_prefix}*:lapses:{room}:*"
    assert await redis.keys(pattern)
    for player in (ann, bob):
        await player.ok("delete_player")

    async def is_gone():
        return not await redis.keys(pattern)

    await eventually(is_gone, "the lapses to go with their game")


async def test_no_hints_between_people(friends):
    ann, bob, room = friends
    await play(ann, bob, until=in_play)
    for player in (ann, bob):
        reply = await player.ask("hint", room=room)
        assert (reply["code"], "against a bot" in reply["message"]) == ("forbidden", True)


async def test_following_every_hint_against_a_bot_loses_nothing(server, connect):
    ann = await connect(server)
    room = (await ann.ok("create", bot="medium", rules={"target": 1000}))["view"]["room"]
    assert (await ann.ask("hint", room=room))["code"] == "forbidden"
    await ann.play(until=lambda view: view["turn"] == 0)  # The bot may end a hand before she has a turn.
    choices = 0
    while not settled(view := await ann.view_where(lambda view: view["turn"] == 0 or settled(view))):
        reply = await ann.ok("hint", room=room)
        assert reply["version"] == view["version"]
        # Live cards are all that are unseen and would serve, wherever they lie: the checker holds them to that.
        options = [option | {"gin_cards": [], "knock_cards": []} for option in reply["hint"]["options"]]
        shown = set(re.findall('"[2-9ATJQK][cdhs]"', json.dumps(options)))
        choices += len(reply["hint"]["options"]) > 1
        assert shown == {f'"{card}"' for card in view["legal"].get("discard", ())}
        assert (await ann.move(**reply["hint"]["best"]))["type"] == "ok"
    summary = (await ann.ok("review", room=room, game=1, hand_number=view["hand_number"]))["review"]["seats"][0]
    assert (summary["loss"], summary["accuracy"], summary["choices"]) == (0, 100, choices)


async def test_hints_are_rate_limited(serve, connect):
    ann = await connect(serve(rate_limits=True))
    room = (await ann.ok("create", bot="easy"))["view"]["room"]
    await ann.play(until=lambda view: view["turn"] == 0)
    for _ in range(80):
        if (reply := await ann.ask("hint", room=room))["type"] == "error":
            break
    assert (reply["code"], "hints" in reply["message"]) == ("rate_limited", True)
    assert 0 < reply["retry_after"] <= 1

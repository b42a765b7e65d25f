"""The longest games and the longest queues, asked of a real server."""

import asyncio
import json
from random import Random

import pytest
from msgspec.structs import replace

import upcard.bots.values  # noqa: F401  Fills the cache of compiled code, so that no request waits for it.
from tests.rules.tables import random_game, record_of
from tests.support.long_games import MOST_LAPS, archive, dead_hands
from tests.support.positions import inside
from tests.support.waiting import eventually
from upcard.coach import service
from upcard.coach.records import MOST_PLAYS
from upcard.net.limits import UNREAD_BYTES
from upcard.notation.notation import passage, write
from upcard.notation.reader import read
from upcard.protocol.text import ROOM_CODE_LENGTH, code_from
from upcard.rules.game import MOST_HANDS
from upcard.workers.queue import Asker


def room(name):
    return code_from(Random(name).randbytes(ROOM_CODE_LENGTH))


async def pages(client, kind, cursor=None):
    reply = await client.ok(kind, cursor=cursor)
    return [reply.get("export", reply)["games"], *(await pages(client, kind, reply["next"]) if reply["next"] else [])]


def test_a_record_written_in_passages_is_the_same_and_verifies():
    record = next(each for seed in range(50) if len((each := record_of(list(random_game(seed)))).hands) > 3)
    hands = record.hands
    earlier = [passage(replace(record, hands=hands[:1]), 0), passage(replace(record, hands=hands[1:3]), 1)]
    text = write(replace(record, hands=hands[3:]), earlier)
    assert (text, read(text)[0].record.hands) == (write(record), hands)


async def test_a_thousand_hands_are_exported_whole_and_long_games_make_short_pages(server, connect):
    ann, states = await connect(server), dead_hands(room("thousand"), MOST_HANDS)
    names = [room(f"sheet {number}") for number in range(1, 5)]
    async with inside(server) as services:
        for number, name in enumerate(names, 1):
            await archive(services, ann.player["id"], number, states, name)
        await archive(services, ann.player["id"], 5, states)
    history = await pages(ann, "history")
    assert [len(page) for page in history] == [2, 2, 1]
    assert [game["room"] for page in history for game in page] == [room("thousand"), *reversed(names)]

    exported, _ = await asyncio.gather(ann.ok("export"), ann.ok("ping"))
    assert len(json.dumps(exported)) > UNREAD_BYTES
    text = exported["export"]["games"][0]["record"]
    assert [line for line in text.splitlines() if line.startswith("Hand ")] == [
        f"Hand {state.hand_number}, dealer {'AB'[state.deal.dealer]}" for state in states
    ]


async def test_a_game_too_long_to_write_is_refused_and_keeps_nobody_from_the_rest(server, connect):
    ann, [hand] = await connect(server), dead_hands(room("circling"), 1, MOST_LAPS)
    count = MOST_PLAYS // (plays := len(hand.hand.log) // 2) + 1
    async with inside(server) as services:
        await archive(services, ann.player["id"], 1, dead_hands(room("short"), 1))
        longer = replace(hand, sheet=replace(hand.sheet, lines=hand.sheet.lines * count))
        await archive(services, ann.player["id"], 2, [longer] * count)
    for kind in ("record", "review_game"):
        reply = await ann.ask(kind, room=hand.room, game=1)
        assert (reply["reason"], reply["parts"]) == ("game_too_long", {"plays": count * plays, "most": MOST_PLAYS})
    [[too_long, short]] = await pages(ann, "export")
    assert (too_long["record"], len(too_long["sheet"]["lines"])) == ("", count)
    assert read(short["record"])[0].record.room == room("short")
    replay = (await ann.ok("replay", room=hand.room, game=1, hand_number=1))["replay"]
    assert (len(replay["positions"]), replay["hand_count"]) == (plays + 1, count)


@pytest.fixture
async def coach(server):
    async with inside(server) as services:
        yield services
        await services.engine.close()


async def free(cost):
    pass


async def test_200_reviews_all_arrive_another_address_is_not_kept_and_leavers_cost_nothing(coach, redis, monkeypatch):
    monkeypatch.setattr(service, "CACHE_PLACES", 8)
    states = next(each for seed in range(50) if len(record_of(each := list(random_game(seed))).hands) > 1)
    whole, arrived = record_of(states), []
    # Hands that are cut short before their first play are the quickest to review, and are legal under any room's code.
    hands = tuple(replace(hand, log=b"", melds=None) for hand in whole.hands[:2])

    async def review(address, player):
        record = replace(whole, room=room(f"{address} {player}"), hands=hands)
        await coach.reviews.game(record, Asker(address, str(player)), free, lambda done: None)
        arrived.append(address)

    pool = coach.engine.reviews
    wake, pool.wake = pool.wake, lambda: None
    before = set(await redis.keys(f"{coach.store.keys.prefix}*review*"))
    club = [asyncio.create_task(review("club", player)) for player in range(250)]
    await eventually(lambda: pool.queued == 500, "every hand to queue")
    for leaver in club[200:]:
        leaver.cancel()
    await eventually(lambda: pool.queued == 400, "the leavers' hands to go")
    neighbour = asyncio.create_task(review("home", 0))
    await eventually(lambda: pool.others(Asker("club", "0")) == 200, "the neighbour to queue")
    wake()
    await asyncio.gather(neighbour, *club[:200])
    assert arrived == ["home", *["club"] * 200]
    assert 0 < len(set(await redis.keys(f"{coach.store.keys.prefix}*review*")) - before) <= 8

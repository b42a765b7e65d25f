"""Deadlines on real servers."""

import asyncio

from tests.support.client import play
from tests.support.positions import deal, dump, friends, reply_where, skip_time, stored_room
from tests.support.waiting import eventually
from upcard.rooms.steps.timing import clock_due
from upcard.rules.moves import plays_in

DAY = 86_400


async def test_lapsed_turns_are_played_and_the_third_loses(server, connect):
    idle, keen = await deal(*await friends(connect, server, clock={"turn": 1, "reserve": 0}))
    end = await keen.play(knock=False)
    assert (end["result"]["winner"], end["result"]["reason"]) == (keen.view["seat"], "timeout")
    assert end["clock"]["lapses"][idle.view["seat"]] == 3


async def test_a_move_racing_its_own_timeout_happens_one_way_or_the_other(serve, connect):
    one, two = serve(), serve()

    async def race(lead_ms):
        first, _ = await deal(*await friends(connect, one, two, clock={"turn": 2, "reserve": 0}))
        view = first.view
        await asyncio.sleep((view["clock"]["left_ms"] - lead_ms) / 1000)  # the aim is the moment itself
        reply = await first.move("pass", view["version"])
        room = await stored_room(one, view["room"])
        assert [play.seat for play in plays_in(room.game.hand.log)][:2] in (
            [view["seat"]],
            [view["seat"], 1 - view["seat"]],
        )
        assert reply["view"]["clock"]["lapses"][view["seat"]] == (reply.get("code") == "stale")
        assert reply["view"]["version"] == view["version"] + 1

    await asyncio.gather(*map(race, range(-30, 30, 3)))


async def test_a_minute_with_every_server_down_is_given_back(serve, connect, redis):
    server = serve()
    first, _ = await deal(*await friends(connect, server, clock={"turn": 20, "reserve": 0}))
    room, clock = first.view["room"], f"{server.key_prefix}:{{hub}}:clock"
    server.kill()
    due = clock_due(await stored_room(server, room))
    await redis.hincrby(clock, "beat", -60_000)  # the last beat was a minute ago

    server.start()
    back = await connect(server, token=first.token)
    view = (await back.ok("join", room=room))["view"]
    assert (view["version"], view["hand"]) == (first.view["version"], first.view["hand"])
    assert view["clock"]["lapses"] == [0, 0]
    assert clock_due(await stored_room(server, room)) >= due + 5000, "the time to reconnect is given too"
    assert view["clock"]["left_ms"] > 0


async def test_everything_expires_when_it_was_said_to_and_leaves_nothing(serve, connect, redis):
    server = serve()
    done = await friends(connect, server, rules={"single_hand": True})
    await play(*done)
    await done[0].ok("say", room=done[0].view["room"], text="again soon")
    unfinished = await friends(connect, server, rules={"target": 1000})
    await play(*unfinished, until=lambda view: view["hand_number"] == 2)
    lonely = await connect(server)
    await lonely.ok("create")
    await reply_where(done[0], "history", lambda reply: reply["games"])
    codes = [client.view["room"] for client in (lonely, unfinished[0], done[0])]

    async def left():
        return [bool(await stored_room(server, code)) for code in codes]

    await skip_time(server, 7 * DAY + 60)
    assert (await lonely.push("closed"))["reason"] == "gone"
    assert await left() == [False, True, True]
    await skip_time(server, 83 * DAY)
    await unfinished[1].push("closed")
    assert await left() == [False, False, True]

    await skip_time(server, 276 * DAY)
    await done[0].push("closed")
    assert (await done[0].ok("history"))["games"], "a player who is online is visiting"
    for client in (*done, *unfinished, lonely):
        await client.close()

    async def all_away():
        return "online{hub}" not in await dump(redis, server)

    await eventually(all_away)
    await skip_time(server, 366 * DAY)

    async def all_gone():
        return set(await dump(redis, server)) == {"clock{hub}", "known{hub}", "nodes{hub}", "push_key{hub}"}

    await eventually(all_gone, "Redis to be empty")
    assert (await (await connect(server, hello=False)).ask("hello", protocol=1, token=lonely.token))[
        "code"
    ] == "bad_token"

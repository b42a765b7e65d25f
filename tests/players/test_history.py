import asyncio
from itertools import count

import pytest

from tests.support.client import play
from tests.support.positions import GIN, JUNK, deal, dump, friends, inside, reply_where, set_hands, strangers
from upcard.ratings import Rating, rate
from upcard.rooms.steps.playing import make_move
from upcard.rules.moves import Move
from upcard.store.errors import Unavailable


async def rematch(*clients):
    number = clients[0].view["game"]
    for client in clients:
        await client.view_where(lambda view: view["phase"] == "game_over")
        await client.move("rematch")
    for client in clients:
        await client.view_where(lambda view: view["game"] > number)


async def gin(server, winner, loser):
    await deal(winner, loser)
    await set_hands(server, winner, GIN, JUNK)
    await winner.move("knock", card="3h")
    await loser.view_where(lambda view: view["phase"] == "game_over")


async def test_two_friends_see_their_running_record(server, connect):
    host, guest = await friends(connect, server, rules={"single_hand": True})
    for winner, loser in ((guest, host), (host, guest)):
        await gin(server, winner, loser)
        await rematch(host, guest)
    await gin(server, host, guest)
    mine = (await host.ok("rivalry", player=guest.player["id"]))["rivalry"]
    theirs = (await guest.ok("rivalry", player=host.player["id"]))["rivalry"]
    fields = ("games", "points", "gins", "undercuts", "streak")
    assert [mine[field] for field in fields] == [[2, 1], [174, 87], [2, 1], [0, 0], 2]
    assert [theirs[field] for field in fields] == [[1, 2], [87, 174], [1, 2], [0, 0], -2]
    profile = (await host.ok("profile"))["profile"]
    assert [point["margin"] for point in profile["recent_games"]] == [-87, 87, 87]
    assert profile["rivals"] == [mine] and profile["rated_games"] == 0


async def test_a_finished_game_opens_for_its_two_players_and_is_exported(server, connect):
    host, guest = await friends(connect, server, rules={"preset": "hollywood", "target": 20})
    end, _ = await play(host, guest)
    where = {"room": end["room"], "game": 1}
    game = (await guest.ok("game", **where))["game"]
    assert (game["sheet"], game["result"], game["seat"]) == (end["sheet"], end["result"], 1)
    assert len(game["sheet"]["columns"]) == 3
    assert (await (await connect(server)).ask("game", **where))["code"] == "no_room"
    export = (await guest.ok("export"))["export"]
    assert export["games"] == [game | {"record": (await host.ok("record", **where))["record"]}]
    assert export["profile"]["name"] == "South" and export["rooms"][0]["room"] == end["room"]


async def test_history_comes_in_pages_and_is_bounded(serve, connect, redis):
    server = serve(keep_games=23)
    client = await connect(server)
    for number in range(26):
        await client.ok("create", bot="easy" if number else "medium")
        await client.move("ready")
        await client.move("resign")
        await client.ok("profile")
        await client.ok("leave", room=client.view["room"])
    first = await client.ok("history")
    second = await client.ok("history", cursor=first["next"])
    assert (len(first["games"]), len(second["games"]), second["next"]) == (20, 3, None)
    assert first["games"][0]["room"] == client.view["room"]
    profile = (await client.ok("profile"))["profile"]
    assert profile["tally"]["games"] == [0, 26] and [rival["opponent"]["bot"] for rival in profile["rivals"]] == [
        "easy"
    ]
    keys = await dump(redis, server)
    assert [sum(key.startswith(kind) for key in keys) for kind in ("game:", "hands:")] == [23, 23]


async def resign_unrecorded(services, code):
    """Store a game's last move, and none of what a node does after it."""
    timing, deals = services.rooms.timing, services.rooms.deals["lobby"]
    await services.rooms.change(code, lambda room, now: make_move(room, 0, Move("resign"), now, timing, deals))


async def test_a_crash_after_the_last_move_still_records_and_rates_the_game_once(serve, connect):
    server = serve()
    both = await strangers(connect, server)
    await deal(*both)
    server.kill()
    async with inside(server) as services:
        await resign_unrecorded(services, both[0].view["room"])
    server.start()
    for old in both:
        client = await connect(server, token=old.token)
        await reply_where(client, "history", lambda reply: reply["games"])
        profile = (await client.ok("profile"))["profile"]
        assert (sum(profile["tally"]["games"]), profile["rated_games"], len(profile["rating_history"])) == (1, 1, 1)
        assert profile["rating"]["value"] == (1500 if old.view["seat"] else rate((Rating(), Rating()), 1, 0)[0].value)


async def test_recording_may_be_cut_off_at_every_step_and_raced(serve, connect):
    server = serve()
    both = await strangers(connect, server)
    await deal(*both)
    server.kill()
    code = both[0].view["room"]
    async with inside(server) as services, inside(server) as rival:
        await resign_unrecorded(services, code)
        client = services.store.redis
        send = client.connection

        for steps in count():
            calls = count()

            def dying(address, calls=calls, steps=steps):
                if next(calls) >= steps:
                    raise Unavailable("this node is dead")
                return send(address)

            client.connection = dying
            with pytest.raises(Unavailable):
                await services.results.report(f"{code}:1")
            if (await rival.store.tickets.place(both[0].player["id"])).room is None:
                break
        client.connection = send
        await asyncio.gather(services.results.report(f"{code}:1"), rival.results.report(f"{code}:1"))
        assert steps > 8 and not await rival.results.report(f"{code}:1")
        players = [await rival.players.get(each.player["id"]) for each in both]
        assert [(player.games, player.rating.games) for player in players] == [(1, 1), (1, 1)]
        assert sorted(player.rating.value for player in players) == [rate((Rating(), Rating()), 1, 0)[0].value, 1500]

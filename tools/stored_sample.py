"""Make the stored sample of a new format: `python -m tools.stored_sample FOLDER`. A released sample is never remade."""

import asyncio
import json
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.players.test_webpush import subscription
from tests.support.client import Client, play
from tests.support.positions import change_player, deal, friends, inside, meet
from tests.support.server import Server, upcard
from upcard.lobby.matchmaker import MATCHES, Match
from upcard.ratings import Rating
from upcard.store.redis.local import LocalRedis


async def connect(server, **fields):
    return await (await Client.open(server.ws_url)).hello(**fields)


async def fill(server):
    north, south = await friends(connect, server, rules={"preset": "hollywood", "target": 30, "big_gin_bonus": 31})
    table = north.view["room"]
    await play(north, south)
    await north.ok("review_game", room=table, game=1)
    await north.ok("say", room=table, text="Encore? 🂡")
    await south.ok("say", room=table, phrase="good_game")
    await north.move("rematch")
    await south.move("rematch")
    await north.view_where(lambda view: view["game"] == 2)
    await play(north, south, until=lambda view: view["hand_number"] == 2 and view["pile_count"] > 2)
    for client in (north, south):
        await client.ok("leave", room=table)

    await change_player(server, north.player["id"], rating=Rating(1500, 90, 10, 10))
    await meet(north, south)
    await deal(north, south)
    await south.move("resign")
    await south.ok("profile")
    await north.ok("profile")
    await north.ok("create", bot="easy", rules={"preset": "oklahoma", "target": 20}, clock={"turn": 9000})
    await north.play(until=lambda view: view["phase"] == "discard" and view["turn"] == 0)
    await north.ok("create")

    waiting = [await connect(server, name=name) for name in ("East", "West", "Late")]
    await north.ok("block", player=waiting[0].player["id"])
    await waiting[0].ok("push", subscription=subscription("https://push.invalid/never-used"))
    await north.ok("link_code")
    code = (await north.ok("recovery_code"))["code"]
    for rating, client in zip((500, 2000, 3500), waiting, strict=True):
        await change_player(server, client.player["id"], rating=Rating(rating))
        await client.ok("queue")
    rooms = [room["room"] for room in (await north.ok("rooms"))["rooms"]]
    views = [(await north.ok("join", room=room))["view"] for room in rooms]
    known = {"tokens": [north.token, south.token], "recovery": code, "views": views}
    known["export"] = (await north.ok("export"))["export"]

    server.kill()
    async with inside(server) as services:
        queue, now = services.store.tickets, await services.store.heartbeat.now()
        tickets = dict(list((await queue.waiting("rated")).items())[:2])
        assert await queue.match(
            "rated", tickets, "0123456789abc", MATCHES.encode(Match("rated", tuple(tickets), now.ms)), 0
        )
    return known


def main(folder):
    assert not folder.exists(), "a sample is never remade"
    import_module("upcard.bots.strong")  # compiling the engine would outlast the wait for a review
    with TemporaryDirectory() as scratch, LocalRedis(Path(scratch)) as redis:
        with Server(Path(scratch), redis_url=redis.url, push_hosts="push.invalid") as server:
            known = asyncio.run(fill(server))
        folder.mkdir()
        done = upcard("backup", folder.resolve() / "backup", redis_url=redis.url, key_prefix=server.key_prefix)
        assert done.returncode == 0, done.stderr
    (folder / "known.json").write_text(json.dumps(known, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

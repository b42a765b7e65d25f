import asyncio
import json

import pytest

from tests.support.client import choose, play
from tests.support.positions import GIN, JUNK, deal, friends, set_hands, skip_time, stored_room
from tests.support.server import Server
from upcard.rules.cards import names_in


@pytest.fixture(scope="module")
def other(server, tmp_path_factory):
    """A second node on the same Redis."""
    with Server(tmp_path_factory.mktemp("other"), redis_url=server.redis_url, key_prefix=server.key_prefix) as node:
        yield node


async def test_two_nodes_act_as_one_and_keep_the_rules_for_a_rematch(server, other, connect):
    host, guest = await friends(connect, server, other, rules={"preset": "modern", "target": 40})
    ends = await play(host, guest)
    assert ends[0]["result"] == ends[1]["result"] and ends[0]["result"]["reason"] == "score"
    version = ends[0]["version"]
    assert "repeat" not in await host.move("rematch", version)
    assert (await host.move("rematch", version))["repeat"]
    view = (await guest.move("rematch", version))["view"]
    assert (view["game"], view["phase"], view["scores"], view["settlement"]) == (2, "waiting", [0, 0], None)
    assert view["rules"] == ends[0]["rules"] and view["commitment"] == ends[0]["commitment"]
    for kind in ("rematch", "resign", "ready"):
        assert (await guest.move(kind, version))["code"] == "stale"
    for client in (host, guest):
        versions = [message["view"]["version"] for message in client.messages if "view" in message]
        assert versions == sorted(versions)


async def test_a_move_sent_twice_or_late_applies_once(server, other, connect):
    first, second = await deal(*await friends(connect, server, other))
    tab = await connect(other if first.view["seat"] == 0 else server, token=first.token)
    version = (await tab.ok("join", room=first.view["room"]))["view"]["version"]
    replies = await asyncio.gather(*(client.move("draw_discard", version) for client in (first, tab, first, tab)))
    assert sorted(reply.get("code", "ok") for reply in replies) == ["ok", "stale", "stale", "stale"]
    assert {len(reply["view"]["hand"]) for reply in replies} == {11}
    await first.move("discard", card=first.view["legal"]["discard"][0])
    await second.view_where(lambda view: view["turn"] == view["seat"])
    await second.move("draw_stock")
    await second.move("discard", card=second.view["legal"]["discard"][0])
    late = await first.move("draw_discard", version)
    assert late["code"] == "stale" and len(late["view"]["hand"]) == 10
    assert (await first.move("draw_stock", late["view"]["version"] + 1))["code"] == "stale"


async def test_ready_and_resign_may_cross_the_opponents_move(server, connect):
    host, guest = await friends(connect, server)
    version = host.view["version"]
    await host.move("ready", version, entropy="aa")
    again = await host.move("ready", version, entropy="bb")
    assert again["repeat"] and again["view"]["version"] == version + 1 and "ready" not in again["view"]["legal"]
    assert (await guest.move("ready", version))["view"]["phase"] == "upcard"
    assert (await guest.move("ready", version))["code"] == "stale"
    view = (await host.move("resign", version))["view"]
    assert (view["result"]["winner"], view["result"]["reason"]) == (1, "resign")
    assert (view["settlement"]["outcome"], view["settlement"]["deal"]["entropy"]) == ("abandoned", ["aa", ""])


async def test_an_illegal_move_names_the_rule_and_changes_nothing(server, connect):
    first, second = await deal(*await friends(connect, server))
    upcard = first.view["top_discard"]
    await first.move("draw_discard")
    await second.view_where(lambda view: view["phase"] == "discard")
    before = await stored_room(server, first.view["room"])
    assert (await first.move("discard", card=upcard))["message"] == "You just took that card from the pile."
    assert (await second.move("draw_stock"))["message"] == "It is not your turn."
    hidden, in_stock = second.view["hand"][0], names_in(1 << before.game.hand.stock[0])[0]
    probes = [(await first.move("discard", card=card))["message"] for card in (hidden, in_stock)]
    assert probes == ["You do not hold that card."] * 2
    assert (await first.move("claim"))["code"] == "illegal_move"
    assert await stored_room(server, first.view["room"]) == before


async def test_a_knock_offers_its_spreads_and_takes_the_one_named(server, connect):
    host, guest = await friends(connect, server)
    await deal(host, guest)
    view = await set_hands(server, host, "2c 3c 4c 5c Kd Kh Ks Ad As 2h 9s", "6c 7c Qd Qh Qs Jd Jh Js Ah 2s")
    knock = next(knock for knock in view["knocks"] if knock["card"] == "9s")
    assert [spread["deadwood"] for spread in knock["spreads"]] == [4, 6, 9]
    twice = await host.move("knock", card="9s", melds=[["2c", "3c", "4c", "4c"], ["Kd", "Kh", "Ks"]])
    assert twice["code"] == "illegal_move"
    settlement = (await host.move("knock", card="9s", melds=knock["spreads"][2]["melds"]))["view"]["settlement"]
    assert (settlement["outcome"], settlement["points"]) == ("knock", 7)


async def test_nothing_said_during_a_hand_holds_a_hidden_card_or_the_secret(server, connect):
    host, guest = await friends(connect, server, rules={"open_pile": True})
    first, second = await deal(host, guest)
    await first.move("pass")
    await second.view_where(lambda view: view["turn"] == view["seat"])
    await second.move("pass")
    await first.view_where(lambda view: view["phase"] == "draw")
    await first.move("draw_stock")
    room = first.view["room"]
    for type in ("join", "peek", "rooms", "export", "history", "profile", "game", "replay", "review", "record", "hint"):
        await second.ask(type, room=room, game=1, hand_number=1)
    game, heard = (await stored_room(server, room)).game, json.dumps(second.messages)
    hidden = names_in(game.hand.hands[first.view["seat"]] | sum(1 << card for card in game.hand.stock))
    assert len(hidden) == 41 and not [card for card in hidden if f'"{card}"' in heard or f" {card} " in heard]
    assert game.deal.secret.hex() not in heard + repr(game)


async def test_every_tab_stays_live_and_only_the_last_to_close_is_an_absence(server, other, connect):
    host, guest = await friends(connect, server)
    await deal(host, guest)
    room, version = host.view["room"], host.view["version"]
    tabs = [await connect(node, token=guest.token) for node in (server, other)]
    for tab in tabs:
        assert (await tab.ok("join", room=room))["view"]["seat"] == 1
    await guest.close()
    await tabs[0].ok("leave", room=room)
    view = await set_hands(server, host, GIN, JUNK)
    assert (await tabs[1].view_where(lambda seen: seen["version"] == view["version"]))["hand"] != view["hand"]
    assert all(m["view"]["players"][1]["connected"] for m in host.messages[2:] if "view" in m)
    await tabs[1].close()
    assert (await host.view_where(lambda view: not view["players"][1]["connected"]))["version"] == version + 1


@pytest.mark.parametrize("rules", [{"target": 30}, {"preset": "oklahoma", "fiftieth_card": True, "single_hand": True}])
async def test_a_bot_plays_a_game_and_takes_a_rematch(server, connect, rules):
    client = await connect(server)
    view = (await client.ok("create", bot="Medium", rules=rules))["view"]
    assert view["players"][1] | {"id": ""} == {
        "id": "",
        "name": "Medium",
        "bot": "medium",
        "connected": True,
        "rating": None,
    }
    end = await client.play()
    assert end["result"]["reason"] == "score" and end["settlement"]["deal"]["entropy"][1] == ""
    assert (await client.move("rematch"))["view"]["game"] == 2


async def test_a_bot_resumes_its_turn_after_a_kill(serve, connect):
    slow = serve(bot_delay=60)
    client = await connect(slow)
    room = (await client.ok("create", bot="easy", rules={"preset": "online"}))["view"]["room"]
    before = await client.play(until=lambda view: view["turn"] == 1)
    slow.kill()
    await skip_time(slow, 200)
    client = await connect(serve(), token=client.token)
    assert client.welcome["rooms"] == [room]
    await client.ok("join", room=room)
    after = await client.view_where(choose)
    assert after["version"] > before["version"] and after["rules"] == before["rules"]
    assert sorted(after["hand"]) == sorted(before["hand"])


async def test_joining_gives_the_public_plays_of_the_hand_so_far(server, connect):
    clients = await friends(connect, server)
    room = clients[0].view["room"]
    assert (await clients[0].ok("join", room=room))["plays"] == []
    await deal(*clients)
    made = []
    while len(made) < 8:
        views = [(await client.ok("join", room=room))["view"] for client in clients]
        seat = views[0]["turn"]
        view, move = views[seat], choose(views[seat], knock=False)
        assert (await clients[seat].move(**move))["type"] == "ok"
        card = view["top_discard"] if move["kind"] == "draw_discard" else move.get("card")
        made.append({"seat": seat, "kind": move["kind"], "card": card})
        assert [(await client.ok("join", room=room))["plays"] for client in clients] == [made, made]

import asyncio

import pytest

from tests.support.positions import deal, friends, reply_where, stored_room


async def test_a_third_person_learns_nothing(server, connect):
    host, guest = await friends(connect, server)
    third, room = await connect(server), host.view["room"]
    fields = {"version": 2, "move": {"kind": "ready"}, "text": "hi", "game": 1, "hand_number": 1}
    for type in ("join", "peek", "move", "say", "cancel", "free_seat", "game", "replay", "review", "record", "hint"):
        real, fake = [await third.ask(type, room=code, **fields) for code in (room, "0123456789abc")]
        assert real["code"] == "no_room" and real | {"id": 0} == fake | {"id": 0}
    await deal(host, guest)
    await third.ok("ping")
    assert all("id" in message and "view" not in message for message in third.messages)


async def test_of_several_who_follow_one_link_one_is_seated(server, connect):
    host, *others = [await connect(server) for _ in range(6)]
    room = (await host.ok("create"))["view"]["room"]
    replies = await asyncio.gather(*(other.ask("join", room=room) for other in others))
    assert sorted(reply.get("code", "ok") for reply in replies) == ["no_room"] * 4 + ["ok"]
    listed = [(await connect(server, token=other.token)).welcome["rooms"] for other in others]
    assert sorted(listed) == [[], [], [], [], [room]]


async def test_reading_the_invitation_takes_no_seat(server, connect):
    host, guest = await connect(server, name="North"), await connect(server)
    room = (await host.ok("create", rules={"preset": " Oklahoma", "open_pile": True}, clock=True))["view"]["room"]
    invitation = (await guest.ok("peek", room=f"{server.url}/r/{room.upper()}"))["invitation"]
    assert (invitation["host"], invitation["clock"]) == ("North", {"turn": 30, "reserve": 90})
    assert invitation["rules"] == host.view["rules"]
    assert (invitation["rules"]["knock_limit"], invitation["rules"]["open_pile"]) == ("upcard", True)
    assert (await guest.ask("join", room=room, sit=False))["code"] == "no_room"
    assert (await stored_room(server, room)).seats[1] is None
    assert (await host.ok("peek", room=room))["invitation"] is None


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"preset": "canasta"}, "canasta"),
        ({"target": 0}, "target"),
        ({"jokers": True}, "jokers"),
        ({"preset": "hollywood", "single_hand": True}, "single_hand contradicts hollywood"),
    ],
)
async def test_bad_rules_are_refused_by_name(server, connect, rules, named):
    client = await connect(server)
    reply = await client.ask("create", rules=rules)
    assert reply["code"] == "bad_request" and named in reply["message"]
    assert (await client.ok("rooms"))["rooms"] == []


async def test_the_host_frees_the_seat_and_the_next_guest_starts_clean(server, connect):
    host, guest = await friends(connect, server)
    room, commitment = host.view["room"], host.view["commitment"]
    assert (await guest.move("ready", entropy="ab"))["view"]["ready"] == [False, True]
    await guest.ok("say", room=room, text="psst")
    assert (await guest.ask("free_seat", room=room))["code"] == "forbidden"
    view = (await host.ok("free_seat", room=room))["view"]
    assert view["players"][1] is None and view["commitment"] != commitment
    assert (await guest.push("closed"))["reason"] == "freed"
    assert (await guest.move("resign"))["code"] == "no_room"
    joined = await (await connect(server)).ok("join", room=room)
    assert joined["chat"] == [] and joined["view"]["ready"] == [False, False]


async def test_the_host_cancels_until_the_first_deal(server, connect):
    host, guest = await friends(connect, server)
    await host.ok("cancel", room=host.view["room"])
    assert (await guest.push("closed"))["reason"] == "gone"
    assert await stored_room(server, host.view["room"]) is None

    host, guest = await friends(connect, server)
    await deal(host, guest)
    for type in ("cancel", "free_seat"):
        assert "too late" in (await host.ask(type, room=host.view["room"]))["message"]


async def test_games_that_wait_for_the_player_are_listed_first(server, connect):
    host, guest = await friends(connect, server)
    first, _ = await deal(host, guest)
    waiting_for_me = first.view["room"]
    unjoined = (await first.ok("create"))["view"]["room"]
    rooms = (await reply_where(first, "rooms", lambda reply: len(reply["rooms"]) == 2))["rooms"]
    assert [(room["room"], room["your_turn"]) for room in rooms] == [(waiting_for_me, True), (unjoined, False)]
    assert (await connect(server, token=first.token)).welcome["rooms"] == [waiting_for_me, unjoined]
    days = [round((room["expires_at"] - room["moved_at"]) / 86_400) for room in rooms]
    assert days == [90, 7]


async def test_a_guest_cannot_keep_the_seat_by_resigning_before_the_deal(server, connect):
    host, guest = await friends(connect, server)
    assert (await guest.move("resign"))["view"]["phase"] == "game_over"
    view = (await host.ok("free_seat", room=host.view["room"]))["view"]
    assert (view["players"][1], view["phase"], view["game"]) == (None, "waiting", 1)

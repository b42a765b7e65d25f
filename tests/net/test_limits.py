import asyncio
import json
import socket
import sys
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.client import Client, play, sit_down
from tests.support.positions import friends, inside
from tests.support.server import Server, free_port, http_get
from tests.support.waiting import eventually
from upcard.rooms.steps.playing import make_move
from upcard.rooms.steps.timing import Timing
from upcard.rules.deal import RandomDeals
from upcard.rules.knowledge import knowledge_in, plain_move
from upcard.rules.moves import Move

HOMES = count(1)


@pytest.fixture(scope="module")
def limited(tmp_path_factory, redis_url):
    settings = {"connections_per_address": 4, "guests_per_address": 5, "rooms_per_player": 2, "hello_seconds": 600}
    with Server(
        tmp_path_factory.mktemp("limited"),
        redis_url=redis_url,
        rate_limits=True,
        trusted_proxies="127.0.0.1",
        **settings,
    ) as node:
        yield node


@pytest.fixture
async def home(limited):
    """Opens connections that the proxy says are from an address of this test's own."""
    clients, own = [], f"2001:db8:{next(HOMES)}::1"

    async def open_client(hello=True, address=own, **fields):
        clients.append(client := await Client.open(limited.ws_url, additional_headers={"X-Forwarded-For": address}))
        return await client.hello(**fields) if hello else client

    yield open_client
    for client in clients:
        await client.close()


async def until_refused(client, type, most, **fields):
    """How many requests were let through before the first refusal for rate."""
    for passed in range(most + 1):
        reply = await client.ask(type, **fields)
        if reply.get("code") == "rate_limited":
            assert reply["retry_after"] > 0
            return passed
    raise AssertionError(f"{type} was never limited")


async def close_code(client):
    await eventually(lambda: client.closed)
    return client.socket.close_code


async def test_a_message_over_4_kib_closes_the_connection(server, connect):
    client = await connect(server)
    padding = 4096 - len(json.dumps({"type": "ping", "id": "2", "padding": ""}))
    await client.ok("ping", padding="x" * padding)
    await client.socket.send("x" * 4097)
    assert await close_code(client) == 1009


def test_other_apps_cookies_do_not_shut_a_player_out(server):
    statuses = [server.get("/", {"Cookie": f"other={'x' * size}"}).status for size in (16_000, 16_400)]
    assert statuses == [200, 431]


async def test_a_foreign_origin_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        await Client.open(server.ws_url, origin="https://evil.example")
    client = await Client.open(server.ws_url, origin=server.url)
    assert "default-src" in client.socket.response.headers["Content-Security-Policy"]
    await client.close()


@pytest.mark.parametrize(("path", "status"), [("/healthz", 200), ("/readyz", 200), ("/ws", 426), ("/metrics", 404)])
def test_every_response_has_the_security_headers(server, path, status):
    response = server.get(path)
    assert (response.status, response.headers["X-Content-Type-Options"]) == (status, "nosniff")


async def test_hello_comes_first_and_only_once(server, connect):
    client = await connect(server, hello=False)
    assert (await client.ask("create"))["message"] == "Send hello first."
    await client.hello()
    assert (await client.ask("hello", protocol=1))["code"] == "bad_request"


async def test_a_socket_that_never_says_hello_is_closed(serve, connect):
    server = serve(hello_seconds=2)
    polite, silent = await connect(server), await connect(server, hello=False)
    assert await close_code(silent) == 1008
    await polite.ok("ping")


async def test_connections_per_address(home):
    clients = [await home() for _ in range(4)]
    with pytest.raises(InvalidStatus, match="429"):
        await home()
    await home(address="192.0.2.1")
    await clients[0].close()

    async def gets_in():
        with suppress(InvalidStatus):
            return await home(token=clients[0].token)

    assert (await eventually(gets_in)).player == clients[0].player


async def test_new_guests_per_address(home):
    for _ in range(5):
        await (guest := await home()).socket.close()
    late = await home(hello=False)
    assert await until_refused(late, "hello", 0, protocol=1) == 0
    assert (await late.hello(token=guest.token)).player == guest.player


async def test_open_rooms_per_player(home):
    client = await home()
    first = (await client.ok("create"))["view"]["room"]
    for bot in ("easy", "easy", None):
        await client.ok("create", bot=bot)
    assert [(await client.ask("create", bot=bot))["code"] for bot in ("easy", None)] == ["too_many"] * 2
    await client.ok("cancel", room=first)
    await client.ok("create")


async def test_guessing_rooms_hides_free_seats_but_never_ones_own(home):
    guesser, host = await home(), await home(address="192.0.2.2")
    own, free = [(await client.ok("create"))["view"]["room"] for client in (guesser, host)]
    assert await until_refused(guesser, "join", 70, room="0000000000000") >= 60
    assert (await guesser.ask("join", room=free))["code"] == "rate_limited"
    await guesser.ok("join", room=own)


async def test_wrong_tokens_and_codes(home):
    player = await home()
    code = (await player.ok("recovery_code"))["code"]
    guesser = await home(hello=False)
    assert await until_refused(guesser, "hello", 21, protocol=1, code="0" * 24) == 20
    assert (await guesser.hello(code=code)).player == player.player
    guesser = await home(hello=False)
    assert await until_refused(guesser, "hello", 70, protocol=1, token="0" * 40) >= 60
    assert (await home(token=player.token)).player == player.player


async def test_chat_rate(home):
    host, guest = await home(), await home()
    assert await until_refused(host, "say", 12, room=await sit_down(host, guest), text="hi") >= 8


async def test_a_flood_is_refused_and_then_closed(home):
    client = await home()
    with suppress(ConnectionClosed):
        for number in range(1000):
            await client.socket.send(json.dumps({"type": "ping", "id": f"p{number}"}))
    assert await close_code(client) in (1008, 1006)
    refused = next(message for message in client.messages if message["type"] == "error")
    assert refused["code"] == "rate_limited" and int(refused["id"][1:]) >= 99


async def test_a_reader_that_stops_reading_is_cut_off_and_holds_nobody_up(server, connect):
    host, guest = await friends(connect, server)
    room = host.view["room"]
    await guest.close()
    for _ in range(50):
        await host.ok("say", room=room, text="x" * 300)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    stuck = await open_socket(server.ws_url, sock=narrow, proxy=None)
    for request in ({"type": "hello", "protocol": 1, "token": guest.token}, {"type": "join", "room": room}):
        await stuck.send(json.dumps({"id": "1", **request}))
        await stuck.recv()
    await host.view_where(lambda view: view["players"][1]["connected"])
    stuck.transport.pause_reading()
    with suppress(ConnectionClosed):
        for _ in range(600):  # 20 kB of reply each
            await stuck.send(json.dumps({"type": "join", "id": "1", "room": room}))
    await host.view_where(lambda view: not view["players"][1]["connected"])
    stuck.transport.abort()
    await host.ok("ping")


async def test_metrics_are_served_on_their_own_port(serve, connect):
    server = serve(metrics_port=free_port(), bot_delay=60)
    client = await connect(server)
    await client.ok("create", bot="easy")
    await client.move("ready")
    text = (await asyncio.to_thread(http_get, server.settings["metrics_port"], "/metrics")).body.decode()
    values = dict(line.rsplit(" ", 1) for line in text.splitlines() if not line.startswith("#"))
    for name in ("upcard_connections", "upcard_rooms", "upcard_move_seconds_count", "upcard_redis_up"):
        assert float(values[name]) == 1, name
    assert float(values['upcard_move_seconds_bucket{le="+Inf"}']) == 1 and float(values["upcard_move_seconds_sum"]) > 0


async def test_a_flood_is_closed_even_if_some_of_it_gets_through(home):
    client = await home()
    with suppress(ConnectionClosed):
        for _ in range(20):
            for _ in range(100):
                await client.socket.send('{"type": "ping", "id": "p"}')
            await asyncio.sleep(0.03)  # long enough to earn one more message
    assert await close_code(client) in (1008, 1006)


@pytest.mark.parametrize(
    "frames",
    [[(0x89, b"ping")] * 1000, [(0x01, b"{"), *[(0x00, b"")] * 10]],
    ids=["pings", "a message that never ends"],
)
async def test_frames_that_make_no_message_are_limited_too(home, frames):
    client = await home()
    await client.socket.send(['{"type": "ping", ', '"id": "in parts"}'])
    await client.until(lambda: client.messages[-1]["id"] == "in parts")
    client.socket.transport.write(b"".join(bytes((head, 0x80 | len(data), 0, 0, 0, 0)) + data for head, data in frames))
    await eventually(lambda: client.closed)


async def test_finished_rooms_are_the_first_to_be_no_longer_followed(home):
    host, guest = await home(), await home()
    room = await sit_down(host, guest)
    for _ in range(50):
        await host.ok("create", bot="easy")
        while (reply := await host.move("resign")).get("code") == "rate_limited":
            await asyncio.sleep(reply["retry_after"])
        await asyncio.sleep(0.01)  # to stay within the rate of messages
    await guest.move("ready")
    await host.view_where(lambda view: view["room"] == room)


def longest_hand(room, now):
    """Both take from the pile for as long as the rules allow."""
    deals = RandomDeals(Random(0).randbytes)
    for seat in (0, 1):
        room = make_move(room, seat, Move("ready"), now, Timing(), deals)
    while hand := room.game.in_play:
        known = knowledge_in(room.game, hand.turn)
        circling = "draw_discard" in known.legal and hand.pile_turns < 19
        room = make_move(room, hand.turn, Move("draw_discard") if circling else plain_move(known), now, Timing(), deals)
    return room


async def test_a_very_long_game_cannot_keep_the_server_busy_writing_it_out(limited, home):
    host, guest = await home(), await home()
    room = await sit_down(host, guest)
    async with inside(limited) as services:
        for _ in range(5):
            await services.rooms.change(room, longest_hand)
    await host.move("resign")
    assert await until_refused(host, "record", 90, room=room, game=1) >= 17
    assert (await guest.ok("export"))["export"]["games"]


@pytest.fixture(scope="module")
def ordinary(tmp_path_factory, redis_url):
    """With every limit as it is by default."""
    with Server(tmp_path_factory.mktemp("ordinary"), redis_url=redis_url, rate_limits=True) as node:
        yield node


async def test_a_club_of_sixty_with_one_clumsy_member_meets_no_limit(ordinary, connect):
    clumsy, *members = await asyncio.gather(*(connect(ordinary) for _ in range(61)))
    taken = await sit_down(members[0], members[1])
    assert await until_refused(clumsy, "join", 70, room="0000000000000") >= 60

    async def evening(host, guest):
        for _ in range(12):
            assert (await guest.ask("peek", room=taken)).get("code") in ("no_room", None)
        room = await sit_down(host, guest)
        for member in (host, guest):
            await member.move("ready")
            await member.ok("say", room=room, text="Good evening! " * 20)
        await host.view_where(lambda view: view["room"] == room and view["hand"])
        await host.move("resign")
        for member in (host, guest):
            for type in ("rooms", "lobby", "profile", "history", "export"):
                await member.ok(type)
            await member.ok("record", room=room, game=1)

    await asyncio.gather(*map(evening, members[::2], members[1::2]))
    assert [m for member in members for m in member.messages if m.get("code") == "rate_limited"] == []


async def test_reopening_a_taken_invitation_is_no_guess(home):
    late = await home()
    taken = await sit_down(await home(), await home())
    assert {(await late.ask("join", room=taken))["code"] for _ in range(70)} == {"no_room"}


async def crowd_on_one_address(home, count):
    """Guests whom an address has gathered over time, each on a connection of their own in turn."""
    for number in range(count):
        guest = await home(address=f"2001:db8:{next(HOMES)}::1")
        await guest.close()
        member = await home(token=guest.token)
        yield number, member
        await member.close()


async def test_many_guests_cannot_ask_for_more_than_their_address_may(home):
    async for _, guest in crowd_on_one_address(home, 200):
        replies = await asyncio.gather(*(guest.ask("block", player="nobody") for _ in range(30)))
        if refusals := [reply for reply in replies if reply.get("code") == "rate_limited"]:
            break
    assert {refusal["reason"] for refusal in refusals} == {"work_rate"}
    await (await home(address="192.0.2.9")).ok("rename", name="Elsewhere")


def test_a_proxy_that_is_not_trusted_is_named_in_the_log_once(ordinary, limited):
    def named(node):
        return [event["proxy"] for event in node.events() if "UPCARD_TRUSTED_PROXIES" in event["event"]]

    ordinary.get("/")
    assert named(ordinary) == []
    for node in (ordinary, limited) * 2:
        node.get("/", {"X-Forwarded-For": "203.0.113.9"})
    assert (named(ordinary), named(limited)) == (["127.0.0.1"], [])


async def test_what_an_address_stores_is_capped_and_games_in_play_go_on(serve, connect):
    """At prices so high that a player has two games and two lines a day, and an address forty and then some."""
    dear = "from upcard.net import limits; limits.GAME_BYTES, limits.LINE_BYTES = 450_000, 90_000"
    node = serve(rate_limits=True, command=(sys.executable, "-c", f"{dear}; from upcard.cli.main import main; main()"))
    guests, made, said = [await connect(node) for _ in range(25)], [], []
    room = (await guests[0].ok("create", bot="easy"))["view"]["room"]
    await guests[0].move("ready")
    for guest in guests[1:]:
        made += [await guest.ask("create", bot="easy") for _ in range(3)]
        if guest.view:
            said += [await guest.ask("say", room=guest.view["room"], phrase="hello") for _ in range(3)]
    assert Counter(reply.get("reason") for reply in made) == {None: 43, "storage_rate": 29}
    assert Counter(reply.get("reason") for reply in said) == {None: 44, "storage_rate": 22}
    assert (await guests[-1].ask("queue"))["reason"] == "storage_rate"
    last, *_ = await play(guests[0], until=lambda view: view["settlement"])
    assert last["room"] == room

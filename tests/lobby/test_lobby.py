import asyncio
import time
from collections import Counter
from itertools import dropwhile

import pytest

from tests.support.client import play
from tests.support.positions import (
    GIN,
    JUNK,
    change_player,
    deal,
    friends,
    inside,
    meet,
    reply_where,
    set_hands,
    skip_time,
    stored_room,
    strangers,
)
from tests.support.server import Server
from tests.support.waiting import eventually
from upcard.lobby.matchmaker import MATCHES, Match
from upcard.players.player import MOST_BLOCKED
from upcard.players.stats import DAY
from upcard.ratings import Rating, rate
from upcard.timestamp import Timestamp


@pytest.fixture(scope="module")
def nodes(tmp_path_factory, redis_url):
    """Two nodes with a lobby of their own. Each test's tickets die with its connections."""
    folder = tmp_path_factory.mktemp("lobby")
    with (
        Server(folder, redis_url=redis_url) as one,
        Server(folder, redis_url=redis_url, key_prefix=one.key_prefix) as two,
    ):
        yield one, two


@pytest.fixture
async def lobby(nodes, connect):
    """The two nodes, once the players of the test before have gone."""
    watcher = await connect(nodes[0])
    await lobby_where(watcher, online=1, playing=0)
    await watcher.socket.close()
    return nodes


async def lobby_where(client, **wanted):
    return (await reply_where(client, "lobby", lambda reply: reply["lobby"] == reply["lobby"] | wanted))["lobby"]


def waiting(rated, casual=0):
    return {"rated": rated, "casual": casual}


async def resign(loser, *others):
    await loser.move("resign")
    for client in (loser, *others):
        await client.view_where(lambda view: view["phase"] == "game_over")
        await client.ok("profile")  # this waits until the game is recorded
        await client.ok("leave", room=client.view["room"])


async def test_200_players_on_two_nodes_are_each_paired_exactly_once(lobby, connect):
    clients = await asyncio.gather(*(connect(lobby[number % 2]) for number in range(200)))
    await asyncio.gather(*(client.ok("queue") for client in clients))
    rooms = [push["room"] for push in await asyncio.gather(*(client.push("matched") for client in clients))]
    assert set(Counter(rooms).values()) == {2}
    replies = await asyncio.gather(*(client.ok("join", room=room) for client, room in zip(clients, rooms, strict=True)))
    assert len({(reply["view"]["room"], reply["view"]["seat"]) for reply in replies}) == 200
    await lobby_where(clients[0], online=200, playing=200, waiting=waiting(0))
    assert all(sum(message["type"] == "matched" for message in client.messages) == 1 for client in clients)


async def test_taps_and_tabs_make_one_ticket_which_dies_with_the_last_connection(lobby, connect):
    player, watcher = await connect(lobby[0]), await connect(lobby[1])
    tab = await connect(lobby[1], token=player.token)
    await asyncio.gather(player.ok("queue"), player.ok("queue"), tab.ok("queue"))
    await lobby_where(watcher, online=2, waiting=waiting(1))
    assert (await player.ok("queue", pool="Casual"))["ticket"]["bot"] == "medium"
    await tab.until(lambda: [m for m in tab.messages if m["type"] == "ticket" and m["ticket"]["pool"] == "casual"])
    await player.close()
    await tab.ok("create", bot="medium")  # a game against a bot does not cost the place
    await lobby_where(watcher, online=2, playing=1, waiting=waiting(0, 1))
    await tab.close()
    await lobby_where(watcher, online=1, waiting=waiting(0))


async def test_a_rated_game_from_queue_to_rating(lobby, connect):
    east, west = await strangers(connect, *lobby)
    view = east.view
    assert (view["rated"], view["rules"]["target"], view["clock"]["turn"], view["clock"]["reserve"]) == (
        True,
        100,
        30,
        90,
    )
    assert view["players"][0]["rating"] == {"value": 1500, "provisional": True}
    assert (await east.ok("queue"))["ticket"] is None
    assert (await east.push("matched"))["room"] == view["room"]
    assert (await east.ask("say", room=view["room"], text="hi"))["code"] == "forbidden"
    await east.ok("say", room=view["room"], phrase="hello")

    end, _ = await play(east, west)
    changes = end["result"]["rating_changes"]
    assert changes[end["result"]["winner"]] > 0 == sum(changes)
    assert (await east.ok("profile"))["profile"]["rating"]["value"] == 1500 + changes[view["seat"]]
    assert (await east.ok("queue"))["ticket"]["pool"] == "rated"


async def test_the_same_pair_earns_less_and_casual_games_and_rematches_nothing(lobby, connect):
    east, west = await strangers(connect, *lobby, pool="casual")
    end, _ = await play(east, west)
    assert end["result"]["rating_changes"] is None and sum(end["hands_won"]) == 1
    gains = []
    for _ in range(2):
        for client in (east, west):
            await client.ok("profile")
            await change_player(lobby[0], client.player["id"], rating=Rating(), last_opponent="")
        await meet(east, west)
        end, _ = await play(east, west)
        gains.append(max(end["result"]["rating_changes"]))
    assert gains[0] > gains[1] > 0
    await east.move("rematch")
    assert not (await west.move("rematch"))["view"]["rated"]
    await east.view_where(lambda view: view["game"] == 2)
    await deal(east, west)
    assert (await west.move("resign"))["view"]["result"]["rating_changes"] is None


async def test_cancelling_while_being_paired_ends_one_way_for_both(lobby, connect):
    for delay in range(12):
        stayer, quitter = await connect(lobby[0]), await connect(lobby[1])
        await quitter.ok("queue")
        queued = asyncio.create_task(stayer.ok("queue"))
        for _ in range(delay):
            await quitter.ok("ping")
        room = (await quitter.ok("unqueue"))["room"]
        await queued
        assert (await stayer.ok("unqueue"))["room"] == room
        if room:
            assert [(await client.push("matched"))["room"] for client in (stayer, quitter)] == [room, room]


async def test_a_blocked_player_is_never_met(lobby, connect):
    blocker, blocked, third = [await connect(lobby[0]) for _ in range(3)]
    await blocker.ok("queue")
    await blocker.ok("block", player=blocked.player["id"])
    await blocked.ok("queue")
    await third.ok("queue")
    room = (await third.push("matched"))["room"]
    places = [(await client.ok("lobby"))["lobby"]["room"] for client in (blocker, blocked)]
    assert set(places) == {room, None}
    assert (await blocker.ok("profile"))["profile"]["blocked"] == [blocked.player]
    await blocker.ok("unblock", player=blocked.player["id"])
    assert (await blocker.ok("profile"))["profile"]["blocked"] == []


async def test_a_no_show_voids_the_game_and_a_second_earns_a_wait(lobby, connect):
    keen, absent = await connect(lobby[0]), await connect(lobby[1])
    await keen.ok("queue")
    for _ in range(2):
        await absent.ok("queue")
        room = (await keen.push("matched"))["room"]
        await keen.ok("join", room=room)
        await skip_time(lobby[0], 21)
        end = await keen.view_where(lambda view: view["phase"] == "game_over")
        assert (end["result"]["reason"], end["result"]["rating_changes"]) == ("void", None)
        assert (await lobby_where(keen, room=None, waiting=waiting(1)))["ticket"]
        await lobby_where(absent, room=None)
    refusal = await absent.ask("queue")
    assert refusal["code"] == "rate_limited" and 30 < refusal["retry_after"] <= 60
    assert (await keen.ok("history"))["games"] == []

    distant = await connect(lobby[1])
    await change_player(lobby[0], distant.player["id"], rating=Rating(2400))
    await distant.ok("queue")
    assert (await keen.push("matched", patience=20))["room"] == (await distant.push("matched"))["room"]


async def test_a_leaver_loses_to_a_claim_and_private_games_never_count(lobby, connect):
    stayer, leaver = await strangers(connect, *lobby)
    await deal(stayer, leaver)
    await leaver.close()
    assert (await stayer.view_where(lambda view: view["claim_in_ms"]))["claim_in_ms"] > 50_000
    assert (await stayer.move("claim"))["code"] == "illegal_move"
    await skip_time(lobby[0], 60)
    await stayer.view_where(lambda view: "claim" in view["legal"])
    result = (await stayer.move("claim"))["view"]["result"]
    assert (result["winner"], result["reason"]) == (stayer.view["seat"], "left")
    await stayer.ok("profile")

    idle, keen = await deal(*await friends(connect, lobby[0], clock={"turn": 1, "reserve": 0}))
    assert (await keen.play(knock=False))["result"]["reason"] == "timeout"
    await keen.ok("profile")
    async with inside(lobby[0]) as services:
        strikes = [(await services.players.get(client.player["id"])).strikes for client in (leaver, stayer, idle)]
    assert list(map(len, strikes)) == [1, 0, 0]


async def test_only_settled_ratings_are_on_the_leaderboard(lobby, connect):
    veteran, novice = await connect(lobby[0], name="Veteran"), await connect(lobby[1])
    while not (veteran.view and min(veteran.view["hands_won"]) and sum(veteran.view["hands_won"]) >= 3):
        await change_player(lobby[0], veteran.player["id"], rating=Rating(1520, 90, 9, 9), met=(), last_opponent="")
        await change_player(lobby[0], novice.player["id"], rating=Rating(1500, 160, 3, 3), met=(), last_opponent="")
        await change_player(lobby[0], novice.player["id"], joined_at=int(time.time()) - 3 * DAY)
        assert (await veteran.ok("profile"))["profile"]["games_to_settle"] == 1
        await meet(veteran, novice)
        await play(veteran, novice)
        profiles = [(await client.ok("profile"))["profile"] for client in (veteran, novice)]
    assert [profile["games_to_settle"] for profile in profiles] == [0, 7]  # the veteran joined today
    rating = profiles[0]["rating"]
    assert not rating["provisional"]
    standing = {**veteran.player, "rank": 1, "rating": rating["value"], "games": 10}
    assert (await novice.ok("leaderboard"))["leaderboard"] == [standing]


@pytest.mark.parametrize("way", ["resign", "give_up_seat", "delete_player"])
async def test_an_undealt_game_is_void_however_it_is_left(lobby, connect, way):
    stayer, quitter = await strangers(connect, *lobby)
    await stayer.move("ready")
    if way == "resign":
        await quitter.move(way)
    else:
        await quitter.ok(way, **({"room": quitter.view["room"]} if way == "give_up_seat" else {}))
    result = (await stayer.view_where(lambda view: view["result"]))["result"]
    assert (result["winner"], result["reason"], result["rating_changes"]) == (None, "void", None)
    profile = (await stayer.ok("profile"))["profile"]
    assert (profile["rated_games"], profile["tally"]["games"], profile["rating"]["value"]) == (0, [0, 0], 1500)


async def test_guests_who_resign_after_the_deal_lose_and_lift_nobody(lobby, connect):
    player = await connect(lobby[0])
    await change_player(lobby[0], player.player["id"], rating=Rating(1500, 90, 9, 9))
    for _ in range(4):
        guest = await connect(lobby[1])
        await meet(player, guest)
        await deal(player, guest)
        await resign(guest, player)
        seat, result = player.view["seat"], player.view["result"]
        assert (result["winner"], result["rating_changes"][seat], result["rating_notes"][seat]) == (seat, 0, "unearned")
        assert (await guest.ok("profile"))["profile"]["rating"]["value"] == 1500 + result["rating_changes"][1 - seat]
        assert result["rating_changes"][1 - seat] < -50
        assert (await player.ok("history"))["games"][0]["result"]["rating_changes"] == result["rating_changes"]
    profile = (await player.ok("profile"))["profile"]
    assert (profile["rating"], profile["games_to_settle"]) == ({"value": 1500, "provisional": True}, 1)
    assert player.player["id"] not in [row["id"] for row in (await player.ok("leaderboard"))["leaderboard"]]


async def test_a_new_guest_cannot_lift_a_rating_that_is_about_to_settle(lobby, connect):
    player, guest = await connect(lobby[0]), await connect(lobby[1])
    await change_player(lobby[0], player.player["id"], rating=Rating(1400, 90, 9, 9))
    await change_player(lobby[0], guest.player["id"], rating=Rating(1400))
    await meet(player, guest)
    await deal(player, guest)
    await set_hands(lobby[0], player, GIN, JUNK)
    await player.move("knock", card="3h")
    await guest.view_where(lambda view: max(view["scores"]) >= 50)
    await resign(guest, player)
    seat, result = player.view["seat"], player.view["result"]
    assert (result["rating_changes"][seat], result["rating_notes"][seat]) == (0, "short")
    assert (await player.ok("profile"))["profile"]["rating"]["value"] == 1400


async def test_a_game_paired_beside_the_first_release_is_rated_as_that_would_rate_it(lobby, connect, redis):
    leases = f"{lobby[0].key_prefix}:{{hub}}:nodes"
    both = await connect(lobby[0]), await connect(lobby[0])
    await redis.zadd(leases, {"released": 1e15})
    try:
        async with inside(lobby[0]) as services:  # it seats the match itself, having seen that lease
            now, ids = await services.store.heartbeat.now(), tuple(client.player["id"] for client in both)
            code = services.rooms.new_code()
            await services.matchmaker._seat(code, Match("rated", ids, now.ms))
    finally:
        await redis.zrem(leases, "released")
    for client in both:
        await client.ok("join", room=code)
    await deal(*both)
    await resign(*both)
    after = rate((Rating(), Rating()), 1, 0)
    assert both[0].view["result"]["rating_changes"] == [rating.value - 1500 for rating in after]


@pytest.mark.parametrize("hours", [-1, 1])
async def test_a_wait_is_as_long_when_the_clock_has_been_set(lobby, connect, hours):
    leaver = await connect(lobby[0])
    async with inside(lobby[0]) as services:
        now, left = await services.store.heartbeat.now(), services.lobby.cooldowns.left
        player = await change_player(lobby[0], leaver.player["id"], strikes=(("a:1", now.unix), ("b:1", now.unix)))
        assert await left(player, now) == 60

        def after(seconds):
            return Timestamp(now.ms + seconds * 1000, now.unix + seconds + hours * 3600)

        assert [await left(player, after(seconds)) for seconds in (2, 59, 60, 3602)] == [58, 1, 0, 0]
        player = await change_player(lobby[0], player.id, strikes=(("a:1", now.unix), ("d:1", now.unix - 45)))
        assert await left(player, now) == 15
        # The first release notes no start, and this strike is dated by a clock that was fast.
        player = await change_player(lobby[0], player.id, strikes=(("a:1", now.unix), ("c:1", now.unix + 7200)))
        assert [await left(player, after(seconds)) for seconds in (100, 130, 160)] == [60, 30, 0]


@pytest.mark.parametrize(("ending", "until_closed"), [("kill", False), ("stop", False), ("stop", True)])
async def test_a_ticket_survives_its_nodes_end_if_the_player_returns(serve, connect, ending, until_closed):
    doomed, survivor = serve(), serve()
    player, other = await connect(doomed), await connect(survivor)
    await player.ok("queue", until_closed=until_closed)
    await skip_time(survivor, 10)
    getattr(doomed, ending)()
    await lobby_where(other, online=1, waiting=waiting(0))
    assert (await other.ok("queue"))["ticket"]
    await lobby_where(other, room=None, waiting=waiting(1))
    back = await connect(survivor, token=player.token)
    assert (await back.push("matched"))["room"] == (await other.push("matched"))["room"]


async def test_a_node_killed_between_pairing_and_seating_strands_nobody(serve, connect):
    server = serve()
    both = [await connect(server), await connect(server)]
    await change_player(server, both[0].player["id"], rating=Rating(2400))  # so that the node itself will not pair them
    for client in both:
        await client.ok("queue")
    server.kill()
    async with inside(server) as services:  # the last thing that the node did
        queue, now = services.store.tickets, await services.store.heartbeat.now()
        tickets = await queue.waiting("rated")
        assert await queue.match(
            "rated", tickets, "0123456789abc", MATCHES.encode(Match("rated", tuple(tickets), now.ms)), now=0
        )
    server.start()
    for old in both:
        client = await connect(server, token=old.token)
        assert (await client.push("matched"))["room"] == "0123456789abc"
        assert (await client.ok("join", room="0123456789abc"))["view"]["rated"]


async def test_a_player_lost_with_their_node_is_not_a_leaver(serve, connect):
    survivor, doomed = serve(), serve()
    stayer, lost = await strangers(connect, survivor, doomed)
    await deal(stayer, lost)
    doomed.kill()
    await stayer.view_where(lambda view: view["claim_in_ms"])
    await skip_time(survivor, 60)
    await stayer.view_where(lambda view: "claim" in view["legal"])
    await stayer.move("claim")
    await stayer.ok("profile")
    async with inside(survivor) as services:
        player = await services.players.get(lost.player["id"])
    assert (player.games, player.strikes) == (1, ())


async def test_players_who_gave_up_during_an_outage_are_not_leavers(serve, connect, redis):
    server = serve()
    dealt, undealt = await deal(*await strangers(connect, server)), await strangers(connect, server)
    codes, hub = [both[0].view["room"] for both in (dealt, undealt)], f"{server.key_prefix}:{{hub}}"
    server.kill()
    await redis.hincrby(f"{hub}:clock", "beat", -3_600_000)
    await redis.delete(f"{hub}:nodes")  # skipping time would keep the dead node's lease
    server.start()

    async def reasons():
        await skip_time(server, 130)
        results = [(await stored_room(server, code)).game.result for code in codes]
        return all(results) and [result.reason for result in results]

    assert await eventually(reasons) == ["timeout", "void"]
    async with inside(server) as services:
        for code in codes:
            await services.results.report(f"{code}:1")
        for client in (*dealt, *undealt):
            assert (await services.players.get(client.player["id"])).strikes == ()


async def test_queueing_with_a_game_unfinished_is_always_followed_by_matched(lobby, connect):
    east, _ = await strangers(connect, *lobby)
    for _ in range(10):
        tab = await connect(lobby[0], token=east.token)
        await tab.ok("queue")
        await tab.ok("ping")
        since = dropwhile(lambda message: "ticket" not in message, tab.messages)
        assert {"type": "matched", "room": east.view["room"]} in since


async def test_blocked_players_who_have_gone_make_space_for_others(lobby, connect):
    blocker, first, second = [await connect(lobby[0]) for _ in range(3)]
    gone = [f"{number:08}" for number in range(MOST_BLOCKED - 1)]
    await change_player(lobby[0], blocker.player["id"], blocked=(first.player["id"], *gone))
    await blocker.ok("block", player=second.player["id"])
    assert (await blocker.ok("profile"))["profile"]["blocked"] == [first.player, second.player]

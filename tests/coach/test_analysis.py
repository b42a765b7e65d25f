"""Positions from any game, asked of a real server."""

import json
import random

import pytest

import upcard.bots.values  # noqa: F401  Fills the cache of compiled code, so that no request waits for it.
from tests.rules.tables import random_game
from tests.support.client import choose, play, sit_down
from tests.support.long_games import longest_line
from tests.support.waiting import eventually
from upcard.coach.analysis import hint_for
from upcard.protocol.line import line_view
from upcard.protocol.parse import parse_request, rules_chosen
from upcard.protocol.requests import LINE_PLAYS
from upcard.rules.knowledge import knowledge_in
from upcard.rules.line import knowledge_after, line_in

PASSES = [{"seat": 0, "kind": "pass", "card": None}, {"seat": 1, "kind": "pass", "card": None}]
# The king of diamonds can be thrown for a knock with 2.
LINE = {
    "dealer": 1,
    "dealt": ["3h", "4h", "5h", "6h", "9c", "9d", "9s", "7h", "Ac", "As"],
    "upcard": "Qs",
    "plays": [*PASSES, {"seat": 0, "kind": "draw_stock", "card": "Kd"}],
}
KNOCK, BREAK = {"kind": "knock", "card": "Kd"}, {"kind": "discard", "card": "5h"}


def test_either_seats_line_gets_the_hint_that_the_seat_would():
    states = [state for seed in range(12) for state in random_game(seed, care=0.9) if state.in_play]
    for state in random.Random(0).sample(states, 80):
        seat = state.hand.turn
        line = line_in(state, seat)
        sent = parse_request(json.dumps({"type": "analyse", "id": "1", **line_view(line)}))
        assert rules_chosen(sent.rules) == state.rules
        assert hint_for(knowledge_after(line)) == hint_for(knowledge_in(state, seat))


async def test_a_live_hint_comes_with_a_line_that_analyses_the_same(server, connect):
    player = await connect(server)
    room = (await player.ok("create", bot="easy", rules={"preset": "oklahoma"}))["view"]["room"]
    view = await player.play(until=lambda view: "discard" in view["legal"])
    live = await player.ok("hint", room=room)
    again = await player.ok("analyse", **live["line"])
    assert (again["hint"], again["rules"]) == (live["hint"], view["rules"])
    assert all(again["position"][field] == view[field] for field in ("hand", "melds", "stock_count", "top_discard"))


async def test_cards_are_read_as_people_type_them_and_the_score_counts(server, connect):
    player = await connect(server)
    typed = LINE | {"dealt": [*LINE["dealt"][:-2], " a♣", "AS"], "upcard": "q♠️"}
    early, late = [(await player.ok("analyse", **typed, scores=scores))["hint"] for scores in ([0, 0], [98, 93])]
    assert early == (await player.ok("analyse", **LINE))["hint"]
    assert (early["by_score"], late["by_score"], late["best"]) == (False, True, KNOCK)
    assert all(0 <= option["win_chance"] <= 1 for option in late["options"])


@pytest.mark.parametrize(
    ("changes", "reason", "words"),
    [
        ({"upcard": "3h"}, "dealt_twice", "3h is dealt twice."),
        ({"upcard": "1x"}, "malformed", "upcard: '1x' is not a card"),
        ({"plays": PASSES[:1]}, "their_turn", "opponent's turn"),
        ({"scores": [100, 0]}, "target_reached", "The game is to 100"),
        ({"scores": [-1, 0]}, "malformed", "scores.0"),
        ({"scores": [0, 0], "columns": [[0, 0]]}, "malformed", "either scores or columns"),
        ({"dealer": 2}, "malformed", "dealer"),
        ({"rules": {"preset": "bridge"}}, "bad_rules", "bridge"),
        ({"plays": PASSES * 126}, "malformed", "at most 250"),
    ],
)
async def test_an_impossible_position_is_refused_with_its_cause(server, connect, changes, reason, words):
    player = await connect(server)
    for kind in ("analyse", "play_out"):
        reply = await player.ask(kind, **LINE | changes, moves=[KNOCK, BREAK])
        assert (reply["code"], reply["reason"]) == ("bad_request", reason)
        assert words in reply["message"]


async def test_a_position_is_laid_out_on_the_opponents_turn_too(server, connect):
    player = await connect(server)
    thrown = LINE | {"plays": [*LINE["plays"], {"seat": 0, "kind": "discard", "card": "Kd"}]}
    shown = (await player.ok("position", **thrown))["position"]
    assert [shown[field] for field in ("turn", "deadwood", "top_discard", "stock_count")] == [1, 2, "Kd", 30]


async def test_only_a_whole_hand_may_be_a_long_message(server, connect):
    player, line = await connect(server), longest_line()
    assert len(line["plays"]) == LINE_PLAYS and len(json.dumps(line)) > 12_000
    assert (await player.ok("analyse", **line))["hint"]["options"]
    for kind, size in (("ping", 4096), ("analyse", 16_384)):
        player = await connect(server)
        await player.socket.send(json.dumps({"type": kind, "id": "1", **LINE, "padding": "x" * size}))
        await eventually(lambda player=player: player.closed)
        assert player.socket.close_code == 1009


async def test_a_hand_being_played_against_a_person_is_refused_until_it_is_over(server, connect):
    ann, bob = await connect(server), await connect(server)
    await sit_down(ann, bob)
    views = await play(ann, bob, until=lambda view: view["turn"] is not None)
    line = {"dealer": 1, "dealt": views[0]["hand"], "upcard": views[0]["top_discard"], "plays": []}
    suits = str.maketrans("cdhs", "dhsc")
    exchanged = line | {"dealt": [card.translate(suits) for card in line["dealt"]]}
    exchanged["upcard"] = line["upcard"].translate(suits)
    other_tab, moves = await connect(server, token=ann.token), [{"kind": "pass"}, {"kind": "draw_discard"}]
    for kind in ("analyse", "play_out"):
        for asked in (line, exchanged):
            reply = await other_tab.ask(kind, **asked, moves=moves)
            assert (reply["code"], reply["reason"]) == ("forbidden", "hand_being_played")
    # A refusal would tell Bob what Ann holds.
    await bob.ok("analyse", **line)
    await ann.ok("analyse", **LINE)
    await bob.move("resign")
    await ann.view_where(lambda view: choose(view) is None and view["result"])
    await ann.ok("analyse", **line)


async def test_a_thousand_play_outs_show_progress_and_give_a_verdict_only_at_the_end(server, connect):
    player = await connect(server)
    reply = await player.ok("play_out", **LINE, moves=[BREAK, KNOCK])
    pushes, result = [await player.push("playing_out") for _ in range(9)], reply["play_out"]
    assert [(each["request"], each["play_out"]["done"], each["play_out"]["favours"]) for each in pushes] == [
        (reply["id"], done, None) for done in range(100, 1000, 100)
    ]
    assert (result["done"], result["total"], result["by_score"], result["favours"]) == (1000, 1000, False, 1)
    broken, knocked = result["moves"]
    gap, first = result["gap"], pushes[0]["play_out"]["gap"]
    assert gap["mean"] == pytest.approx(broken["points"]["mean"] - knocked["points"]["mean"], abs=0.02)
    assert gap["high"] - gap["low"] < (first["high"] - first["low"]) / 2
    assert knocked["move"] == KNOCK and knocked["endings"][0] > 90 and sum(broken["endings"]) == 100
    assert (await player.ok("play_out", **LINE, moves=[BREAK, KNOCK]))["play_out"] == result


async def test_play_outs_go_by_the_game_where_the_score_counts_and_may_favour_neither(server, connect):
    player = await connect(server)
    late = (await player.ok("play_out", **LINE, scores=[98, 93], moves=[KNOCK, BREAK]))["play_out"]
    chances = [move["win_chance"]["mean"] for move in late["moves"]]
    assert (late["by_score"], late["favours"]) == (True, 0)
    sure = late["moves"][0]["win_chance"]
    assert sure["low"] < sure["mean"] < 1, "an undercut can still come"
    assert late["gap"]["mean"] == pytest.approx(chances[0] - chances[1], abs=0.001)
    same = (await player.ok("play_out", **LINE, moves=[KNOCK, KNOCK]))["play_out"]
    assert (same["gap"], same["favours"]) == ({"mean": 0, "low": 0, "high": 0}, None)
    for move in ({"kind": "knock", "card": "5h"}, {"kind": "discard"}, {"kind": "draw_stock"}):
        assert (await player.ask("play_out", **LINE, moves=[KNOCK, move]))["reason"] == "move_not_legal"

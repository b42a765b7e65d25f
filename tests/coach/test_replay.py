import pytest
from pydantic import TypeAdapter

from tests.rules.tables import random_game, record_of
from upcard.coach.replay import replay_of
from upcard.protocol.review import Replay
from upcard.rooms.view import bare_view

SHAPE = TypeAdapter(Replay)


def test_a_replay_shows_what_each_seat_saw_at_the_table():
    outcomes = set()
    for seed in range(20):
        states = list(random_game(seed))
        record = record_of(states)
        replays = [SHAPE.validate_python(replay_of(record, number + 1)) for number in range(len(record.hands))]
        for state in (state for state in states if state.hand):
            replay = replays[state.hand_number - 1]
            position = replay["positions"][len(state.hand.log) // 2]
            views = [bare_view(state, seat, record.names, record.bots) for seat in (0, 1)]
            for view, held in zip(views, position["hands"], strict=True):
                assert held == {"cards": view["hand"], "melds": view["melds"], "deadwood": view["deadwood"]}
            if not state.in_play:
                assert replay["settlement"] == views[0]["settlement"]
                assert replay["sheet"] == views[0]["sheet"]
                assert position["phase"] == "hand_over"
                outcomes.add(replay["settlement"]["outcome"])
            elif position["turn"] is not None:
                view = views[position["turn"]]
                assert {**position["legal"], "resign": []} == view["legal"]
                assert position["knocks"] == {knock["card"]: knock["deadwood"] for knock in view["knocks"]}
                assert replay["rules"] == view["rules"]
                assert replay["scores"] == list(view["scores"])
                assert all(position[key] == view[key] for key in ("phase", "last", "drawn", "taken", "stock_count"))
    assert outcomes >= {"knock", "gin", "dead", "abandoned"}


@pytest.mark.parametrize("number", [-1, 0, 99])
def test_only_a_hand_of_the_record_can_be_replayed(number):
    with pytest.raises(ValueError, match=f"no hand {number}"):
        replay_of(record_of(random_game(0)), number)

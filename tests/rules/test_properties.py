"""What holds in every position of random games under random rules."""

import json
import random
from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.rules.tables import random_game, record_of, reshuffled
from upcard.rooms.view import bare_view
from upcard.rules.cards import cards_in
from upcard.rules.deal import RandomDeals
from upcard.rules.game import legal_moves, play
from upcard.rules.house import PRESETS
from upcard.rules.illegal import IllegalMove
from upcard.rules.knowledge import knowledge_of, plain_move
from upcard.rules.moves import Move, plays_in
from upcard.rules.replay import positions

EVERY_MOVE = [
    *(Move(kind) for kind in ("ready", "pass", "draw_stock", "draw_discard", "big_gin", "resign", "rematch")),
    *(Move(kind, card) for kind in ("discard", "knock") for card in (None, *range(52))),
]
DEALS = RandomDeals(random.Random(0).randbytes)


@pytest.fixture(scope="module")
def games():
    house = [random_game(seed, care=(0.5, 0.8, 0.95)[seed % 3]) for seed in range(60)]
    return [list(game) for game in (*house, *(random_game(1, rules) for rules in PRESETS.values()))]


@pytest.fixture(scope="module")
def states(games):
    return [state for game in games for state in game]


def test_the_games_reach_the_corners(states):
    hands = [state.hand for state in states if state.hand]
    outcomes = {hand.settlement.outcome for hand in hands if hand.settlement}
    assert outcomes >= {"knock", "undercut", "gin", "dead", "abandoned"}
    assert any(hand.on_fiftieth and not hand.settlement for hand in hands)
    assert any(hand.multiplier == 2 for hand in hands)


def test_all_52_cards_are_always_somewhere_once(states):
    for hand in (state.hand for state in states if state.hand):
        face_down = [play.card for play in plays_in(hand.log[-2:]) if play.kind == "knock"]
        everywhere = [*cards_in(hand.hands[0]), *cards_in(hand.hands[1]), *hand.stock, *hand.pile, *face_down]
        assert sorted(everywhere) == list(range(52))
        assert len(hand.stock) >= 2


def test_every_legal_move_is_accepted_and_every_other_refused(states):
    rng = random.Random(0)
    for state in states:
        rare = not state.in_play or state.hand.on_fiftieth or len(state.hand.log) <= 4
        if not rare and rng.random() > 0.1:
            continue
        for seat in (0, 1):
            legal = legal_moves(state, seat)
            for move in EVERY_MOVE:
                try:
                    changed = play(state, seat, move, DEALS) != state
                except IllegalMove:
                    changed = False
                assert changed == (move.kind in legal and move.card in (legal[move.kind] or [None]))


def test_a_log_replays_to_the_same_positions(games):
    for game in games:
        record = record_of(game)
        for number, played in enumerate(record.hands, 1):
            lived = {state.hand.log: state.hand for state in reversed(game) if state.hand_number == number}
            replayed = positions(played, record.room, record.number, number, record.rules)
            assert {hand.log: hand for hand in replayed} == lived


def test_scores_move_only_by_what_a_hand_was_worth(games):
    moved = 0
    for before, after in (pair for game in games for pair in pairwise(game)):
        settled = after.hand.settlement if before.in_play else None
        for old, new in zip(before.sheet.columns, after.sheet.columns, strict=True):
            if new != old:
                moved += 1
                assert old.winner is None
                assert new.scores[settled.winner] - old.scores[settled.winner] == settled.points
                assert new.scores[1 - settled.winner] == old.scores[1 - settled.winner]
    assert moved == sum(len(line.columns) for game in games for line in game[-1].sheet.lines) > 0


def test_a_turn_can_always_be_finished_for_a_player(states):
    for state in (state for state in states if state.in_play):
        seat = state.hand.turn
        assert play(state, seat, plain_move(knowledge_of(state.hand, seat, state.rules)), DEALS) != state


def test_reshuffling_what_a_seat_cannot_see_leaves_its_knowledge_and_its_view_the_same(states):
    def sent(game, seat):
        return json.dumps(bare_view(game, seat, ("Ann", "Bob"), (None, None)))

    rng, moved = random.Random(0), []
    for state in (state for state in states[::3] if state.in_play):
        for seat in (0, 1):
            other = reshuffled(state.hand, seat, rng)
            assert knowledge_of(other, seat, state.rules) == knowledge_of(state.hand, seat, state.rules)
            assert sent(replace(state, hand=other), seat) == sent(state, seat)
            moved.append(other.hands != state.hand.hands)
    assert sum(moved) > len(moved) / 2

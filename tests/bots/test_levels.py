import random
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.rules.tables import after, dealt, holding, move, reshuffled
from upcard.arena.match import Tally
from upcard.arena.tournament import Match, play_match
from upcard.bots.evaluator import Evaluator
from upcard.bots.levels import choose
from upcard.protocol.levels import LEVELS
from upcard.rules.cards import NAMES
from upcard.rules.hand import play_hand
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.knowledge import knowledge_in, knowledge_of
from upcard.rules.moves import Move

every_level = pytest.mark.parametrize("level", LEVELS)


def play_out(names, rules, games):
    tally = Tally()
    for game in play_match(Match(names, rules, games, seed=1), jobs=1):
        tally.add(game)
    return tally


@every_level
def test_every_move_is_legal_under_any_house_rules(level, games_in_play):
    corners = [game for game in games_in_play if game.hand.stock[3:] == b"" or game.hand.log[4:] == b""]
    kinds = Counter()
    for game in corners + games_in_play[::12]:
        chosen = choose(level, knowledge_in(game, game.hand.turn), effort=0.2)
        play_hand(game.hand, game.hand.turn, chosen, game.rules)
        kinds[chosen.kind] += 1
    assert kinds.keys() >= {"pass", "draw_stock", "draw_discard", "discard", "knock"}
    assert any(game.hand.on_fiftieth for game in corners)


@every_level
def test_reshuffling_the_cards_that_a_bot_cannot_see_never_changes_its_move(level, games_in_play):
    rng, moved = random.Random(5), 0
    for game in rng.sample(games_in_play, 120):
        seat = game.hand.turn
        other = replace(game, hand=reshuffled(game.hand, seat, rng))
        moved += other.hand.hands != game.hand.hands
        first = choose(level, knowledge_in(game, seat))
        # Thinking about the other seat's cards in between must leave no trace either.
        if game.hand.step == "draw":
            choose(level, knowledge_of(replace(game.hand, turn=1 - seat, pile_turns=0), 1 - seat, game.rules))
        assert choose(level, knowledge_in(other, seat)) == first
    assert moved > 100


@every_level
def test_gin_and_big_gin_are_declared(level):
    gin = holding("3h 4h 5h 6h Qc Qd Qh 5s 6s Kd 7s")
    assert choose(level, knowledge_of(gin, 0, CLASSIC)) == move("knock Kd")
    big = holding("3h 4h 5h 6h Qc Qd Qh 5s 6s 8s 7s", rules=PRESETS["modern"])
    assert choose(level, knowledge_of(big, 0, PRESETS["modern"])) == Move("big_gin")
    stingy = house_rules("modern", {"big_gin_bonus": 5})
    assert choose(level, knowledge_of(big, 0, stingy)).kind == "knock"


@every_level
def test_the_fiftieth_card_is_taken_for_gin(level):
    rules = house_rules("classic", {"fiftieth_card": True})
    hand = dealt("3h 4h 5h 6h Qc Qd Qh 5s 6s Kd", "Ac 8c Jc 2d 8d Td Jh 2s Ts 7s", rules=rules)
    hand = after(hand, "pass", "pass", rules=rules)
    # The stock has 29 cards to give, so the seat that draws first would also draw last.
    hand = replace(hand, turn=1)
    while len(hand.stock) > 2:
        hand = after(hand, "draw_stock", rules=rules)
        hand = after(hand, f"discard {NAMES[hand.drawn] if len(hand.stock) > 2 else '7s'}", rules=rules)
    for expected in ("draw_discard", "knock Kd"):
        assert choose(level, knowledge_of(hand, 0, rules)) == move(expected)
        hand = after(hand, expected, rules=rules)


def test_easy_waits_where_medium_knocks():
    known = knowledge_of(holding("3h 4h 5h Qc Qd Qh 5s 6s 7s Kd 9c"), 0, CLASSIC)
    assert choose("easy", known).kind == "discard"
    assert choose("medium", known) == move("knock Kd")


def test_medium_keeps_a_half_built_meld():
    known = knowledge_of(holding("3h 4h 5h Qc Qd Kh 5s 7d 2c Ad 9s"), 0, CLASSIC)
    assert {choose("medium", known, seed) for seed in range(10)} <= {move("discard Kh"), move("discard 9s")}


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_card_beside_the_opponents_pick_up_is_not_thrown(level):
    hand = dealt("3h 4h 5h Qs Jd 5s 5c 2c Ad 3d", "Ac 8c Jc 2d 8d Td Jh 2s Ts Kh", upcard="Ks", stock="4s")
    hand = after(hand, "pass", "draw_discard", "discard Td", "draw_stock")
    assert choose(level, knowledge_of(hand, 0, CLASSIC)) == move("discard Jd")


def test_expert_searches_less_when_asked_to(games_in_play, monkeypatch):
    searched, try_moves = Counter(), Evaluator.try_moves

    def counted(*arguments, **options):
        searched[effort] += 1
        return try_moves(*arguments, **options)

    monkeypatch.setattr(Evaluator, "try_moves", counted)
    for effort in (0, 0.25, 1):
        for game in games_in_play[::75]:
            choose("expert", knowledge_in(game, game.hand.turn), effort=effort)
    assert 0 == searched[0] < searched[0.25] < searched[1]


@pytest.mark.parametrize("preset", PRESETS)
def test_hard_outscores_easy_under_every_preset(preset):
    ours, theirs = play_out(("hard", "easy"), PRESETS[preset], 8).both("points")
    assert ours > theirs


def test_asking_out_of_turn_or_for_an_unknown_level_is_refused():
    hand = holding("3h 4h 5h Qc Qd Qh 5s 6s 7s Kd 9c")
    with pytest.raises(ValueError, match="not this seat's turn"):
        choose("easy", knowledge_of(hand, 1, CLASSIC))
    with pytest.raises(ValueError, match="easy, medium, hard, expert"):
        choose("master", knowledge_of(hand, 0, CLASSIC))

import math
from statistics import mean

import pytest

from tests.rules.tables import after, dealt, holding, move
from upcard.bots.playouts import play_out
from upcard.bots.values import move_values, opponent_chances, position_value
from upcard.rules.cards import BY_NAME, cards_in
from upcard.rules.house import CLASSIC, house_rules
from upcard.rules.knowledge import knowledge_in, knowledge_of
from upcard.rules.moves import Move

GIN = "3h 4h 5h 6h Qc Qd Qh 5s 6s Kd 7s"


def test_exactly_the_legal_moves_get_values(games_in_play):
    for game in games_in_play[::5] + [game for game in games_in_play if len(game.hand.stock) == 2]:
        known, waiting = knowledge_in(game, game.hand.turn), knowledge_in(game, 1 - game.hand.turn)
        values = move_values(known)
        assert values.keys() == {Move(kind, card) for kind, cards in known.legal.items() for card in cards or [None]}
        assert all(abs(value) < 700 for value in [*values.values(), position_value(waiting)])
        assert move_values(waiting) == {}
        assert move_values(known) == values


def test_the_chances_add_up_to_the_opponents_cards(games_in_play):
    for game in games_in_play[::7]:
        for seat in (0, 1):
            known = knowledge_in(game, seat)
            chances = opponent_chances(known)
            assert math.isclose(sum(chances), known.opponent_count, abs_tol=0.1)
            assert all(0 <= chance <= 1 for chance in chances)
            assert not any(chances[card] for card in [*cards_in(known.hand), *known.pile])


def test_a_pick_up_raises_the_cards_near_it_and_a_discard_lowers_them():
    hand = dealt("3h 4h 5h Qs Jd 5s 5c 2c Ad 3d", "Ac 8c Jc 2d 8d Td Jh 2s Ts Kh", upcard="8s")
    chances = opponent_chances(knowledge_of(after(hand, "pass", "draw_discard", "discard Kh"), 0, CLASSIC))
    taken, near, far, beside_discard = (chances[BY_NAME[name]] for name in ("8s", "8h", "6d", "Kc"))
    assert taken == 1 > near > far > beside_discard


def test_values_follow_the_bonus_and_the_doubling():
    def gin_value(**overrides):
        rules = house_rules("classic", overrides)
        return move_values(knowledge_of(holding(GIN, upcard="9s", rules=rules), 0, rules))[move("knock Kd")]

    # A hand as dealt has about 55 deadwood.
    assert 60 < gin_value() < 90
    assert gin_value(gin_bonus=40) == pytest.approx(gin_value() + 20, abs=3)
    assert gin_value(spades_double=True) == pytest.approx(2 * gin_value())


def test_play_outs_repeat_and_agree_that_breaking_a_meld_is_bad():
    known = knowledge_of(holding("3h 4h 5h Qc Qd Qh 5s 6s 9d Kd 9c"), 0, CLASSIC)
    moves = [move("discard Kd"), move("discard 4h")]
    sound, wasteful = play_out(known, moves, 0).scored.tolist()
    assert mean(sound) > mean(wasteful) + 3
    assert (
        play_out(known, moves, 0).scored.tolist()
        == [sound, wasteful]
        != play_out(known, moves, 0, seed=1).scored.tolist()
    )

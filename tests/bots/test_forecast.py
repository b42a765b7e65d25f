import math
import random
from itertools import islice

import pytest
from msgspec.structs import replace

from bench.bots import knocks
from tests.rules.tables import after, dealt, holding, move, reshuffled
from upcard.bots.evaluator import Evaluator
from upcard.bots.forecast import forecasts
from upcard.bots.levels import choose
from upcard.bots.playouts import BATCH, play_out
from upcard.bots.prospects import prospects
from upcard.bots.race import game_chance, score_counts
from upcard.bots.values import UNKNOWN_TEMPER, mind_of, move_values, position_value
from upcard.rules.cards import BY_NAME, DECK, mask_of
from upcard.rules.hand import play_hand
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.knowledge import knowledge_in, knowledge_of
from upcard.rules.melds import deadwood_by_discard
from upcard.rules.moves import Move
from upcard.rules.sheet import Column

# Throwing the king leaves the ace, with many cards for gin.
NEAR_GIN = "3h 4h 5h 7c 7d 7h 4s 5s 6s Ad Kd"
GIN = "3h 4h 5h 6h Qc Qd Qh 5s 6s Kd 7s"


def known_at(eleven, scores, rules=CLASSIC):
    return knowledge_of(holding(eleven, rules=rules), 0, rules, scores)


def legal(known):
    return [Move(kind, card) for kind, cards in known.legal.items() for card in cards or [None]]


@pytest.fixture(scope="module")
def positions(games_in_play):
    corners = [game for game in games_in_play if len(game.hand.stock) == 2 or game.hand.pile_turns > 17]
    return games_in_play[::9] + corners


def test_every_legal_move_has_a_forecast_that_agrees_with_itself(positions):
    regimes = set()
    for game in positions:
        known = knowledge_in(game, game.hand.turn)
        found = forecasts(known)
        assert found.keys() == set(legal(known))
        merits, chances = [each.merit for each in found.values()], [each.win_chance for each in found.values()]
        assert merits == sorted(merits, reverse=True)
        assert chances == sorted(chances, reverse=True)
        regimes.add(score_counts(known))
        for played, each in found.items():
            assert 0 <= each.win_chance <= 1
            assert min(each.endings) >= 0
            assert math.isclose(sum(each.endings), 1)
            assert (each.danger is not None) == (played.kind == "discard")
            assert score_counts(known) or each.merit == each.points
            assert known.knock_limit or each.endings.knock == each.endings.their_undercut == 0
            if settled := play_hand(game.hand, known.seat, played, game.rules).settlement:
                assert (each.endings.dead == 1) == (settled.outcome == "dead")
                assert each.endings.their_knock == each.endings.their_gin == each.gin_cards == 0
        waiting = knowledge_in(game, 1 - known.seat)
        assert forecasts(waiting) == {}
    assert regimes == {True, False}


def test_the_live_cards_are_those_that_the_rules_give(positions):
    gins = 0
    for game in positions[::4]:
        known = knowledge_in(game, game.hand.turn)
        unseen = DECK & ~known.hand & ~mask_of(card for card in (known.upcard, *known.log[1::2]) if card < 52)
        for played, each in forecasts(known).items():
            if played.kind == "discard" and known.stock_count > 2 and each.endings.dead < 1:
                kept = known.hand & ~(1 << played.card)
                left = {c: min(deadwood_by_discard(kept | 1 << c).values()) for c in range(52) if unseen >> c & 1}
                assert each.gin_cards == mask_of(card for card in left if not left[card])
                assert each.knock_cards == mask_of(card for card in left if 0 < left[card] <= known.knock_limit)
                gins += bool(each.gin_cards)
    assert gins


def test_reshuffling_what_a_seat_cannot_see_changes_no_forecast_or_play_out(positions):
    rng = random.Random(7)
    for index, game in enumerate(rng.sample(positions, 60)):
        seat = game.hand.turn
        known, other = (
            knowledge_in(game, seat),
            knowledge_in(replace(game, hand=reshuffled(game.hand, seat, rng)), seat),
        )
        first = forecasts(known)
        position_value(knowledge_in(game, 1 - seat))
        assert forecasts(other) == first
        if index < 4:
            assert (play_out(known, legal(known)[:1], 0).scored == play_out(other, legal(known)[:1], 0).scored).all()


@pytest.mark.parametrize("scores", [(98, 93), (96, 94), (89, 69)])
def test_a_knock_that_wins_the_game_is_taken_though_waiting_has_more_points(scores):
    rules = house_rules("classic", {"gin_bonus": 60})
    assert choose("expert", known_at(NEAR_GIN, (0, 0), rules)) == move("discard Kd")
    for known in (known_at(NEAR_GIN, scores, rules), known_at(NEAR_GIN, scores)):
        found = forecasts(known)
        assert next(iter(found)) == choose("expert", known) == move("knock Kd")
        assert found[move("knock Kd")].win_chance > 0.97
    found = forecasts(known_at(NEAR_GIN, scores, rules))
    assert found[move("discard Kd")].points > found[move("knock Kd")].points


def test_points_do_not_depend_on_the_score():
    known = known_at(NEAR_GIN, (98, 93))
    assert {each: forecast.points for each, forecast in forecasts(known).items()} == move_values(known)
    assert move_values(known) == move_values(replace(known, scores=(0, 0)))


def test_only_a_sure_win_is_certain():
    def gin_chance(score):
        return forecasts(known_at(GIN, (score, 90)))[move("knock Kd")].win_chance

    assert gin_chance(80) == 1 > gin_chance(79) > 0.99
    assert forecasts(known_at(GIN, (80, 90)))[move("discard Kd")].win_chance < 1
    assert forecasts(known_at(NEAR_GIN, (99, 0)))[move("knock Kd")].win_chance < 1


def test_of_two_sure_wins_the_larger_is_taken():
    for bonus, kind in ((31, "big_gin"), (5, "knock")):
        known = known_at("3h 4h 5h 6h Qc Qd Qh 5s 6s 8s 7s", (99, 0), house_rules("modern", {"big_gin_bonus": bonus}))
        assert next(iter(forecasts(known))).kind == choose("expert", known).kind == kind


def test_in_a_single_hand_the_chance_of_the_game_is_that_of_the_hand():
    for each in forecasts(known_at(NEAR_GIN, (0, 0), house_rules("classic", {"single_hand": True}))).values():
        wins = sum(each.endings[:3]) + each.endings.dead / 2
        assert each.win_chance == pytest.approx(wins, abs=0.005)


def test_a_card_that_melds_with_the_opponents_pick_ups_is_the_most_dangerous():
    hand = dealt("3h 4h 5h Kc Kd 5s 5c 2c Ad 3d", "Ac 8c Jc 2d 8d Td Jh 2s Ts Kh", upcard="Ks", stock="4s 9h")
    hand = after(hand, "pass", "draw_discard", "discard Td", "draw_stock", "discard Kc", "draw_discard", "discard Jh")
    found = forecasts(knowledge_of(after(hand, "draw_stock"), 0, CLASSIC))
    dangers = sorted((each.danger, played.card) for played, each in found.items())
    assert dangers[-1][1] == BY_NAME["Kd"]
    assert dangers[-1][0] > 0.8 > 0.4 > dangers[-2][0]


def test_the_seats_are_alike():
    hand = holding(NEAR_GIN)
    log = bytes(byte ^ 1 if at % 2 == 0 else byte for at, byte in enumerate(hand.log))
    mirror = replace(hand, hands=hand.hands[::-1], turn=1, log=log)
    for scores in ((20, 45), (60, 95)):
        ours = forecasts(knowledge_of(hand, 0, CLASSIC, scores))
        theirs = forecasts(knowledge_of(mirror, 1, CLASSIC, scores[::-1]))
        assert [each[:3] for each in theirs.values()] == [pytest.approx(each[:3], abs=1e-4) for each in ours.values()]


def test_batches_repeat_differ_and_add_up():
    known, moves = known_at("3h 4h 5h Qc Qd Qh 5s 6s 9d Kd 9c", (0, 0)), [move("discard Kd"), move("discard 4h")]
    first, second = (play_out(known, moves, batch) for batch in (0, 1))
    assert (play_out(known, moves, 0).scored == first.scored).all()
    assert (second.scored != first.scored).any()
    assert (play_out(known, moves, 0, seed=1).scored != first.scored).any()
    both = first + second
    assert both.count == 2 * BATCH
    assert both.points(0).mean == pytest.approx((first.points(0).mean + second.points(0).mean) / 2)
    assert both.points_gap(0, 1).low > 0
    assert both.win_chance_gap(0, 1).low > 0
    assert both.points(0).high - both.points(0).low < first.points(0).high - first.points(0).low
    assert both.endings(0) == pytest.approx(forecasts(known)[moves[0]].endings, abs=0.12)


def test_play_outs_end_as_the_rules_say(positions):
    for game in [game for game in positions if len(game.hand.stock) == 2][:40] + positions[:60:10]:
        known = knowledge_in(game, game.hand.turn)
        moves = list({each.kind: each for each in legal(known)}.values())
        played = play_out(known, moves, 0)
        for index, each in enumerate(moves):
            endings = played.endings(index)
            if settled := play_hand(game.hand, known.seat, each, game.rules).settlement:
                shares = {"dead": endings.dead, "gin": endings.gin, "big_gin": endings.gin}
                assert shares.get(settled.outcome, endings.knock + endings.their_undercut) == pytest.approx(1)
            assert 0 <= played.win_chance(index).low <= played.win_chance(index).high <= 1


def test_play_outs_count_big_gin_and_doubling():
    rules = house_rules("modern", {"spades_double": True})
    known = knowledge_of(holding("3h 4h 5h 6h Qc Qd Qh 5s 6s 8s 7s", upcard="9s", rules=rules), 0, rules)
    assert play_out(known, [Move("big_gin"), move("knock 8s")], 0).points_gap(0, 1) == (12, 12, 12)


def test_an_illegal_move_is_not_played_out():
    for illegal in (move("knock 4h"), move("draw_stock"), Move("discard", BY_NAME["Ks"]), Move("discard")):
        with pytest.raises(ValueError, match="not a legal move"):
            play_out(known_at(NEAR_GIN, (0, 0)), [illegal], 0)


def test_a_hollywood_match_that_is_decided_is_played_for_points():
    rules, closed = PRESETS["hollywood"], Column((100, 0), (4, 0), 0)
    known = knowledge_of(holding(NEAR_GIN), 0, rules, (70, 95), (closed, closed, Column((70, 95), (2, 3))))
    assert not score_counts(known)
    assert {each.win_chance for each in forecasts(known).values()} == {1} == {game_chance(known.columns, 0, rules)}


def test_near_the_end_a_knock_is_passed_only_where_play_outs_bear_that_out():
    passed = overruled = 0
    for known in islice(knocks.positions(seed=1), 40):
        best, evaluator = next(iter(forecasts(known))), Evaluator(known, mind_of("expert"), UNKNOWN_TEMPER, True)
        ahead = prospects(evaluator, evaluator.move_values(thorough=True), True)
        overruled += best.kind != max(ahead, key=lambda each: ahead[each].worth).kind
        assert choose("expert", known).kind == best.kind
        if best.kind == "discard":
            passed += 1
            assert not any(wrong for name, _, wrong, _ in knocks.judged(known, batches=5) if name != "By points alone")
    assert passed > 3
    assert overruled

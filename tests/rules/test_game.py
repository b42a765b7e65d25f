import random

import pytest
from msgspec.structs import replace

from tests.rules.tables import ROOM, holding, move
from upcard.rules.deal import Deal, RandomDeals
from upcard.rules.game import MOST_HANDS, legal_moves, new_game, play
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.illegal import IllegalMove
from upcard.rules.moves import Move
from upcard.rules.sheet import enter

DEALS = RandomDeals(random.Random(0).randbytes)
KNOCKER = "6h 7h 8h Qc Qd Qh 3s 4s 5s 5d 9h"


def at(hand, rules=CLASSIC, dealer=1):
    deal = Deal(bytes(range(32)), dealer, ("", ""))
    return replace(new_game(ROOM, rules, deal), coming=None, deal=deal, hand=hand, hand_number=1)


def test_the_deal_waits_for_both_seats_and_keeps_the_first_entropy():
    deal = Deal(bytes(range(32)), dealer=0)
    game = play(new_game(ROOM, CLASSIC, deal), 1, Move("ready", entropy="ab"), DEALS)
    assert (game.phase, game.hand_number, set(legal_moves(game, 1))) == ("waiting", 0, {"resign"})
    assert play(game, 1, Move("ready", entropy="cd"), DEALS) == game
    game = play(game, 0, Move("ready"), DEALS)
    assert (game.phase, game.hand_number, game.hand.turn) == ("upcard", 1, 1)
    assert game.deal == replace(deal, entropy=("", "ab"))


@pytest.mark.parametrize(
    ("option", "dealer", "expected"),
    [("winner", 0, 0), ("winner", 1, 0), ("loser", 0, 1), ("loser", 1, 1), ("alternate", 0, 1), ("alternate", 1, 0)],
)
def test_who_deals_after_seat_0_wins(option, dealer, expected):
    before = at(holding(KNOCKER), house_rules("classic", {"next_dealer": option}), dealer)
    game = play(before, 0, move("knock 9h"), DEALS)
    assert (game.phase, game.hand.settlement.winner, game.coming.dealer) == ("hand_over", 0, expected)
    assert game.coming.secret != before.deal.secret


@pytest.mark.parametrize("option", ["winner", "loser", "alternate"])
def test_the_same_dealer_deals_again_after_a_dead_hand(option):
    hand = holding(KNOCKER)
    game = at(replace(hand, stock=hand.stock[:2]), house_rules("classic", {"next_dealer": option}))
    game = play(game, 0, move("discard 9h"), DEALS)
    assert (game.phase, game.coming.dealer, game.sheet.scores) == ("hand_over", 1, (0, 0))


def test_endless_dead_hands_void_the_game():
    hand = holding(KNOCKER)
    game = replace(at(replace(hand, stock=hand.stock[:2])), hand_number=MOST_HANDS)
    result = play(game, 0, move("discard 9h"), DEALS).result
    assert (result.winner, result.reason) == (None, "void")


def test_a_defender_on_90_who_undercuts_for_15_wins_the_game():
    game = at(holding(KNOCKER, "2c 3c 4c 5c 9c Tc Jc Kd Kh Ks", upcard="As"))
    game = replace(game, sheet=enter(enter(game.sheet, "gin", 1, 90, CLASSIC), "gin", 0, 95, CLASSIC))
    game = play(game, 0, move("knock 9h"), DEALS)
    assert (game.hand.settlement.outcome, game.hand.settlement.points) == ("undercut", 15)
    assert (game.result.winner, game.result.reason, game.result.totals) == (1, "score", (115, 105 + 40 + 100))


def test_resigning_out_of_turn_abandons_the_hand():
    game = play(at(holding(KNOCKER)), 1, Move("resign"), DEALS)
    assert (game.phase, game.result.winner, game.result.reason) == ("game_over", 0, "resign")
    assert (game.hand.settlement.outcome, game.hand.settlement.winner) == ("abandoned", None)
    with pytest.raises(IllegalMove, match="game is over"):
        play(game, 0, move("knock 9h"), DEALS)


def test_a_rematch_takes_both_seats_and_keeps_the_rules_and_the_commitment():
    over = play(at(holding(KNOCKER), PRESETS["hollywood"]), 1, Move("resign"), DEALS)
    asked = play(over, 0, Move("rematch"), DEALS)
    assert (legal_moves(asked, 0), legal_moves(asked, 1)) == ({}, {"rematch": []})
    assert play(asked, 0, Move("rematch"), DEALS) == asked
    assert play(asked, 1, Move("rematch"), DEALS) == new_game(ROOM, PRESETS["hollywood"], over.coming, 2)

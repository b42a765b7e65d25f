"""Positions in which the rules say more than the networks."""

import pytest

from tests.rules.tables import move
from upcard.bots.levels import choose
from upcard.bots.playouts import play_out
from upcard.coach.analysis import decide, hint_for
from upcard.rules.cards import BY_NAME, NAMES
from upcard.rules.house import CLASSIC, house_rules
from upcard.rules.line import Line, knowledge_after
from upcard.rules.moves import Play

KINDS = {"p": "pass", "s": "draw_stock", "t": "draw_discard", "d": "discard"}
ONE_HAND = house_rules("classic", {"single_hand": True})
KNOCKS_WITH_2 = "3h 4h 5h 6h 7h 9c 9d 9s Ac As"
NO_MELD = "Ac 4c 8c Qc 2d 6d Td 3h 7h Ks"


def known_after(dealt, upcard, plays, scores=(0, 0), rules=CLASSIC):
    """A play is a seat, the first letter of pass, stock, take or discard, and any card."""
    made = tuple(Play(int(word[0]), KINDS[word[1]], BY_NAME.get(word[2:])) for word in plays.split())
    cards = tuple(BY_NAME[name] for name in dealt.split())
    return knowledge_after(Line(rules, (scores,), 1 - made[0].seat, cards, BY_NAME[upcard], made))


def down_to_three(dealt, upcard, last=""):
    """Each player throws what they draw, until seat 0 is to draw from a stock of three."""
    spare = [name for name in NAMES if name not in f"{dealt} {upcard} {last}"]
    return "0p 1p " + " ".join(f"0s{spare[turn]} 0d{spare[turn]} 1s 1d{spare[14 + turn]}" for turn in range(14))


def option(hint, kind):
    return next(each for each in hint["options"] if each["move"]["kind"] == kind)


@pytest.mark.parametrize("setting", [{"scores": (98, 93)}, {"rules": ONE_HAND}, {}])
def test_ten_melded_cards_draw_from_the_stock_for_a_sure_gin(setting):
    known = known_after("3h 4h 5h 6h 9c 9d 9s Ac As Ad", "Qs", "1p 0p 1s 1dKd", **setting)
    hint = hint_for(known)
    assert (hint["best"], choose("expert", known)) == ({"kind": "draw_stock"}, move("draw_stock"))
    assert option(hint, "draw_stock")["endings"] == [0, 100, 0, 0, 0, 0, 0]
    assert (hint["win_chance"] == 1) == bool(setting)


@pytest.mark.parametrize("dealt", [KNOCKS_WITH_2, NO_MELD])
def test_the_last_draw_ends_as_only_it_can(dealt):
    known = known_after(dealt, "Kd", down_to_three(dealt, "Kd"), (98, 93))
    knock, gin, undercut, their_knock, their_gin, undercut_by_them, dead = option(hint_for(known), "draw_stock")[
        "endings"
    ]
    assert (known.stock_count, undercut, their_knock, their_gin) == (3, 0, 0, 0)
    assert (knock + gin + undercut_by_them, dead) == ((100, 0) if dealt == KNOCKS_WITH_2 else (0, 100))


def test_the_last_discard_keeps_nothing_for_later():
    known = known_after(NO_MELD, "Kd", down_to_three(NO_MELD, "Kd", "5c") + " 0s5c")
    assert [reason["text"] for reason in hint_for(known)["reasons"]] == ["Any discard ends the hand with no score."]


def test_taking_from_the_pile_is_played_out_with_the_knock_that_was_advised():
    known = known_after("Ac 9c Tc Ad 5d 9d Qd Ah 7s 9s", "2c", "0p 1p 0sJd 0d7s 1s 1dKd", rules=ONE_HAND)
    assert option(hint_for(known), "draw_discard")["endings"][1:5] == [0, 0, 0, 0]
    endings = play_out(known, [move("draw_discard")], 0).endings(0)
    assert endings.knock + endings.their_undercut == pytest.approx(1)


def test_the_twentieth_turn_from_the_pile_is_played_out_as_dead():
    thrown = ["Jh", "Ks", "Kd"]
    turns = (f"{seat}t {seat}d{thrown[turn % 3]}" for turn, seat in enumerate([1, 0] * 9 + [1]))
    known = known_after(NO_MELD, "Kd", " ".join(turns))
    assert known.pile_turns == 19
    assert play_out(known, [move("draw_discard")], 0).endings(0).dead == 1


def test_throwing_away_a_gin_that_wins_the_game_is_a_mistake():
    plays = "0t 0dTs 1t 1dJd 0t 0dAd 1t 1dQs 0s5c"
    known = known_after("3c 4c 6c 8c 9c Tc Jc 3d Jh Ts", "Ad", plays, (98, 93))
    hint = hint_for(known)
    verdict = decide(known, move(f"discard {option(hint, 'discard')['move']['card']}"))
    assert (hint["win_chance"], verdict["grade"], verdict["reasons"][0]["fact"]) == (1, "mistake", "gin")


def test_the_safest_knock_for_the_game_says_so():
    hint = hint_for(known_after(KNOCKS_WITH_2, "Qs", "0p 1p 0sKd", (98, 93)))
    assert hint["reasons"][0]["text"].startswith("You need 2 points for the game")


def test_the_chance_of_the_game_fits_the_points_beside_it():
    known = known_after("7d 8d 9d 4h 5h 6h 9c Tc Jc As", "2c", "0p 1p 0sQd 0dQd 1s 1d8s 0sQh")
    best = hint_for(known)["options"][0]
    played = play_out(known, [move(" ".join(best["move"].values()))], 0, size=250)
    assert best["win_chance"] == pytest.approx(played.win_chance(0).mean, abs=0.025)


def test_a_card_is_safe_from_an_opponent_whose_cards_are_all_known():
    gifts = [rank + suit for suit in "dhs" for rank in "KQJ"]
    thrown = ["2d", "3d", "4d", "5d", "Ah", "2h", "3h", "4h", "5h"]
    turns = (f"0s{gift} 0d{gift} 1t 1d{card}" for gift, card in zip(gifts, thrown, strict=True))
    hint = hint_for(known_after("Ac 3c 5c 7c 9c 7d 9h 2s 4s 6s", "Td", f"1t 1dAd {' '.join(turns)} 0s8h"))
    assert {each["danger"] for each in hint["options"]} == {0}
    assert "dangerous" not in [reason["fact"] for reason in hint["reasons"]]

import json
from pathlib import Path

import pytest

from tests.rules.tables import cards
from upcard.rules.cards import NAMES, cards_in
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.melds import is_meld
from upcard.rules.settlement import by_seat, settle

CASES = [json.loads(line) for line in Path(__file__).with_name("settlements.jsonl").read_text().splitlines()]
KNOCK = ("7c 8c 9c 7d 8d 9d 7h 8h 9h 4s", "Tc 6d Th Ks Qs Js 2c 2d 2h As")  # 4 against 27
UNDERCUT = ("6h 7h 8h Kc Kd Ks 2s 3s 4s 5d", "4h 5h 9c Tc Jc Qd Qh Qs Ad 2d")  # 5 against 3
GIN = ("3h 4h 5h 6h 9c 9d 9s Kc Kd Kh", "7h 2c 2d 2s 4c 5c 6c Jd Jh Js")  # against the 7h


def settled(knocker, defender, rules=CLASSIC, **options):
    return settle((cards(knocker), cards(defender)), 0, rules, **options)


def summary(result):
    return result.outcome, result.winner, result.points


def laid_off(result):
    return [NAMES[card] for card, _ in result.spreads[1].lay_offs]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_hard_settlements_from_either_seat(case):
    for seat in (0, 1):
        hands = by_seat(seat, cards(case["knocker"]), cards(case["defender"]))
        result = settle(hands, seat, PRESETS[case["rules"]])
        knocker, defender = result.spreads[seat], result.spreads[1 - seat]
        assert summary(result) == (case["outcome"], seat ^ (case["outcome"] == "undercut"), case["points"])
        assert (knocker.deadwood, defender.deadwood) == (case["knocker_deadwood"], case["defender_deadwood"])

        for hand, spread in zip(hands, result.spreads, strict=True):
            shown = [card for part in (*spread.melds, spread.loose) for card in cards_in(part)]
            assert sorted(shown + [card for card, _ in spread.lay_offs]) == cards_in(hand)
        melds = list(knocker.melds)
        for card, index in defender.lay_offs:
            melds[index] |= 1 << card
            assert is_meld(melds[index])


def test_lay_offs_chain_along_a_run():
    result = settled(*UNDERCUT)
    assert laid_off(result) == ["5h", "4h"]
    assert summary(result) == ("undercut", 1, 12)


def test_a_card_that_fits_two_melds_goes_where_it_helps():
    result = settled("9c 9d 9h Ts Js Qs 2h 3h 4h 5c", "9s 8s 6c 6d 6h Kc Kd Kh Ad 2d")
    assert laid_off(result) == ["9s", "8s"]
    assert summary(result) == ("undercut", 1, 12)


def test_the_defender_may_break_a_meld_to_lay_off():
    result = settled("4h 5h 6h 8c 9c Tc Qs Qd Qh 9d", "7h 8h 7c 6c 7d 2s 2d 2c 2h As")
    assert [spread.deadwood for spread in result.spreads] == [9, 8]
    assert summary(result) == ("undercut", 1, 11)


def test_of_equally_low_layouts_the_knocker_gets_the_best():
    result = settled(*KNOCK)
    assert set(result.spreads[0].melds) == {cards("7c 7d 7h"), cards("8c 8d 8h"), cards("9c 9d 9h")}
    assert summary(result) == ("knock", 0, 23)


def test_the_automatic_spread_is_the_lowest_but_the_knocker_may_name_another():
    hands = "2c 3c 4c 5c Kd Kh Ks Ad As 2h", "6c 7c Qd Qh Qs Jd Jh Js Ah 2s"
    assert summary(settled(*hands)) == ("undercut", 1, 11)
    assert summary(settled(*hands, melds=(cards("2c 3c 4c"), cards("Kd Kh Ks")))) == ("knock", 0, 7)


def test_nothing_is_laid_off_on_deadwood():
    result = settled("5s 6s 7s 8s Jc Jd Jh Js 2c 2d", "2h 9c 9d 9h Kc Kd Kh 4c 4d 4h")
    assert laid_off(result) == []
    assert summary(result) == ("undercut", 1, 12)


def test_nothing_is_laid_off_after_gin():
    assert summary(settled(*GIN)) == ("gin", 0, 27)


def test_the_knocker_lays_nothing_off():
    result = settled("2s 3s 4s 9c 9d 9h Kc Kd Kh 5h", "6h 7h 8h Jc Jd Jh Qc Qd Qh 6c")
    assert summary(result) == ("knock", 0, 1)


def test_a_tie_is_an_undercut():
    assert summary(settled("2s 3s 4s 9c 9d 9h Kc Kd Kh 5h", "6h 7h 8h Jc Jd Jh Qc Qd Qh 5c")) == ("undercut", 1, 10)


def test_gin_cannot_be_undercut():
    assert summary(settled(GIN[0], "7c 2c 2d 2s 4c 5c 6c Jd Jh Js")) == ("gin", 0, 20)


@pytest.mark.parametrize(
    ("rules", "gin", "undercut"),
    [
        *((PRESETS[name], 27, 12) for name in ("classic", "oklahoma", "straight", "hollywood")),
        *((PRESETS[name], 32, 27) for name in ("online", "modern")),
        (house_rules("classic", {"gin_bonus": 0, "undercut_bonus": 100}), 7, 102),
    ],
)
def test_bonuses_come_from_the_rules(rules, gin, undercut):
    assert [settled(*hands, rules).points for hands in (GIN, UNDERCUT, KNOCK)] == [gin, undercut, 23]


def test_doubling_takes_in_the_bonus():
    assert [settled(*hands, multiplier=2).points for hands in (GIN, UNDERCUT, KNOCK)] == [54, 24, 46]

import random
from itertools import product

import numpy as np
import pytest

from tests.rules.tables import holding, random_rules
from upcard.bots import race
from upcard.bots.forecast import forecasts
from upcard.bots.race import game_chance, score_counts, stakes
from upcard.rules.game import next_dealer
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.knowledge import knowledge_of
from upcard.rules.sheet import Column, Sheet, enter, new_sheet

HOLLYWOOD = PRESETS["hollywood"]


def known_at(rules, scores, columns=(), upcard="Kc", seat=0):
    """Seat 1 dealt."""
    return knowledge_of(
        holding("3h 4h 5h 7c 7d 7h 4s 5s 6s Ad Kd", upcard=upcard, rules=rules), seat, rules, scores, columns
    )


def sheet_of(rules, *hands):
    sheet = new_sheet(rules)
    for points in hands:
        sheet = enter(sheet, "knock", int(points < 0), abs(points), rules)
    return sheet


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        (CLASSIC, (89, -69)),
        (house_rules("oklahoma", {"next_dealer": "loser"}), (20, -90)),
        (house_rules("modern", {"target": 250}), (120, -30)),
        (HOLLYWOOD, (60,)),
        (HOLLYWOOD, (45, -10, 25, 30, -70)),
    ],
)
def test_the_chance_is_that_of_the_same_hands_entered_on_a_real_sheet(rules, hands):
    (sizes, dealer_wins), rng, start, wins = race._typical_hand(rules), random.Random(1), sheet_of(rules, *hands), 0
    scores = iter(np.random.default_rng(1).choice(len(sizes), 100_000, p=sizes).tolist())
    for _ in range(2000):
        sheet, dealer = start, 0
        while sheet.winner is None:
            winner = dealer if rng.random() < dealer_wins else 1 - dealer
            sheet = enter(Sheet(sheet.columns), "knock", winner, next(scores), rules)
            dealer = next_dealer(dealer, winner, rules)
        wins += sheet.winner == 0
    assert game_chance(start.columns, 0, rules) == pytest.approx(wins / 2000, abs=0.03)


def test_each_result_leads_to_the_chance_of_its_sheet_under_any_rules():
    rng = random.Random(2)
    for _ in range(40):
        rules, seat = random_rules(rng), rng.randrange(2)
        sheet = sheet_of(rules, *(rng.randint(-20, 20) or 1 for _ in range(rng.randrange(5))))
        if sheet.winner is not None:
            continue
        known = known_at(rules, sheet.scores, sheet.columns, rng.choice(["Kc", "9s"]), seat)
        found = stakes(known)
        assert (np.diff(found.worths[0]) >= -1e-6).all()
        assert (np.diff(found.worths[1]) <= 1e-6).all()
        for winner in (0, 1):
            points = rng.randint(1, 60)
            after = enter(sheet, "knock", winner, points * known.multiplier, rules)
            chance = abs(seat - game_chance(after.columns, next_dealer(1, winner, rules), rules))
            stated = found.chances[winner ^ seat, points]
            assert stated == pytest.approx(chance, abs=0.03 if rules.hollywood else 1e-6)
            assert (stated in (0, 1)) == (chance in (0, 1))


def test_the_chance_follows_the_score_the_target_and_the_dealer():
    def chance(scores, dealer=0, **options):
        return game_chance([Column(scores)], dealer, house_rules("classic", options))

    assert chance((0, 0)) == pytest.approx(0.5, abs=0.02)
    assert chance((30, 70)) + chance((70, 30), dealer=1) == pytest.approx(1)
    assert chance((0, 99)) < chance((0, 50)) < chance((0, 0)) < chance((50, 0), target=500) < chance((50, 0))
    assert chance((50, 0), spades_double=True) < chance((50, 0))
    assert chance((99, 99), dealer=1) > 0.5 > chance((99, 99), dealer=0)


@pytest.mark.parametrize("options", [{"target": 1000, "gin_bonus": 0, "undercut_bonus": 0}, {"hollywood": True}])
def test_a_hopeless_score_still_tells_results_apart(options):
    rules = house_rules("classic", options)
    sheet = sheet_of(rules, 1, 1, rules.target - 7)
    for seat in (0, 1):
        worths = stakes(known_at(rules, sheet.scores, sheet.columns, seat=seat)).worths
        assert worths[0, 30] - worths[1, 30] == pytest.approx(60)
        assert worths[0, 3] > 0 > worths[1, 3]


def test_the_score_counts_within_a_good_hand_of_the_target():
    oklahoma, single = PRESETS["oklahoma"], house_rules("classic", {"single_hand": True})
    assert [score_counts(known_at(CLASSIC, scores)) for scores in ((49, 49), (50, 0), (0, 50))] == [False, True, True]
    assert [score_counts(known_at(oklahoma, (50, 0), upcard=card)) for card in ("9c", "9s")] == [False, True]
    assert score_counts(known_at(single, (0, 0)))


def test_winning_beats_losing_however_large_the_bonuses_are_beside_the_target():
    choices = {
        "target": (1, 43, 120),
        "knock_limit": (0, 1, 10, "upcard"),
        "gin_bonus": (0, 100),
        "undercut_bonus": (0, 99),
        "next_dealer": ("winner", "loser", "alternate"),
    }
    for index, values in enumerate(product(*choices.values())):
        extra = ({}, {"big_gin_bonus": 200}, {"spades_double": True}, {}, {"hollywood": True})[index % 5]
        rules = house_rules("classic", dict(zip(choices, values, strict=True)) | extra)
        sheet = new_sheet(rules)
        known = known_at(rules, sheet.scores, sheet.columns, ("Kc", "As")[index // 5 % 2])
        found, gin = stakes(known), rules.gin_bonus + 20
        assert found.per_point > 0
        assert found.worths[0, gin] > 5 > -5 > found.worths[1, gin]
        chances = [each.win_chance for each in forecasts(known).values()]
        assert chances == sorted(chances, reverse=True)

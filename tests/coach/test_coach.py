import json
import random

import pytest
from msgspec.structs import replace
from pydantic import TypeAdapter

from bench.coach.trials import forecasts, level_summaries, mean_and_margin, planted_grades
from tests.coach.games import bot_hand
from tests.coach.planted import BLUNDERS
from tests.rules.tables import holding, move, random_game, record_of, reshuffled
from upcard.coach import judge
from upcard.coach.analysis import decide, hint_for, review_hand
from upcard.coach.replay import positions_of, replay_of
from upcard.coach.totals import game_review, played_option
from upcard.protocol.review import Review
from upcard.rules.deal import Deal
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.knowledge import knowledge_of

SHAPE = TypeAdapter(Review)


@pytest.fixture(scope="module")
def reviewed():
    """The last hand of games under random rules, and a long one that reaches the fiftieth card."""
    records = [record_of(random_game(seed, care=0.9)) for seed in range(16)]
    to_the_end = house_rules("straight", {"fiftieth_card": True, "single_hand": True})
    records.append(record_of(state for state in random_game(1, to_the_end, care=0) if state.hand_number < 2))
    return [(record, review_hand(record, len(record.hands))) for record in records if record.hands]


def test_a_review_judges_every_move_of_its_replay(reviewed):
    for record, review in reviewed:
        assert SHAPE.validate_json(json.dumps(review, allow_nan=False)) == review
        positions = replay_of(record, len(record.hands))["positions"]
        assert len(review["outlooks"]) == len(positions) == len(review["decisions"]) + 1
        for step, decision in enumerate(review["decisions"]):
            played, options = positions[step + 1]["last"], decision["options"]
            assert (decision["step"], decision["seat"]) == (step, played["seat"])
            assert decision["move"]["kind"] == played["kind"]
            legal = {(kind, card) for kind, cards in positions[step]["legal"].items() for card in cards or [None]}
            losses = {(option["move"]["kind"], option["move"].get("card")): option["loss"] for option in options}
            assert losses.keys() == legal
            chances = [option["win_chance"] for option in options]
            assert chances == sorted(chances, reverse=True)
            if not decision["by_score"]:
                assert (list(losses.values()), decision["severity"]) == (sorted(losses.values()), decision["loss"])
            assert min(losses.values()) == 0
            for name, loss in (("best", 0), ("move", decision["loss"])):
                assert losses[decision[name]["kind"], decision[name].get("card")] == loss
            assert decision["expected"] == review["outlooks"][step][decision["seat"]]["expected"]


def test_the_chances_add_up_and_are_certain_only_of_the_truth(reviewed):
    for record, review in reviewed:
        for hand, outlooks in zip(positions_of(record, len(record.hands)), review["outlooks"], strict=True):
            for seat, outlook in enumerate(outlooks):
                theirs = hand.hands[1 - seat]
                assert [len(suit) for suit in outlook["chances"]] == [13] * 4
                chances = [chance for suit in outlook["chances"] for chance in suit]
                assert sum(chances) == pytest.approx(100 * theirs.bit_count(), abs=25)
                assert all(chance != 100 - 100 * (theirs >> card & 1) for card, chance in enumerate(chances))


def test_the_sums_agree_with_the_decisions_and_the_score(reviewed):
    for record, review in reviewed:
        line, margin = record.sheet.lines[-1], review["margin"]
        assert margin["points"] == (-line.points if line.winner else line.points)
        assert margin["cards"] + margin["play"] == pytest.approx(margin["points"])
        for seat, summary in enumerate(review["seats"]):
            own = [decision for decision in review["decisions"] if decision["seat"] == seat]
            faults = [decision["loss"] for decision in own if decision["grade"] in judge.FAULTS]
            assert summary["loss"] == pytest.approx(sum(decision["loss"] for decision in own))
            assert summary["inaccuracies"] + summary["mistakes"] + summary["blunders"] == len(faults)
            assert sum(summary["habits"].values()) == pytest.approx(sum(faults))


def test_a_game_weighs_each_hand_by_its_choices(reviewed):
    reviews = [review for _, review in reviewed[:2]]
    first, second = (review["seats"][0] for review in reviews)
    total = game_review(reviews)["seats"][0]
    marks = first["accuracy"] * first["choices"] + second["accuracy"] * second["choices"]
    assert total["accuracy"] == pytest.approx(marks / total["choices"], abs=0.05)
    assert game_review([])["seats"][0]["accuracy"] is None


def test_a_hand_abandoned_at_the_deal_has_nothing_to_judge():
    record, _ = bot_hand(0, ("easy", "easy"))
    review = review_hand(replace(record, hands=(replace(record.hands[0], log=b""),)), 1)
    assert (review["decisions"], len(review["outlooks"]), review["seats"][0]["accuracy"]) == ([], 1, None)


def test_an_abandoned_hand_is_in_no_margin_and_the_game_says_what_was_lost_in_it():
    record, _ = bot_hand(0, ("easy", "easy"))
    whole = review_hand(record, 1)
    cut = review_hand(replace(record, hands=(replace(record.hands[0], log=record.hands[0].log[:-2]),)), 1)
    game = game_review([whole, cut])
    assert (game["margin"], game["unfinished"]) == (whole["margin"], [seat["loss"] for seat in cut["seats"]])
    assert any(game["unfinished"]) and game_review([whole])["unfinished"] is None


def test_reshuffling_what_a_player_could_not_see_changes_no_judgement(monkeypatch):
    """The whole review is made again from a deck that differs in the cards that were hidden at some step."""
    rng, changed = random.Random(0), 0
    for seed in range(20):
        record, hands = bot_hand(seed, ("easy", "medium"))
        played, step = record.hands[0], rng.randrange(len(hands) - 1)
        seat = hands[step].turn
        seen = hands[step].hands[seat] | sum({1 << card for card in (hands[0].upcard, *played.log[1 : 2 * step : 2])})
        deck = played.deal.deck(record.room, 1, 1)
        hidden = [card for card in deck if not seen >> card & 1]
        moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        # A knock ends the hand, and so shows the cards: stop before it.
        cut = replace(record, hands=(replace(played, log=played.log[: 2 * step]),))
        before = review_hand(cut, 1)
        with monkeypatch.context() as patch:
            other_deck = bytes(moved.get(card, card) for card in deck)
            patch.setattr(Deal, "deck", lambda *_, other_deck=other_deck: other_deck)
            after = review_hand(cut, 1)
        for review in (before, after):
            review["own"] = [decision for decision in review["decisions"] if decision["seat"] == seat]
        assert after["own"] == before["own"]
        assert [outlooks[seat] for outlooks in after["outlooks"]] == [outlooks[seat] for outlooks in before["outlooks"]]
        changed += after["outlooks"] != before["outlooks"]
    assert changed == 20  # the other seat, whose cards did change


def test_a_hint_is_the_review_given_early_and_sees_no_more():
    rng = random.Random(0)
    record, hands = bot_hand(0, ("easy", "medium"))
    for hand, decision in zip(hands, review_hand(record, 1)["decisions"], strict=False):
        hint = hint_for(knowledge_of(reshuffled(hand, hand.turn, rng), hand.turn, CLASSIC))
        options = [{key: part for key, part in each.items() if key != "after"} for each in decision["options"]]
        assert (hint["options"], hint["expected"]) == (options, decision["expected"])
    with pytest.raises(ValueError, match="not this seat's turn"):
        hint_for(knowledge_of(hands[0], 1 - hands[0].turn, CLASSIC))


def test_every_gin_is_as_good_as_another_and_big_gin_adds_its_bonus():
    hand = holding("3h 4h 5h 6h 9c 9d 9s Qc Qd Qh 7h")
    assert [decide(knowledge_of(hand, 0, CLASSIC), move(f"knock {card}"))["loss"] for card in ("3h", "7h")] == [0, 0]
    decision = decide(knowledge_of(hand, 0, PRESETS["modern"]), move("knock 3h"))
    assert (decision["best"], decision["loss"]) == ({"kind": "big_gin"}, 31 - 25)


def test_a_doubled_hand_doubles_the_loss_but_not_the_grade():
    hand = holding("3h 4h 5h 9c 9d 9s As 4d 6s 7c Kd")
    plain, doubled = (decide(knowledge_of(replace(hand, multiplier=n), 0, CLASSIC), move("discard 7c")) for n in (1, 2))
    assert doubled["loss"] == pytest.approx(2 * plain["loss"], abs=0.03)
    assert doubled["grade"] == plain["grade"]


def test_a_knock_that_would_win_the_game_is_judged_by_the_chance_of_winning_it():
    """The same cards are worth waiting on at the start of a game."""
    overturned = 0
    for seed in range(40):
        for hand in bot_hand(seed, ("medium", "medium"))[1][-2:-1]:
            scores = (98, 93) if hand.turn == 0 else (93, 98)
            early, late = (knowledge_of(hand, hand.turn, CLASSIC, each) for each in ((0, 0), scores))
            knock = next((each for each in judge.ranked(late).options if each.kind == "knock"), None)
            if not knock:
                continue
            first, last = decide(early, knock), decide(late, knock)
            assert (first["by_score"], last["by_score"]) == (False, True)
            assert last["win_chance"] == max(option["win_chance"] for option in last["options"])
            if first["habit"] == "early_knock" and last["grade"] == "best":
                overturned += 1
                assert (last["loss"], hint_for(late)["best"]) == (0, last["move"])
                assert first["reasons"][0]["odds"]
    assert overturned >= 3


def test_a_games_chance_runs_from_hand_to_hand_and_its_turning_points_are_the_greatest_swings():
    records = (record_of(random_game(seed, CLASSIC, 1)) for seed in range(20))
    record = next(each for each in records if len(each.hands) > 4 and each.result.reason == "score")
    reviews = [review_hand(record, number) for number in range(1, len(record.hands) + 1)]
    game = game_review(reviews)
    swings = game["swings"]
    assert [swing["before"] for swing in swings[1:]] == [swing["after"] for swing in swings[:-1]]
    assert (swings[0]["before"], swings[-1]["after"]) == (pytest.approx(0.5, abs=0.03), 1 - record.result.winner)
    for swing, line in zip(swings, record.sheet.lines, strict=True):
        assert line.points < 5 or (swing["after"] > swing["before"]) == (line.winner == 0)
    sizes = [abs(swing["after"] - swing["before"]) for swing in swings]
    named = [sizes[number - 1] for number in game["turning_points"]]
    assert named and sorted(named, reverse=True) == [size for size in sorted(sizes, reverse=True)[:3] if size >= 0.1]
    for seat, costly in enumerate(game["costliest"]):
        decision = reviews[costly["hand_number"] - 1]["decisions"][costly["step"]]
        assert (decision["seat"], decision["move"], decision["win_chance"]) == (
            seat,
            costly["move"],
            costly["best_chance"],
        )
        assert decision["grade"] in judge.FAULTS and costly["win_chance"] < costly["best_chance"]


def test_a_move_is_not_marked_without_a_reason(monkeypatch):
    known = knowledge_of(holding("3h 4h 5h 9c 9d 9s 2c 4d 6s 7c Kd"), 0, CLASSIC)
    assert decide(known, move("discard 9d"))["grade"] in judge.FAULTS
    monkeypatch.setattr("upcard.coach.analysis.explain", lambda *_, live: ("discards", []))
    decision = decide(known, move("discard 9d"))
    assert (decision["grade"], decision["habit"], played_option(decision)["grade"]) == ("good", None, "good")


def test_planted_blunders_are_flagged():
    grades = planted_grades("quick", 30, BLUNDERS[:-1])  # the last kind is too rare for a quick run
    assert len(grades) == len(BLUNDERS) - 1 and all(grades.values())
    flagged = [grade in judge.FAULTS for kind in grades.values() for grade in kind]
    assert sum(flagged) >= 0.9 * len(flagged)


def test_loss_orders_the_bots():
    summaries = level_summaries("quick", 20, ("easy", "medium", "hard"))
    easy, medium, hard = (
        sum(s["loss"] for s in hands) / sum(s["choices"] for s in hands) for hands in summaries.values()
    )
    assert easy > medium > hard


def test_forecasts_have_no_bias_and_say_something():
    pairs = forecasts("quick", 300, "hard")[0]
    bias, margin = mean_and_margin([real - forecast for forecast, real in pairs])
    assert abs(bias) < 2 * margin
    assert sum((real - forecast) ** 2 for forecast, real in pairs) < 0.95 * sum(real**2 for _, real in pairs)

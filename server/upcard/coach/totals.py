"""A game's review, added up from those of its hands."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from upcard.protocol.replies import GameReview
from upcard.protocol.review import CostlyMove, Decision, Habit, Margin, Option, SeatSummary, Swing

_TURNING_POINTS = 3
_LEAST_TURN = 0.1


class Sums(TypedDict):
    """The part of a hand's review that counts towards the game's."""

    seats: list[SeatSummary]
    margin: Margin
    finished: bool
    swing: Swing
    costliest: list[CostlyMove | None]


def game_review(reviews: Sequence[Sums]) -> GameReview:
    margins = [review["margin"] for review in reviews]
    swings = [review["swing"] for review in reviews]
    return {
        "seats": [_added([review["seats"][seat] for review in reviews]) for seat in (0, 1)],
        "margin": {
            "points": sum(margin["points"] for margin in margins),
            "cards": round(sum(margin["cards"] for margin in margins), 2),
            "play": round(sum(margin["play"] for margin in margins), 2),
        },
        "hands": margins,
        "unfinished": next(
            ([seat["loss"] for seat in each["seats"]] for each in reviews if not each["finished"]), None
        ),
        "swings": swings,
        "turning_points": _turning_points(swings),
        "costliest": [costliest(review["costliest"][seat] for review in reviews) for seat in (0, 1)],
    }


def _turning_points(swings: list[Swing]) -> list[int]:
    sizes = {swing["hand_number"]: round(abs(swing["after"] - swing["before"]), 3) for swing in swings}
    greatest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:_TURNING_POINTS]
    return sorted(number for number in greatest if sizes[number] >= _LEAST_TURN)


def played_option(decision: Decision) -> Option:
    return next(option for option in decision["options"] if option["move"] == decision["move"])


def costliest(moves: Iterable[CostlyMove | None]) -> CostlyMove | None:
    return max(filter(None, moves), key=lambda move: move["best_chance"] - move["win_chance"], default=None)


def _added(hands: list[SeatSummary]) -> SeatSummary:
    choices = sum(hand["choices"] for hand in hands)
    marks = sum((hand["accuracy"] or 0) * hand["choices"] for hand in hands)
    habits: dict[Habit, float] = {}
    for hand in hands:
        for habit, loss in hand["habits"].items():
            habits[habit] = round(habits.get(habit, 0) + loss, 2)
    return {
        "accuracy": round(marks / choices, 1) if choices else None,
        "choices": choices,
        "loss": round(sum(hand["loss"] for hand in hands), 2),
        "inaccuracies": sum(hand["inaccuracies"] for hand in hands),
        "mistakes": sum(hand["mistakes"] for hand in hands),
        "blunders": sum(hand["blunders"] for hand in hands),
        "habits": habits,
    }

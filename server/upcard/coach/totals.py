"""A game's review, added up from those of its hands."""

from collections.abc import Sequence
from typing import TypedDict

from upcard.protocol.replies import GameReview
from upcard.protocol.review import Habit, Margin, SeatSummary


class Sums(TypedDict):
    """The part of a hand's review that counts towards the game's."""

    seats: list[SeatSummary]
    margin: Margin
    finished: bool


def game_review(reviews: Sequence[Sums]) -> GameReview:
    margins = [review["margin"] for review in reviews]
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
    }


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

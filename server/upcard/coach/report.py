"""The coach's findings as text for a terminal."""

from collections.abc import Iterator, Mapping

from upcard.coach.replay import positions_of
from upcard.coach.totals import game_review, played_option
from upcard.coach.wording import held_words, move_words
from upcard.notation.notation import SEATS, outcome_line, settlement_of
from upcard.notation.words import quoted
from upcard.protocol.review import Decision, Habit, Margin, Review, SeatSummary
from upcard.rules.replay import GameRecord

_HABITS: dict[Habit, str] = {
    "drawing": "choosing between the stock and the pile",
    "melds": "breaking up melds",
    "high_cards": "holding lone high cards",
    "deadwood": "carrying too much deadwood",
    "two_way": "giving up cards that could meld",
    "watching": "feeding the opponent",
    "early_knock": "knocking too soon",
    "late_knock": "waiting too long to knock",
    "knock_card": "choosing the card to knock with",
    "knocking": "knocking",
    "lay_offs": "missing lay-offs",
    "discards": "choosing the discard",
}


def report(record: GameRecord, reviews: Mapping[int, Review]) -> Iterator[str]:
    """`reviews` is by hand number."""
    yield f"A is {quoted(record.names[0])} and B is {quoted(record.names[1])}."
    for number, review in reviews.items():
        yield ""
        yield from _hand(record, number, review)
    game = game_review(list(reviews.values()))
    yield ""
    for seat, summary in zip(SEATS, game["seats"], strict=True):
        yield f"{seat}: {_summary(summary)}"
    yield _margin(game["margin"])
    if game["unfinished"]:
        yield "That leaves out the hand that was not finished."
    if len(reviews) > 1 and game["turning_points"]:
        yield f"Turning points: {', '.join(f'hand {number}' for number in game['turning_points'])}."


def _hand(record: GameRecord, number: int, review: Review) -> Iterator[str]:
    hands = positions_of(record, number)
    yield f"Hand {number}. {outcome_line(settlement_of(hands[-1]))}"
    yield f"  A's chance of winning the game: {_change(review['swing']['before'], review['swing']['after'])}."
    faults = [decision for decision in review["decisions"] if decision["habit"]]
    for fault in faults:
        seat, hand = fault["seat"], hands[fault["step"]]
        turn = sum(earlier.turn == seat and earlier.step != "discard" for earlier in hands[: fault["step"] + 1])
        yield f"  {SEATS[seat]}, turn {turn}, holding {held_words(hand.hands[seat])}"
        yield (
            f"    {fault['grade'].capitalize()}, losing {_cost(fault)}: "
            f"better to {move_words(fault['best'])} than to {move_words(fault['move'])}."
        )
        yield from (f"    {reason['text']}" for reason in fault["reasons"])
    if not faults:
        yield "  No mistakes."


def _cost(fault: Decision) -> str:
    points = f"{fault['loss']:.1f} points"
    if not fault["by_score"]:
        return points
    chance = played_option(fault)["win_chance"]
    return f"{points}, and taking the chance of the game from {_change(fault['win_chance'], chance)}"


def _change(before: float, after: float) -> str:
    return f"{_per_cent(before)} to {_per_cent(after)}"


def _per_cent(chance: float) -> str:
    return "under 1%" if 0 < chance < 0.01 else "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _summary(seat: SeatSummary) -> str:
    if seat["accuracy"] is None:
        return "no choices to judge."
    text = (
        f"accuracy {seat['accuracy']:.0f}%, {seat['loss']:.1f} points lost. "
        f"Inaccuracies {seat['inaccuracies']}, mistakes {seat['mistakes']}, blunders {seat['blunders']}."
    )
    if habits := seat["habits"]:
        text += f"\n   Costliest habit: {_HABITS[max(habits, key=habits.__getitem__)]}."
    return text


def _margin(margin: Margin) -> str:
    leader, sign = ("A", 1) if margin["points"] >= 0 else ("B", -1)
    points, play = round(sign * margin["points"]), round(sign * margin["play"])
    return f"{leader}'s margin was {points} before bonuses: {points - play:+} from the cards and {play:+} from play."

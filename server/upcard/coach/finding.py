"""A reason in the making: its fact and parts, and the habit that it points to."""

from typing import TypeAlias

from upcard.protocol.review import Fact, Habit, Reason
from upcard.rules.cards import NAMES, Card, Cards, names_in

Finding: TypeAlias = tuple[Habit, Reason]

# The odds that people say. None is more than 5 per cent from the chance that it stands for.
_ODDS = [(0, 1), (1, 20), (1, 10), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2)]
_ODDS += [(tries - times, tries) for times, tries in _ODDS[:-1]]


def reason(
    fact: Fact,
    card: Card | None = None,
    cards: Cards = 0,
    *,
    left: int | None = None,
    before: int = 0,
    points: int = 0,
    chances: tuple[int, int] | None = None,
    odds: int | None = None,
) -> Reason:
    """`chances` and `odds` are in per cent. The text is added last."""
    made: Reason = {"fact": fact, "text": ""}
    if card is not None:
        made["card"] = NAMES[card]
    if cards:
        made["cards"] = names_in(cards)
    if left is not None:
        made["deadwood"] = left
    if before:
        made["before"] = before
    if points:
        made["points"] = points
    if chances:
        made["chance"], made["other"] = chances
    if odds is not None:
        made["odds"] = list(min(_ODDS, key=lambda said: abs(100 * said[0] / said[1] - odds)))
    return made

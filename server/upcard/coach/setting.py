"""What a hand's review depends on, besides its deal and its moves."""

from msgspec import Struct

from upcard.rules.deal import HandId
from upcard.rules.house import Rules
from upcard.rules.replay import GameRecord
from upcard.rules.sheet import Sheet, enter, new_sheet


class Setting(Struct, frozen=True, array_like=True):
    place: HandId
    rules: Rules
    sheet: Sheet  # before the hand, without its lines
    clocked: tuple[int, ...]


def setting_of(record: GameRecord, hand_number: int) -> Setting:
    # This runs on the loop for each hand of a game, so it carries no lines along.
    sheet = new_sheet(record.rules)
    for line in record.sheet.lines[: hand_number - 1]:
        if line.winner is not None:
            sheet = Sheet(enter(sheet, line.outcome, line.winner, line.points, record.rules).columns)
    return Setting(HandId(record.room, record.number, hand_number), record.rules, sheet, clocked(record, hand_number))


def clocked(record: GameRecord, hand_number: int) -> tuple[int, ...]:
    """The steps at which the clock moved."""
    lapses = (lapse for lapse in record.lapses if lapse.hand_number == hand_number)
    return tuple(step for lapse in lapses for step in range(lapse.start, lapse.stop))

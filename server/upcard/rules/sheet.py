"""The score sheet: one column a game, and three in Hollywood."""

from msgspec import Struct

from upcard.rules.house import Rules
from upcard.rules.moves import Seat
from upcard.rules.settlement import Outcome, by_seat


class Line(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A finished hand, and the columns in which it was entered."""

    outcome: Outcome
    winner: Seat | None
    points: int
    columns: tuple[int, ...] = ()


class Column(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    scores: tuple[int, int] = (0, 0)
    hands_won: tuple[int, int] = (0, 0)
    winner: Seat | None = None  # set when the column closes


class Bonuses(Struct, frozen=True):
    line: int = 0
    game: int = 0
    shutout: int = 0


class Sheet(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    columns: tuple[Column, ...]
    lines: tuple[Line, ...] = ()

    @property
    def scores(self) -> tuple[int, int]:
        """Those of the first open column, or else of the last."""
        for column in self.columns:
            if column.winner is None:
                break
        return column.scores

    @property
    def hands_won(self) -> tuple[int, int]:
        winners = [line.winner for line in self.lines]
        return winners.count(0), winners.count(1)

    @property
    def games_won(self) -> tuple[int, int]:
        winners = [column.winner for column in self.columns]
        return winners.count(0), winners.count(1)

    @property
    def winner(self) -> Seat | None:
        """Whoever won more columns, once all are closed."""
        first, second = self.games_won
        return int(second > first) if first + second == len(self.columns) else None


def new_sheet(rules: Rules) -> Sheet:
    return Sheet((Column(),) * (3 if rules.hollywood else 1))


def enter(sheet: Sheet, outcome: Outcome, winner: Seat | None, points: int, rules: Rules) -> Sheet:
    if winner is None:
        return Sheet(sheet.columns, (*sheet.lines, Line(outcome, None, 0)))
    columns = list(sheet.columns)
    open_ = [index for index, column in enumerate(columns) if column.winner is None]
    unscored = [index for index in open_ if not columns[index].hands_won[winner]]
    entered = tuple(index for index in open_ if index not in unscored[1:])
    for index in entered:
        scores, won = columns[index].scores, columns[index].hands_won
        score = scores[winner] + points
        columns[index] = Column(
            by_seat(winner, score, scores[1 - winner]),
            by_seat(winner, won[winner] + 1, won[1 - winner]),
            winner if rules.single_hand or score >= rules.target else None,
        )
    return Sheet(tuple(columns), (*sheet.lines, Line(outcome, winner, points, entered)))


def bonuses(column: Column, seat: Seat, rules: Rules) -> Bonuses:
    """What a seat adds to a column. An open column has none."""
    if column.winner is None:
        return Bonuses()
    line = column.hands_won[seat] * rules.line_bonus
    if seat != column.winner:
        return Bonuses(line)
    shutout = column.scores[seat] if rules.shutout_bonus == "double" else rules.shutout_bonus
    return Bonuses(line, rules.game_bonus, 0 if column.scores[1 - seat] else shutout)


def column_total(column: Column, seat: Seat, rules: Rules) -> int:
    added = bonuses(column, seat, rules)
    return column.scores[seat] + added.line + added.game + added.shutout


def totals(sheet: Sheet, rules: Rules) -> tuple[int, int]:
    first, second = (sum(column_total(column, seat, rules) for column in sheet.columns) for seat in (0, 1))
    return first, second

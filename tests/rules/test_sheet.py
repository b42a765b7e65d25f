import pytest

from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.sheet import enter, new_sheet, totals

HOLLYWOOD = PRESETS["hollywood"]


def sheet_of(wins, rules=CLASSIC):
    """`wins` is like "A30 B20"; A is seat 0."""
    sheet = new_sheet(rules)
    for win in wins.split():
        sheet = enter(sheet, "knock", "AB".index(win[0]), int(win[1:]), rules)
    return sheet


@pytest.mark.parametrize(
    ("preset", "overrides", "wins", "winner", "expected"),
    [
        ("classic", {}, "A50 A49 B10", None, (99, 10)),
        ("classic", {}, "A50 B10 A50", 0, (240, 30)),
        ("classic", {}, "B90 A95 B15", 1, (115, 245)),
        # Bonuses never change who won.
        ("classic", {}, "A50 B12 B12 B12 B12 B12 B13 B13 B13 A51", 0, (241, 259)),
        ("classic", {}, "A30 A30 A30 A20", 0, (390, 0)),
        ("online", {}, "A30 A30 A30 A20", 0, (390, 0)),
        ("straight", {}, "B60 B60", 1, (0, 360)),
        # A shutout doubles the hand points alone: 220, four hands at 25, and the game.
        ("modern", {}, "A30 A30 A30 A20", 0, (420, 0)),
        ("modern", {}, "A60 B1 A50", 0, (260, 26)),
        ("oklahoma", {}, "A149", None, (149, 0)),
        ("oklahoma", {}, "A149 B5 A1", 0, (290, 25)),
        ("classic", {"target": 20}, "B5 A20", 0, (140, 25)),
        ("classic", {"line_bonus": 7}, "B5 A100", 0, (207, 12)),
        ("classic", {"game_bonus": 0}, "B5 A100", 0, (120, 25)),
        ("classic", {"shutout_bonus": 33}, "A100", 0, (253, 0)),
        ("classic", {"shutout_bonus": "double"}, "A105", 0, (330, 0)),
        ("classic", {"single_hand": True}, "B3", 1, (0, 3)),
        # With no undercut bonus a tie wins the hand for no points, and does not break a shutout.
        ("classic", {"undercut_bonus": 0}, "B0 A100", 0, (320, 20)),
    ],
)
def test_worked_games(preset, overrides, wins, winner, expected):
    rules = house_rules(preset, overrides)
    sheet = sheet_of(wins, rules)
    assert (sheet.winner, totals(sheet, rules)) == (winner, expected)


@pytest.mark.parametrize("overrides", [{}, {"single_hand": True}, {"hollywood": True}])
def test_a_dead_hand_does_not_count(overrides):
    rules = house_rules("classic", overrides)
    sheet = enter(new_sheet(rules), "dead", None, 0, rules)
    assert (sheet.columns, sheet.hands_won, sheet.winner) == (new_sheet(rules).columns, (0, 0), None)


def test_hollywood_wins_count_once_then_twice_then_three_times():
    sheet = sheet_of("A30 B20 A40 A35 B15 A25", HOLLYWOOD)
    assert [line.columns for line in sheet.lines] == [(0,), (0,), (0, 1), (0, 1, 2), (1,), (1, 2)]
    assert [(column.scores, column.winner) for column in sheet.columns] == [
        ((105, 20), 0),
        ((100, 15), 0),
        ((60, 0), None),
    ]
    assert (sheet.scores, sheet.winner) == ((60, 0), None)


def test_hollywood_goes_to_whoever_won_more_games_each_with_its_own_bonuses():
    sheet = sheet_of("A30 B20 A40 A35 B15 A25 B500", HOLLYWOOD)
    assert sheet.winner == 0
    assert totals(sheet, HOLLYWOOD) == (265 + 260 + 100, 40 + 35 + 620)


def test_a_later_hollywood_game_is_entered_once_the_first_has_closed():
    sheet = sheet_of("A100 B10", HOLLYWOOD)
    assert [column.scores for column in sheet.columns] == [(100, 0), (0, 10), (0, 0)]

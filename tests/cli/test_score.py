import json

import pytest
from typer.testing import CliRunner

from tests.rules.test_settlement import CASES
from tests.support.server import upcard
from upcard.cli.main import build_app

KNOCKER, DEFENDER = "6h 7h 8h Kc Kd Ks 2s 3s 4s 5d", "4h 5h 9c Tc Jc Qd Qh Qs Ad 2d"
LINE = f"{KNOCKER} | {DEFENDER}"
SUIT_FIRST = " ".join(word[::-1] for word in LINE.split())
UNDERCUT = {"outcome": "undercut", "points": 12, "knocker_deadwood": 5, "defender_deadwood": 3}
ELEVEN = f"6h 7h 8h Kc Kd Ks 2s 3s 4s 5s 6s | {DEFENDER}"


@pytest.fixture
def score(tmp_path):
    def run(content, *options):
        file = tmp_path / "hands.txt"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(build_app(["score"]), ["score", *options, str(file)])

    return run


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("preset", ["classic", "online"])
def test_the_hard_settlements_from_standard_input(preset):
    cases = [case for case in CASES if case["rules"] == preset]
    lines = "".join(f"{case['knocker']} | {case['defender']}\n" for case in cases)
    result = upcard("score", "--rules", preset, "--json", input=lines)
    assert result.returncode == 0
    assert cases and printed(result) == [{key: case[key] for key in UNDERCUT} for case in cases]


def test_the_sum_is_shown_with_melds_and_lay_offs(score):
    assert score(LINE).stdout.splitlines() == [
        "Line 1: undercut. The defender scores 12 (5 - 3 + 10 bonus).",
        "  Knocker   (Kc Kd Ks) (6h 7h 8h) (2s 3s 4s) deadwood 5d = 5",
        "  Defender  (9c Tc Jc) (Qd Qh Qs) lays off 5h 4h, deadwood Ad 2d = 3",
    ]


@pytest.mark.parametrize(
    "content",
    [
        LINE.upper(),
        LINE.replace("T", "10").replace(" ", ", "),
        LINE.replace("T", "10").replace(" ", ""),
        LINE.replace("T", "10").replace("h", "♥\ufe0f").replace("c", " ♣"),
        LINE.replace(" ", "\xa0").encode("cp1252"),
        LINE.replace("|", "｜"),
        f"| {LINE} |",
        f'"{KNOCKER}","{DEFENDER}"',
        f'"{KNOCKER.replace(" ", ", ")}",,{DEFENDER}',
        f"{KNOCKER};{DEFENDER};",
        f"{KNOCKER}\t{DEFENDER}",
        f"# Sunday\r\n\r\n  {LINE}  # so close\r\n\r\n",
        f"\r{LINE}\r",
        SUIT_FIRST,
        SUIT_FIRST.replace("h", "♥ ").replace("T", "10"),
        SUIT_FIRST.upper().replace(" ", ""),
        f"Sunday, as played\n\nKnocker,Defender\n{KNOCKER},{DEFENDER}",
        f"No.;Defender;Knocker\n1;{DEFENDER};{KNOCKER}",
        f'Date,Knocker,Defender,Notes\n2026-01-31,{KNOCKER},{DEFENDER},"as Ann said, the 5d; not the Ks"',
        f"Ann\t{KNOCKER}\tBo\t{DEFENDER}\tso close",
        f"{LINE} | so close",
        f'{KNOCKER},{DEFENDER},"so close:\nnot the 5d\n\nbut ""the Ks"""',
        f'Notes,Knocker,Defender\n"so\nclose",{KNOCKER},{DEFENDER}',
        *(f"{LINE}\r\n".encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
    ],
)
def test_hands_as_people_type_and_save_them(score, content):
    assert printed(score(content, "--json")) == [UNDERCUT]


@pytest.mark.parametrize(
    ("line", "options", "outcome", "points"),
    [
        (LINE, ["--rules", "Modern"], "undercut", 27),
        (LINE, ["--rules", "hollywood"], "undercut", 12),
        (LINE, ["--option", "undercut-bonus=15", "--option", "open_pile=on"], "undercut", 17),
        (f"{LINE} | 5c", ["--rules", "oklahoma"], "undercut", 12),
        (f"{LINE} | Ks", ["--rules", "oklahoma", "--upcard", "5c"], "undercut", 24),
        (LINE, ["--rules", "oklahoma", "--upcard", "10♠"], "undercut", 24),
        (f"{LINE} | ♠K | a good one", ["--rules", "oklahoma", "--upcard", "♣5"], "undercut", 24),
        (ELEVEN, ["--rules", "modern"], "big_gin", 12 + 31),
        (ELEVEN, ["--option", "big_gin_bonus=50"], "big_gin", 12 + 50),
        (LINE.replace("5d", "5s"), ["--rules", "straight"], "gin", 12 + 20),
    ],
)
def test_house_rules(score, line, options, outcome, points):
    [settled] = printed(score(line, "--json", *options))
    assert (settled["outcome"], settled["points"]) == (outcome, points)


@pytest.mark.parametrize(
    ("line", "options", "cause"),
    [
        (LINE.replace("5d", "6h"), [], "duplicate card: 6h is typed twice"),
        (LINE.replace("5d", "10c"), [], "duplicate card: Tc is in both hands"),
        (LINE.replace("5d", ""), [], "the knocker has 9 cards"),
        (f"{LINE} 3d", [], "the defender has 11 cards"),
        (LINE.replace("8h", "8d"), [], "26 deadwood, above the knock limit of 10"),
        (LINE.replace("5d", "15d"), [], "'15d' is not a card"),
        (LINE.replace("|", ""), [], "then one |"),
        (f"{LINE} | 2c 3c", [], "only the first upcard"),
        (f"{LINE} | 7x", ["--upcard", "5c"], "'7x' is not a card"),
        ("Knocker,Defender", [], "then one |"),
        (ELEVEN, [], "no big gin"),
        (ELEVEN, ["--rules", "modern", "--option", "big_gin_bonus=off"], "no big gin"),
        (ELEVEN.replace("6s", "7c"), ["--rules", "modern"], "big gin needs all"),
        (LINE, ["--rules", "straight"], "knock limit of 0"),
        (LINE, ["--rules", "oklahoma"], "first upcard"),
        (f"{LINE} | Ac", ["--rules", "oklahoma"], "knock limit of 0"),
        ("6h " * 2000, [], "at most 4096 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_line_is_named_with_its_cause(score, line, options, cause):
    result = score(f"\n\n{line}\n", *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("upcard: line 3: ") and cause in result.stderr


@pytest.mark.parametrize("first", ["6h 7h 8h | 4h", "6h", "6x 7x 8x 9x Kx | 4y 5y 9y", "6 h, 7 h"])
def test_a_first_hand_that_went_wrong_is_not_taken_for_a_heading(score, first):
    result = score(f"{first}\n{LINE}\n", "--json")
    assert (result.exit_code, printed(result)) == (1, [UNDERCUT])
    assert result.stderr.startswith("upcard: line 1: ")


def test_a_bad_line_does_not_lose_the_others(score):
    result = score(f"{LINE}\noops\n{LINE}\n", "--json")
    assert (result.exit_code, printed(result)) == (1, [UNDERCUT] * 2)


def test_a_note_of_several_lines_ends_with_its_quotes(score):
    result = score(f'{KNOCKER},{DEFENDER},"so\nclose"\noops\n{LINE}\n', "--json")
    assert (result.exit_code, printed(result)) == (1, [UNDERCUT] * 2)
    assert result.stderr.startswith("upcard: line 3: ") and result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--rules", "canasta"], "choose from classic"),
        (["--option", "gin_bonus"], "needs a value"),
        (["--option", "gin_bonus=101"], "gin_bonus must be"),
        (["--option", "target=5", "--option", "target=6"], "given twice"),
        (["--upcard", "joker"], "--upcard: 'joker' is not a card"),
    ],
)
def test_bad_options_are_refused_by_name(score, options, cause):
    result = score(LINE, *options)
    assert result.exit_code == 1 and cause in result.stderr


def test_a_missing_file_gets_one_line(tmp_path):
    result = upcard("score", tmp_path / "none.txt")
    assert (result.returncode, result.stderr) == (
        1,
        f"upcard: cannot read {tmp_path}/none.txt: No such file or directory\n",
    )

import json

import pytest
from typer.testing import CliRunner

from tests.notation.test_notation import RECORD, TEXT
from upcard.cli.main import build_app
from upcard.coach.analysis import review_hand


@pytest.fixture
def review(tmp_path):
    def run(*options, text=TEXT):
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return CliRunner().invoke(build_app(["review"]), ["review", str(tmp_path / "game.txt"), *options])

    return run


def test_each_fault_is_printed_with_its_reasons(review):
    output = review().stdout
    reviews = [review_hand(RECORD, number + 1) for number in range(len(RECORD.hands))]
    faults = [decision for hand in reviews for decision in hand["decisions"] if decision["habit"]]
    assert faults and output.count(", losing ") == len(faults)
    assert all(reason["text"] in output for fault in faults for reason in fault["reasons"])
    assert output.count("accuracy ") >= 2 and "from the cards" in output


def test_one_hand_as_json(review):
    assert json.loads(review("--hand", "2", "--json").stdout) == review_hand(RECORD, 2)


def test_a_missing_hand_or_a_bad_record_is_refused(review):
    missing, tampered = review("--hand", "99"), review(text=TEXT.replace("scores ", "scores 1"))
    assert (missing.exit_code, tampered.exit_code) == (1, 1)
    assert "there is no hand 99" in missing.stderr and "the rules settle this hand as" in tampered.stderr

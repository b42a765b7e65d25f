import json
import shlex
import sys
from pathlib import Path

import pytest

from tests.support.server import upcard
from upcard.arena.match import play_game, wilson_interval
from upcard.arena.players import BuiltIn, player_name
from upcard.arena.program import ArenaError
from upcard.arena.tournament import Match, play_match
from upcard.notation.reader import read
from upcard.rules.house import CLASSIC, house_rules


def program(source):
    return "cmd:" + shlex.join([sys.executable, "-S", "-c", source])


def result_of(*arguments):
    done = upcard("arena", *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_seed_fixes_the_result_however_many_processes_play():
    options = ("--games", 41, "--seed", 5, "--rules", "Online")
    one, two = (result_of(" Medium", "EASY", *options, "--jobs", jobs) for jobs in (1, 2))
    for result in (one, two):
        assert min(result.pop("decision_ms") + result.pop("slowest_decision_ms")) >= 0
    assert one == two
    assert (one["games"], sum(one["wins"]), one["rules"]) == (41, 41, "online")
    assert one["win_rate_interval"][0][1] > one["win_rate"][0] > one["win_rate_interval"][0][0] > 0.5
    assert 0.9 < sum(one["knock_rate"] + one["gin_rate"] + one["undercut_rate"]) < 1.001


def test_the_table_shows_every_measure():
    text = upcard("arena", "easy", "baseline", "--games", 2, "--seed", 1, "--jobs", 1).stdout
    for label in ("Seed", "Win rate", "95% interval", "Points per hand", "knock", "gin", "undercut", "per decision"):
        assert label in text


def test_saved_games_are_those_that_were_played_under_the_options_given(tmp_path):
    folder, options = tmp_path / "new" / "games", ("--option", "target=30", "--option", "Spades-Double = on")
    result = result_of("medium", "baseline", "--games", 3, "--seed", 5, "--jobs", 2, "--save", folder, *options)
    assert (result["rules"], result["options"]) == ("classic", {"target": 30, "spades_double": True})
    files = sorted(folder.iterdir())
    assert [file.name for file in files] == [f"seed-5-game-{number}.txt" for number in (1, 2, 3)]
    records = [read(file.read_text())[0].record for file in files]
    assert {record.rules for record in records} == {house_rules("classic", result["options"])}
    assert [record.names[0] for record in records] == ["medium", "baseline", "medium"]
    assert [record.names[record.result.winner] for record in records].count("medium") == result["wins"][0]
    assert sum(len(record.hands) for record in records) == result["hands"]
    reviewed = upcard("review", files[0], "--json")
    assert (reviewed.returncode, reviewed.stdout.count("\n")) == (0, len(records[0].hands))


def test_a_programs_games_are_saved_and_no_file_is_overwritten(tmp_path):
    name = "cmd:" + shlex.join([sys.executable, str(Path(__file__).parents[2] / "examples" / "bot.py")])
    (tmp_path / "seed-1-game-1.txt").write_text("mine")
    list(play_match(Match((name, "easy"), house_rules("classic", {"target": 1}), 1, 1, folder=tmp_path), jobs=1))
    assert (tmp_path / "seed-1-game-1.txt").read_text() == "mine"
    record = read((tmp_path / "seed-1-game-1-2.txt").read_text())[0].record
    assert (record.names, record.bots) == ((name, "easy"), (None, "easy"))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("--save", __file__), "it is a file"),
        (("--save", f"{__file__}/games"), "Not a directory"),
        (("--option", "gin_bonus=500"), "gin_bonus must be a whole number from 0 to 100"),
        (("--option", "hollywood"), "needs a value"),
    ],
)
def test_a_bad_folder_or_option_is_refused_by_its_cause(arguments, complaint):
    done = upcard("arena", "easy", "easy", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert complaint in done.stderr


def test_each_deal_is_played_from_both_seats():
    class Watcher(BuiltIn):
        def see(self, game, seat):
            if game.in_play and game.hand_number == 1 and not game.hand.log:
                self.dealt.append(game.hand.hands[seat])

    a, b = Watcher("easy"), Watcher("medium")
    a.dealt, b.dealt = [], []
    for number in range(4):
        play_game([a, b], CLASSIC, 1, number)
    assert a.dealt == [b.dealt[1], b.dealt[0], b.dealt[3], b.dealt[2]]
    assert len(set(a.dealt)) == 4


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


READ = "import sys, time, os\nfor line in sys.stdin:\n  if 'draw_discard\":' in line or '\"discard\":' in line: "


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("raise SystemExit(3)", "exited with status 3"),
        (READ + "os.kill(os.getpid(), 9)", "crashed"),
        (READ + "print('thinking', flush=True)", "wrote 'thinking', which is not a move"),
        (READ + """print('{"kind": "discard"}', flush=True)""", "card: Field required"),
        (READ + """print('{"kind": "big_gin"}', flush=True)""", r"illegal move \(big_gin\) in game 1, hand 1\. \w"),
        (READ + "print('x' * 10**5, flush=True)", "over 4096 bytes"),
    ],
)
def test_a_bot_that_misbehaves_is_named_with_the_cause(source, complaint):
    with pytest.raises(ArenaError, match=rf"(?s)^cmd:.*{complaint}"):
        list(play_match(Match((program(source), "easy"), CLASSIC, 2, seed=1), jobs=1))


def test_a_bot_that_hangs_ends_the_match():
    done = upcard("arena", "easy", program("import time; time.sleep(600)"), "--move-seconds", 0.2, "--jobs", 2)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "timed out: no move in 0.2 s" in done.stderr


@pytest.mark.parametrize(
    ("typed", "complaint"), [("master", "choose from easy"), ("cmd: ", "needs a command"), ("cmd:'a", "quotation")]
)
def test_a_bad_name_is_refused(typed, complaint):
    with pytest.raises(ArenaError, match=complaint):
        player_name(typed)


def test_a_missing_program_is_named():
    with pytest.raises(ArenaError, match=r"cannot start cmd:\./nothing-here"):
        list(play_match(Match(("cmd:./nothing-here", "easy"), CLASSIC, 2, seed=1), jobs=1))

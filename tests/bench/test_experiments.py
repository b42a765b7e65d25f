"""The training experiments still run, at toy size."""

import subprocess
import sys
from pathlib import Path

from bench.bots.duel import Player, duel
from upcard.bots import weights

ROOT = Path(__file__).parents[2]


def test_an_experiment_trains_and_plays_its_matches():
    """The larger network shares all of this but its kernels, which take a minute to compile."""
    command = [sys.executable, "-m", "bench.bots.exploiter", "--defend", "--rounds=1", "--games=20"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert (done.stdout.count("round 1,"), done.stdout.count("of 20 games")) == (3, 4)


def test_equal_players_split_every_pair_of_games(capsys):
    duel(Player("one", weights.load("expert")), Player("other", weights.load("expert")), games=40, seed=1)
    assert "wins 50.00% ± 0.00" in capsys.readouterr().out

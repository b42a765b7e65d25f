"""The command line that the training experiments share."""

import argparse
import os

from upcard.workers.pool import ONE_THREAD


def read_options(
    parser: argparse.ArgumentParser, rounds: int, boldness: float, games: int, seed: int
) -> argparse.Namespace:
    """Call before numpy is imported, which is when its threads are counted."""
    os.environ.update(ONE_THREAD)
    parser.add_argument("--rounds", type=int, default=rounds, help="of each training run")
    parser.add_argument("--boldness", type=float, default=boldness, help="the share of the usual learning rate")
    parser.add_argument("--games", type=int, default=games, help="in each match")
    parser.add_argument("--seed", type=int, default=seed, help="the first of those that the runs and matches take")
    options = parser.parse_args()
    if options.rounds < 1 or options.games < 4 or options.seed < 0:
        parser.error("give at least 1 round and 4 games, and a seed from 0 up")
    return options

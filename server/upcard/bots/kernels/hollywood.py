"""The race to two of Hollywood's three columns. It has too many states for a table, so it is run many times."""

from typing import Annotated, Any

import numpy as np

from upcard.bots.kernels.jit import kernel
from upcard.bots.kernels.structs import NOBODY

SIZES = 1024
MOST_DOUBLED = 600

RACE = np.dtype(
    [
        ("needs", np.int64, (3, 2)),  # by column and seat
        ("started", np.int64, (3, 2)),
        ("winners", np.int64, 3),
        ("left", np.int64, (3, 2)),  # the same three, in the run that is going on
        ("scoring", np.int64, (3, 2)),
        ("closed", np.int64, 3),
        ("sizes", np.int64, SIZES),  # equally likely scores of a hand
        ("dealer_wins", np.float64),
        ("next_dealer", np.int64, (2, 2)),  # by dealer and winner
        ("enough", np.int64, MOST_DOUBLED + 2),
    ],
    align=True,
)
Race = Annotated[Any, RACE]


@kernel
def _run(race: Race, run: int, dealer: int, winner: int, points: int) -> int:
    """Who takes the match, after a first hand with this winner, or NOBODY. A run's later hands are always the same."""
    won = 0
    for column in range(3):
        race.closed[column] = race.winners[column]
        won += 0 if race.winners[column] == NOBODY else 1 << 2 * race.winners[column]
        for seat in range(2):
            race.left[column, seat], race.scoring[column, seat] = race.needs[column, seat], race.started[column, seat]
    state = np.uint64(run) * np.uint64(0xD1342543DE82EF95)
    while not won & 0b1010:
        if winner != NOBODY:
            may_start = True
            for column in range(3):
                if race.closed[column] == NOBODY and (race.scoring[column, winner] or may_start):
                    may_start = may_start and race.scoring[column, winner] == 1
                    race.scoring[column, winner] = 1
                    race.left[column, winner] -= points
                    if race.left[column, winner] <= 0:
                        race.closed[column] = winner
                        won += 1 << 2 * winner
            dealer = race.next_dealer[dealer, winner]
        state += np.uint64(0x9E3779B97F4A7C15)
        mixed = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
        winner = dealer if float(mixed >> np.uint64(44)) < race.dealer_wins * 2**20 else 1 - dealer
        points = race.sizes[mixed >> np.uint64(32) & np.uint64(SIZES - 1)]
    return won >> 3


@kernel
def count_wins(race: Race, runs: int, dealer: int) -> int:
    """The runs that seat 0 wins, from the sheet as it stands."""
    wins = 0
    for run in range(runs):
        wins += 1 - _run(race, run, dealer, NOBODY, 0)
    return wins


@kernel
def count_enough(race: Race, runs: int, dealer: int, winner: int) -> None:
    """Count the runs in `enough` by the least score in this hand that brings its winner the match; last, if none."""
    for points in range(MOST_DOUBLED + 2):
        race.enough[points] = 0
    for run in range(runs):
        low, high, guess = 0, MOST_DOUBLED + 1, 0
        while low < high:
            if _run(race, run, dealer, winner, guess) == winner:
                high = guess
            else:
                low = guess + 1
            # Most runs are settled whatever the score, so the two ends are tried first.
            guess = MOST_DOUBLED if high > MOST_DOUBLED else (low + high) // 2
        race.enough[low] += 1

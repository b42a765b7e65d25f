"""Spreads the games of a match over processes. The result does not depend on how many there are."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path

from upcard.arena.match import Tally, play_game
from upcard.arena.players import Player, seat_player
from upcard.arena.program import ArenaError
from upcard.arena.records import prepare_folder, save
from upcard.rules.house import Rules


@dataclass(frozen=True)
class Match:
    names: tuple[str, str]
    rules: Rules
    games: int
    seed: int
    move_seconds: float = 10
    folder: Path | None = None  # for a record of each game


def play_match(match: Match, jobs: int) -> Iterator[Tally]:
    """Yields each game's tally as it ends."""
    if match.folder:
        prepare_folder(match.folder)
    if min(jobs, match.games) > 1:
        yield from _play_in_processes(match, min(jobs, match.games))
        return
    with ExitStack() as stack:
        players = [stack.enter_context(closing(seat_player(name, match.move_seconds))) for name in match.names]
        for number in range(match.games):
            yield _play_between(players, match, number)


def _play_in_processes(match: Match, jobs: int) -> Iterator[Tally]:
    numbers = iter(range(match.games))
    running: set[Future[Tally]] = set()
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent) as pool:
        try:
            while running := running | {pool.submit(_play, match, n) for n in islice(numbers, 2 * jobs - len(running))}:
                finished, running = wait(running, return_when=FIRST_COMPLETED)
                for future in finished:
                    yield future.result()
        except BaseException as error:
            # Do not sit through the other games, which may be waiting on a bot that hangs.
            for process in multiprocessing.active_children():
                process.terminate()
            if isinstance(error, BrokenProcessPool):
                raise ArenaError("one of the arena's own processes was killed") from None
            raise


def _follow_parent() -> None:
    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


@cache
def _players(match: Match) -> list[Player]:
    players = [seat_player(name, match.move_seconds) for name in match.names]
    for player in players:
        atexit.register(player.close)
    return players


def _play(match: Match, number: int) -> Tally:
    return _play_between(_players(match), match, number)


def _play_between(players: list[Player], match: Match, number: int) -> Tally:
    name = f"seed-{match.seed}-game-{number + 1:0{len(str(match.games))}}"
    keep = partial(save, folder=match.folder, name=name) if match.folder else None
    return play_game(players, match.rules, match.seed, number, keep)

"""Who can sit in the arena: a level, the baseline, or an outside program."""

import time
from importlib import import_module
from random import Random
from typing import Protocol

from upcard.arena.baseline import baseline
from upcard.arena.program import ArenaError, Program, command_of
from upcard.bots.levels import choose
from upcard.protocol.levels import COMPILED_LEVELS, LEVELS
from upcard.rules.game import Game
from upcard.rules.knowledge import knowledge_in
from upcard.rules.moves import Move, Seat

BUILT_IN = (*LEVELS, "baseline")


class Player(Protocol):
    name: str

    def see(self, game: Game, seat: Seat) -> None:
        """Called after every change to the game."""

    def move(self, game: Game, seat: Seat, seed: int) -> tuple[Move, float]:
        """The move, and the seconds that it took."""

    def close(self) -> None: ...


class BuiltIn:
    def __init__(self, name: str) -> None:
        self.name = name
        if name in COMPILED_LEVELS:
            import_module("upcard.bots.values").mind_of(name)  # Loading is not thinking time.

    def see(self, game: Game, seat: Seat) -> None:
        pass

    def move(self, game: Game, seat: Seat, seed: int) -> tuple[Move, float]:
        known = knowledge_in(game, seat)
        started = time.thread_time()
        if self.name == "baseline":
            move = baseline(known, Random(hash((seed, known.hand, len(known.log)))))
        else:
            move = choose(self.name, known, seed)
        return move, time.thread_time() - started

    def close(self) -> None:
        pass


def player_name(typed: str) -> str:
    """A player as the arena spells it, or an `ArenaError` that says what is wrong."""
    typed = typed.strip()
    if typed.lower().startswith("cmd:"):
        command_of(name := f"cmd:{typed[4:].strip()}")
        return name
    if typed.lower() not in BUILT_IN:
        raise ArenaError(f"{typed[:40]!r} is not a bot; choose from {', '.join(BUILT_IN)}, or write cmd:COMMAND")
    return typed.lower()


def seat_player(name: str, move_seconds: float) -> Player:
    return BuiltIn(name) if name in BUILT_IN else Program(name, move_seconds)

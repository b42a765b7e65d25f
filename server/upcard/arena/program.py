"""A `cmd:` bot: any program that reads views and writes moves, as lines of JSON."""

import os
import select
import shlex
import signal
import time
from contextlib import suppress
from subprocess import PIPE, TimeoutExpired

import msgspec
from pydantic import TypeAdapter, ValidationError

from upcard.protocol.parse import rules_move
from upcard.protocol.requests import AnyMove
from upcard.rooms.view import bare_view
from upcard.rules.game import Game
from upcard.rules.illegal import IllegalMove
from upcard.rules.moves import Move, Seat
from upcard.runtime.child import Child

_MOVE: TypeAdapter[AnyMove] = TypeAdapter(AnyMove)
_LONGEST_LINE = 4096


class ArenaError(Exception):
    """A match cannot go on. The message says which bot is at fault, and how."""


def command_of(name: str) -> list[str]:
    try:
        command = shlex.split(name.removeprefix("cmd:"))
    except ValueError as error:
        raise ArenaError(f"cannot read {name}: {str(error).lower()}") from None
    if not command:
        raise ArenaError("cmd: needs a command after it, as in 'cmd:python3 my_bot.py'")
    return [os.path.expanduser(word) for word in command]


class Program:
    def __init__(self, name: str, move_seconds: float) -> None:
        self.name, self._patience = name, move_seconds
        self._unread, self._version = b"", 0
        command = command_of(name)
        try:
            self._child = Child(command, stdin=PIPE, stdout=PIPE, bufsize=0)
        except OSError as error:
            raise ArenaError(f"cannot start {name}: {command[0]}: {error.strerror}") from None
        process = self._child.process
        assert process.stdin and process.stdout
        self._input, self._output = process.stdin, process.stdout
        os.set_blocking(self._input.fileno(), False)

    def see(self, game: Game, seat: Seat) -> None:
        self._version += 1
        line = msgspec.json.encode(bare_view(game, seat, ("North", "South"), (None, None), self._version)) + b"\n"
        deadline = time.monotonic() + self._patience
        while line:
            if not select.select([], [self._input], [], max(0, deadline - time.monotonic()))[1]:
                raise ArenaError(f"{self.name} stopped reading its views for {self._patience:g} s")
            try:
                line = line[os.write(self._input.fileno(), line) :]
            except BrokenPipeError:
                raise self._gone("closed its standard input") from None

    def move(self, game: Game, seat: Seat, seed: int) -> tuple[Move, float]:
        started = time.monotonic()
        line = self._read_line(started + self._patience)
        seconds = time.monotonic() - started
        try:
            move = _MOVE.validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{first['loc'][-1]}: {first['msg']}" if first["loc"] else first["msg"]
            raise ArenaError(
                f"{self.name} wrote {line[:80].decode(errors='replace')!r}, which is not a move ({cause[:200]}). "
                "Print anything else to standard error."
            ) from None
        if move.kind == "claim":
            raise ArenaError(f"{self.name} played an illegal move (claim). There is nothing to claim in the arena.")
        try:
            return rules_move(move), seconds
        except IllegalMove as error:
            raise ArenaError(f"{self.name} played an illegal move ({move.kind}). {error}") from None

    def close(self) -> None:
        self._input.close()
        self._child.wait(patience=1)
        self._output.close()

    def _read_line(self, deadline: float) -> bytes:
        while True:
            self._unread = self._unread.lstrip()
            line, ended, rest = self._unread.partition(b"\n")
            if len(line) > _LONGEST_LINE:
                raise ArenaError(f"{self.name} wrote a line of over {_LONGEST_LINE} bytes, which is not a move")
            if ended:
                self._unread = rest
                return line
            left = deadline - time.monotonic()
            if left <= 0 or not select.select([self._output], [], [], left)[0]:
                raise ArenaError(
                    f"{self.name} timed out: no move in {self._patience:g} s. "
                    "It must end each move with a newline and flush its output; --move-seconds allows longer."
                )
            if not (more := os.read(self._output.fileno(), _LONGEST_LINE)):
                raise self._gone("closed its standard output")
            self._unread += more

    def _gone(self, otherwise: str) -> ArenaError:
        with suppress(TimeoutExpired):
            status = self._child.process.wait(2)
            otherwise = f"exited with status {status}" if status >= 0 else f"crashed ({signal.strsignal(-status)})"
        return ArenaError(f"{self.name} {otherwise} before the match was over")

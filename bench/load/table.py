"""Tables that play real games, and the crowd that paces and times them. They are the same for every contender."""

import asyncio
import random
from collections import deque
from time import perf_counter

from msgspec import Struct

from tests.support.client import choose

_OPENING_AT_ONCE = 50
_STALL_SECONDS = 30


class View(Struct):
    """The few fields that a player needs, so that the rest of a message is skipped and not built."""

    room: str
    version: int
    legal: dict[str, list[str]]
    hand: list[str]
    melds: list[list[str]]
    top_discard: str | None


def next_move(view):
    legal = view.legal
    if "rematch" in legal:
        return {"kind": "rematch"}
    if len(legal) > 1:  # more than resigning
        return choose({"legal": legal, "hand": view.hand, "melds": view.melds, "top_discard": view.top_discard})
    return None


class Table:
    """One move at a time: the next may be played once every seat has seen the last."""

    def __init__(self, crowd, seats):
        self.crowd, self.seats = crowd, seats
        self._unseen = []
        self._mover, self._version, self._sent = None, 0, 0.0
        for seat in seats:
            seat.table = self

    def play(self):
        for seat in self.seats:
            if move := next_move(seat.view):
                self._unseen, self._mover, self._version = self.seats.copy(), seat, seat.view.version
                self._sent = perf_counter()
                seat.send_move(move)
                return
        self.crowd.fail(f"nobody can move in room {self.seats[0].view.room}")

    def saw(self, seat, size):
        if seat not in self._unseen or seat.view.version <= self._version:
            return
        if len(self.seats) == 1 and not next_move(seat.view):  # the bot is thinking
            return
        self._unseen.remove(seat)
        crowd = self.crowd
        if seat is not self._mover:
            crowd.delays.append(perf_counter() - self._sent)
            crowd.bytes += size
        if not self._unseen:
            crowd.moved(self)


class Crowd:
    """`delays` holds each move's time from its sending to the opponent's view, over the latest spell of play."""

    def __init__(self):
        self.tables = []
        self.moves, self.bytes, self.delays = 0, 0, []
        self._idle = deque()
        self._on_idle = self._idle.append
        self._problem = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for seat in self.seats:
            seat.line.close()

    @property
    def seats(self):
        return [seat for table in self.tables for seat in table.seats]

    async def gather(self, rooms, sit_down):
        """Open more rooms. `await sit_down()` gives the seats of one, each with a view."""

        async def open_rooms(count):
            for _ in range(count):
                async with asyncio.timeout(_STALL_SECONDS):
                    table = Table(self, await sit_down())
                self.tables.append(table)
                self._idle.append(table)

        await asyncio.gather(*(open_rooms(len(range(n, rooms, _OPENING_AT_ONCE))) for n in range(_OPENING_AT_ONCE)))
        return self

    def moved(self, table):
        self.moves += 1
        self._on_idle(table)

    def fail(self, problem):
        self._problem = self._problem or problem

    async def rush(self, moves, at_once=None):
        """Play this many moves with no time to think, with a move under way in `at_once` rooms, or in all."""
        left = moves

        def play_next(table=None):
            nonlocal left
            if table:
                self._idle.append(table)
            if left:
                left -= 1
                self._idle.popleft().play()

        self._begin(play_next)
        for _ in range(at_once or len(self.tables)):
            play_next()
        await self._settle()

    async def stroll(self, rate, seconds):
        """Play at random moments, `rate` a second on average, whether or not earlier moves have been answered."""
        self._begin(self._idle.append)
        chance, due = random.Random(0), perf_counter()
        end = due + seconds
        while (now := perf_counter()) < end:
            while due <= now:
                due += chance.expovariate(rate)
                if self._idle:
                    self._idle.popleft().play()
            await asyncio.sleep(max(due - now, 0.001))
        await self._settle()

    def _begin(self, on_idle):
        self.moves, self.bytes, self.delays, self._on_idle = 0, 0, [], on_idle

    async def _settle(self):
        moves, since = self.moves, perf_counter()
        while len(self._idle) < len(self.tables) and not self._problem:
            await asyncio.sleep(0.01)
            if self.moves > moves:
                moves, since = self.moves, perf_counter()
            elif perf_counter() - since > _STALL_SECONDS:
                self.fail(f"{len(self.tables) - len(self._idle)} moves were never answered")
        if self._problem:
            raise RuntimeError(self._problem)

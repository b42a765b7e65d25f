"""Guests of one address who ask for all that they may. A process of its own, so that it delays no measurement.

Give it the port and the number of guests. Each line of input is a number of seconds to go on for, and is answered with
the replies that were `ok` and the refusals.
"""

import asyncio
import sys
from collections import Counter
from itertools import cycle
from random import sample
from time import perf_counter
from typing import ClassVar

import msgspec
import uvloop

from bench.load.seats import UpcardSeat
from bench.load.table import next_move
from upcard.rules.cards import NAMES

_ADDRESS = "203.0.113.1"
_MESSAGE_SECONDS = 0.025  # a connection's own limit
_UNANSWERED = 8
_LONG_WAITS = ("analyse", "play_out")  # one of each is kept under way besides, or they would crowd out the rest
_FIRST_MOVES = [{"kind": "pass"}, {"kind": "draw_discard"}]


class Guest(UpcardSeat):
    waiting = 0
    replies: ClassVar[Counter[str]] = Counter()

    async def prepare(self, port: int) -> None:
        """Have a finished game to ask about, and one against Expert in play."""
        await self.arrive(port)
        self._under_way: set[str] = set()
        done = (await self.ask("create", bot="easy")).view.room
        await self._move({"kind": "ready"})
        while "ready" not in self.view.legal and "rematch" not in self.view.legal:
            await self.until(lambda: next_move(self.view))
            if "ready" not in self.view.legal:
                await self._move(next_move(self.view))
        if "resign" in self.view.legal:
            await self._move({"kind": "resign"})
        await self.ask("leave", room=done)
        self.room = room = (await self.ask("create", bot="expert")).view.room
        game = {"room": done, "game": 1}
        *dealt, upcard = sample(NAMES, 11)  # its own, since equal calls are made once
        line = {"dealer": 1, "dealt": dealt, "upcard": upcard, "plays": [], "moves": _FIRST_MOVES}
        self._asks = cycle(
            [
                *({"type": kind} for kind in ("export", "history", "profile", "rooms", "lobby", "leaderboard", "move")),
                *({"type": kind, **game, "hand_number": 1} for kind in ("record", "replay", "review", "review_game")),
                *({"type": kind, "room": room, "text": "x" * 300} for kind in ("say", "hint", "join")),
                *({"type": kind, **line} for kind in ("position", *_LONG_WAITS)),
                {"type": "rename", "name": "Noisy"},
                {"type": "create", "bot": "easy"},
            ]
        )

    async def _move(self, move: dict[str, str]) -> None:
        await asyncio.sleep(_MESSAGE_SECONDS)
        await self.ask("move", room=self.view.room, version=self.view.version, move=move)

    def pester(self) -> None:
        if self.waiting < _UNANSWERED:
            request = next(self._asks)
            if (kind := request["type"]) in _LONG_WAITS:
                if kind not in self._under_way:
                    self._under_way.add(kind)
                    self.line.send(msgspec.json.encode({**request, "id": kind}))
                return
            self.waiting += 1
            if kind == "move":
                request = {**request, "room": self.room, "version": self.view.version, "move": next_move(self.view)}
            self.line.send(msgspec.json.encode({**request, "id": "noise"}))

    async def rest(self, port: int) -> None:
        """Connect again, which drops the minutes of work that wait for the engine."""
        await self.ask("ping")  # answered after all the rest, so that none of it runs into the quiet spell
        self.line.close()
        self.waiting, self._under_way = 0, set()
        await self.arrive(port)
        await self.ask("join", room=self.room)

    def hear(self, text: bytes) -> None:
        message = self._decode(text)
        if message.id in _LONG_WAITS:
            return self._under_way.discard(message.id)
        if message.id != "noise":
            return super().hear(text)
        self.waiting -= 1
        self.replies[message.type] += 1
        if message.view and message.view.room == self.room:
            self.view = message.view


async def main(port: int, count: int) -> None:
    guests = [Guest(_ADDRESS) for _ in range(count)]
    await asyncio.gather(*(guest.prepare(port) for guest in guests))
    print("ready", flush=True)
    while line := await asyncio.to_thread(sys.stdin.readline):
        Guest.replies.clear()
        began, sent = perf_counter(), 0
        while (passed := perf_counter() - began) < float(line):
            for turn in range(sent, sent := int(count * passed / _MESSAGE_SECONDS)):
                guests[turn % count].pester()
            await asyncio.sleep(0.002)
        await asyncio.gather(*(guest.rest(port) for guest in guests))
        print(Guest.replies["ok"], Guest.replies["error"], flush=True)


if __name__ == "__main__":
    uvloop.run(main(int(sys.argv[1]), int(sys.argv[2])))

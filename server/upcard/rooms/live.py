"""A room as one node holds it while it is in use: a cache, and the connections that follow it."""

import asyncio
from typing import Protocol

from upcard.moment import Moment
from upcard.protocol.pushes import Push
from upcard.rooms.room import Room
from upcard.rooms.timing import Timing
from upcard.rooms.view import ViewWriter
from upcard.store.records import Stored


class Watcher(Protocol):
    player: str
    rooms: set[str]

    def push(self, message: Push) -> None: ...


class LiveRoom:
    __slots__ = ("chat_count", "code", "doubtful", "lock", "stored", "subscribed", "users", "views", "watchers")

    def __init__(self, code: str) -> None:
        self.code = code
        self.stored: Stored[Room] = Stored(b"", None)
        self.doubtful = True  # Redis may hold something else
        self.lock = asyncio.Lock()
        self.users = 0
        self.watchers: list[Watcher] = []
        self.views = ViewWriter()
        self.subscribed = False
        self.chat_count = 0  # lines delivered

    def players(self) -> set[str]:
        return {watcher.player for watcher in self.watchers}

    def drop(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        watcher.rooms.discard(self.code)

    def show(self, stored: Stored[Room], now: Moment, timing: Timing, asker: Watcher | None = None) -> None:
        """Take a newer state, and send each watcher their view. The asker gets theirs in the reply."""
        before, room = self.stored.value, stored.value
        self.stored, self.doubtful = stored, False
        if room and before and _looks_the_same(before, room):
            return
        for watcher in self.watchers.copy():
            seat = room.seat_of(watcher.player) if room else None
            if room is None or seat is None:
                self.drop(watcher)
                if watcher is not asker:
                    watcher.push({"type": "closed", "room": self.code, "reason": "freed" if room else "gone"})
            elif watcher is not asker:
                watcher.push({"type": "view", "view": self.views.write(room, seat, now, timing)})


def _looks_the_same(before: Room, after: Room) -> bool:
    return (
        before.version == after.version
        and before.seats == after.seats
        and before.clock == after.clock
        and before.game == after.game  # after a failover, one version can stand for two games
    )

"""What a room's deadline does: a bot moves, a clock runs out, a player is reminded, or the room expires."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

import structlog
from msgspec.structs import replace

from upcard.protocol.fields import BotLevel
from upcard.rooms.room import Room
from upcard.rooms.service import Rooms
from upcard.rooms.steps.playing import make_move, time_out
from upcard.rooms.steps.presence import with_overdue
from upcard.rooms.steps.timing import reminder_due
from upcard.rules.knowledge import Knowledge, knowledge_in, plain_move
from upcard.rules.moves import IllegalMove, Move, Seat
from upcard.store.heartbeat import Heartbeat
from upcard.store.tasks import Tasks
from upcard.timestamp import Timestamp
from upcard.workers.engine import Busy

Think: TypeAlias = Callable[[BotLevel, Knowledge], Awaitable[Move]]
Notify: TypeAlias = Callable[[Room, Seat], None]

_TIMER_MS = 5000  # later deadlines are left to the sweepers, since a move will usually overtake them
log = structlog.get_logger()


class RoomDeadlines:
    def __init__(self, rooms: Rooms, heartbeat: Heartbeat, tasks: Tasks, think: Think, notify: Notify) -> None:
        self._rooms, self._timing, self._heartbeat, self._tasks = rooms, rooms.timing, heartbeat, tasks
        self._think, self._notify = think, notify
        self._timers: dict[str, asyncio.TimerHandle] = {}
        rooms.on_commit.append(self._arm)

    async def ring(self, code: str) -> None:
        """Do whatever is due. It is safe at any time, and on several nodes at once."""
        room = self._rooms.cached(code)
        if not (room and self._bot_is_due(room)):
            room = await self._tick(code)
        if room and self._bot_is_due(room):
            await self._play_bot(room)

    def _arm(self, code: str, _: Room | None, room: Room | None) -> None:
        """A timer is only quicker than the sweep. The deadline itself is in Redis."""
        if timer := self._timers.pop(code, None):
            timer.cancel()
        if room and (wait := self._timing.due(room) - self._heartbeat.roughly().ms) < _TIMER_MS:
            seconds = (wait + 5) / 1000 if wait > 0 else 0
            self._timers[code] = asyncio.get_running_loop().call_later(seconds, self._fire, code)

    def _fire(self, code: str) -> None:
        del self._timers[code]
        self._tasks.start(("room", code), partial(self.ring, code))

    def _bot_is_due(self, room: Room) -> bool:
        due = self._timing.bot_due(room)
        # Each beat can set this node's idea of the time back a little, which must not cost a bot a whole sweep.
        return due is not None and due <= self._heartbeat.roughly().ms + 50

    async def _tick(self, code: str) -> Room | None:
        reminded: Seat | None = None
        idle = False

        def step(before: Room | None, now: Timestamp) -> Room | None:
            nonlocal reminded, idle
            reminded, idle = None, True
            if before is None or now.ms >= self._timing.expiry(before):
                return None
            room = self._rooms.with_presence(before, now)  # if every seat's node has died, nobody else has done this
            room = with_overdue(time_out(room, now, self._timing), now.ms, self._timing)
            if room.reminder and reminder_due(room) is not None:
                reminded, room = room.reminder.seat, replace(room, reminder=None)
            idle = room is before and not self._bot_is_due(room)
            return room

        room = await self._rooms.change(code, step)
        if room and idle:
            await self._rooms.change(code, lambda same, _: same and replace(same))  # to put the deadline right
        elif idle:
            await self._rooms.storage.rooms.rearm(code)
        elif room and reminded is not None:
            self._notify(room, reminded)
        return room

    async def _play_bot(self, seen: Room) -> None:
        level, known = seen.occupant(1).bot, knowledge_in(seen.game, 1)
        assert level
        try:
            move = await self._think(level, known)
            if move.kind not in known.legal or (known.legal[move.kind] and move.card not in known.legal[move.kind]):
                raise IllegalMove
        except Busy:
            return  # the deadline comes round again
        except Exception as error:
            log.error("bot failed, so a plain move is played for it", level=level, error=type(error).__name__)
            move = plain_move(known)

        def step(room: Room | None, now: Timestamp) -> Room | None:
            return make_move(room, 1, move, now, self._timing) if room and room.game == seen.game else room

        await self._rooms.change(seen.code, step)

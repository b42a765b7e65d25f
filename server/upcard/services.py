"""The parts of a node that work on Redis, put together. They know nothing of sockets."""

from functools import partial

import structlog

from upcard.coach.service import Reviews
from upcard.lobby.matchmaker import Matchmaker
from upcard.lobby.service import Lobby, release_seat
from upcard.players.deletion import Deletion
from upcard.players.history import History
from upcard.players.results import Results
from upcard.players.seats import Seats
from upcard.players.storage import Players
from upcard.players.webpush import WebPush
from upcard.rooms.deadlines import RoomDeadlines
from upcard.rooms.finished import game_name
from upcard.rooms.room import Room
from upcard.rooms.service import Rooms
from upcard.rooms.steps.timing import Timing
from upcard.settings import Settings
from upcard.store.errors import Unreadable
from upcard.store.store import Store
from upcard.store.tasks import Tasks
from upcard.workers.engine import Engine

_UNREADABLE_MS = 3_600_000  # how long a damaged record is left alone
log = structlog.get_logger()


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self.tasks = Tasks()
        self.engine = Engine(settings.bot_workers)
        self.rooms = Rooms(store, Timing.of(settings), self.tasks)
        self.players = Players(store, settings)
        self.seats = Seats(self.players, self.rooms)
        self.history = History(self.players, self.rooms.storage)
        self.push = WebPush(self.players, settings)
        release = partial(release_seat, store, self.players)
        self.results = Results(self.players, self.rooms.storage, store.hub, settings.keep_games, release)
        self.deletion = Deletion(store, self.players, self.seats, self.results)
        self.matchmaker = Matchmaker(store, settings, self.players, self.seats, self.rooms)
        self.lobby = Lobby(store, self.tasks, self.players, self.rooms, self.results, self.matchmaker)
        self.reviews = Reviews(store, self.rooms.storage, self.engine)
        self.room_deadlines = RoomDeadlines(
            self.rooms, store.heartbeat, self.tasks, self.engine.bot_move, self._reminder
        )
        self.rooms.on_commit.append(self._after_commit)

    def attend(self, kind: str, name: str) -> None:
        """Start on a record whose deadline has come."""
        self.tasks.start((kind, name), partial(self._attend, kind, name))

    async def _attend(self, kind: str, name: str) -> None:
        try:
            if kind == "room":
                await self.room_deadlines.ring(name)
            elif kind == "player":
                await self.deletion.expire(name)
            elif kind == "game" and not await self.results.record(name):
                await self.rooms.storage.games.rearm(name)
        except Unreadable:
            await self.store.deadlines.put_off(kind, name, self.store.heartbeat.time + _UNREADABLE_MS)
            raise

    def _reminder(self, room: Room, seat: int) -> None:
        self.tasks.start(("push", room.code, seat), partial(self.push.notify, room, seat))

    def _after_commit(self, code: str, before: Room | None, after: Room | None) -> None:
        # A whole code would let a reader of the log take a free seat.
        if after and not before:
            log.info("room opened", room=code[:5], kind=after.kind)
        elif after and before and after.game.result and not before.game.result:
            log.info("game over", room=code[:5], game=after.game.number, reason=after.game.result.reason)
            self.attend("game", game_name(code, after.game.number))

"""Where rooms are kept, and what else a change to one writes in the same commit."""

from msgspec import Struct

from upcard.protocol.fields import Phrase
from upcard.protocol.views import ChatLine
from upcard.rooms.finished import FinishedGame, finished_game, game_name
from upcard.rooms.room import Room
from upcard.rooms.steps.timing import Timing
from upcard.rules.moves import Seat
from upcard.rules.replay import HandRecord, record_hand
from upcard.store.attachments import Log
from upcard.store.records import Records
from upcard.store.redis.connection import Command
from upcard.store.store import Store

CHAT_LINES = 100


class ChatMessage(Struct, frozen=True, array_like=True):
    number: int
    seat: Seat
    text: str | None
    phrase: Phrase | None
    at: int

    def view(self) -> ChatLine:
        return {"number": self.number, "seat": self.seat, "text": self.text, "phrase": self.phrase, "at": self.at}


class RoomStorage:
    def __init__(self, store: Store, timing: Timing) -> None:
        redis, keys = store.redis, store.keys
        self.rooms = Records(redis, keys, "room", Room, timing.due, announced=True)
        self.games = Records(redis, keys, "game", FinishedGame, lambda game: game.due)
        self.hands = Log(redis, keys, "hands", HandRecord)
        self.chat = Log(redis, keys, "chat", ChatMessage)

    def consequences(self, before: Room | None, after: Room | None) -> list[Command]:
        if before is None:
            return []
        old, name = before.game, game_name(before.code, before.game.number)
        if after is None:
            return [self.chat.clear(before.code), *([] if old.result else [self.hands.clear(name)])]
        commands = []
        if len(after.game.sheet.lines) > len(old.sheet.lines):
            commands += self.hands.append(name, record_hand(after.game))
        if after.game.result and not old.result:
            commands += self.games.creation(name, finished_game(before, after))
        if before.seats[1] and not after.seats[1]:
            commands.append(self.chat.clear(before.code))
        return commands

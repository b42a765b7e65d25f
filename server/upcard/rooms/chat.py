"""Talk at the table. A line is written by the room's own commit, so it cannot outlive the room or the seat."""

from msgspec.structs import replace

from upcard.protocol.fields import Phrase
from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.views import ChatLine
from upcard.rooms.room import Room
from upcard.rooms.service import Rooms
from upcard.rooms.steps.seating import seated
from upcard.rooms.storage import CHAT_LINES, ChatMessage
from upcard.store.attachments import Write
from upcard.timestamp import Timestamp


async def say(rooms: Rooms, code: str, player: str, text: str | None, phrase: Phrase | None, at: int) -> None:
    def step(found: Room | None, _: Timestamp) -> Room:
        room, _seat = seated(found, player)
        if text is not None and room.policy["chat"] != "text":
            raise Refusal(Why.PHRASES_ONLY)
        return replace(room, chat_count=room.chat_count + 1)

    def write(room: Room) -> list[Write]:
        message = ChatMessage(room.chat_count, seated(room, player)[1], text, phrase, at)
        return rooms.storage.chat.append(code, message, CHAT_LINES)

    await rooms.change(code, step, also=write)


async def chat_of(rooms: Rooms, room: Room) -> list[ChatLine]:
    """The lines up to this state of the room."""
    messages = await rooms.storage.chat.read(room.code) if room.chat_count else []
    return [message.view() for message in messages if message.number <= room.chat_count]


async def unsay_all(rooms: Rooms, code: str, player: str) -> None:
    """Remove one player's lines, and keep the other's."""
    while (seen := await rooms.load(code)) and seen.chat_count and seen.seat_of(player) is not None:
        messages = await rooms.storage.chat.read(code)
        kept = [message for message in messages if message.seat != seen.seat_of(player)]
        if kept == messages:
            return
        await _rewrite(rooms, seen, kept)


async def _rewrite(rooms: Rooms, seen: Room, kept: list[ChatMessage]) -> None:
    chat = rooms.storage.chat
    writes = [chat.clear(seen.code), *(write for message in kept for write in chat.append(seen.code, message))]

    def step(room: Room | None, _: Timestamp) -> Room | None:
        return replace(room) if room and room.chat_count == seen.chat_count else room

    await rooms.change(seen.code, step, also=lambda _: writes)

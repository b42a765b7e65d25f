"""Talk at the table. A line is written by the room's own commit, so it cannot outlive the room or the seat."""

from msgspec.structs import replace

from upcard.protocol.refusals import Refusal, Why
from upcard.protocol.requests import Say
from upcard.protocol.views import ChatLine
from upcard.rooms.room import Room
from upcard.rooms.service import Rooms
from upcard.rooms.steps.seating import seated
from upcard.rooms.storage import CHAT_LINES, ChatMessage
from upcard.store.attachments import Write
from upcard.timestamp import Timestamp

_KEY_SECONDS = 3600  # for which a line that is sent again is recognised


async def say(rooms: Rooms, player: str, request: Say, at: int) -> None:
    code, storage = request.room, rooms.storage
    key = request.key and f"{code}:{player}:{request.key}"
    checked: int | None = None  # the count of lines among which this one is known not to be
    said = False

    def step(found: Room | None, _: Timestamp) -> Room:
        nonlocal said
        room, _seat = seated(found, player)
        if request.text is not None and room.policy["chat"] != "text":
            raise Refusal(Why.PHRASES_ONLY)
        said = not key or room.chat_count == checked
        if said:
            storage.space.require()
        return replace(room, chat_count=room.chat_count + 1) if said else room

    def writes(room: Room) -> list[Write]:
        message = ChatMessage(room.chat_count, seated(room, player)[1], request.text, request.phrase, at)
        receipt = [storage.said.putting(key, b"1", _KEY_SECONDS)] if key else []
        return [*storage.chat.append(code, message, CHAT_LINES), *receipt] if said else []

    while not said:
        if key:
            checked = seated(await rooms.load(code), player)[0].chat_count
            if await storage.said.get(key):
                return
        await rooms.change(code, step, also=writes)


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

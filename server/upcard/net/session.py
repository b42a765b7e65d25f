"""One connection. Sending never waits, so messages leave in the order in which things happened."""

import asyncio
from collections.abc import Mapping

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.protocol import State

from upcard.net.limits import UNREAD_BYTES
from upcard.protocol.pushes import Push
from upcard.protocol.refusals import Refusal
from upcard.protocol.replies import ErrorReply

_encode = msgspec.json.Encoder().encode


class Session:
    __slots__ = (
        "address",
        "busy",
        "closing",
        "connection",
        "device",
        "dismissed",
        "flood",
        "full_at",
        "matched",
        "name",
        "origin",
        "player",
        "rooms",
        "search",
        "slow",
        "ticket",
        "wants_changes",
    )

    def __init__(self, connection: ServerConnection, address: str, origin: str) -> None:
        self.connection, self.address, self.origin = connection, address, origin
        self.player = ""  # until hello
        self.device = b""
        self.rooms: set[str] = set()
        self.search = b""  # names this connection, if a search ends with it
        self.wants_changes = False
        self.slow: list[asyncio.Task[None]] = []
        self.full_at = 0.0  # see Rate.spend
        self.flood = 0.0  # the same, for refusals
        self.busy = 0  # requests that a drain must wait for
        self.dismissed = False
        self.closing: asyncio.Task[None] | None = None
        # What it was last told:
        self.name = ""
        self.matched: str | None = None
        self.ticket: bytes | None = None

    def push(self, message: Push) -> None:
        self._send(message)

    def ok(self, request_id: str, fields: Mapping[str, object]) -> None:
        self._send({"type": "ok", "id": request_id, **fields})

    def refuse(self, request_id: str | None, refusal: Refusal) -> None:
        reply: ErrorReply = {
            "type": "error",
            "id": request_id,
            "code": refusal.code,
            "message": refusal.message,
            "reason": refusal.reason,
            "parts": refusal.parts,
        }
        if refusal.retry_after is not None:
            reply["retry_after"] = refusal.retry_after
        if refusal.view:
            reply["view"] = refusal.view
        self._send(reply)

    def close(self, code: int, reason: str) -> None:
        """Nothing more is read or sent. A peer that does not answer the close is cut off."""
        if not self.dismissed:
            self.dismissed, self.closing = True, asyncio.create_task(self.connection.close(code, reason))

    def _send(self, message: object) -> None:
        transport = self.connection.transport
        if self.dismissed or self.connection.state is not State.OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > UNREAD_BYTES:
            self.dismissed = True
            transport.abort()  # a polite close would wait behind what it has not read
        else:
            transport.write(_text_frame(_encode(message)))


def _text_frame(text: bytes) -> bytes:
    """RFC 6455, section 5.2. With no mask and no extension it is only a length, and the library's way is slow."""
    size = len(text)
    if size < 126:
        return bytes((0x81, size)) + text
    return b"\x81\x7e" + size.to_bytes(2) + text if size < 1 << 16 else b"\x81\x7f" + size.to_bytes(8) + text

"""One socket: an HTTP request, and then perhaps WebSocket messages.

The websockets library speaks the protocol. Its asyncio layer is left out, since that costs a third of a move and two
tasks a connection. Nothing is parsed until it is asked for, so all of it is charged to the address's share.
"""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import cast

from websockets import http11
from websockets.frames import BINARY, CONT, TEXT, CloseCode, Frame, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from upcard.net.limits import FLOOD, UNREAD_BYTES
from upcard.protocol.refusals import Refusal
from upcard.protocol.requests import LINE_BYTES

OPEN_SECONDS = 30  # for a request, and again for its download on a slow line
QUIET_SECONDS = 20  # before a ping, and again for its answer
_CLOSE_SECONDS = 2
_BEAT_SECONDS = 0.25
_PING, _PONG, _WHOLE_TEXT = b"\x89\x00", b"\x8a\x80", 0x81
_HEADERS_END = b"\n\r\n"

# The library's own log would hold whole frames at debug level, and a traceback for every port scan.
_SILENT = logging.getLogger("upcard.websockets")
_SILENT.setLevel(logging.CRITICAL)
# Other apps on a domain can set more than the library's 8 kB of cookies. Its own setting is read only at its import.
http11.MAX_LINE_LENGTH = max(http11.MAX_LINE_LENGTH, 16384)


class Connection(asyncio.Protocol):
    __slots__ = (
        "_flood",
        "_heard",
        "_longest",
        "_loop",
        "_lost",
        "_on_open",
        "_parts",
        "_paused",
        "_pinged",
        "_protocol",
        "_timer",
        "_transport",
        "_unread",
        "_unsent",
        "_waiter",
        "ended",
        "peer",
    )

    def __init__(self, on_open: Callable[["Connection"], None], limited: bool) -> None:
        self.ended = False  # by this side: nothing more is read or sent
        self._on_open = on_open
        self._protocol = ServerProtocol(max_size=LINE_BYTES, logger=_SILENT)
        self._loop = asyncio.get_running_loop()
        self._unread = bytearray()
        self._unsent = b""
        self._longest = 0  # of the writes that may be unread; one long reply is no sign of a reader who has stopped
        self._parts: list[Frame] = []  # of a message that comes in fragments
        self._waiter: asyncio.Future[None] | None = None
        self._flood = 0.0 if limited else None  # see Rate.spend
        self._heard = 0.0
        self._lost = self._paused = self._pinged = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.peer: str = (transport.get_extra_info("peername") or ("",))[0]
        self._timer = self._loop.call_later(OPEN_SECONDS, self.abort)
        self._on_open(self)

    def data_received(self, data: bytes) -> None:
        self._heard = monotonic()
        if self._pinged:
            self._pinged = False
            if len(data) == 6 and data.startswith(_PONG) and not self._unread:
                return
        if self.ended:
            return
        if self._waiter:
            self._wake()
        elif self._unread:  # it sends faster than it is served, so the rest can wait in the kernel
            self._paused = True
            self._transport.pause_reading()
        self._unread += data

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        self._timer.cancel()
        self._wake()

    async def request(self) -> Request | None:
        """None if there is none to answer. The library has then said what was wrong with it."""
        unread = self._unread
        while True:
            # The library must get nothing past the headers, since from there on it is given only whole frames.
            end = unread.find(_HEADERS_END)
            if events := self._feed(end + len(_HEADERS_END) if end >= 0 else max(0, len(unread) - 2)):
                return cast(Request, events[0])
            if self._lost or self.ended:
                return None
            await self._more()

    def accept(self, request: Request) -> Response:
        return self._protocol.accept(request)

    def respond(self, response: Response) -> bool:
        """Whether this is now a WebSocket."""
        if self.ended:
            return False
        self._protocol.send_response(response)
        self._flush(OPEN_SECONDS)
        if not self.ended:
            self._look_again(QUIET_SECONDS)
        return not self.ended

    async def receive(self) -> str | bytes | None:
        """The next message, or None at the end. What a peer sent before it left is still given."""
        unread = self._unread
        if unread:
            await asyncio.sleep(0)  # frames that came together are served in separate turns
        while not self.ended:
            size, start = unread[1] - 0x80 if len(unread) >= 2 else 0, 6  # RFC 6455, section 5.2
            if size >= 126:
                start = 8 if size == 126 else 14
                size = int.from_bytes(unread[2 : start - 4])
            end = start + size if 0 <= size <= LINE_BYTES else start - 4  # the library refuses a bad one by its head
            if len(unread) < end:
                if self._lost:
                    break
                await self._more()
            elif unread[0] == _WHOLE_TEXT and end >= start and not self._parts:
                text = apply_mask(unread[start:end], unread[start - 4 : start])
                del unread[:end]
                return self._decoded(text)
            elif (message := self._unusual(end)) is not None:
                return message
            else:
                await asyncio.sleep(0)
        return None

    def send(self, text: bytes) -> None:
        """It is written in the next turn. System calls cost a tenth less of a move when they are made together."""
        if not self.ended:
            if not self._unsent:
                self._loop.call_soon(self._write)
            self._unsent += text_frame(text)

    def close(self, code: int, reason: str) -> None:
        """A peer that does not then close its side is cut off."""
        if not self.ended:
            self._protocol.fail(code, reason)
            self._flush(_CLOSE_SECONDS)

    def abort(self) -> None:
        self.ended = True
        self._transport.abort()

    async def gone(self) -> None:
        """Wait for the socket to close, once it is ended or lost."""
        while not self._lost:
            await self._more()
        # These are reference cycles, which would wait for one of our rare full collections.
        self._protocol.parser_exc = self._protocol.handshake_exc = None
        self._protocol.parser.close()

    def _unusual(self, size: int) -> str | bytes | None:
        """Any frame but a whole text message. Gives the message that it completes."""
        for frame in cast(list[Frame], self._feed(size)):
            if self._floods(frame):
                self.abort()
            elif frame.opcode in (TEXT, BINARY, CONT):
                self._parts.append(frame)
                if frame.fin:
                    parts, self._parts = self._parts, []
                    data = b"".join(part.data for part in parts)
                    return self._decoded(data) if parts[0].opcode is TEXT else data
        return None

    def _floods(self, frame: Frame) -> bool:
        try:
            if self._flood is not None:
                self._flood = FLOOD.spend(self._flood)
        except Refusal:
            return True
        return frame.opcode is CONT and not frame.fin and not frame.data

    def _decoded(self, text: bytes) -> str | None:
        try:
            return text.decode()
        except UnicodeDecodeError:
            self.close(CloseCode.INVALID_DATA, "invalid UTF-8")
            return None

    def _feed(self, size: int) -> list[Request | Response | Frame]:
        if size and not self.ended:
            self._protocol.receive_data(bytes(self._unread[:size]))
            del self._unread[:size]
            self._flush(_CLOSE_SECONDS)
        return self._protocol.events_received()

    def _write(self) -> None:
        data, self._unsent, transport = self._unsent, b"", self._transport
        if not data or transport.is_closing():
            return
        if (unread := transport.get_write_buffer_size()) > UNREAD_BYTES + self._longest:
            self.abort()  # a polite close would wait behind what it has not read
        else:
            self._longest = max(len(data), self._longest) if unread else len(data)
            transport.write(data)

    def _flush(self, patience: float) -> None:
        """Write what the library has to say. Nothing, to it, means the end."""
        for data in self._protocol.data_to_send():
            self._unsent += data
            self._write()
            self.ended |= not data
            if not data and not self._transport.is_closing():
                # Closing outright, with something unread, would reset the socket and could lose the last words.
                self._transport.write_eof()
                self._after(patience, self.abort)
                self._resume()
                self._wake()

    def _more(self) -> "asyncio.Future[None]":
        self._waiter = waiter = self._loop.create_future()
        if self._paused:
            self._resume()
        return waiter

    def _resume(self) -> None:
        if self._paused and not self._transport.is_closing():
            self._paused = False
            self._transport.resume_reading()

    def _wake(self) -> None:
        waiter, self._waiter = self._waiter, None
        if waiter and not waiter.done():
            waiter.set_result(None)

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        self._timer.cancel()
        if not self._lost:
            self._timer = self._loop.call_later(seconds, action)

    def _look_again(self, seconds: float) -> None:
        """On a beat that all connections share, since waking the process costs many times what a ping does."""
        self._after(seconds + -(self._loop.time() + seconds) % _BEAT_SECONDS, self._keep_alive)

    def _keep_alive(self) -> None:
        """The page pings a little sooner than this, so it is never pinged itself while it is awake."""
        left = self._heard + QUIET_SECONDS - monotonic()
        if self._pinged:
            self.abort()
        elif left > 0.1:
            self._look_again(left)
        else:
            self._pinged = True
            self._unsent += _PING
            self._write()
            self._look_again(QUIET_SECONDS)


def text_frame(text: bytes) -> bytes:
    """With no mask and no extension it is only a length."""
    size = len(text)
    if size < 126:
        return bytes((0x81, size)) + text
    return b"\x81\x7e" + size.to_bytes(2) + text if size < 1 << 16 else b"\x81\x7f" + size.to_bytes(8) + text

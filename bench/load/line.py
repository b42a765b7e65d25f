"""The least WebSocket client that will do. A full one costs more a message than the servers that it measures."""

import asyncio

_UPGRADE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n{more}\r\n"
)
_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
_MASK = bytes(4)  # the server still has to apply it


class Line(asyncio.Protocol):
    """A connection to loopback. `on_text` gets each message as bytes, and `on_lost` is called if the server ends it."""

    def __init__(self, on_text, on_lost):
        self._on_text, self._on_lost = on_text, on_lost
        self._opened = asyncio.get_running_loop().create_future()
        self._open = False
        self._unread = b""

    async def open(self, port, path, address=None):
        more = f"X-Forwarded-For: {address}\r\n" if address else ""
        self._transport, _ = await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self._transport.write(_UPGRADE.format(path=path, port=port, more=more).encode())
        try:
            await self._opened
        except asyncio.CancelledError:
            self.close()
            raise
        return self

    def send(self, data, opcode=_TEXT):
        size = len(data)
        head = bytes((opcode, 0x80 | size)) if size < 126 else bytes((opcode, 0xFE)) + size.to_bytes(2)
        if not self._transport.is_closing():
            self._transport.write(head + _MASK + data)

    def close(self):
        self._open = False
        self._transport.abort()

    def connection_lost(self, error):
        if not self._opened.done():
            self._opened.set_exception(ConnectionError("the server did not open a WebSocket"))
        elif self._open:
            self._on_lost()

    def data_received(self, data):
        if self._unread:
            data = self._unread + data
        at = 0 if self._open else self._read_upgrade(data)
        while self._open and len(data) >= at + 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if len(data) < start + size:
                break
            opcode, payload, at = data[at], data[start : start + size], start + size
            if opcode == _TEXT:
                self._on_text(payload)
            elif opcode == _PING:
                self.send(payload, _PONG)
            elif opcode == _CLOSE:
                self.send(payload, _CLOSE)
                self._transport.close()
        self._unread = data[at:]

    def _read_upgrade(self, data):
        head, blank, _ = data.partition(b"\r\n\r\n")
        if not blank:
            return 0
        if head.startswith(b"HTTP/1.1 101") and not self._opened.done():
            self._open = True
            self._opened.set_result(None)
        else:
            self.close()
        return len(head) + len(blank)

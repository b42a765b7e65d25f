"""A player's connection, in each contender's own protocol."""

import asyncio

import msgspec
from msgspec import Struct

from bench.load.line import Line
from bench.load.table import View

_encode = msgspec.json.encode


class Message(Struct):
    type: str
    id: str | None = None
    view: View | None = None
    token: str | None = None
    room: str | None = None
    code: str | None = None


class Refused(Exception):
    pass


class Seat:
    view = table = _change = None
    lost = False

    def __init__(self, address=None):
        """A server that trusts loopback as its proxy takes the seat to be at `address`."""
        self._address = address

    async def connect(self, port, path):
        self.line = await Line(self.hear, self._lose).open(port, path, self._address)
        self.lost = False
        return self

    async def until(self, condition):
        """The first true value of `condition()`, which is tried after each message."""
        while not (value := condition()):
            if self.lost:
                raise ConnectionError("the server closed the connection")
            self._change = asyncio.get_running_loop().create_future()
            await self._change
        return value

    def _heard(self, view, size):
        if view:
            self.view = view
            if self.table:
                self.table.saw(self, size)
        if self._change and not self._change.done():
            self._change.set_result(None)

    def _lose(self):
        self.lost = True
        self._heard(None, 0)


class UpcardSeat(Seat):
    """The relay speaks this too."""

    _decode = msgspec.json.Decoder(Message).decode
    token = _reply = None
    matches = ()

    async def arrive(self, port):
        """Connect and say hello: as a new guest the first time, and as the same player afterwards."""
        await self.connect(port, "/ws")
        self.token = (await self.ask("hello", protocol=1, token=self.token)).token
        return self

    async def ask(self, type, /, **fields):
        self._reply = None
        self.line.send(_encode({"type": type, "id": "ask", **fields}))
        reply = await self.until(lambda: self._reply)
        if reply.type == "error":
            raise Refused(f"{type}: {reply.code}")
        return reply

    def send_move(self, move):
        view = self.view
        self.line.send(_encode({"type": "move", "id": "m", "room": view.room, "version": view.version, "move": move}))

    def hear(self, text):
        message = self._decode(text)
        if message.id == "ask":
            self._reply = message
        elif message.type == "matched":
            self.matches += (message.room,)
        elif message.type == "error":
            self.table.crowd.fail(f"a move was refused: {message.code}")
        self._heard(message.view, len(text))


class _State(Struct):
    G: View
    state_id: int = msgspec.field(name="_stateID")


class _Sync(Struct):
    state: _State


class BoardgameSeat(Seat):
    """boardgame.io's messages, over Socket.IO's WebSocket transport."""

    _update = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode
    _sync = msgspec.json.Decoder(tuple[str, str, _Sync]).decode
    _EVENT = b"42/gin,"

    def __init__(self, match, player):
        super().__init__()
        self._match, self._player = match, player

    async def arrive(self, port):
        await self.connect(port, "/socket.io/?EIO=4&transport=websocket")
        await self.until(lambda: self.view)
        return self

    def send_move(self, move):
        if move["kind"] == "rematch":
            # A rematch is a new match, or its log would grow for ever. The version goes on rising across it.
            for seat in self.table.seats:
                seat._match = f"{seat._match.partition('+')[0]}+{seat.view.version + 1}"
                seat._join()
            return
        payload = {"type": move["kind"], "args": [move.get("card")], "playerID": self._player}
        self._emit("update", {"type": "MAKE_MOVE", "payload": payload}, self._state_id, self._match, self._player)

    def hear(self, text):
        event = text.removeprefix(self._EVENT)
        if event.startswith(b'["update"'):
            self._show(self._update(event)[2], len(text))
        elif event.startswith(b'["sync"'):
            self._show(self._sync(event)[2].state, len(text))
        elif text == b"2":
            self.line.send(b"3")
        elif text.startswith(b"0"):
            asyncio.get_running_loop().call_soon(lambda: self.line.send(b"40/gin,"))
        elif text.startswith(b"40"):
            self._join()

    def _show(self, state, size):
        self._state_id = state.state_id
        state.G.version = state.state_id + int(self._match.partition("+")[2] or 0)
        self._heard(state.G, size)

    def _join(self):
        self._emit("sync", self._match, self._player, None, 2)

    def _emit(self, *event):
        self.line.send(self._EVENT + _encode(event))

"""A small protocol client that plays whole games."""

import asyncio
import json
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import PATIENCE

RANKS = "A23456789TJQK"


class Client:
    """One connection. `view` is the last view received, and `messages` all that has arrived."""

    def __init__(self, socket):
        self.socket = socket
        self.messages = []
        self.view = None
        self.token = self.player = None
        self._ids = count(1)
        self._taken = set()
        self._replies = {}
        self._arrival = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, url, **options):
        """Connect and say nothing. `options` go to the websockets library."""
        defaults = {"compression": None, "proxy": None, "open_timeout": PATIENCE, "max_size": None}
        return cls(await connect(url, **defaults | options))

    async def hello(self, **fields):
        self.welcome = await self.ok("hello", protocol=1, **fields)
        self.token, self.player = self.welcome["token"], self.welcome["player"]
        return self

    async def close(self):
        self.socket.transport.abort()
        await asyncio.wait([self._reader])

    @property
    def closed(self):
        return self._reader.done()

    async def ask(self, type, /, **fields):
        """Send a request and return its reply, whether `ok` or `error`."""
        id = str(next(self._ids))
        await self.socket.send(json.dumps({"type": type, "id": id, **fields}))
        return await self.until(lambda: self._replies.pop(id, None))

    async def ok(self, type, /, **fields):
        reply = await self.ask(type, **fields)
        assert reply["type"] == "ok", reply
        return reply

    async def move(self, kind, version=None, **fields):
        """Answer the last view, or `version`, and return the reply, whether `ok` or `error`."""
        version = self.view["version"] if version is None else version
        return await self.ask("move", room=self.view["room"], version=version, move={"kind": kind, **fields})

    async def until(self, condition, patience=PATIENCE):
        """The first true value of `condition()`, which is tried after each message."""
        async with asyncio.timeout(patience):
            while not (value := condition()):
                if self.closed:
                    self._reader.result()
                    raise ConnectionError("the server closed the connection")
                self._arrival.clear()
                await self._arrival.wait()
        return value

    async def view_where(self, condition, patience=PATIENCE):
        """The current view, once `condition(view)` holds."""
        return await self.until(lambda: self.view and condition(self.view) and self.view, patience)

    async def push(self, type, patience=PATIENCE):
        """The oldest push of this type that no earlier call returned."""

        def take():
            for index, message in enumerate(self.messages):
                if message["type"] == type and index not in self._taken:
                    self._taken.add(index)
                    return message

        return await self.until(take, patience)

    async def play(self, until=lambda view: view["phase"] == "game_over", knock=True):
        """Play this seat until `until(view)` holds or the game is over, and return that view."""
        while True:
            view = await self.view_where(lambda view: until(view) or view["phase"] == "game_over" or choose(view))
            if until(view) or view["phase"] == "game_over":
                return view
            reply = await self.move(**choose(view, knock))
            assert reply["type"] == "ok" or reply["code"] == "stale", reply

    async def _read(self):
        try:
            async for text in self.socket:
                message = json.loads(text)
                self.messages.append(message)
                if message.get("id") is not None:
                    self._replies[message["id"]] = message
                self.view = message.get("view") or self.view
                self._arrival.set()
        except ConnectionClosed:
            pass
        finally:
            self._arrival.set()


def choose(view, knock=True):
    """A plain, legal move for this view, or None if the seat has nothing to do.

    Without `knock`, no lucky deal can end the hand early.
    """
    legal = view["legal"]
    if "ready" in legal:
        return {"kind": "ready"}
    if knock and "big_gin" in legal:
        return {"kind": "big_gin"}
    if knock and legal.get("knock"):
        return {"kind": "knock", "card": legal["knock"][0]}
    melded = {card for meld in view.get("melds") or [] for card in meld}
    loose = [card for card in view.get("hand") or [] if card not in melded]
    if legal.get("discard"):
        card = max(legal["discard"], key=lambda card: (card in loose, _rank(card) - 5 * _partners(card, loose)))
        return {"kind": "discard", "card": card}
    if "draw_discard" in legal and _makes_meld(view["top_discard"], loose):
        return {"kind": "draw_discard"}
    return next(({"kind": kind} for kind in ("draw_stock", "pass") if kind in legal), None)


async def sit_down(host, guest, **options):
    """Seat two clients in a new room, and return its code. `options` are the fields of `create`."""
    room = (await host.ok("create", **options))["view"]["room"]
    version = (await guest.ok("join", room=room))["view"]["version"]
    await host.view_where(lambda view: view["room"] == room and view["version"] >= version)
    return room


async def play(*clients, **options):
    """Play every client's seat, and return their last views. `until` must come true for each of them."""
    return await asyncio.gather(*(client.play(**options) for client in clients))


def _rank(card):
    return RANKS.index(card[0])


def _partners(card, cards):
    near = (other[0] == card[0] or (other[1] == card[1] and abs(_rank(other) - _rank(card)) == 1) for other in cards)
    return sum(near) - (card in cards)


def _makes_meld(card, cards):
    gaps = {_rank(other) - _rank(card) for other in cards if other[1] == card[1]}
    in_run = any(pair <= gaps for pair in ({-2, -1}, {-1, 1}, {1, 2}))
    return in_run or sum(other[0] == card[0] for other in cards) >= 2

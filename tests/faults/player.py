"""A player who behaves as the page does, reconnecting and resending, and who checks all that they are shown."""

import asyncio
import time
from collections import Counter, deque

from websockets.exceptions import WebSocketException

from tests.support.client import Client, choose
from upcard.notation.reader import read
from upcard.rules.cards import NAMES

LOST_CONNECTION = (OSError, WebSocketException, TimeoutError)
RECONNECT_SECONDS = 0.1
PAGE_SECONDS = 9  # that the page waits for any reply
RELOAD_CHANCE = 0.1  # At each move. It keeps the players spread over the nodes, a restarted one too.
# A move changes at least one of these, and nothing else changes any.
POSITION = ("game", "hand_number", "phase", "turn", "hand", "top_discard", "stock_count", "last", "scores")


def position(view):
    return [view[field] for field in POSITION]


class Player:
    """`patience` is how long a reply may take before they try another node."""

    def __init__(self, urls, rng, think=0.03, patience=10):
        self.urls, self.rng, self.think, self.patience = urls, rng, think, patience
        self.client = self.token = self.view = None
        self.tally = Counter()
        self.finished = []  # Room codes.
        self.changes = deque(maxlen=2)  # When the latest changes to their room were seen.
        self._plays = []
        self._positions = {}
        self._read = 0

    def __repr__(self):
        shown = {field: self.view[field] for field in ("room", "version", "seat", "phase", "turn")} if self.view else {}
        return f"Player({shown}, at {self.client and self.client.socket.remote_address})"

    async def close(self):
        if self.client:
            await self.client.close()
            self._catch_up()
            self.client = None

    async def ask(self, type, **fields):
        """The definite answer to a request, and whether an earlier copy of it may have arrived."""
        resent, timeouts = False, 0
        while True:
            try:
                await self._connect()
                # On a slow disk, a request of many steps can take longer than an impatient player's first waits.
                reply = await self._ask_once(type, max(self.patience, PAGE_SECONDS * (timeouts > 1)), **fields)
            except LOST_CONNECTION as error:
                timeouts += isinstance(error, TimeoutError)
                await self._drop()
            else:
                if reply.get("code") != "unavailable":
                    return reply, resent
                self.tally["unavailable"] += 1
                await asyncio.sleep(reply["retry_after"])
            resent = True

    async def ok(self, type, **fields):
        reply, _ = await self.ask(type, **fields)
        assert reply["type"] == "ok", f"{type} was refused: {reply}"
        return reply

    async def enter(self, type, **fields):
        """`create` or `join` a room, leave the last one behind, and return the code."""
        if self.view:
            await self.ok("leave", room=self.view["room"])
        self.view, self._plays, self._positions = None, [], {}
        self._see((await self.ok(type, **fields))["view"])
        return self.view["room"]

    async def queue(self, pool):
        """Wait in the lobby, and return the code of the room that it finds."""
        while True:
            await self.ok("queue", pool=pool)
            try:
                while (room := (await self.client.push("matched", patience=None))["room"]) in self.finished:
                    pass
                return room
            except LOST_CONNECTION:
                await self._drop()

    async def wait_for(self, condition):
        """Wait for a view. Nothing is asked meanwhile, so a push that never comes strands the game."""
        while True:
            try:
                await self._connect()
                return await self.client.until(lambda: self._catch_up() or condition(self.view), patience=None)
            except LOST_CONNECTION:
                await self._drop()

    async def play_game(self):
        while True:
            await self.wait_for(lambda view: view["result"] or choose(view))
            if self.view["result"]:
                break
            await asyncio.sleep(self.rng.uniform(0, 2 * self.think))
            self._catch_up()
            if move := choose(self.view):
                if self.rng.random() < RELOAD_CHANCE:
                    await self.close()
                await self.play(move)
        assert self.view["result"]["reason"] == "score", f"the game was not played out: {self.view['result']}"
        await self._check_record()

    async def play(self, move):
        before = self.view
        reply, resent = await self.ask("move", room=before["room"], version=before["version"], move=move)
        if reply["type"] == "error":
            assert reply["code"] == "stale", f"{move} was refused: {reply}"
            if move["kind"] == "ready" or position(reply["view"]) == position(before):
                return
            assert resent, f"the position changed during this seat's own turn: {reply}"
            self.tally["stored without a reply"] += 1
        self.tally["moves"] += 1
        if move["kind"] != "ready":
            self._plays.append((before["hand_number"], move["kind"], move.get("card")))

    async def check_history(self):
        """Whether every finished game is in the history yet. None may be there twice."""
        rooms, cursor = [], {}
        while True:
            page = await self.ok("history", **cursor)
            rooms += [game["room"] for game in page["games"]]
            if page["next"] is None:
                break
            cursor = {"cursor": page["next"]}
        assert len(rooms) == len(set(rooms)), f"a game is in the history twice: {rooms}"
        return set(self.finished) <= set(rooms)

    async def _check_record(self):
        """The stored game, replayed from its deals, holds exactly the moves that this seat was told it had made."""
        text = (await self.ok("record", room=self.view["room"], game=self.view["game"]))["record"]
        stored = [
            (number, move.kind, None if move.card is None else NAMES[move.card])
            for number, hand in enumerate(read(text)[0].record.hands, 1)
            for seat, move in hand.moves()
            if seat == self.view["seat"]
        ]
        assert stored == self._plays, f"acknowledged {self._plays}, but stored {stored}"
        self.finished.append(self.view["room"])

    async def _ask_once(self, type, patience, **fields):
        async with asyncio.timeout(patience):
            reply = await self.client.ask(type, **fields)
        self._catch_up()
        return reply

    async def _connect(self):
        if self.client:
            return
        self.client, self._read = await Client.open(self.rng.choice(self.urls), open_timeout=self.patience), 0
        identity = {"token": self.token} if self.token else {}
        self.token = (await self._resume("hello", protocol=1, **identity))["token"]
        if self.view and not self.view["result"]:
            await self._resume("join", room=self.view["room"])

    async def _resume(self, type, **fields):
        reply = await self._ask_once(type, self.patience, **fields)
        if reply.get("code") == "unavailable":
            raise ConnectionError(reply["message"])
        assert reply["type"] == "ok", f"{type} was refused on reconnecting: {reply}"
        return reply

    async def _drop(self):
        self.tally["reconnections"] += bool(self.client)
        await self.close()
        await asyncio.sleep(RECONNECT_SECONDS)

    def _catch_up(self):
        for message in self.client.messages[self._read :] if self.client else []:
            if self.view and (view := message.get("view")) and view["room"] == self.view["room"]:
                self._see(view)
        self._read = len(self.client.messages) if self.client else 0

    def _see(self, view):
        version, shown = view["version"], self.view["version"] if self.view else -1
        assert version >= shown, f"version {shown} was shown, but the room is back at {version}"
        first = self._positions.setdefault(version, position(view))
        assert first == position(view), f"version {version} was {first}, and is now {position(view)}"
        if version > shown:
            self.changes.append(time.monotonic())
        self.view = view

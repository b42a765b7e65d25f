"""Tables at which checked games are played, one after another, until they are told to finish."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

from tests.faults.player import Player
from tests.support.waiting import eventually

RULES = {"target": 30}


class Table:
    seats = 2
    prompt = True  # Only a fault can hold it up.

    def __init__(self, urls, rng, think):
        # Each has a generator of its own, or timing would decide who drew which number.
        self.rng = Random(rng.random())
        # Some give up on a silent node soon, and some are still there when it wakes.
        self.players = [
            Player(urls, Random(rng.random()), think, patience=rng.choice([2.5, 20])) for _ in range(self.seats)
        ]
        self.finishing = False
        self.games = 0

    async def run(self):
        try:
            while not (self.finishing and self.games):
                await self.play_game()
                self.games += 1
            for player in self.players:
                await eventually(player.check_history, "the history to be whole")
        finally:
            for player in self.players:
                await player.close()

    def moved_since(self, moment):
        """Whether everyone has seen two changes since `moment`, as the first may have been under way before it."""
        return all(len(player.changes) == 2 and player.changes[0] > moment for player in self.players)

    async def play_seats(self):
        async with asyncio.TaskGroup() as seats:
            for player in self.players:
                seats.create_task(player.play_game())

    def __repr__(self):
        return f"{type(self).__name__}({', '.join(map(repr, self.players))})"


class Friends(Table):
    async def play_game(self):
        host, guest = self.players
        await guest.enter("join", room=await host.enter("create", rules=RULES))
        await self.play_seats()


class AgainstBot(Table):
    seats = 1

    async def play_game(self):
        await self.players[0].enter("create", rules=RULES, bot=self.rng.choice(["easy", "medium"]))
        await self.play_seats()


class Strangers(Table):
    """Only one such table can play at a time, or the lobby would mix them."""

    prompt = False  # The lobby waits a while before it pairs the same two again.

    async def play_game(self):
        rooms = await asyncio.gather(*(player.queue("casual") for player in self.players))
        assert rooms[0] == rooms[1], f"two players alone in the lobby were sent to {rooms}"
        for player in self.players:
            await player.enter("join", room=rooms[0])
        await self.play_seats()


class Asleep(Table):
    """Nobody moves after the deal, so only the clock can bring the game to its end."""

    prompt = False  # Its clock is given time back after an outage.

    async def play_game(self):
        host, guest = self.players
        await guest.enter("join", room=await host.enter("create", clock={"turn": 1, "reserve": 0}))
        await asyncio.gather(*map(self._sleep, self.players))

    def moved_since(self, moment):
        return all(player.changes and player.changes[-1] > moment for player in self.players)

    async def _sleep(self, player):
        await player.wait_for(lambda view: all(view["players"]))
        while "ready" in player.view["legal"]:
            await player.play({"kind": "ready"})
        await player.wait_for(lambda view: view["result"])
        assert player.view["result"]["reason"] == "timeout", player.view["result"]
        player.finished.append(player.view["room"])


class CardRoom:
    """Several tables at once. Leaving the context plays every game out and checks it."""

    def __init__(self, tables):
        self.tables = tables

    async def recovery(self, since, everyone=False, patience=60):
        """Wait until each prompt table, or `everyone`, has moved since a moment of `time.monotonic()`."""
        tables = [table for table in self.tables if everyone or table.prompt]
        try:
            await eventually(lambda: all(table.moved_since(since) for table in tables), patience=patience)
        except AssertionError:
            stuck = [table for table in tables if not table.moved_since(since)]
            raise AssertionError(f"stranded: {stuck}") from None

    def tally(self):
        players = [player for table in self.tables for player in table.players]
        return sum((player.tally for player in players), Counter(games=sum(table.games for table in self.tables)))


@asynccontextmanager
async def card_room(urls, rng, kinds, think=0.03):
    room = CardRoom([kind(urls, rng, think) for kind in kinds])
    async with asyncio.TaskGroup() as group:
        games = [group.create_task(table.run()) for table in room.tables]
        await room.recovery(since=0, everyone=True)
        yield room
        for table in room.tables:
            table.finishing = True
            for player in table.players:
                player.think = 0
        _, unfinished = await asyncio.wait(games, timeout=90)
        assert not unfinished, f"stranded: {room.tables}"

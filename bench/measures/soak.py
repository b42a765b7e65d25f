"""Memory while players come and go.

Retention is cut to two minutes, so that rooms and guests expire during the run. Regulars return, and keep a history.
"""

import asyncio
import gc
import random
from collections import Counter
from contextlib import AsyncExitStack, suppress
from statistics import mean

from bench.contenders import Upcard
from bench.measures.storage import bytes_by_kind
from bench.run import table
from tests.support.client import Client, choose, sit_down

_AT_ONCE = 40
_KEEP_DAYS = 2 / 1440
_THINK_SECONDS = 0.25
_HISTORY = ("game", "hands", "history", "rivals")
_PERIODS, _SAMPLES = 6, 10
_SETTINGS = {
    "rate_limits": True,
    "guests_per_address": 10**6,
    "bot_delay": 0.1,
    "turn_seconds": 2,
    "reserve_seconds": 0,
    "pause_seconds": 2,
    "show_up_seconds": 3,
    **dict.fromkeys(("keep_unjoined_days", "keep_unfinished_days", "keep_player_days"), _KEEP_DAYS),
}


class Club:
    def __init__(self, upcard, think):
        self.counts = Counter()
        self._url, self._think, self._chance = upcard.server.ws_url, think, random.Random(0)
        self._regulars = []  # the tokens of those who are out

    async def keep_visiting(self):
        while True:
            visit = self._chance.choice([self._friends, self._friends, self._bot, self._stranger, self._passer_by])
            async with AsyncExitStack() as leaving:
                with suppress(TimeoutError):  # whoever is kept waiting walks out
                    await visit(leaving)
            self.counts["visits"] += 1

    async def _arrive(self, leaving):
        client = await Client.open(self._url)
        leaving.push_async_callback(self._chance.choice([client.close, client.socket.close]))
        regular = self._chance.random() < 0.3
        token = self._regulars.pop(0) if regular and self._regulars else None
        await client.hello(token=token)
        if regular:
            leaving.callback(self._regulars.append, client.token)
        return client

    async def _friends(self, leaving):
        host, guest = await self._arrive(leaving), await self._arrive(leaving)
        room = await sit_down(host, guest, rules={"single_hand": True}, clock=self._chance.random() < 0.5)
        await host.ask("say", room=room, text="Good luck")
        await asyncio.gather(self._play(host), self._play(guest))
        await host.ask("history")

    async def _bot(self, leaving):
        client = await self._arrive(leaving)
        await client.ok("create", bot=self._chance.choice(["easy", "medium"]), rules={"single_hand": True})
        await self._play(client)

    async def _stranger(self, leaving):
        client = await self._arrive(leaving)
        if (await client.ask("queue", pool=self._chance.choice(["rated", "casual"])))["type"] == "ok":
            await client.ask("join", room=(await client.push("matched", patience=5))["room"])
            await self._play(client)

    async def _passer_by(self, leaving):
        client = await self._arrive(leaving)
        await client.ask(self._chance.choice(["lobby", "rooms", "profile", "create", "nonsense"]))
        await asyncio.sleep(self._think)

    async def _play(self, client):
        """To the end of the game, or until this player or the other has had enough."""
        with suppress(TimeoutError):
            for _ in range(self._chance.randrange(5, 80)):
                await asyncio.sleep(self._think * self._chance.uniform(0.5, 1.5))
                view = await client.view_where(lambda view: view["result"] or choose(view), patience=5)
                if view["result"]:
                    return
                self.counts["moves"] += (await client.move(**choose(view)))["type"] == "ok"


async def measure(run):
    gc.enable()  # nothing is timed here, and half an hour makes much garbage
    pause, rows = run.minutes * 60 / _PERIODS / _SAMPLES, []
    with Upcard(workers=2, **_SETTINGS) as upcard:
        club = Club(upcard, _THINK_SECONDS * run.scale)
        async with asyncio.TaskGroup() as group:
            visitors = [group.create_task(club.keep_visiting()) for _ in range(run.count(_AT_ONCE))]
            for period in run.steps(range(1, _PERIODS + 1), "Soak"):
                samples = []
                for _ in range(_SAMPLES):
                    await asyncio.sleep(pause)
                    samples.append(await asyncio.to_thread(_sample, upcard))
                means = [f"{mean(column) / 2**20:.2f}" for column in zip(*samples, strict=True)]
                minute = f"{period * run.minutes / _PERIODS:g}"
                rows.append([minute, f"{club.counts['visits']:,}", f"{club.counts['moves']:,}", *means])
                run.progress.log(*rows[-1])
            for visitor in visitors:
                visitor.cancel()
        complaints = upcard.complaints()
    heading = ["Minute", "Visits", "Moves", "Two workers, MiB", "Redis but history, MiB", "History, MiB"]
    return f"{table(heading, *rows)}\n\nWarnings and errors in the log: {complaints}."


def _sample(upcard):
    kinds = bytes_by_kind(upcard.redis)
    history = sum(kinds[kind] for kind in _HISTORY)
    return upcard.memory(), kinds.total() - history, history

"""From a move's sending to the opponent's view, in many quiet rooms, with and without bot games beside them."""

import asyncio
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from statistics import median

from bench.contenders import Boardgame, Relay, Upcard
from bench.load.table import Crowd
from bench.run import percentile, spread, table
from upcard.bots.cache import is_compiled

_ROOMS, _RATE, _SECONDS = 1000, 500, 5
_BOT_GAMES = 100
_BOT_RATE = 2  # of a person's moves for each game, a second: they answer about as soon as the bot has moved


@dataclass
class Timings:
    name: str
    crowd: Crowd
    bots: Crowd | None = None
    p50: list = field(default_factory=list)
    p99: list = field(default_factory=list)

    async def play(self, rate, seconds):
        beside = [self.bots.stroll(_BOT_RATE * len(self.bots.tables), seconds + 1)] if self.bots else []
        await asyncio.gather(self._time(rate, seconds), *beside)

    async def _time(self, rate, seconds):
        if self.bots:
            await asyncio.sleep(min(1, seconds))  # until the bots are thinking
        await self.crowd.stroll(rate, seconds)
        self.p50.append(percentile(self.crowd.delays, 50) * 1000)
        self.p99.append(percentile(self.crowd.delays, 99) * 1000)


async def measure(run):
    level = "expert" if run.scale >= 1 or is_compiled() else "medium"
    if level == "expert":
        import upcard.bots.values  # noqa: F401  (it fills the cache, so that no round is spent warming up)

    contenders = [Relay(), *([Boardgame()] if run.boardgame else []), Upcard(2), Upcard(2, "everysec")]
    entrants = []
    with ExitStack() as cleanup:
        for server in run.steps(contenders, "Opening rooms"):
            cleanup.enter_context(server)
            crowd = await cleanup.enter_context(Crowd()).gather(run.count(_ROOMS), server.sit_down)
            await crowd.rush(5 * len(crowd.tables), at_once=run.count(100))
            entrants.append(Timings(server.name, crowd))
            if isinstance(server, Upcard):
                bots = await cleanup.enter_context(Crowd()).gather(
                    run.count(_BOT_GAMES), partial(server.face_bot, level)
                )
                await bots.rush(3 * len(bots.tables))
                entrants.append(
                    Timings(f"The same, with {len(bots.tables)} games against {level.title()}", crowd, bots)
                )
        for entrant in run.turns(entrants, "Latency"):
            await entrant.play(_RATE, _SECONDS * run.scale)
        complaints = [server.complaints() for server in contenders[-2:]]

    base = median(entrants[0].p99)
    rows = [[e.name, spread(e.p50, 2), spread(e.p99, 1), f"{median(e.p99) / base:.1f}"] for e in entrants]
    heading = ["Server", "p50, ms", "p99, ms", "p99 × relay's"]
    return f"{table(heading, *rows)}\n\nWarnings and errors in the logs: {complaints[0]}, {complaints[1]}."

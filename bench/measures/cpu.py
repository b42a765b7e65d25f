"""CPU per move, with busy rooms, beside the bare relay and boardgame.io."""

import time
from contextlib import ExitStack
from statistics import median

from bench.contenders import Boardgame, Relay, Upcard
from bench.load.table import Crowd
from bench.run import ratios, spread, table

ROOMS = 100
MOVES = 15_000  # a round, which is about a game in each room


class Spells:
    """One contender's spells of play, with a figure for each."""

    def __init__(self, contender, crowd):
        self.contender, self.crowd = contender, crowd
        self.cpu, self.redis_cpu, self.round_trips, self.rate, self.size = [], [], [], [], []

    async def play(self, moves, at_once=None):
        before = self._meters()
        await self.crowd.rush(moves, at_once)
        seconds, cpu, redis_cpu, trips = (now - then for now, then in zip(self._meters(), before, strict=True))
        self.cpu.append(cpu / moves * 1e6)
        self.redis_cpu.append(redis_cpu / moves * 1e6)
        self.round_trips.append(trips / moves)
        self.rate.append(moves / seconds)
        self.size.append(self.crowd.bytes / moves)

    def _meters(self):
        server = self.contender
        stored = (
            (server.redis_cpu(), server.metric("redis_round_trips_total")) if isinstance(server, Upcard) else (0, 0)
        )
        return time.perf_counter(), server.cpu(), *stored


async def seated(cleanup, run, contender, rooms):
    """A contender that is running, with its rooms open and its code warm."""
    cleanup.enter_context(contender)
    crowd = await cleanup.enter_context(Crowd()).gather(rooms, contender.sit_down)
    await crowd.rush(run.count(MOVES))
    return Spells(contender, crowd)


async def measure(run):
    contenders = [Relay(), *([Boardgame()] if run.boardgame else []), Upcard(), Upcard(2), Upcard(fsync="everysec")]
    with ExitStack() as cleanup:
        entrants = [await seated(cleanup, run, each, run.count(ROOMS)) for each in run.steps(contenders, "Warming up")]
        for entrant in run.turns(entrants, "CPU per move"):
            await entrant.play(run.count(MOVES))
        # With one move under way at a time, no two can share a round trip.
        alone = Spells(entrants[-1].contender, entrants[-1].crowd)
        await alone.play(run.count(MOVES // 5), at_once=1)

    heading = ["Server", "µs a move", "× relay", "× boardgame.io", "Redis's µs", "Moves/s", "Bytes a message"]
    rows = [
        [
            each.contender.name,
            spread(each.cpu),
            f"{median(ratios(each.cpu, entrants[0].cpu)):.2f}",
            spread(ratios(each.cpu, entrants[1].cpu), 2) if run.boardgame else "",
            f"{median(each.redis_cpu):.0f}" if any(each.round_trips) else "",
            f"{median(each.rate):,.0f}",
            f"{median(each.size):,.0f}",
        ]
        for each in entrants
    ]
    trips = f"{median(entrants[-1].round_trips):.2f} with busy rooms, {alone.round_trips[0]:.2f} one move at a time"
    return f"{table(heading, *rows)}\n\nRedis round trips a move, sweeps and histories included: {trips}."

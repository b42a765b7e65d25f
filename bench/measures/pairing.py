"""CPU to pair a pool of tickets."""

import random
from time import process_time

from bench.run import table
from upcard.lobby.pairing import ANYONE_MS, Ticket, pair

_TICKETS = 10_000
_SHAPES = {
    "Ratings spread, waits up to 30 s": lambda chance: (round(chance.gauss(1500, 200)), chance.randrange(ANYONE_MS)),
    "All new players, at once": lambda chance: (1500, ANYONE_MS),
    "One rating, waits up to 30 s": lambda chance: (1500, chance.randrange(ANYONE_MS)),
}


async def measure(run):
    sizes, rows = [run.count(_TICKETS // 10), run.count(_TICKETS), run.count(_TICKETS * 10)], []
    for name, shape in run.steps(_SHAPES.items(), "Pairing"):
        chance = random.Random(0)
        pools = [[Ticket(f"{chance.getrandbits(60):x}", "rated", *shape(chance)) for _ in range(n)] for n in sizes]
        times = [[_seconds(pool) for pool in pools] for _ in range(run.rounds)]
        few, many, most = map(min, zip(*times, strict=True))
        rows.append(
            [name, *(f"{each * 1000:.1f}" for each in (few, many, most)), f"{many / few:.1f}, {most / many:.1f}"]
        )
    return table(["Pool", *(f"{size:,} tickets, ms" for size in sizes), "Cost of ten times the tickets"], *rows)


def _seconds(tickets):
    began = process_time()
    pairs = pair(tickets, ANYONE_MS)
    seconds = process_time() - began
    assert len(tickets) - 2 * len(pairs) < 20
    return seconds

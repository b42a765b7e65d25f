"""The time until all are paired, when many players queue at once over two nodes."""

import asyncio
from collections import Counter
from time import perf_counter

from bench.contenders import Upcard
from bench.load.seats import UpcardSeat
from bench.run import spread
from tests.support.server import Server

_PAIRS = 100


async def measure(run):
    players = 2 * run.count(_PAIRS)
    with Upcard() as upcard:
        first = upcard.server
        with Server(first.folder, redis_url=first.redis_url, key_prefix=first.key_prefix) as second:
            times = [await _rush([first.port, second.port], players) for _ in run.steps(range(run.rounds), "Queueing")]
    return f"{players} players were each paired exactly once, the last after {spread(times, 2)} s."


async def _rush(ports, players):
    seats = [await UpcardSeat().arrive(ports[n % 2]) for n in range(players)]

    async def queue(seat):
        await seat.ask("queue")
        await seat.until(lambda: seat.matches)

    began = perf_counter()
    async with asyncio.timeout(60):
        await asyncio.gather(*map(queue, seats))
        seconds = perf_counter() - began
        await asyncio.gather(*(seat.ask("join", room=seat.matches[0], sit=False) for seat in seats))
    assert set(Counter(room for seat in seats for room in set(seat.matches)).values()) == {2}
    assert all(len(set(seat.matches)) == 1 for seat in seats)
    for seat in seats:
        seat.line.close()
    return seconds

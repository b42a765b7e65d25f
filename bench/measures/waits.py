"""Waits and rating gaps in a seeded simulation of the lobby."""

import random

from bench.run import percentile, table
from upcard.lobby.pairing import Ticket, pair

_RATES = (2, 20, 2000)  # arrivals a minute
_ARRIVALS = 20_000
_BOT_OFFER_MS = 15_000


def simulate(rate, arrivals):
    """Each player's wait in ms and each pair's gap. As in a node, pairing runs on arrival and every second."""
    chance, waiting, waits, gaps, now = random.Random(rate), {}, [], [], 0

    def pair_at(time):
        for first, second in pair(list(waiting.values()), time):
            gaps.append(abs(first.rating - second.rating))
            waits.extend(time - waiting.pop(ticket.player).since for ticket in (first, second))

    for number in range(arrivals):
        last, now = now, now + round(chance.expovariate(rate / 60_000))
        for second in range(last // 1000 + 1, now // 1000 + 1):
            if len(waiting) > 1:
                pair_at(second * 1000)
        waiting[str(number)] = Ticket(str(number), "rated", round(chance.gauss(1500, 200)), now)
        pair_at(now)
    return waits, gaps


async def measure(run):
    rows = []
    for rate in run.steps(_RATES, "Simulating"):
        waits, gaps = simulate(rate, run.count(_ARRIVALS))
        offered = sum(wait >= _BOT_OFFER_MS for wait in waits) / len(waits)
        seconds = [f"{percentile(waits, percent) / 1000:.1f}" for percent in (50, 90, 99)]
        rows.append([f"{rate:,}", *seconds, f"{offered:.0%}", percentile(gaps, 50), percentile(gaps, 90)])
    return table(["Arrivals a minute", "Wait p50, s", "p90", "p99", "Offered a bot", "Gap p50", "p90"], *rows)

"""From a move's sending to the opponent's view, while the guests of one other address ask for all that they may."""

import asyncio
import sys
from itertools import count
from statistics import median

from bench.contenders import HERE, Upcard
from bench.load.table import Crowd
from bench.run import Run, percentile, ratios, spread, table

_ROOMS, _RATE, _SECONDS = 400, 200, 10
_GUESTS = 200
_PATIENCE_SECONDS = 300


async def measure(run: Run) -> str:
    homes, seconds = count(), _SECONDS * run.scale
    delays: dict[str, list[list[float]]] = {"Quiet": [], "Beside them": []}
    served = []
    with Upcard(rate_limits=True, trusted_proxies="127.0.0.1", bot_delay=0) as upcard, Crowd() as crowd:
        await crowd.gather(run.count(_ROOMS), lambda: upcard.sit_down(f"2001:db8:{next(homes):x}::1"))
        await crowd.rush(5 * len(crowd.tables), at_once=run.count(100))
        command = "-m", "bench.load.neighbour", str(upcard.port), str(run.count(_GUESTS))
        pipe = asyncio.subprocess.PIPE
        noise = await asyncio.create_subprocess_exec(sys.executable, *command, stdin=pipe, stdout=pipe, cwd=HERE.parent)
        try:
            assert await asyncio.wait_for(noise.stdout.readline(), _PATIENCE_SECONDS)
            for spell in run.turns(list(delays), "Latency"):
                if spell != "Quiet":
                    noise.stdin.write(f"{seconds}\n".encode())
                await crowd.stroll(_RATE, seconds)
                delays[spell].append(crowd.delays)
                if spell != "Quiet":
                    served.append((await asyncio.wait_for(noise.stdout.readline(), _PATIENCE_SECONDS)).split())
        finally:
            if noise.returncode is None:
                noise.kill()
            await noise.wait()
        complaints = upcard.complaints()

    p50, p99 = ({name: [percentile(d, at) * 1000 for d in delays[name]] for name in delays} for at in (50, 99))
    rows = [
        [name, spread(p50[name], 2), spread(p99[name], 1), spread(ratios(p99[name], p99["Quiet"]), 1)] for name in p99
    ]
    answered, refused = (median(map(int, column)) for column in zip(*served, strict=True))
    return (
        f"{table(['Others', 'p50, ms', 'p99, ms', 'p99 × quiet'], *rows)}\n\n"
        f"In a round, {answered:,.0f} of the guests' requests were served and {refused:,.0f} refused. "
        f"Warnings and errors in the log: {complaints}."
    )

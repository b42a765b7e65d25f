"""Many connections on one worker: the memory of each, and the time until all are back after a restart."""

import asyncio
import random
from collections import Counter
from time import perf_counter

from bench.contenders import Upcard
from bench.load.seats import Refused
from bench.load.table import Crowd
from bench.run import table

ROOMS = 5000
_HOLD_SECONDS = 22  # past one round of keepalive pings
_GIVE_UP_SECONDS = 90
# As in the page's net/socket.ts:
_FIRST_RETRY, _SLOWEST_RETRY, _PATIENCE = 0.3, 2.5, 10


async def measure(run):
    with Upcard() as upcard, Crowd() as crowd:
        empty, rooms = upcard.memory(), run.count(ROOMS)
        for _ in run.steps(range(10), "Connecting"):
            await crowd.gather(max(1, rooms // 10), upcard.sit_down)
        await crowd.rush(6 * len(crowd.tables), at_once=run.count(100))
        cpu = upcard.cpu()
        await asyncio.sleep(_HOLD_SECONDS * run.scale)
        idle = (upcard.cpu() - cpu) / (_HOLD_SECONDS * run.scale)
        held = int(upcard.metric("connections"))
        assert held == len(crowd.seats) and not any(seat.lost for seat in crowd.seats)
        each = (upcard.memory() - empty) / held / 1024
        rows = []
        for name, end in run.steps([("SIGTERM", upcard.server.stop), ("SIGKILL", upcard.server.kill)], "Restarting"):
            seconds, refusals, missing = await restart(upcard, crowd, end)
            if missing:
                rows.append([name, f"{missing:,} still away after {seconds:.0f}", "", "", refusals, ""])
                break
            cpu, memory = upcard.cpu(), (upcard.memory() - empty) / held / 1024
            errors = upcard.metric("redis_errors_total")
            rows.append([name, f"{seconds:.1f}", f"{cpu:.1f}", f"{memory:.1f}", refusals, f"{errors:.0f}"])
            await crowd.rush(len(crowd.tables), at_once=run.count(100))  # every game really does go on
        complaints = upcard.complaints()
    heading = [
        "Restart",
        "All back, s",
        "New process's CPU, s",
        "KiB each afterwards",
        "Refused or timed out",
        "Redis errors",
    ]
    return (
        f"{held:,} connections in games were held at {each:.1f} KiB each, over the {empty / 2**20:.0f} MiB of an empty "
        f"server. Idle, they cost {idle:.0%} of a core.\n\n{table(heading, *rows)}\n\n"
        f"Warnings and errors in the log: {complaints}."
    )


async def restart(upcard, crowd, end):
    """The seconds from the signal until each player has the view that they had before it."""
    refusals, began = Counter(), perf_counter()

    def start_again():
        end()
        upcard.server.start(wait=False)

    restarting = asyncio.create_task(asyncio.to_thread(start_again))
    returns = [asyncio.create_task(_come_back(seat, upcard.port, refusals)) for seat in crowd.seats]
    back, missing = await asyncio.wait(returns, timeout=_GIVE_UP_SECONDS)
    seconds = perf_counter() - began
    for task in missing:
        task.cancel()
    await asyncio.gather(restarting, *back)
    return seconds, refusals.total(), len(missing)


async def _come_back(seat, port, refusals):
    before, ceiling = seat.view, _FIRST_RETRY
    await seat.until(lambda: seat.lost)
    while True:
        await asyncio.sleep(ceiling * random.uniform(0.4, 1))
        ceiling = min(2 * ceiling, _SLOWEST_RETRY)
        try:
            async with asyncio.timeout(_PATIENCE):
                await seat.arrive(port)
            async with asyncio.timeout(_PATIENCE):
                assert (await seat.ask("join", room=before.room, sit=False)).view == before
            return
        except (Refused, OSError) as error:
            refusals[str(error)] += isinstance(error, Refused | TimeoutError)
            seat.line.close()

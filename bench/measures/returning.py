"""CPU to hold many idle players, and to bring them all back after a restart, beside a released commit.

The two take turns, and only one runs at a time, since both crowds at once are more open files than many machines allow.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from time import perf_counter

from bench.contenders import Upcard
from bench.load.table import Crowd
from bench.measures.connections import ROOMS, restart
from bench.run import Run, ratios, spread, table
from tools.release import install

_HOLD_SECONDS = 20  # one round of the server's pings
_PAGE_PINGS_SECONDS = 15  # as in the page's net/socket.ts


async def measure(run: Run) -> str:
    release, seconds = install(run.against), _HOLD_SECONDS * min(run.scale, 1)
    servers = [Upcard(command=release.command), Upcard()]
    costs: defaultdict[str, dict[Upcard, list[float]]] = defaultdict(lambda: {server: [] for server in servers})
    with ExitStack() as cleanup:
        crowds = {}
        for server in run.steps(servers, "Connecting"):
            cleanup.enter_context(server)
            crowds[server] = crowd = await cleanup.enter_context(Crowd()).gather(run.count(ROOMS), server.sit_down)
            await crowd.rush(6 * len(crowd.tables), at_once=run.count(100))
            await _end(server.server.kill, crowd)

        for server in run.turns(servers, "Restarting and idling"):
            crowd = crowds[server]
            costs["All back after SIGKILL, s"][server].append(await _bring_back(server, crowd))
            await _end(server.server.stop, crowd)
            costs["All back after SIGTERM, s"][server].append(await _bring_back(server, crowd))
            for name, pinging in ("pages, which ping", crowd.seats), ("silent programs", []):
                before = server.cpu()
                await _idle(pinging, seconds)
                costs[f"Idle {name}, % of a core"][server].append((server.cpu() - before) / seconds * 100)
            assert not any(seat.lost for seat in crowd.seats)
            await _end(server.server.kill, crowd)

    rows = [
        [name, spread(olds, 1), spread(news, 1), spread(ratios(news, olds), 2)]
        for name, (olds, news) in ((name, each.values()) for name, each in costs.items())
    ]
    return table([f"CPU for {len(crowd.seats):,} players", release.name, "This checkout", "Ratio"], *rows)


async def _end(end: Callable[[], None], crowd: Crowd) -> None:
    await asyncio.to_thread(end)
    for seat in crowd.seats:
        await seat.until(lambda seat=seat: seat.lost)


async def _bring_back(server: Upcard, crowd: Crowd) -> float:
    """All the CPU time of a new process, from its start until it is at rest."""
    _, _, missing = await restart(server, crowd, lambda: None)
    assert not missing
    await _settled(server)
    return server.cpu()


async def _idle(pinging: list, seconds: float) -> None:
    began, sent = perf_counter(), 0
    while (passed := perf_counter() - began) < seconds:
        while sent < len(pinging) * passed / _PAGE_PINGS_SECONDS:
            pinging[sent % len(pinging)].line.send(b'{"type":"ping","id":"ping"}')
            sent += 1
        await asyncio.sleep(0.002)


async def _settled(server: Upcard) -> None:
    """Work that a return sets off in the background is part of its cost."""
    before = -1.0
    while (now := server.cpu()) > before + 0.1:
        before = now
        await asyncio.sleep(0.5)

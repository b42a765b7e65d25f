"""CPU to hold many idle players, and to bring them all back after a restart, beside a released commit."""

import asyncio
from contextlib import ExitStack
from time import perf_counter

from bench.contenders import Upcard
from bench.load.table import Crowd
from bench.measures.connections import ROOMS, restart
from bench.run import Run, ratios, spread, table
from tools.release import install

_HOLD_SECONDS = 60  # whole rounds of both the server's pings and the page's
_PAGE_PINGS_SECONDS = 15  # as in the page's net/socket.ts


async def measure(run: Run) -> str:
    release, rows = install(run.against), []
    with ExitStack() as cleanup:
        servers = [cleanup.enter_context(each) for each in (Upcard(command=release.command), Upcard())]
        crowds = {}
        for server in run.steps(servers, "Connecting"):
            crowds[server] = crowd = await cleanup.enter_context(Crowd()).gather(run.count(ROOMS), server.sit_down)
            await crowd.rush(6 * len(crowd.tables), at_once=run.count(100))
        seats = [seat for pair in zip(*(crowd.seats for crowd in crowds.values()), strict=True) for seat in pair]

        seconds = _HOLD_SECONDS * min(run.scale, 1)
        for name, pinging in run.steps([("silent programs", []), ("pages, which ping", seats)], "Idle"):
            before = [server.cpu() for server in servers]
            await _idle(pinging, seconds)
            old, new = ((server.cpu() - then) / seconds for server, then in zip(servers, before, strict=True))
            rows.append([f"Idle {name}, % of a core", f"{old:.1%}", f"{new:.1%}", f"{ratios([new], [old])[0]:.2f}"])
        assert not any(seat.lost for seat in seats)

        for name, end in (("SIGTERM", "stop"), ("SIGKILL", "kill")):
            costs: dict[Upcard, list[float]] = {server: [] for server in servers}
            for server in run.turns(servers, name):
                _, _, missing = await restart(server, crowds[server], getattr(server.server, end))
                assert not missing
                await _settled(server)
                costs[server].append(server.cpu())
            olds, news = costs.values()
            rows.append([f"All back after {name}, s", spread(olds, 1), spread(news, 1), spread(ratios(news, olds), 2)])
    return table([f"CPU for {len(seats) // 2:,} players", release.name, "This checkout", "Ratio"], *rows)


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

"""CPU per move, with busy rooms, beside a released commit."""

from contextlib import ExitStack

from bench.contenders import Upcard
from bench.measures.cpu import MOVES, ROOMS, seated
from bench.run import Run, ratios, spread, table
from tools.release import install


async def measure(run: Run) -> str:
    release, rows = install(run.against), []
    for workers in (1, 2):
        contenders = Upcard(workers, command=release.command), Upcard(workers)
        with ExitStack() as cleanup:
            old, new = [await seated(cleanup, run, each, run.count(ROOMS)) for each in contenders]
            for entrant in run.turns([old, new], "CPU per move"):
                await entrant.play(run.count(MOVES))
        cpu, redis_cpu = ratios(new.cpu, old.cpu), ratios(new.redis_cpu, old.redis_cpu)
        rows.append([workers, spread(old.cpu), spread(new.cpu), spread(cpu, 2), spread(redis_cpu, 2)])
    return table(["Workers", f"{release.name}, µs a move", "This checkout", "Ratio", "Ratio of Redis's µs"], *rows)

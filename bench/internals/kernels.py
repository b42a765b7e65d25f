"""numba: the kernels as they are, beside the same kernels compiled with one internal left out."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from subprocess import PIPE
from tempfile import TemporaryDirectory

from bench.internals.rounds import Row, Way, side_by_side

_COMPILING_ROUNDS = 5


@asynccontextmanager
async def _variant(name: str, module: str, cache: str) -> AsyncIterator[tuple[float, Way]]:
    """The CPU seconds that the module took to import, and a way to time a round of Expert's decisions."""
    command = sys.executable, "-m", "bench.internals.kernel_variant", name, module, cache
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    orders, figures = child.stdin, child.stdout
    assert orders and figures

    async def decide() -> float:
        orders.write(b"\n")
        return float(await figures.readline())

    try:
        yield float(await figures.readline()), decide
    finally:
        orders.close()
        await child.wait()


async def _compiling_melds(name: str) -> float:
    with TemporaryDirectory() as cache:
        async with _variant(name, "kernels.melds", cache) as (seconds, _):
            return seconds


async def compare() -> list[Row]:
    ways = partial(_compiling_melds, "shipped"), partial(_compiling_melds, "cfunc-wrapper")
    rows = [await side_by_side("s to compile the melds, `no_cfunc_wrapper`", *ways, _COMPILING_ROUNDS, digits=2)]
    with TemporaryDirectory() as cache:
        async with _variant("shipped", "strong", cache) as (compiling, shipped):
            async with _variant("shipped", "strong", cache) as (loading, _):
                rows.append(["s to load from the cache, and to compile", f"{loading:.1f}", f"{compiling:.1f}", ""])
            with TemporaryDirectory() as other_cache:
                async with _variant("plain-layers", "strong", other_cache) as (_, plain):
                    rows.append(await side_by_side("ms for Expert's move, `cgutils`", shipped, plain, digits=2))
    return rows

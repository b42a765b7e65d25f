"""numba: the kernels as they are, beside the same kernels with their layers written as plain loops."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from subprocess import PIPE
from tempfile import TemporaryDirectory

from bench.internals.rounds import Row, Way, side_by_side


@asynccontextmanager
async def _variant(name: str, cache: str) -> AsyncIterator[tuple[float, Way]]:
    """The CPU seconds that the kernels took to import, and a way to time a round of Expert's decisions."""
    command = sys.executable, "-m", "bench.internals.kernel_variant", name, cache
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


async def compare() -> list[Row]:
    with TemporaryDirectory() as cache, TemporaryDirectory() as other_cache:
        async with _variant("shipped", cache) as (compiling, shipped), _variant("plain", other_cache) as (_, plain):
            deciding = await side_by_side("ms for Expert's move", shipped, plain, digits=2)
        async with _variant("shipped", cache) as (loading, _):
            return [deciding, ["s to load the kernels, or to compile them", f"{loading:.1f}", f"{compiling:.1f}", ""]]

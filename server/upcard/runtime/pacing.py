"""Long loops that share the event loop."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.002


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """The items, with a pause for other work whenever the loop over them has run for a while."""
    until = perf_counter() + _SLICE_SECONDS
    for item in items:
        yield item
        if perf_counter() > until:
            await asyncio.sleep(0)
            until = perf_counter() + _SLICE_SECONDS

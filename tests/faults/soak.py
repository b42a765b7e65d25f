"""Checked games through a seeded run of faults."""

import asyncio
import random
import time
from collections import defaultdict

from tests.faults.site import FAULTS, open_site
from tests.faults.tables import AgainstBot, Asleep, Friends, Strangers, card_room

TABLES = [Friends] * 4 + [AgainstBot] * 2 + [Strangers, Asleep]


def schedule(count, rng):
    """Every kind equally often, in a new order each round."""
    names = []
    while len(names) < count:
        names += rng.sample(list(FAULTS), len(FAULTS))
    return names[:count]


async def soak(folder, faults, seed, longest_outage, report, thorough=True):
    """The seconds from each kind of fault's end until play had resumed, and a count of what the players did.

    If `thorough`, clocks and the lobby must also move on before the next fault, which might be what frees them.
    """
    # Timing decides how many numbers the players draw, so the faults have a generator of their own.
    rng = random.Random(seed)
    recoveries = defaultdict(list)
    async with (
        open_site(folder, rng, lambda: rng.uniform(0.1, longest_outage)) as site,
        card_room(site.urls, random.Random(seed), TABLES) as room,
    ):
        site.playing = lambda: room.recovery(since=time.monotonic())
        for number, name in enumerate(schedule(faults, rng), 1):
            report(f"{number}/{faults} {name}")
            async with asyncio.timeout(120):
                await FAULTS[name](site)
            returned = time.monotonic()
            await room.recovery(since=returned)
            recoveries[name].append(time.monotonic() - returned)
            report(f"    playing again after {recoveries[name][-1]:.1f} s")
            await room.recovery(since=returned, everyone=thorough)
            await site.mend()
            await asyncio.sleep(rng.uniform(0, 0.3))
    return recoveries, room.tally()

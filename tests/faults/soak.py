"""Play checked games through a long, seeded run of faults: python -m tests.faults.soak --faults 240"""

import argparse
import asyncio
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from tests.faults.site import FAULTS, open_site
from tests.faults.tables import AgainstBot, Asleep, Friends, Strangers, card_room

TABLES = [Friends] * 4 + [AgainstBot] * 2 + [Strangers, Asleep]
TARGET_SECONDS = 3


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--longest-outage", type=float, default=7, help="seconds; a node's lease is 5")
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="upcard-soak-"))
    print(f"If this fails, the logs stay in {folder}", file=sys.stderr)
    run = soak(folder, options.faults, options.seed, options.longest_outage, lambda line: print(line, file=sys.stderr))
    recoveries, tally = asyncio.run(run)

    print("| Fault | Times | Median recovery | Slowest |\n| --- | --- | --- | --- |")
    for name in FAULTS:
        if times := recoveries[name]:
            print(f"| {name} | {len(times)} | {statistics.median(times):.1f} s | {max(times):.1f} s |")
    print(", ".join(f"{name}: {count:,}" for name, count in tally.items()))
    print("No acknowledged move was lost or doubled, and every game ended.")
    if slow := sum(seconds > TARGET_SECONDS for times in recoveries.values() for seconds in times):
        sys.exit(f"{slow} recoveries took more than {TARGET_SECONDS} s.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()

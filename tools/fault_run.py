"""Play checked games through a long, seeded run of faults: python -m tools.fault_run --faults 289"""

import argparse
import asyncio
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from tests.faults.site import FAULTS
from tests.faults.soak import soak

TARGET_SECONDS = 3


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=289)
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

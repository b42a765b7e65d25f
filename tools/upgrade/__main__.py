"""Play checked games across a released node and one of this checkout, and show that neither loses anything."""

import argparse
import asyncio
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.server import UPCARD, Server, new_prefix
from tests.support.stores import RedisProcess
from tools.release import LATEST, Release, install
from tools.upgrade.audit import check_players
from tools.upgrade.games import Games
from tools.upgrade.stored import KEEP_EVERY_WRITE, check_histories, check_values, values_written

_MOST_SECONDS = 600


def _read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tools.upgrade", description=__doc__)
    parser.add_argument("--against", metavar="COMMIT", default=LATEST, help=f"the release; {LATEST} unless given")
    parser.add_argument("--referee", metavar="COMMAND", type=shlex.split, help="run with both nodes' URLs added")
    parser.add_argument("--seed", type=int, default=1, help="for the players' choices; the nodes deal by chance")
    return parser.parse_args()


async def _play(urls: tuple[str, str], seed: int) -> set[str]:
    games = Games(urls, random.Random(seed))
    async with asyncio.timeout(_MOST_SECONDS):
        try:
            await games.play()
        finally:
            await games.close()
        print(", ".join(f"{name}: {count:,}" for name, count in games.tally().items()))
        records = await check_players(games.players, urls)
    print(f"{len(games.players)} players have the same history, rating and export through either node.")
    return records


def _verify(records: set[str], release: Release) -> None:
    for command in (release.command, UPCARD):
        subprocess.run([*command, "verify", "-"], input="\n".join(records).encode(), check=True, stdout=subprocess.PIPE)
    print(f"Both verify each of {len(records)} game records, whichever node exported it.")


def _check(release: Release, folder: Path, referee: list[str] | None, seed: int) -> None:
    # Until its bots are compiled, a node has Medium play for them.
    for command in (release.command, UPCARD):
        subprocess.run([*command, "arena", "hard", "easy", "--games", "1"], check=True, stdout=subprocess.DEVNULL)
    with RedisProcess(folder, KEEP_EVERY_WRITE) as redis:
        settings = {"redis_url": redis.url, "key_prefix": new_prefix(), "push_hosts": "push.invalid"}
        with Server(folder, command=release.command, **settings) as old, Server(folder, **settings) as new:
            print(f"{release.name} is at {old.ws_url}, and this checkout at {new.ws_url}", flush=True)
            try:
                _verify(asyncio.run(_play((old.ws_url, new.ws_url), seed)), release)
                if referee:
                    done = subprocess.run([*referee, old.ws_url, new.ws_url], timeout=_MOST_SECONDS)
                    assert done.returncode == 0, f"the referee ended with status {done.returncode}"
                    print("The referee passed.")
                print(f"Each of {check_histories(redis.url):,} stored games is in its players' histories once.")
            finally:
                # Even after a failure, since a dropped field is its likeliest cause.
                counts = check_values(values_written(redis.folder), release)
                print(f"Both read and write back whole all that was ever stored: {dict(counts)}")
    for node in (old, new):
        errors = [event for event in node.events() if event["level"] == "error"]
        assert not errors and "Traceback" not in node.log, f"the node at {node.ws_url} logged errors: {errors[:3]}"


def main() -> None:
    options = _read_arguments()
    if options.referee and not shutil.which(options.referee[0]):
        sys.exit(f"The referee's program, {options.referee[0]}, cannot be found.")
    release = install(options.against)
    folder = Path(tempfile.mkdtemp(prefix="upcard-upgrade-"))
    print(f"If this fails, the logs stay in {folder}", file=sys.stderr)
    _check(release, folder, options.referee, options.seed)
    shutil.rmtree(folder)
    print("Nothing was lost or dropped.")


if __name__ == "__main__":
    main()

"""A test's deals follow from its seed, and those of `upcard serve` from nothing."""

import shlex
import subprocess
import sys
from pathlib import Path

from tests.support import seeds
from tests.support.client import play
from tests.support.positions import deal, friends
from tests.support.server import UPCARD, new_prefix

# Run by another pytest. Each test fails, and shows what it was dealt.
FAILING = """
import pytest
from tests.conftest import connect, redis_url, server
from tests.support.positions import deal, friends

@pytest.mark.parametrize("name", ["one table", "another"])
async def test_it(server, connect, name):
    first, _ = await deal(*await friends(connect, server))
    pytest.fail(f"dealt {first.view['hand']}", pytrace=False)
"""


async def two_hands(connect, *nodes):
    """A new room's code, and both seats' cards as its second hand is dealt."""
    players = await friends(connect, *nodes, rules={"target": 1000})
    await play(*players, until=lambda view: view["settlement"])
    await deal(*players)
    return players[0].view["room"], *(sorted(player.view["hand"]) for player in players)


async def test_a_seed_gives_the_same_cards_on_a_shared_node_and_on_two_through_a_restart(server, serve, connect):
    one, two = serve(), serve()
    await two_hands(connect, server)
    with seeds.following("a seed"):
        shared = [await two_hands(connect, server) for _ in range(3)]
    with seeds.following("a seed"):
        own = [await two_hands(connect, one, two), await two_hands(connect, two, one)]
        own.append(await two_hands(connect, one.restart(), two))
    with seeds.following("another"):
        other = await two_hands(connect, server)

    assert own == shared
    assert [len(set(map(str, part))) for part in zip(*shared, other, strict=True)] == [4, 4, 4]


async def test_each_freed_seat_gets_a_new_deal_that_follows_the_seed(server, serve, connect):
    async def commitments(node):
        with seeds.following("freed seats"):
            host, guest = await friends(connect, node)
        room, found = host.view["room"], [host.view["commitment"]]
        for _ in range(2):
            found.append((await host.ok("free_seat", room=room))["view"]["commitment"])
            await guest.ok("join", room=room)
        return found

    first = await commitments(server)
    assert len(set(first)) == 3
    assert await commitments(serve()) == first


async def test_upcard_serve_deals_anew_at_each_start(serve, connect):
    views = []
    for _ in range(2):
        host, guest = await friends(connect, serve(command=UPCARD, key_prefix=new_prefix()))
        await deal(host, guest)
        views.append(host.view)
    # The code alone would change the cards, so the secret is compared too.
    for field in ("room", "commitment", "hand"):
        assert views[0][field] != views[1][field]


def test_a_failure_prints_a_command_that_deals_its_cards_again(tmp_path):
    (tmp_path / "test_failing.py").write_text(FAILING)
    (tmp_path / "pytest.ini").write_text(
        f"[pytest]\nasyncio_mode = auto\npythonpath = {shlex.quote(str(Path(__file__).parents[1]))}\n"
    )
    (tmp_path / "conftest.py").write_text('pytest_plugins = ["tests.support.seed_plugin"]\n')

    def run(*arguments):
        command = [sys.executable, "-m", "pytest", *arguments]
        lines = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120).stdout.splitlines()
        starts = ("dealt ", "Replay: ./run test ")
        return [[line.removeprefix(start) for line in lines if line.startswith(start)] for start in starts]

    (first, second), (_, replay) = run("--seed", "7")
    assert first != second
    assert run(*shlex.split(replay)) == [[second], [replay]]
    [other], _ = run(*shlex.split(replay), "--seed", "8")
    assert other != second

"""`upcard serve --workers N`."""

import re
import signal

import psutil

from tests.support.client import play, sit_down
from tests.support.server import UPCARD, free_ports, http_get
from tests.support.waiting import all_gone, eventually, wait_until


def workers_of(node):
    children = psutil.Process(node.pid).children()
    return [child for child in children if not all_gone([child]) and "upcard.cli.node" in child.cmdline()]


def connections(metrics_port):
    return float(re.search(r"^upcard_connections (\S+)", http_get(metrics_port, "/metrics").body.decode(), re.M)[1])


async def test_workers_share_the_players_are_replaced_and_drain(serve, connect):
    metrics = free_ports(2)
    node = serve("--workers", 2, command=UPCARD, redis_url=None, metrics_port=metrics[0])
    await eventually(lambda: "ready at" in node.log, "the address")
    crowd = [await connect(node) for _ in range(100)]
    shares = [connections(port) for port in metrics]
    assert sum(shares) == 100
    assert min(shares) >= 25

    victim, survivor = workers_of(node)
    victim.kill()
    north, south = [await connect(node) for _ in range(10)][:2]  # Those for the dead worker wait for its successor.
    await sit_down(north, south, rules={"single_hand": True})
    assert (await play(north, south))[0]["result"]["reason"] == "score"
    await eventually(lambda: len(workers_of(node)) == 2 and victim not in workers_of(node), "a new worker")
    assert sum(not client.closed for client in crowd) in shares

    family = psutil.Process(node.pid).children(recursive=True)
    node.signal(signal.SIGTERM)
    await eventually(lambda: all_gone(family), "every child to stop")
    assert node.child.wait(30) == 0
    assert survivor in family
    assert north.socket.close_code == south.socket.close_code == 1012
    assert node.log.count("ready at") == 1


def test_a_killed_parent_leaves_no_orphan(serve):
    node = serve("--workers", 2, command=UPCARD, redis_url=None)
    wait_until(lambda: len(workers_of(node)) == 2, "both workers")
    family = psutil.Process(node.pid).children(recursive=True)
    node.signal(signal.SIGKILL)
    wait_until(lambda: all_gone(family), "every child to stop")
    assert node.restart().ready()

"""What each further node costs Redis, whatever its players do: python -m bench.sizing"""

import tempfile
import time
from pathlib import Path

from tests.support.server import Server
from tests.support.stores import Cluster, RedisProcess
from upcard.lobby.matchmaker import TICKETS as TICKET_FORMAT
from upcard.lobby.pairing import Ticket

SECONDS = 15
TICKETS, READS = 1000, 200


def cpu(servers):
    usages = [server.client.info("cpu") for server in servers]
    return sum(usage["used_cpu_user"] + usage["used_cpu_sys"] for usage in usages)


def idle_rate(servers):
    before = cpu(servers)
    time.sleep(SECONDS)
    return (cpu(servers) - before) / SECONDS


def sweep_cost(folder, url, servers):
    """In milliseconds of CPU a second."""
    alone = idle_rate(servers)
    with Server(folder, redis_url=url):
        return (idle_rate(servers) - alone) * 1000


def ticket_cost(redis):
    """In microseconds of CPU a ticket."""
    tickets = [Ticket(f"{number:013}", "rated", 1500, 1_800_000_000_000, "x" * 13) for number in range(TICKETS)]
    redis.client.hset("tickets", mapping={ticket.player: TICKET_FORMAT.encode(ticket) for ticket in tickets})
    before = cpu([redis])
    for _ in range(READS):
        redis.client.execute_command("HGETALL", "tickets", NEVER_DECODE=True)
    return (cpu([redis]) - before) / READS / TICKETS * 1e6


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with RedisProcess(folder) as redis:
            print(f"A node's sweep, on one Redis: {sweep_cost(folder, redis.url, [redis]):.1f} ms a second")
            print(f"Reading the queue: {ticket_cost(redis):.2f} µs a ticket")
        with Cluster(folder, replicas=0) as cluster:
            print(f"A node's sweep, over a Cluster: {sweep_cost(folder, cluster.url, cluster.nodes):.1f} ms a second")


if __name__ == "__main__":
    main()

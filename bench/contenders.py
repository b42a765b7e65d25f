"""The servers that are measured. Each runs on loopback, and is stopped on leaving its `with`."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from platformdirs import user_cache_path
from redis import Redis

from bench.load.seats import BoardgameSeat, UpcardSeat
from tests.support.server import Server, free_port, free_ports, http_get
from tests.support.waiting import wait_until
from upcard.runtime.child import Child
from upcard.store.redis.local import LocalRedis

HERE = Path(__file__).parent
BOARDGAME_VERSION = "0.50.2"


def cpu_seconds(pid):
    """User and system time, over all of a process's threads."""
    if sys.platform == "linux":  # its CPU clock counts nanoseconds, where psutil has hundredths of a second
        return time.clock_gettime(~pid << 3 | 2)
    return sum(psutil.Process(pid).cpu_times()[:2])


def _last_line(text):
    return text.rpartition("\n")[2]


class Contender:
    def __enter__(self):
        with ExitStack() as cleanup:
            self._start(cleanup)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def cpu(self):
        return sum(map(cpu_seconds, self.pids))

    def memory(self):
        return sum(psutil.Process(pid).memory_info().rss for pid in self.pids)


class Upcard(Contender):
    """`upcard serve` with its default logging, on a Redis of its own that is set up as the managed one is."""

    def __init__(self, workers=1, fsync="always", **settings):
        self.name = f"Upcard, {f'{workers} workers, ' if workers > 1 else ''}`appendfsync {fsync}`"
        self._workers, self._fsync, self._settings = workers, fsync, settings

    def _start(self, cleanup):
        folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="upcard-bench-")))
        self.local = cleanup.enter_context(LocalRedis(folder / "redis", {"appendfsync": self._fsync}))
        self.redis = cleanup.enter_context(Redis.from_url(self.local.url))
        self._metrics_ports = free_ports(self._workers)
        settings = {"redis_url": self.local.url, "metrics_port": self._metrics_ports[0], "bot_delay": None}
        self.server = cleanup.enter_context(Server(folder, workers=self._workers, **settings | self._settings))
        self.port = self.server.port
        wait_until(lambda: self.server.log.count('"serving"') == self._workers, "every worker")

    @property
    def pids(self):
        if self._workers == 1:
            return [self.server.pid]
        return [each.pid for each in psutil.Process(self.server.pid).children() if "upcard.cli.node" in each.cmdline()]

    def redis_cpu(self):
        """With the children that rewrite its append-only file."""
        return sum(psutil.Process(self.local.pid).cpu_times()[:4])

    def metric(self, name):
        """Its sum over the workers."""
        pages = "".join(http_get(port, "/metrics").body.decode() for port in self._metrics_ports)
        return sum(map(float, re.findall(rf"^upcard_{re.escape(name)} (\S+)$", pages, re.MULTILINE)))

    def complaints(self):
        """The warnings and errors in the log, counted."""
        events = [event for event in self.server.events() if event["level"] != "info"]
        return (
            dict(Counter(f"{each['event']} {_last_line(each.get('exception', ''))}".strip() for each in events))
            or "none"
        )

    async def sit_down(self, address=None, **options):
        host, guest = [await UpcardSeat(address).arrive(self.port) for _ in range(2)]
        room = (await host.ask("create", **options)).view.room
        version = (await guest.ask("join", room=room)).view.version
        await host.until(lambda: host.view.version >= version)
        return [host, guest]

    async def face_bot(self, level):
        seat = await UpcardSeat().arrive(self.port)
        await seat.ask("create", bot=level)
        return [seat]


class Rival(Contender):
    def _run(self, cleanup, *command, **options):
        self.port, self._rooms = free_port(), count()
        child = Child([*command, str(self.port)], **options)
        cleanup.callback(child.stop)
        self.pids = [child.process.pid]

        def listens():
            assert child.running, f"{self.name} stopped"
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as probe:
                probe.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
                return probe.recv(4096)

        wait_until(listens, self.name)


class Relay(Rival):
    name = "Bare relay"

    def _start(self, cleanup):
        self._run(cleanup, sys.executable, "-m", "bench.rivals.relay", cwd=HERE.parent)

    async def sit_down(self):
        path = f"/{next(self._rooms)}"
        first, second = seats = [await UpcardSeat().connect(self.port, path) for _ in range(2)]
        first.line.send(b"{}")
        await first.until(lambda: first.view)
        await second.until(lambda: second.view)
        return seats


class Boardgame(Rival):
    name = f"boardgame.io {BOARDGAME_VERSION}, in memory"

    def _start(self, cleanup):
        env = os.environ | {"NODE_ENV": "production", "NODE_PATH": str(self._installed())}
        self._run(cleanup, "node", HERE / "rivals" / "boardgame.cjs", env=env)

    async def sit_down(self):
        match = str(next(self._rooms))
        return [await BoardgameSeat(match, player).arrive(self.port) for player in "01"]

    @staticmethod
    def _installed():
        if not (shutil.which("node") and shutil.which("npm")):
            sys.exit("boardgame.io needs Node.js and npm. Install them, or pass --no-boardgame.")
        folder = user_cache_path("upcard", appauthor=False) / f"boardgame.io-{BOARDGAME_VERSION}"
        if not (folder / "package-lock.json").exists():
            print(f"Installing boardgame.io from npm into {folder}", file=sys.stderr)
            install = ["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder]
            subprocess.run([*install, f"boardgame.io@{BOARDGAME_VERSION}"], check=True, stdout=sys.stderr)
        return folder / "node_modules"

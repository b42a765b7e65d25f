"""Seeded nodes forked from one process that has imported the server, since importing is nearly all of a start."""

import multiprocessing
import multiprocessing.connection
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from upcard.runtime.child import Child

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(["upcard.cli.main", "upcard.cli.serve", "upcard.cli.node", "uvloop", "unittest.mock"])
# An exit status can be read only once, and starting a process reads those of all the others.
_statuses = threading.Lock()


def _serve(seeds, arguments, folder, env, log):
    os.setsid()
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        for stream in sys.stdout, sys.stderr:
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["upcard", *arguments]
    from tests.support.seeded_serve import main

    main(seeds)


class _Process:
    """As much of Popen as Child and the tests use."""

    def __init__(self, *arguments):
        self._process = _forks.Process(target=_serve, args=arguments, daemon=True)
        with _statuses:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _statuses:
            return self._process.exitcode

    def wait(self, timeout=None):
        if not multiprocessing.connection.wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired("upcard", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class ForkedNode(Child):
    def __init__(self, seeds, arguments, folder, env, log):
        self.process = _Process(seeds, arguments, folder, env, log)
        self._watch(signal.SIGKILL)

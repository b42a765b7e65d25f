"""Child processes that cannot outlive their parent, even one killed with SIGKILL."""

import signal
import subprocess
from collections.abc import Sequence
from os import PathLike
from typing import Any

# `read` returns when the parent's end of the pipe closes, however the parent died. A stopped group is woken to die.
_WATCHDOG = 'read _; kill -s "$1" -- "-$2"; kill -s CONT -- "-$2"'


class Child:
    """A process in a group of its own, so that Ctrl-C reaches only the parent, which stops things in order."""

    def __init__(
        self, command: Sequence[str | PathLike[str]], orphan_signal: signal.Signals = signal.SIGKILL, **options: Any
    ) -> None:
        options.setdefault("stdin", subprocess.DEVNULL)
        self.process = subprocess.Popen(command, start_new_session=True, **options)
        self._watch(orphan_signal)

    def _watch(self, orphan_signal: signal.Signals) -> None:
        self._watchdog = subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "watchdog", orphan_signal.name.removeprefix("SIG"), str(self.process.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def stop(self, first: signal.Signals = signal.SIGTERM, patience: float = 30) -> int:
        """Signal the process, kill it if it lingers, and return its exit status. Call this for a dead child too."""
        self.process.send_signal(first)
        return self.wait(patience)

    def wait(self, patience: float) -> int:
        """Wait for a process that was already asked to stop, and kill it if it lingers."""
        try:
            self.process.wait(patience)
        except subprocess.TimeoutExpired:
            self.process.kill()
        status = self.process.wait()
        if self._watchdog.returncode is None:
            self._watchdog.communicate()  # Sweeps up whatever the child itself left running.
        return status

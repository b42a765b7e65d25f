"""The Redis that Upcard runs for itself: a child process on a private Unix socket, with an append-only file."""

import hashlib
import os
import signal
import socket
import stat
import subprocess
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Self
from urllib.parse import quote

import structlog

from upcard.runtime.child import Child
from upcard.store.redis.fetch import FetchError, find_redis
from upcard.store.redis.folder import DataFolder, DataMissing
from upcard.store.redis.memory import default_limit

log = structlog.get_logger()

_OPTIONS = {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    "appendfsync": "always",
    # Plain commands can be read by any Redis or Valkey that a later start finds; a snapshot cannot.
    "aof-use-rdb-preamble": "no",
    # It would cut the file by itself, and keep no copy.
    "aof-load-truncated": "no",
    "save": "",
    "maxmemory-policy": "noeviction",
}
_LONGEST_SOCKET_PATH = 100  # macOS allows 104 bytes, Linux 108.
_STRAY_SECONDS = 30
_WATCH_SECONDS = 0.2
_MARK_SECONDS = 5
_MARK_KEY = b"stored-until"


class LocalRedisError(Exception):
    """The local Redis cannot run. The message is one line, and says what to do."""


class FolderInUse(LocalRedisError):
    """Another process has the data folder open."""


class LocalRedis:
    """A context manager that owns a data folder, runs Redis on it, and starts Redis again if it dies."""

    def __init__(self, data_dir: Path, options: Mapping[str, str] | None = None, memory: int | None = None) -> None:
        if os.name != "posix":
            raise LocalRedisError("Redis does not run on Windows. Use WSL or Docker, or pass --redis-url.")
        self._folder = DataFolder(data_dir)
        self.data_dir = self._folder.path
        self.socket_path = _socket_path(self.data_dir)
        self.url = url_of(data_dir)
        self._options = {**_OPTIONS, "maxmemory": str(int(memory or default_limit())), **(options or {})}
        self._log_path = self.data_dir / "redis.log"
        self._closing = threading.Event()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            try:
                self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
                if not _try_lock(cleanup.enter_context((self.data_dir / "upcard.lock").open("a"))):
                    raise FolderInUse(
                        f"Another Upcard is using the data folder {self.data_dir}. "
                        "Stop it, or choose another folder with --data-dir."
                    )
                if self.socket_path.parent != self.data_dir:
                    _make_private(self.socket_path.parent)
                self._log_path.write_bytes(b"")
                self._program = find_redis()
                self._start()
            except OSError as error:
                raise LocalRedisError(
                    f"Cannot use the data folder {self.data_dir} ({error.strerror}). Choose another with --data-dir."
                ) from None
            except FetchError as error:
                raise LocalRedisError(str(error)) from None
            self._cleanup = cleanup.pop_all()
        self._watcher = threading.Thread(target=self._watch, name="local-redis", daemon=True)
        self._watcher.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._cleanup:
            self._closing.set()
            self._watcher.join()
            self._mark()
            self._child.stop()

    @property
    def pid(self) -> int:
        return self._child.process.pid

    def answers(self) -> bool:
        """Whether a Redis, ours or another process's, is serving this data folder."""
        return self._send(b"PING") == b"+PONG\r\n"

    def _start(self) -> None:
        if not self._launch():
            if self._folder.is_full:
                raise LocalRedisError(f"The disk that holds {self.data_dir} is full. Free some space, and try again.")
            if mended := self._folder.mend_tail():
                copy, cut = mended
                log.warning(
                    "the file's end is damaged, as after a power cut, and is cut off", bytes=cut, copy=str(copy)
                )
            if not (mended and self._launch()):
                raise LocalRedisError(f"Redis stopped as it started ({self._last_words()}). See {self._log_path}.")
        try:
            reply = self._send(b"GET " + _MARK_KEY).split()
            if not reply or not reply[0].startswith(b"$"):
                raise LocalRedisError(f"Redis stopped answering as it started. See {self._log_path}.")
            self._folder.check_mark(int(reply[1]) if reply[1:] else 0)
        except BaseException:
            self._child.stop()
            raise

    def _launch(self) -> bool:
        """Whether Redis has loaded its files."""
        options = {**self._options, "dir": str(self.data_dir), "unixsocket": str(self.socket_path)}
        arguments = [word for name, value in options.items() for word in (f"--{name}", value)]
        # Redis inherits this lock, so it is free only when no Redis can be writing to the folder.
        with (self.data_dir / "redis.lock").open("a") as lock, self._log_path.open("ab") as output:
            self._outlast_stray(lock)
            self._folder.clear_leftovers()
            self._folder.check_files()
            self._child = Child(
                [self._program, *arguments],
                orphan_signal=signal.SIGTERM,
                stdout=output,
                stderr=subprocess.STDOUT,
                pass_fds=[lock.fileno()],
                umask=0o077,
                env=os.environ | {"LC_ALL": "C"},  # it exits if the locale is not installed, as is common over SSH
            )
        loaded = False
        try:
            # No time limit: a long append-only file takes long to load.
            while self._child.running and not (loaded := self.answers()):
                if self._closing.wait(0.01):
                    raise LocalRedisError("The server is stopping.")
        finally:
            if not loaded:
                self._child.stop()
        return loaded

    def _mark(self) -> None:
        """Redis has each mark on disk before the folder does, so it can be behind only by losing data."""
        with suppress(OSError):
            if self._options["appendonly"] == "yes" and not self._folder.is_full:
                mark = max(int(time.time()), self._folder.mark + 1)
                if self._send(b"SET %b %d" % (_MARK_KEY, mark)) == b"+OK\r\n":
                    self._folder.set_mark(mark)

    def _outlast_stray(self, lock: IO[str]) -> None:
        """Wait for the Redis of a killed server to finish, and tell it to if nothing else has."""
        deadline = time.monotonic() + _STRAY_SECONDS
        while not _try_lock(lock):
            if time.monotonic() > deadline:
                raise LocalRedisError(f"An earlier Redis still has {self.data_dir} open. Stop it, and try again.")
            self._send(b"SHUTDOWN")
            time.sleep(0.05)

    def _watch(self) -> None:
        mark_due = 0.0
        while not self._closing.wait(_WATCH_SECONDS):
            if not self._child.running:
                try:
                    self._restart()
                except (LocalRedisError, DataMissing, OSError) as error:
                    log.error("local Redis cannot start", cause=str(error))
                    self._closing.wait(5)
            elif time.monotonic() >= mark_due:
                mark_due = time.monotonic() + _MARK_SECONDS
                self._mark()

    def _restart(self) -> None:
        status = self._child.stop()
        if self._folder.is_full:
            log.error("the disk is full, so games wait until some space is freed", folder=str(self.data_dir))
            self._folder.clear_leftovers()
            while self._folder.is_full:
                if self._closing.wait(_WATCH_SECONDS):
                    return
            log.info("the disk has room again")
        else:
            log.error("local Redis stopped, starting it again", status=status, last_words=self._last_words())
        self._start()

    def _send(self, command: bytes) -> bytes:
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(2)
                connection.connect(str(self.socket_path))
                connection.sendall(command + b"\r\n")
                return connection.recv(256)
        except OSError:
            return b""

    def _last_words(self) -> str:
        lines = self._log_path.read_text(errors="replace").strip().splitlines() or ["it gave no reason"]
        return lines[-1].rpartition(" # ")[2].strip()


def url_of(data_dir: Path) -> str:
    return f"unix://{quote(str(_socket_path(DataFolder(data_dir).path)))}"


@contextmanager
def borrow(data_dir: Path, memory: int | None = None) -> Iterator[str]:
    """The URL of a data folder's Redis: that of the server which has the folder open, or one run meanwhile."""
    local = LocalRedis(data_dir, memory=memory)
    with ExitStack() as cleanup:
        deadline = time.monotonic() + _STRAY_SECONDS
        while True:
            try:
                cleanup.enter_context(local)
                break
            except FolderInUse:
                if local.answers():
                    break
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.1)  # The other process is starting or stopping.
        yield local.url


def _try_lock(file: IO[str]) -> bool:
    import fcntl

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _socket_path(data_dir: Path) -> Path:
    inside = data_dir / "redis.sock"
    if len(bytes(inside)) <= _LONGEST_SOCKET_PATH:
        return inside
    # Not TMPDIR: every command must work out the same path, whatever its environment.
    return Path(f"/tmp/upcard-{os.getuid()}") / f"{hashlib.sha256(bytes(data_dir)).hexdigest()[:16]}.sock"


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise LocalRedisError(f"{folder} is not private to this user. Remove it, or choose a shorter --data-dir.")

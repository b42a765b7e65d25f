"""The files of Upcard's own Redis: mending what a power cut leaves, and noticing when games are missing."""

import mmap
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_COUNT = re.compile(rb"\*([1-9][0-9]{0,8})\r\n")
_LENGTH = re.compile(rb"\$([0-9]{1,10})\r\n")
_COMMAND_START = re.compile(rb"\*[0-9]+\r\n\$[0-9]+\r\n[A-Za-z]+\r\n")
_LISTED = re.compile(r"^file (\S+) seq \d+ type [bi]\b", re.MULTILINE)
_LEAST_ROOM = 1 << 20


class DataMissing(Exception):
    """The folder holds less than was stored in it. The message is one line."""


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.games = self.path / "appendonlydir"
        # Redis takes a file that has lost its end for a shorter one, so how far it had got is also kept outside it.
        self.mark_file = self.path / "stored-until"

    @property
    def holds_data(self) -> bool:
        return os.path.exists(self.games)

    @property
    def is_full(self) -> bool:
        return shutil.disk_usage(self.path).free < _LEAST_ROOM

    @property
    def mark(self) -> int:
        """A Unix time that Redis has stored, or 0."""
        try:
            return int(self.mark_file.read_bytes())
        except (FileNotFoundError, ValueError):
            return 0

    def set_mark(self, mark: int) -> None:
        partial = self.mark_file.with_suffix(".new")
        with partial.open("w") as file:
            print(mark, file=file, flush=True)
            os.fsync(file)
        partial.replace(self.mark_file)

    def check_mark(self, loaded: int) -> None:
        if loaded < self.mark:
            ends = f"end at about {_moment(loaded)}" if loaded else "are cut short"
            raise DataMissing(
                f"the games in {self.games} {ends}, though they were stored until {_moment(self.mark)}. "
                f"To go on with what is left, delete {self.mark_file}"
            )

    def check_files(self) -> None:
        """Without its list of files Redis would start empty, and write over them."""
        if listed := self._listed():
            if lost := [file for file in listed if not file.exists()]:
                raise DataMissing(f"the append only file {lost[0]} is gone")
        elif any(file.stat().st_size for file in self.games.glob("appendonly.aof.*.*.*")):
            raise DataMissing(f"the manifest that lists the files in {self.games} is gone or damaged")
        elif self.mark:
            raise DataMissing(f"{self.games} is gone or empty. To start with no games, delete {self.mark_file}")

    def clear_leftovers(self) -> None:
        """Those of a rewrite that was killed, each as large as the data. No Redis may be running."""
        for file in self.path.glob("temp-rewriteaof-*.aof"):
            file.unlink()

    def mend_tail(self) -> Path | None:
        """Cut off an unfinished last write, which nobody was told of. Gives a copy of the file as it was."""
        files = [file for file in self._listed() if file.suffix == ".aof"]
        for file in files:
            with _mapped(file) as data:
                whole, broken = _readable(data)
                if whole == len(data):
                    continue
                if file != files[-1] or _COMMAND_START.search(data, broken + 1):
                    raise DataMissing(f"the append only file {file} is damaged at byte {broken:,}, before its end")
            copy = self.path / f"damaged-{time.strftime('%Y-%m-%d-%H%M%S', time.gmtime())}-{file.name}"
            _copy_to_disk(file, copy)
            os.truncate(file, whole)
            return copy
        return None

    def _listed(self) -> list[Path]:
        """In the order in which Redis reads them."""
        try:
            manifest = (self.games / "appendonly.aof.manifest").read_text(errors="replace")
        except FileNotFoundError:
            return []
        return [self.games / name for name in _LISTED.findall(manifest)]


def _moment(unix: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(unix))


@contextmanager
def _mapped(path: Path) -> Iterator[bytes | mmap.mmap]:
    if not path.stat().st_size:
        yield b""
        return
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        yield data


def _readable(data: bytes | mmap.mmap) -> tuple[int, int]:
    """Where the last whole transaction ends, and where the last whole command does."""
    whole = at = 0
    in_transaction = False
    while command := _command_at(data, at):
        name, at = command
        in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
        if not in_transaction:
            whole = at
    return whole, at


def _command_at(data: bytes | mmap.mmap, at: int) -> tuple[bytes, int] | None:
    """Its name and its end."""
    if not (count := _COUNT.match(data, at)):
        return None
    name, at = b"", count.end()
    for _ in range(int(count[1])):
        if not (length := _LENGTH.match(data, at)):
            return None
        end = length.end() + int(length[1])
        if data[end : end + 2] != b"\r\n":
            return None
        name, at = name or data[length.end() : end].upper(), end + 2
    return name, at


def _copy_to_disk(file: Path, copy: Path) -> None:
    try:
        shutil.copy(file, copy)
        with copy.open("rb") as written:
            os.fsync(written)
    except OSError:
        copy.unlink(missing_ok=True)  # half a copy would only fill the disk
        raise

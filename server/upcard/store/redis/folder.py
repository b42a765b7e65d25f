"""The files of Upcard's own Redis: mending what a power cut leaves, and noticing when games are missing."""

import mmap
import os
import re
import shlex
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError, Struct, json

_COUNT = re.compile(rb"\*([1-9][0-9]{0,8})\r\n")
_LENGTH = re.compile(rb"\$([0-9]{1,10})\r\n")
_COMMAND_START = re.compile(rb"\*[0-9]+\r\n\$[0-9]+\r\n[A-Za-z]+\r\n")
_LISTED = re.compile(r"^file (\S+) seq \d+ type [bi]\b", re.MULTILINE)
_INCREMENTS = "appendonly.aof.*.incr.aof"
_USUAL_WRITE = 1 << 16  # at most, in bytes
_LEAST_ROOM = 1 << 20


class DataMissing(Exception):
    """The folder holds less than was stored in it. The message is one line."""


class _Mark(Struct):
    time: int = 0
    sizes: dict[str, int] = {}  # of the files that no longer grow, whose ends the time says nothing of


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
    def size(self) -> int:
        return sum(file.stat().st_size for file in self._listed())

    @property
    def is_full(self) -> bool:
        return shutil.disk_usage(self.path).free < _LEAST_ROOM

    @property
    def mark(self) -> int:
        """A Unix time that Redis has stored, or 0."""
        return self._noted().time

    def set_mark(self, mark: int) -> None:
        closed = {file.name: file.stat().st_size for file in self._listed()[:-1]}
        partial = self.mark_file.with_suffix(".new")
        with partial.open("wb") as file:
            file.write(json.encode(_Mark(mark, closed)))
            file.flush()
            os.fsync(file)
        partial.replace(self.mark_file)

    def check_mark(self, loaded: int) -> None:
        if loaded < self.mark:
            state = (
                f"end at about {_moment(loaded)}" if loaded else "are cut short, or were restored by an older Upcard"
            )
            raise self._short(f"the games in {self.games} {state}. They were stored until {_moment(self.mark)}")

    def check_files(self) -> None:
        """Before Redis runs, which would take its manifest at its word, and write over what that leaves out."""
        listed, sizes = self._listed(), self._noted().sizes
        latest = max(map(_sequence, (file for file in listed if file.match(_INCREMENTS))), default=0)
        wanted = self.games.glob(_INCREMENTS if listed else "appendonly.aof.*.*.*")
        if any(_sequence(file) > latest and file.stat().st_size for file in wanted):
            raise DataMissing(f"the manifest that lists the files in {self.games} is gone or damaged")
        if self.mark and not listed:
            raise DataMissing(f"{self.games} is gone or empty. To start with no games, delete {self.mark_file}")
        for file in listed:
            if not file.exists():
                raise DataMissing(f"the append only file {file} is gone")
            if (size := file.stat().st_size) < sizes.get(file.name, 0):
                raise self._short(f"the append only file {file} has {size:,} of its {sizes[file.name]:,} bytes")

    def clear_leftovers(self) -> None:
        """Those of a rewrite that was killed, each as large as the data. No Redis may be running."""
        for file in self.path.glob("temp-rewriteaof-*.aof"):
            file.unlink()

    def mend_tail(self) -> tuple[Path, int] | None:
        """Cut off an unfinished last write. Gives a copy of the file as it was, and the number of bytes cut."""
        files = [file for file in self._listed() if file.suffix == ".aof"]
        for file in files:
            with _mapped(file) as data:
                whole, broken = _readable(data)
                if whole == len(data):
                    continue
                cut, damage = len(data) - whole, f"the append only file {file} is damaged at byte {broken:,}"
                if file != files[-1]:
                    raise DataMissing(damage)
                if _COMMAND_START.search(data, broken + 1) or (cut > _USUAL_WRITE and not self.mark):
                    raise DataMissing(
                        f"{damage}, well before its end. To go on without its last {cut:,} bytes, "
                        f"keep a copy of it and run `truncate -s {whole} {shlex.quote(str(file))}`"
                    )
            copy = self.path / f"damaged-{time.strftime('%Y-%m-%d-%H%M%S', time.gmtime())}-{file.name}"
            _copy_to_disk(file, copy)
            os.truncate(file, whole)
            return copy, cut
        return None

    def _short(self, words: str) -> DataMissing:
        return DataMissing(f"{words}. To go on with what is there, delete {self.mark_file}")

    def _noted(self) -> _Mark:
        try:
            return json.decode(self.mark_file.read_bytes(), type=_Mark)
        except (FileNotFoundError, DecodeError, UnicodeError):
            return _Mark()

    def _listed(self) -> list[Path]:
        """In the order in which Redis reads them."""
        try:
            manifest = (self.games / "appendonly.aof.manifest").read_text(errors="replace")
        except FileNotFoundError:
            return []
        return [self.games / name for name in _LISTED.findall(manifest)]


def _sequence(file: Path) -> int:
    number = file.name.split(".")[-3]
    return int(number) if number.isdecimal() else 0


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

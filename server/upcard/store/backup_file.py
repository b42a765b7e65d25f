"""The backup format: gzipped JSON lines. A header, a line for each key, and a last line that counts them.

It holds what keys contain and not Redis's own dumps, so any version and any topology can load it.
"""

import gzip
import time
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Annotated, Literal

import msgspec
from msgspec import Meta, Struct

FORMAT = "upcard-backup"
VERSION = 1
_LONGEST_HEADER = 1000


class BadBackup(Exception):
    """The message finishes a sentence that starts with the file's name."""


class Header(Struct):
    format: str
    version: int
    made_at: int = 0  # Unix seconds


class Entry(Struct, tag="key", tag_field="line", omit_defaults=True):
    """`words` are base64 in the file. A hash's are fields and values in turn, a sorted set's members and scores."""

    key: Annotated[str, Meta(pattern=r"^\{\w+\}")]  # without the prefix
    type: Literal["string", "hash", "list", "set", "zset"]
    words: Annotated[list[bytes], Meta(min_length=1)]
    expires_at: int | None = None  # Unix milliseconds

    def __post_init__(self) -> None:
        if self.type in ("hash", "zset") and len(self.words) % 2:
            raise ValueError("a pair is incomplete")


class End(Struct, tag="end", tag_field="line"):
    keys: int


_ENCODER = msgspec.json.Encoder()
_DECODER = msgspec.json.Decoder(Entry | End)


class Writer:
    def __init__(self, file: IO[bytes]) -> None:
        self.keys = 0
        self._file = gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=3)
        self._write([Header(FORMAT, VERSION, int(time.time()))])

    def add(self, entries: list[Entry]) -> None:
        self._write(entries)
        self.keys += len(entries)

    def finish(self) -> None:
        """Without this the file is refused as cut short."""
        self._write([End(self.keys)])

    def close(self) -> None:
        self._file.close()

    def _write(self, lines: Iterable[Struct]) -> None:
        self._file.write(_ENCODER.encode_lines(lines))


def read(file: IO[bytes]) -> Iterator[Entry]:
    """Every entry. Damage may come to light only at the end, so read a file through once before using it."""
    file.seek(0)
    packed = file.read(2) == b"\x1f\x8b"  # Some browsers and archivers unpack a file on the way.
    file.seek(0)
    try:
        yield from _entries(gzip.GzipFile(fileobj=file, mode="rb") if packed else file)
    except EOFError:
        raise BadBackup("is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise BadBackup("is damaged") from None


def _entries(lines: IO[bytes] | gzip.GzipFile) -> Iterator[Entry]:
    _check_header(lines.readline(_LONGEST_HEADER))
    for keys, text in enumerate(filter(bytes.strip, lines)):
        try:
            line = _DECODER.decode(text)
        except (msgspec.DecodeError, UnicodeError):
            raise BadBackup(f"is damaged at line {keys + 2}" if text.endswith(b"\n") else "is cut short") from None
        if isinstance(line, End):
            # Reading to the very end also checks gzip's checksum.
            if lines.read().strip() or line.keys != keys:
                raise BadBackup("is damaged: it does not hold the keys that it counts")
            return
        yield line
    raise BadBackup("is cut short")


def _check_header(text: bytes) -> None:
    try:
        header = msgspec.json.decode(text.removeprefix(b"\xef\xbb\xbf"), type=Header)
    except (msgspec.DecodeError, UnicodeError):
        header = None
    if header is None or header.format != FORMAT:
        raise BadBackup("is not an Upcard backup")
    if header.version != VERSION:
        raise BadBackup(f"is in format {header.version}, which needs a later Upcard")

"""Stored values: one byte for the version of that kind of record, then MessagePack."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

from msgspec import DecodeError, ValidationError, msgpack

from upcard.store.errors import Damaged, TooNew

T = TypeVar("T")

FORMATS: "dict[str, Format[Any]]" = {}
_encode = msgpack.Encoder().encode


@dataclass(frozen=True)
class Version(Generic[T]):
    """How a version differs from the one before it. Give one of the two."""

    # From that version's plain MessagePack values to this one's.
    migrate: Callable[[Any], Any] | None = None
    # If it only adds fields: whether a value uses them. One that does not is written so that older nodes can read it.
    used_by: Callable[[T], bool] = lambda value: True


class Format(Generic[T]):
    def __init__(self, kind: str, shape: type[T], *later: Version[T]) -> None:
        """`later` are versions 2 and up. Every struct in `shape` forbids unknown fields, so none is ever dropped."""
        self.kind, self.shape, self.version = kind, shape, 1 + len(later)
        self._later = later
        self._decode = msgpack.Decoder(shape).decode

    def register(self) -> Self:
        """List it among the formats that are held against the stored samples."""
        FORMATS[self.kind] = self
        return self

    def encode(self, value: T) -> bytes:
        version = self.version
        while version > 1 and not self._later[version - 2].used_by(value):
            version -= 1
        return version.to_bytes() + _encode(value)

    def decode(self, data: bytes, key: str) -> T:
        if not data or not data[0]:
            raise Damaged(key)
        version, body = data[0], data[1:]
        try:
            if version > self.version:
                msgpack.decode(body)
                raise TooNew(key)
            for later in self._later[version - 1 :]:
                body = _encode(later.migrate(msgpack.decode(body))) if later.migrate else body
            return self._decode(body)
        except (DecodeError, UnicodeError, RecursionError, LookupError, TypeError) as error:
            # The error's own message could quote what is stored.
            raise (TooNew if _is_a_new_kind_of_room(error) else Damaged)(key) from None


def _is_a_new_kind_of_room(error: Exception) -> bool:
    """The one change that comes with no new version."""
    return isinstance(error, ValidationError) and bool(
        re.fullmatch(r"Invalid enum value '\w+' - at `\$.kind`", str(error))
    )

"""Stored values: one byte for the format's version, then MessagePack."""

from typing import Generic, TypeVar

import msgspec

from upcard.store.errors import Unreadable

T = TypeVar("T")

FORMAT = b"\x01"
_ENCODER = msgspec.msgpack.Encoder()


def encode(value: object) -> bytes:
    return FORMAT + _ENCODER.encode(value)


class Decoder(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._decoder = msgspec.msgpack.Decoder(kind)

    def __call__(self, data: bytes, key: str) -> T:
        if data[:1] != FORMAT:
            raise Unreadable(key)
        try:
            return self._decoder.decode(data[1:])
        except (msgspec.DecodeError, UnicodeError):
            raise Unreadable(key) from None  # the decoder's message could quote what is stored

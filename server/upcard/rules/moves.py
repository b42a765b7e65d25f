"""Moves, and the public log of a hand."""

from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

from upcard.rules.cards import Card
from upcard.rules.melds import Melds

Seat: TypeAlias = int
PlayKind: TypeAlias = Literal["pass", "draw_stock", "draw_discard", "discard", "knock", "big_gin"]
Kind: TypeAlias = Literal[PlayKind, "ready", "resign", "rematch"]
Legal: TypeAlias = dict[Kind, list[Card]]

# Logs store a kind as its place here, so only append.
PLAY_KINDS: tuple[PlayKind, ...] = ("pass", "draw_stock", "draw_discard", "discard", "knock", "big_gin")
_NO_CARD = 255


class Move(Struct, frozen=True):
    kind: Kind
    card: Card | None = None
    melds: Melds | None = None
    entropy: str = ""


class Play(Struct, frozen=True):
    """A move of a hand as both seats saw it, so a stock draw has no card."""

    seat: Seat
    kind: PlayKind
    card: Card | None = None


@cache
def log_entry(seat: Seat, kind: PlayKind, card: Card | None = None) -> bytes:
    return bytes((PLAY_KINDS.index(kind) * 2 + seat, _NO_CARD if card is None else card))


def play_at(log: bytes, offset: int) -> Play:
    head, card = log[offset], log[offset + 1]
    return Play(head & 1, PLAY_KINDS[head >> 1], None if card == _NO_CARD else card)


def plays_in(log: bytes) -> list[Play]:
    return [play_at(log, offset) for offset in range(0, len(log), 2)]

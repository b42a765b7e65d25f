"""The commit-and-reveal deal."""

import hashlib
import hmac
from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from upcard.rules.cards import NAMES
from upcard.rules.moves import Seat

Chance: TypeAlias = Callable[[], bytes]  # 32 fresh random bytes a call

_NAME_BYTES = [name.encode() for name in NAMES]


class Deal(Struct, frozen=True):
    """All that fixes a hand's deck. A seat's entropy is None until it is ready."""

    secret: bytes
    dealer: Seat
    entropy: tuple[str | None, str | None] = (None, None)

    def __repr__(self) -> str:
        return f"Deal(commitment={self.commitment})"

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.secret).hexdigest()

    def deck(self, room: str, game: int, hand_number: int) -> bytes:
        """The 52 cards in dealing order."""
        prefix = f"{room}:{game}:{hand_number}:{self.entropy[0] or ''}:{self.entropy[1] or ''}:"
        keyed = hmac.new(self.secret, prefix.encode(), "sha256")

        def place(card: int) -> bytes:
            mac = keyed.copy()
            mac.update(_NAME_BYTES[card])
            return mac.digest()

        return bytes(sorted(range(52), key=place))


def first_deal(chance: Chance) -> Deal:
    """The deal that opens a game. The dealer is drawn apart from the secret, so as to say nothing about it."""
    return Deal(chance(), dealer=chance()[0] & 1)

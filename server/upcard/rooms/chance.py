"""All that is left to chance in a room: its deals, and its code, which goes into each of them."""

import os
from collections.abc import Callable
from typing import NamedTuple

from upcard.protocol.text import ROOM_CODE_LENGTH, code_from
from upcard.rules.deal import DealSource, RandomDeals


class Chance(NamedTuple):
    deals: DealSource
    room_code: Callable[[], str]


# No setting leads to any other, so nobody who runs a server can seed it.
SYSTEM = Chance(RandomDeals(os.urandom), lambda: code_from(os.urandom(ROOM_CODE_LENGTH)))

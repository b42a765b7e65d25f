"""The two times that a step may need."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

DAY_MS = 86_400_000
LEASE_MS = 5000  # a node that goes unheard for this long is taken for dead

Span: TypeAlias = tuple[int, int]  # from and until, in service time


class Timestamp(Struct, frozen=True):
    ms: int  # service time, which stands still while no server or no Redis is up; every deadline is in it
    unix: int  # seconds, for dates that people read
    credit: int = 0  # in ms; each outage adds to it the time that players need to come back afterwards
    silences: Mapping[str, Span] = {}  # by node: a recent time in which it was unheard, and the others went on

    def date_of(self, deadline: int) -> int:
        """When a deadline will come if the service stays up."""
        return self.unix + (deadline - self.ms) // 1000

"""How much one connection, player or address may do. Each process counts for itself."""

from collections import Counter, defaultdict
from collections.abc import Coroutine
from dataclasses import dataclass
from math import ceil
from time import monotonic
from typing import Any, TypeVar

from upcard.net.shares import Share
from upcard.protocol.refusals import Refusal, Why
from upcard.settings import Settings

T = TypeVar("T")

UNREAD_BYTES = 1 << 20  # of replies that a connection has not read
FOLLOWED_ROOMS = 50  # by one connection
SLOW_REQUESTS = 8  # under way on one connection


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    seconds: float  # to earn one more
    why: Why

    def spend(self, full_at: float, cost: int = 1) -> float:
        """An allowance is one number: the time at which it will be whole again. Returns the new one, or refuses."""
        now = monotonic()
        full_at = max(full_at, now)
        if (wait := full_at - now - (self.burst - 1) * self.seconds) > 0:
            wait = ceil(wait * 100) / 100
            raise Refusal(self.why, wait, seconds=ceil(wait))
        return full_at + cost * self.seconds


MESSAGES = Rate(100, 0.025, Why.MESSAGE_RATE)
FLOOD = Rate(200, 0.005, Why.FRAME_RATE)  # that make no request; past it, a connection is closed


class Allowance:
    """A rate for each of many keys."""

    def __init__(self, rate: Rate, on: bool) -> None:
        self._rate, self._on = rate, on
        self._full_at: dict[str, float] = {}

    def spend(self, key: str, cost: int = 1) -> None:
        if self._on:
            self._full_at[key] = self._rate.spend(self._full_at.get(key, 0), cost)

    def refund(self, key: str) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._rate.seconds

    def check(self, key: str) -> None:
        self._rate.spend(self._full_at.get(key, 0), cost=0)

    def forget_idle(self) -> None:
        now = monotonic()
        self._full_at = {key: time for key, time in self._full_at.items() if time > now}


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.on = on = settings.rate_limits
        self.open_rooms = settings.rooms_per_player if on else None
        self.most_connections = settings.connections_per_address
        self.connections: Counter[str] = Counter()
        self._shares: defaultdict[str, Share] = defaultdict(Share)
        guests = settings.guests_per_address
        # By address:
        self.guests = Allowance(Rate(guests, 3600 / guests, Why.GUEST_RATE), on)
        self.wrong_rooms = Allowance(Rate(60, 5, Why.WRONG_ROOM_RATE), on)
        self.wrong_tokens = Allowance(Rate(60, 5, Why.WRONG_TOKEN_RATE), on)
        self.wrong_codes = Allowance(Rate(20, 30, Why.WRONG_CODE_RATE), on)
        self.challenges = Allowance(Rate(200, 1, Why.CHALLENGE_RATE), on)
        # By player:
        self.new_rooms = Allowance(Rate(60, 5, Why.ROOM_RATE), on)
        self.chat = Allowance(Rate(8, 2, Why.CHAT_RATE), on)
        self.changes = Allowance(Rate(30, 2, Why.CHANGE_RATE), on)
        self.lookups = Allowance(Rate(100, 0.2, Why.LOOKUP_RATE), on)
        self.replayed = Allowance(Rate(100_000, 0.0004, Why.REPLAY_RATE), on)  # in plays
        self.reviews = Allowance(Rate(100, 2, Why.REVIEW_RATE), on)
        self.hints = Allowance(Rate(20, 1, Why.HINT_RATE), on)

    def paced(self, address: str, work: Coroutine[Any, Any, T]) -> Coroutine[Any, Any, T]:
        """`work`, within the address's share of the loop."""
        return self._shares[address].run(work) if self.on else work

    def forget_idle(self) -> None:
        self._shares = defaultdict(Share, {address: share for address, share in self._shares.items() if not share.idle})
        for allowance in vars(self).values():
            if isinstance(allowance, Allowance):
                allowance.forget_idle()

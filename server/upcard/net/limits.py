"""How much one connection, player or address may do. Each process counts for itself."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from time import monotonic

from upcard.protocol.errors import Refusal
from upcard.settings import Settings

MESSAGE_BYTES = 4096
UNREAD_BYTES = 1 << 20  # of replies that a connection has not read
FOLLOWED_ROOMS = 50  # by one connection
SLOW_REQUESTS = 8  # under way on one connection


@dataclass(frozen=True, slots=True)
class Rate:
    burst: int
    seconds: float  # to earn one more
    what: str

    def spend(self, full_at: float, cost: int = 1) -> float:
        """An allowance is one number: the time at which it will be whole again. Returns the new one, or refuses."""
        now = monotonic()
        full_at = max(full_at, now)
        if (wait := full_at - now - (self.burst - 1) * self.seconds) > 0:
            wait = ceil(wait * 100) / 100
            raise Refusal("rate_limited", f"Too many {self.what}. Try again in {ceil(wait)} s.", wait)
        return full_at + cost * self.seconds


MESSAGES = Rate(100, 0.025, "messages")
FLOOD = Rate(200, 0.005, "frames")  # that make no request; past it, a connection is closed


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
        guests = settings.guests_per_address
        # By address:
        self.guests = Allowance(Rate(guests, 3600 / guests, "new players from your address"), on)
        self.wrong_rooms = Allowance(Rate(60, 5, "wrong room codes from your address"), on)
        self.wrong_tokens = Allowance(Rate(60, 5, "unknown tokens from your address"), on)
        self.wrong_codes = Allowance(Rate(20, 30, "wrong codes from your address"), on)
        # By player:
        self.new_rooms = Allowance(Rate(60, 5, "new rooms"), on)
        self.chat = Allowance(Rate(8, 2, "chat messages"), on)
        self.changes = Allowance(Rate(30, 2, "changes to your player"), on)
        self.lookups = Allowance(Rate(100, 0.2, "requests for lists and history"), on)
        self.replayed = Allowance(Rate(100_000, 0.0004, "replays, records and exports"), on)  # in plays
        self.reviews = Allowance(Rate(100, 2, "hands to review"), on)
        self.hints = Allowance(Rate(20, 1, "hints"), on)

    def forget_idle(self) -> None:
        for allowance in vars(self).values():
            if isinstance(allowance, Allowance):
                allowance.forget_idle()

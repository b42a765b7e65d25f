"""A queue that shares the workers' time equally between addresses, and in turns between the players of each."""

from collections import deque
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Asker(NamedTuple):
    """Whom work is for. The address stays in this process's memory."""

    address: str
    player: str


class FairQueue(Generic[T]):
    def __init__(self) -> None:
        self._waiting: dict[str, dict[str, deque[T]]] = {}  # by address, then by player in the order of their turns
        # The seconds of work that each address has had. One that comes later starts level with the last to be served.
        self._had: dict[str, float] = {}
        self._level = 0.0
        self._length = self._players = 0

    def __len__(self) -> int:
        return self._length

    def length_for(self, asker: Asker) -> int:
        return len(self._waiting.get(asker.address, {}).get(asker.player, ()))

    def others(self, asker: Asker) -> int:
        """How many other players are waiting."""
        return self._players - bool(self.length_for(asker))

    def add(self, asker: Asker, item: T) -> None:
        if asker.address not in self._waiting:
            self._had[asker.address] = max(self._had.get(asker.address, 0), self._level)
        items = self._waiting.setdefault(asker.address, {}).setdefault(asker.player, deque())
        self._players += not items
        self._length += 1
        items.append(item)

    def discard(self, asker: Asker, item: T) -> None:
        players = self._waiting.get(asker.address, {})
        if item not in players.get(asker.player, ()):
            return
        players[asker.player].remove(item)
        self._length -= 1
        if not players[asker.player]:
            del players[asker.player]
            self._players -= 1
        if not players:
            del self._waiting[asker.address]

    def take(self) -> tuple[Asker, T]:
        address = min(self._waiting, key=self._had.__getitem__)
        self._level = max(self._level, self._had[address])
        players = self._waiting[address]
        player = next(iter(players))
        players[player] = items = players.pop(player)
        asker, item = Asker(address, player), items[0]
        self.discard(asker, item)
        return asker, item

    def charge(self, asker: Asker, seconds: float) -> None:
        """For work that has been done. An address that kept nobody waiting owes nothing for it."""
        if not self._waiting:
            self._had, self._level = {}, 0.0
            return
        self._had[asker.address] = self._had.get(asker.address, self._level) + seconds
        if len(self._had) > 2 * len(self._waiting) + 1000:
            self._forget_idle()

    def _forget_idle(self) -> None:
        self._had = {address: self._had[address] for address in self._waiting}

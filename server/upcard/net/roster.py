"""This node's part of a shared list of players. Changes that Redis misses are sent again."""

from collections.abc import Iterable
from itertools import islice

from upcard.store.errors import Unavailable
from upcard.store.presence import RosterName
from upcard.store.store import Store

_BATCH = 1000


class Roster:
    def __init__(self, store: Store, name: RosterName) -> None:
        self._presence, self._node = store.presence, store.heartbeat.node
        self._name: RosterName = name
        self._members: set[str] = set()
        self._unsent: set[str] = set()

    def add(self, player: str) -> None:
        self._members.add(player)
        self._unsent.add(player)

    def drop(self, player: str) -> None:
        self._members.discard(player)
        self._unsent.add(player)

    def resend_all(self) -> None:
        self._unsent |= self._members

    async def send(self, players: Iterable[str]) -> None:
        batch = set(players)
        self._unsent -= batch
        try:
            await self._presence.amend_roster(self._name, self._node, batch & self._members, batch - self._members)
        except Unavailable:
            self._unsent |= batch
            raise

    async def flush(self) -> None:
        while self._unsent:
            await self.send(islice(self._unsent, _BATCH))

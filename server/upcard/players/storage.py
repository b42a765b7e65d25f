"""Where players are kept, and how their connections hear that something has changed."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from upcard.players.player import Player, Stats
from upcard.protocol.errors import Refusal
from upcard.settings import Settings
from upcard.store.attachments import Index, Map
from upcard.store.errors import Unavailable, Unreadable
from upcard.store.records import Records
from upcard.store.store import Store
from upcard.timestamp import DAY_MS


class Players:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.keep = round(settings.keep_player_days * DAY_MS)
        self.records = Records(store.redis, store.keys, "player", Player, self.expiry)
        self.history = Index(store.redis, store.keys, "history")
        self.rivals = Map(store.redis, store.keys, "rivals", Stats)
        self._channels = store.channels

    def expiry(self, player: Player) -> int:
        return player.seen if player.leaving else player.seen + self.keep

    async def find(self, player_id: str) -> Player | None:
        player = await self.records.get(player_id)
        return None if player is None or player.leaving else player

    async def get(self, player_id: str) -> Player:
        return _present(await self.find(player_id))

    async def change(self, player_id: str, change: Callable[[Player], Player]) -> Player:
        return _present(await self.records.update(player_id, lambda player: change(_present(player))))

    async def find_all(self, player_ids: Iterable[str]) -> dict[str, Player]:
        """Those that exist and can be read, in one round trip."""

        async def readable(player_id: str) -> Player | None:
            with suppress(Unreadable):
                return await self.find(player_id)
            return None

        found = await asyncio.gather(*map(readable, set(player_ids)))
        return {player.id: player for player in found if player}

    async def tell(self, player_id: str) -> None:
        """Have every node that serves the player look at them, and their place in the lobby, again."""
        with suppress(Unavailable):  # a node that loses Redis looks again when it is back
            await self._channels.publish(self.records.key(player_id), b"")


def _present(player: Player | None) -> Player:
    if player is None or player.leaving:
        raise Refusal("bad_token", "This player has been deleted.")
    return player

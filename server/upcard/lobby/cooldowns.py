"""A leaver's wait before queueing. It runs in service time, so that setting the clock changes nothing."""

from contextlib import suppress

from upcard.players.player import Player
from upcard.players.stats import DAY, cooldown
from upcard.store.attachments import Cache
from upcard.store.errors import Unavailable
from upcard.store.store import Store
from upcard.timestamp import Timestamp


class Cooldowns:
    def __init__(self, store: Store) -> None:
        self._starts = Cache(store, "cooldown")

    async def left(self, player: Player, now: Timestamp) -> int:
        """In seconds. A strike has only a date, so the first to look notes its service time beside it."""
        if not (wait := cooldown(player, now.unix)):
            return 0
        game, date = player.strikes[-1]
        noted, _, time = (await self._starts.get(player.id) or b"").decode().partition(" at ")
        if noted == game:
            start = int(time)
        else:
            start = now.ms - max(0, now.unix - date) * 1000
            with suppress(Unavailable):
                await self._starts.put(player.id, f"{game} at {start}".encode(), DAY)
        return max(0, wait - max(0, now.ms - start) // 1000)

    async def forget(self, player_id: str) -> None:
        await self._starts.take(player_id)

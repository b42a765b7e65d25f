"""Reporting a finished game: to its players' histories, and then to whatever owns its room.

The game stays due until all of that is done, so whichever node comes next finishes what a crash has cut short.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

import structlog

from upcard.archive.archive import Archive
from upcard.archive.game import FinishedGame
from upcard.players.notices import Notices
from upcard.players.player import Player, Stats
from upcard.players.stats import after_game, with_game
from upcard.players.storage import Players
from upcard.protocol.policy import RoomKind
from upcard.rules.moves import Seat
from upcard.store.attachments import Write
from upcard.store.errors import Damaged

# It may be called again after a crash, or on two nodes at once. `Records.update_once` makes that one result.
Owner: TypeAlias = Callable[[FinishedGame], Awaitable[None]]

log = structlog.get_logger()


class Results:
    def __init__(self, players: Players, archive: Archive, notices: Notices, keep_games: int) -> None:
        self.owners: dict[RoomKind, Owner] = {}
        self._players, self._archive, self._keep_games = players, archive, keep_games
        self._notices = notices

    async def handle(self, name: str) -> None:
        """What a game's deadline does."""
        if not await self.report(name):
            await self._archive.rearm(name)

    async def report(self, name: str) -> bool:
        """Returns whether there was anything to do."""
        game = await self._archive.get(name)
        if game is None or game.due is None:
            return False
        kept = [await self._credit(game, seat) for seat in (0, 1)]
        await self._notices.of_result(game)
        if owner := self.owners.get(game.kind):
            await owner(game)  # only now, so that a player's next game starts from their new rating
        await self._archive.mark_reported(name, kept)
        return True

    async def _credit(self, game: FinishedGame, seat: Seat) -> bool:
        """Returns whether the game is in that seat's history."""
        if not (game.keepers[seat] and game.played):
            return False
        players, own, rival = self._players, game.players[seat], game.players[1 - seat]
        opponent = (await players.find_all([rival])).get(rival) if game.ratings else None

        async def enter(player: Player) -> tuple[Player, list[Write]] | None:
            if player.leaving:
                return None
            rivalry = with_game(await players.rivals.get(own, rival) or Stats(), game, seat)
            player = after_game(player, game, seat, opponent)
            return player, [*await self._trim(player), players.rivals.put(own, rival, rivalry)]

        try:
            player = await players.records.update_once(own, players.history, game.name, enter, lambda new: new.games)
        except Damaged as error:  # it must not cost the opponent their game
            log.error("unreadable record", key=error.key)
            return False
        if player is None or player.leaving:
            return False
        if game.ratings:
            await players.post_standing(player)
        return True

    async def _trim(self, player: Player) -> list[Write]:
        """Drop games past the limit, and any rivalry whose last game that was."""
        players, writes = self._players, []
        if player.games <= self._keep_games:
            return []
        for name, _ in await players.history.before(player.id, player.games - self._keep_games + 1, 20):
            with suppress(Damaged):
                if game := await self._archive.get(name):
                    rival = game.players[1 - game.players.index(player.id)]
                    rivalry = await players.rivals.get(player.id, rival)
                    if rivalry and rivalry.last_game == name:
                        writes.append(players.rivals.remove(player.id, rival))
            await self._archive.let_go(name, player.id)
            writes.append(players.history.remove(player.id, name))
        return writes

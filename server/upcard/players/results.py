"""Entering a finished game in its players' histories. Any step can be repeated, so a crash half-way does no harm."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

import structlog
from msgspec.structs import replace

from upcard.players.player import Player, Stats
from upcard.players.stats import after_game, with_game, with_strike
from upcard.players.storage import Players
from upcard.rooms.finished import FinishedGame
from upcard.rooms.storage import RoomStorage
from upcard.rules.moves import Seat
from upcard.rules.settlement import by_seat
from upcard.store.errors import Unavailable, Unreadable
from upcard.store.hub import Hub
from upcard.store.records import MOST_TRIES, Conflict
from upcard.store.redis.connection import Command

Release: TypeAlias = Callable[[FinishedGame, Seat], Awaitable[None]]

log = structlog.get_logger()


class Results:
    def __init__(self, players: Players, storage: RoomStorage, hub: Hub, keep_games: int, release: Release) -> None:
        """`release` frees a seat's player to queue again."""
        self._players, self._storage, self._hub = players, storage, hub
        self._keep_games, self._release = keep_games, release

    async def record(self, name: str) -> bool:
        """Returns whether there was anything to do."""
        game = await self._storage.games.get(name)
        if game is None or game.due is None:
            return False
        kept = [await self._credit(game, seat) for seat in (0, 1)]
        if game.paired:
            for seat in (0, 1):  # only now, so that their next game starts from their new rating
                await self._release(game, seat)

        def recorded(old: FinishedGame) -> FinishedGame | None:
            keepers = (old.keepers[0] and kept[0], old.keepers[1] and kept[1])
            return replace(old, due=None, keepers=keepers) if any(keepers) else None

        await self._storage.games.update(name, recorded, [self._storage.hands.clear(name)])
        return True

    async def let_go(self, name: str, player_id: str) -> None:
        """One player no longer keeps a game. It goes with its last keeper."""

        def change(game: FinishedGame) -> FinishedGame | None:
            seat = game.players.index(player_id)
            keepers = by_seat(seat, False, game.keepers[1 - seat])
            return replace(game, keepers=keepers) if any(keepers) or game.due is not None else None

        with suppress(Unreadable):
            await self._storage.games.update(name, change, [self._storage.hands.clear(name)])

    async def post_standing(self, player: Player) -> None:
        listed = player.rating.settled and not player.banned and not player.leaving
        await self._hub.set_standing(player.id, player.rating.mu if listed else None)

    async def _credit(self, game: FinishedGame, seat: Seat) -> bool:
        """Returns whether the game is in that seat's history."""
        if not game.keepers[seat]:
            return False
        try:
            if game.leavers[seat] and not game.excused[seat]:
                await self._players.records.update(game.players[seat], lambda player: with_strike(player, game))
            player = await self._enter(game, seat) if game.played else None
        except Unreadable as error:  # it must not cost the opponent their game
            log.error("unreadable record", key=error.key)
            return False
        if player and game.ratings:
            await self.post_standing(player)
        return player is not None

    async def _enter(self, game: FinishedGame, seat: Seat) -> Player | None:
        players, own, rival = self._players, game.players[seat], game.players[1 - seat]
        for _ in range(MOST_TRIES):
            write, player = await players.records.load(own)
            if player is None or player.leaving:
                return None
            # The history changes only with the player's record, so the commit below also checks these reads.
            if await players.history.holds(own, game.name):
                return await players.find(own)
            rivalry = with_game(await players.rivals.get(own, rival) or Stats(), game, seat)
            player = after_game(player, game, seat)
            also = await self._trim(player)
            also += [players.history.add(own, game.name, player.games), players.rivals.put(own, rival, rivalry)]
            with suppress(Conflict):
                return (await players.records.commit(own, write, player, also)).value
        raise Unavailable("too many writers at once")

    async def _trim(self, player: Player) -> list[Command]:
        """Drop games past the limit, and any rivalry whose last game that was."""
        players, commands = self._players, []
        if player.games <= self._keep_games:
            return []
        for name, _ in await players.history.before(player.id, player.games - self._keep_games + 1, 20):
            with suppress(Unreadable):
                if game := await self._storage.games.get(name):
                    rival = game.players[1 - game.players.index(player.id)]
                    rivalry = await players.rivals.get(player.id, rival)
                    if rivalry and rivalry.last_game == name:
                        commands.append(players.rivals.remove(player.id, rival))
            await self.let_go(name, player.id)
            commands.append(players.history.remove(player.id, name))
        return commands

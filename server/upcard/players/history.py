"""Reading past games. Only the two who played a game can open it."""

import asyncio
from contextlib import suppress

from upcard.players.player import Player
from upcard.players.storage import Players
from upcard.protocol.errors import Refusal
from upcard.protocol.fields import BOT_LEVELS
from upcard.protocol.players import GameSummary, OpponentView
from upcard.protocol.render import rules_view, sheet_view
from upcard.rooms.finished import FinishedGame, game_name
from upcard.rooms.steps.seating import bot_occupant
from upcard.rooms.storage import RoomStorage
from upcard.rooms.view import result_view
from upcard.rules.moves import Seat
from upcard.rules.replay import GameRecord
from upcard.store.errors import Unreadable

_BOTS = {bot_occupant(level).player: bot_occupant(level) for level in BOT_LEVELS}


def no_game() -> Refusal:
    return Refusal("no_room", "You have no such game.")


def opponent_view(player_id: str, known: dict[str, Player]) -> OpponentView:
    if bot := _BOTS.get(player_id):
        return {"id": bot.player, "name": bot.name, "bot": bot.bot}
    player = known.get(player_id)
    return {"id": player.id if player else "", "name": player.name if player else "", "bot": None}


class History:
    def __init__(self, players: Players, storage: RoomStorage) -> None:
        self._players, self._storage = players, storage

    async def page(self, player_id: str, cursor: int | None, size: int) -> tuple[list[FinishedGame], int | None]:
        """Games, the newest first, and the cursor of the next page."""

        async def readable(name: str) -> FinishedGame | None:
            with suppress(Unreadable):
                return await self._storage.games.get(name)
            return None

        entries = await self._players.history.before(player_id, cursor, size + 1)
        games = await asyncio.gather(*(readable(name) for name, _ in entries[:size]))
        return [game for game in games if game], entries[size - 1][1] if len(entries) > size else None

    async def finished(self, player_id: str, room: str, number: int) -> FinishedGame | None:
        game = await self._storage.games.get(game_name(room, number))
        return game if game and player_id in game.players and game.keepers[game.players.index(player_id)] else None

    async def summaries(self, player_id: str, games: list[FinishedGame]) -> list[GameSummary]:
        known = await self._players.find_all(player for game in games for player in game.players)
        return [
            {
                "room": game.room,
                "game": game.number,
                "kind": game.kind,
                "seat": game.players.index(player_id),
                "players": [opponent_view(player, known) for player in game.players],
                "rules": rules_view(game.rules),
                "sheet": sheet_view(game.sheet, game.rules),
                "result": result_view(game.result, game.rating_changes),
                "finished_at": game.finished_at,
            }
            for game in games
        ]

    async def record_of(self, game: FinishedGame) -> GameRecord:
        hands, known = await asyncio.gather(self._storage.hands.read(game.name), self._players.find_all(game.players))
        first, second = (opponent_view(player, known)["name"] for player in game.players)
        return GameRecord(
            room=game.room,
            number=game.number,
            rules=game.rules,
            names=(first, second),
            bots=game.bots,
            hands=tuple(hands),
            sheet=game.sheet,
            result=game.result,
            finished_at=game.finished_at,
        )

    async def record(self, player_id: str, code: str, number: int) -> tuple[GameRecord, Seat]:
        """The settled hands of a game, finished or not. A hand in play is not stored among them."""
        room = None
        with suppress(Unreadable):
            room = await self._storage.rooms.get(code)
        seat = room.seat_of(player_id) if room else None
        if room and seat is not None and room.seats[1] and room.game.number == number and not room.game.result:
            first, second, game = room.occupant(0), room.occupant(1), room.game
            hands = tuple(await self._storage.hands.read(game_name(code, number)))[: len(game.sheet.lines)]
            names, bots = (first.name, second.name), (first.bot, second.bot)
            return GameRecord(code, number, game.rules, names, bots, hands, game.sheet), seat
        if finished := await self.finished(player_id, code, number):
            return await self.record_of(finished), finished.players.index(player_id)
        raise no_game()

"""Telling a player who returns what happened while they were away."""

from contextlib import suppress

from msgspec.structs import replace

from upcard.archive.game import FinishedGame
from upcard.players.account import Account, Accounts, Notice
from upcard.players.history import opponent_view
from upcard.players.storage import Players
from upcard.protocol.account import NoticeEvent, NoticeView
from upcard.rooms.room import Room
from upcard.rooms.service import Rooms
from upcard.rooms.steps.finishing import finished_game
from upcard.rules.moves import Seat
from upcard.store.errors import Damaged, Unreadable

MOST_NOTICES = 20


class Notices:
    def __init__(self, players: Players, accounts: Accounts, rooms: Rooms) -> None:
        self._players, self._accounts, self._rooms = players, accounts, rooms

    async def of(self, player_id: str) -> list[NoticeView]:
        notices = []
        with suppress(Unreadable):  # it must not hide the player's games
            notices = [notice for notice in (await self._accounts.get(player_id)).notices if not notice.dismissed]
        known = await self._players.find_all(notice.opponent for notice in notices)
        return [
            {
                "id": notice.id,
                "room": notice.room,
                "game": notice.game,
                "event": notice.event,
                "reason": notice.reason,
                "opponent": (opponent := opponent_view(notice.opponent, known))["name"],
                "bot": opponent["bot"],
                "rating_change": notice.rating_change,
                "at": notice.at,
            }
            for notice in notices
        ]

    async def add(self, player_id: str, notice: Notice) -> None:
        def change(account: Account) -> Account:
            if any(old.id == notice.id for old in account.notices):
                return account
            return replace(account, notices=(*account.notices, notice)[-MOST_NOTICES:])

        with suppress(Damaged):
            if await self._players.find(player_id):
                await self._accounts.change(player_id, change)

    async def dismiss(self, player_id: str, notice_id: str) -> None:
        def change(account: Account) -> Account:
            notices = (replace(old, dismissed=True) if old.id == notice_id else old for old in account.notices)
            return replace(account, notices=tuple(notices))

        await self._accounts.change(player_id, change)

    async def of_result(self, game: FinishedGame) -> None:
        room = None
        with suppress(Damaged):
            room = await self._rooms.load(game.room)
        for seat in (0, 1):
            if game.keepers[seat] and _missed(game, room, seat):
                await self.add(game.players[seat], _result_notice(game, seat))

    async def of_unseen_end(self, room: Room, seat: Seat) -> None:
        await self.add(room.occupant(seat).player, _result_notice(finished_game(room, room), seat))


def _missed(game: FinishedGame, room: Room | None, seat: Seat) -> bool:
    # A sleeping phone counts as connected for up to a minute, which is long enough to lose on time.
    if game.result.reason in ("timeout", "left") and game.result.winner != seat:
        return True
    occupant = room.seats[seat] if room and room.game.number == game.number else None
    return bool(room and occupant and not occupant.connected and (occupant.away_since or 0) <= room.moved)


def _result_notice(game: FinishedGame, seat: Seat) -> Notice:
    event: NoticeEvent = "void" if game.result.winner is None else "won" if game.result.winner == seat else "lost"
    return Notice(
        id=game.name,
        room=game.room,
        event=event,
        opponent=game.players[1 - seat],
        at=game.finished_at,
        game=game.number if game.played else None,
        reason=game.result.reason,
        rating_change=game.rating_changes[seat] if game.rating_changes else None,
    )

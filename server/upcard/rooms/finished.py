"""A finished game as it is stored. The move that ends the game writes it, and it stays due until it is recorded."""

from msgspec import Struct

from upcard.protocol.fields import BotLevel, RoomKind
from upcard.ratings import Rating
from upcard.rooms.room import Room
from upcard.rules.game import Result
from upcard.rules.house import Rules
from upcard.rules.sheet import Sheet


class Marks(Struct, frozen=True, array_like=True):
    """What the coach made of one seat's play."""

    accuracy: float | None
    habits: dict[str, float]


class FinishedGame(Struct, frozen=True, omit_defaults=True):
    """It holds no names, so a player who is deleted is anonymous in it at once."""

    room: str
    number: int
    kind: RoomKind
    players: tuple[str, str]
    bots: tuple[BotLevel | None, BotLevel | None]
    rules: Rules
    sheet: Sheet
    result: Result
    finished_at: int  # Unix seconds
    due: int | None  # None once it is in the players' histories
    keepers: tuple[bool, bool]  # who still wants it; it goes with the last of them
    paired: bool = False
    leavers: tuple[bool, bool] = (False, False)
    excused: tuple[bool, bool] = (False, False)  # by an outage
    ratings: tuple[Rating, Rating] | None = None  # after the game
    rating_changes: tuple[int, int] | None = None
    marks: tuple[Marks, Marks] | None = None

    @property
    def name(self) -> str:
        return game_name(self.room, self.number)

    @property
    def played(self) -> bool:
        """Whether it belongs in a history."""
        return bool(self.sheet.lines or self.ratings)


def game_name(room: str, number: int) -> str:
    return f"{room}:{number}"


def finished_game(before: Room, after: Room) -> FinishedGame:
    """The seats are read from `before`, since a game can end by a player's leaving for good."""
    game, result, first, second = after.game, after.game.result, before.occupant(0), before.occupant(1)
    assert result
    if not after.paired:
        leavers = (False, False)
    elif result.reason == "void":
        leavers = (not (game.hand or first.connected), not (game.hand or second.connected))
    else:
        walked_out = result.reason in ("left", "timeout")
        leavers = (walked_out and result.winner == 1, walked_out and result.winner == 0)
    ratings, changes = after.rating_change() or (None, None)
    return FinishedGame(
        room=after.code,
        number=game.number,
        kind=after.kind,
        players=(first.player, second.player),
        bots=(first.bot, second.bot),
        rules=game.rules,
        sheet=game.sheet,
        result=result,
        finished_at=after.moved_at,
        due=after.moved,
        keepers=(first.is_person, second.is_person),
        paired=after.paired,
        leavers=leavers,
        excused=(after.occupant(0).cut_off, after.occupant(1).cut_off),
        ratings=ratings,
        rating_changes=changes,
    )

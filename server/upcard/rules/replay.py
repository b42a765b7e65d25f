"""A finished hand as its deal and its moves, from which every position follows."""

from collections.abc import Iterator

from msgspec import Struct

from upcard.rules.deal import Deal, HandId
from upcard.rules.game import Game, Result
from upcard.rules.hand import Hand, play_hand
from upcard.rules.house import Rules
from upcard.rules.melds import Melds
from upcard.rules.moves import Move, Seat, plays_in
from upcard.rules.sheet import Sheet


class HandRecord(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    deal: Deal
    log: bytes  # an abandoned hand's log just stops
    melds: Melds | None = None  # the knocker's spread

    @property
    def length(self) -> int:
        """In plays."""
        return len(self.log) // 2

    def moves(self) -> list[tuple[Seat, Move]]:
        return [
            (
                play.seat,
                Move(
                    play.kind,
                    play.card if play.kind in ("discard", "knock") else None,
                    self.melds if play.kind == "knock" else None,
                ),
            )
            for play in plays_in(self.log)
        ]


class Lapse(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """Plays that the clock made for a seat: those of a hand from `start` up to `stop`, counted from 0."""

    hand_number: int
    start: int
    stop: int


class GameRecord(Struct, frozen=True):
    """The finished hands of a game, in order, and who played them. `result` is None while it goes on."""

    room: str
    number: int
    rules: Rules
    names: tuple[str, str]
    bots: tuple[str | None, str | None]
    hands: tuple[HandRecord, ...]
    sheet: Sheet
    result: Result | None = None
    finished_at: int | None = None  # Unix seconds
    lapses: tuple[Lapse, ...] = ()  # the text form has none


def record_hand(game: Game) -> HandRecord:
    """The record of the hand that the game has just settled."""
    assert game.deal and game.hand and game.hand.settlement
    settled = game.hand.settlement
    melds = None if settled.knocker is None else settled.spreads[settled.knocker].melds
    return HandRecord(game.deal, game.hand.log, melds)


def positions(record: HandRecord, room: str, game: int, hand_number: int, rules: Rules) -> Iterator[Hand]:
    """The hand as dealt, and then after each move."""
    hand = record.deal.hand(HandId(room, game, hand_number), rules)
    yield hand
    for seat, move in record.moves():
        hand = play_hand(hand, seat, move, rules)
        yield hand

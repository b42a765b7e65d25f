"""Replays, reviews and hints. Points are those of the hand: won if positive, lost if negative."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from upcard.protocol.levels import BotLevel
from upcard.protocol.views import RulesView, SettlementView, SheetView
from upcard.rules.moves import PlayKind

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
Habit: TypeAlias = Literal[
    "drawing",
    "melds",
    "high_cards",
    "deadwood",
    "two_way",
    "watching",
    "early_knock",
    "late_knock",
    "knocking",
    "lay_offs",
    "discards",
]
# A card is "melded" or "loose" as the replay lays out the hand.
Fact: TypeAlias = Literal[
    "gin",  # putting `card` face down is gin
    "big_gin",  # all eleven cards meld
    "knock_now",  # knocking with `deadwood` is worth `points` more than waiting
    "play_on",  # waiting is worth `points` more than knocking with `deadwood`
    "gin_draws",  # after the better move, drawing any of `cards` gives gin
    "knock_draws",  # after the better move, drawing any of `cards` allows a knock
    "pile_melds",  # `card`, on the pile, melds with `cards`
    "pile_lowers",  # taking `card` leaves `deadwood`, down from `before`
    "pile_no_meld",  # `card`, on the pile, melds with nothing in the hand
    "pile_live",  # `card`, on the pile, would be loose, and any of `cards`, all unseen, would then meld it
    "pile_no_gain",  # taking `card` cannot leave less than the `deadwood` now held
    "stock_better",  # taking `card` leaves `deadwood`, and drawing any of `cards`, all unseen, leaves less
    "in_meld",  # `card` is melded with `cards`
    "regroups",  # `card` is loose, and after the better move it is melded with `cards`
    "dangerous",  # `card` goes with `cards`, which the opponent picked up and still holds
    "safe",  # the opponent cannot meld `card`
    "unwanted",  # the opponent has discarded `cards`, which are of the rank of `card` or next to it
    "lays_off",  # `card` could be laid off on `cards`, which the opponent picked up and still holds
    "live",  # `card` is loose, and any of `cards`, all unseen, melds it
    "lone",  # `card` counts `deadwood`, and no single draw melds it
    "leaves",  # parting with `card` leaves `deadwood`, against `before` for the other move
    "worth",  # the better move is worth `points` more than the other
]
Chances: TypeAlias = list[list[int]]  # per cent that the opponent holds each card: suits c, d, h, s by ranks A to K


class PlayedMove(TypedDict):
    """A move as the `move` request takes it."""

    kind: PlayKind
    card: NotRequired[str]


class Reason(TypedDict):
    """A true statement about a position: its parts, for translation, and in English, said to the mover."""

    fact: Fact
    text: str
    card: NotRequired[str]
    cards: NotRequired[list[str]]
    deadwood: NotRequired[int]
    before: NotRequired[int]
    points: NotRequired[int]


class Holding(TypedDict):
    cards: list[str]
    melds: list[list[str]]
    deadwood: int  # with eleven cards, after the best legal discard


class Option(TypedDict):
    """A legal move and what it is worth."""

    move: PlayedMove
    expected: float
    loss: float
    grade: Grade
    after: NotRequired[Holding]  # where the move played was a fault, and this is none and draws no hidden card


class Decision(TypedDict):
    seat: int
    move: PlayedMove
    best: PlayedMove
    loss: float
    step: int  # the position of the replay in which the move was made
    expected: float  # for `seat`, after the best move
    grade: Grade
    habit: Habit | None  # null unless the move is an inaccuracy or worse
    reasons: list[Reason]  # why `best` is better, the main one first; empty when it was played
    options: list[Option]  # every legal move, the best first


class Outlook(TypedDict):
    """A position as one seat could judge it."""

    expected: float
    chances: Chances


class SeatSummary(TypedDict):
    accuracy: float | None  # 0 to 100, the mean over `choices`; null when there were none
    choices: int  # decisions with more than one legal move: the weight of this hand in a game's accuracy
    loss: float
    inaccuracies: int
    mistakes: int
    blunders: int
    habits: dict[Habit, float]  # points lost to each


class Margin(TypedDict):
    """For seat 0, `points = cards + play`. A game's margin is the sum over its hands."""

    points: float
    cards: float
    play: float


class Review(TypedDict):
    engine: str
    decisions: list[Decision]  # one for each move, so `decisions[n].step` is n
    outlooks: list[list[Outlook]]  # by position of the replay, then by seat
    seats: list[SeatSummary]
    margin: Margin
    finished: bool  # if not, the hand was abandoned, and its margin is nothing


class Hint(TypedDict):
    best: PlayedMove
    expected: float
    reasons: list[Reason]
    options: list[Option]
    chances: Chances


class ReplayedMove(TypedDict):
    seat: int
    kind: PlayKind
    card: str | None  # also for a stock draw, which the other seat did not see


class Position(TypedDict):
    phase: Literal["upcard", "draw", "discard", "hand_over"]
    turn: int | None
    hands: list[Holding]
    pile: list[str]  # the top card last
    stock_count: int
    drawn: str | None  # this turn
    taken: str | None  # from the pile this turn, so it may not be thrown back
    legal: dict[PlayKind, list[str]]  # for `turn`
    knocks: dict[str, int]  # the deadwood that each card of a legal knock leaves
    last: ReplayedMove | None


class Replay(TypedDict):
    room: str
    game: int
    hand_number: int
    hand_count: int  # finished hands in this game so far
    finished: bool  # the game is over
    rules: RulesView
    names: list[str]
    bots: list[BotLevel | None]
    dealer: int
    knock_limit: int
    multiplier: int
    scores: list[int]  # before the hand
    positions: list[Position]  # as dealt, and then after each move
    settlement: SettlementView
    sheet: SheetView  # once this hand was entered

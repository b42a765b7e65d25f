"""Replays, reviews and hints. Points are those of the hand: won if positive, lost if negative.

A `win_chance` is of the game, from 0 to 1, between equal players. It is 0 or 1 only for what is certain.
"""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from upcard.protocol.levels import BotLevel
from upcard.protocol.views import PlayView, RulesView, SettlementView, SheetView
from upcard.rules.moves import PlayKind

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake", "blunder", "ungraded"]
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
    "wait_for_gin",  # after the better discard, each of `cards` gives gin, which comes with `odds`
    "gin_later",  # after it no one draw gives gin, but gin comes with `odds`
    "wait_to_undercut",  # after it the opponent knocks and is undercut, with `odds`
    "little_hurry",  # after it the opponent wins the hand, with `odds`
    "undercut_risk",  # knocking with `deadwood` is undercut, with `odds`
    "undercut_loses",  # the same, where any undercut loses the game
    "knock_for_game",  # the game takes `points` more, and knocking with `deadwood` wins the hand with `odds`
    "knock_wins",  # knocking with `deadwood` wins the hand by a `chance`, and playing on by the `other`
    "last_chance",  # after a discard, the mover has no other turn
    "no_gin_draw",  # no discard leaves a draw that gives gin
    "gin_unlikely",  # after the best discard, gin comes with `odds`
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
    "riskier",  # `card` melds for the opponent by a `chance`, and the one of `cards` by the `other`
    "wins_more",  # after the better move the hand is won by a `chance`, and after the worse by the `other`
    "gins_more",  # the same, for gin
    "loses_less",  # the same, for losing the hand
    "their_gin_less",  # the same, for the opponent's gin
]
Chances: TypeAlias = list[list[int]]  # per cent that the opponent holds each card: suits c, d, h, s by ranks A to K
# How the hand ends, as estimates in per cent that add up to 100: the mover's winning knock, gin and undercut, then the
# opponent's same three, then a dead hand.
Endings: TypeAlias = list[int]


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
    chance: NotRequired[int]  # per cent, as is `other`
    other: NotRequired[int]
    odds: NotRequired[list[int]]  # [4, 5] is about four times in five


class Holding(TypedDict):
    cards: list[str]
    melds: list[list[str]]
    deadwood: int  # with eleven cards, after the best legal discard


class Option(TypedDict):
    """A legal move and what it is worth."""

    move: PlayedMove
    expected: float
    loss: float  # the best move's `expected` less this one's, but never under 0
    grade: Grade
    win_chance: float
    endings: Endings
    deadwood: NotRequired[int]  # that a discard or a knock leaves
    danger: NotRequired[int]  # per cent that a discard melds for the opponent; 0 and 100 are certain
    gin_cards: NotRequired[list[str]]  # the unseen cards that would give gin at the next draw, if there are any
    knock_cards: NotRequired[list[str]]  # those that would allow a knock, but not gin; none if a knock is there already
    after: NotRequired[Holding]  # where the move played was a fault, and this is none and draws no hidden card


class Decision(TypedDict):
    seat: int
    move: PlayedMove
    best: PlayedMove
    loss: float
    step: int  # the position of the replay in which the move was made
    expected: float  # for `seat`, after the best move
    grade: Grade  # `ungraded` is for the clock's moves, which lose nothing and are not choices
    severity: float  # what is graded: `loss`, or where the score counts, the chance of winning that is lost, in points
    win_chance: float  # after the best move
    by_score: bool  # the score counts here, so `best` and `grade` follow `win_chance`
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


class Swing(TypedDict):
    """Seat 0's chance of winning the game before a hand and after it, from the score and the dealer alone."""

    hand_number: int
    before: float
    after: float


class CostlyMove(TypedDict):
    """A fault, with the mover's chance of winning the game after the best move and after this one."""

    hand_number: int
    step: int
    move: PlayedMove
    best_chance: float
    win_chance: float


class Review(TypedDict):
    engine: str
    decisions: list[Decision]  # one for each move, so `decisions[n].step` is n
    outlooks: list[list[Outlook]]  # by position of the replay, then by seat
    seats: list[SeatSummary]
    margin: Margin
    finished: bool  # if not, the hand was abandoned, and its margin is nothing
    swing: Swing
    costliest: list[CostlyMove | None]  # by seat: the fault that lost most chance of winning, if one lost 1% or more


class Hint(TypedDict):
    best: PlayedMove
    expected: float
    win_chance: float
    by_score: bool
    reasons: list[Reason]
    options: list[Option]
    chances: Chances


class LineView(TypedDict):
    """A hand so far, as `position`, `analyse` and `play_out` take it. Whoever tells it is seat 0."""

    rules: RulesView
    columns: list[list[int]]
    dealer: int
    dealt: list[str]
    upcard: str
    plays: list[PlayView]


class Interval(TypedDict):
    """A mean and its 95% interval, which covers the luck of the imagined deals and no error in imagining them."""

    mean: float
    low: float
    high: float


class PlayedOut(TypedDict):
    move: PlayedMove
    points: Interval
    win_chance: Interval
    endings: Endings


class PlayOut(TypedDict):
    done: int  # imagined deals, on each of which both moves were played
    total: int
    by_score: bool
    moves: list[PlayedOut]
    gap: Interval  # the first move less the second: in `win_chance` if `by_score`, and otherwise in points
    favours: int | None  # the better move's place; null until all are done, and if the gap's interval holds 0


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
    columns: list[list[int]]  # the same, for each column of the sheet
    clocked: list[int]  # the positions in which the clock moved for the player
    positions: list[Position]  # as dealt, and then after each move
    settlement: SettlementView
    sheet: SheetView  # once this hand was entered

"""What one seat may know of a hand. Views and bots get this, and nothing else of the cards."""

from msgspec import Struct

from upcard.rules.cards import Card, Cards
from upcard.rules.game import Game
from upcard.rules.hand import Hand, Step, legal_plays
from upcard.rules.house import Rules
from upcard.rules.melds import deadwood_by_discard
from upcard.rules.moves import Legal, Move, Play, Seat, plays_in
from upcard.rules.sheet import Column


class Knowledge(Struct, frozen=True):
    seat: Seat
    rules: Rules
    scores: tuple[int, int]
    hand: Cards
    drawn: Card | None  # by this seat, this turn
    taken: Card | None  # from the pile this turn, by either seat
    opponent_count: int
    stock_count: int
    pile: bytes  # the top card last; each has lain face up
    upcard: Card
    knock_limit: int
    multiplier: int
    turn: Seat
    step: Step
    pile_turns: int
    on_fiftieth: bool
    log: bytes
    legal: Legal  # plays only
    columns: tuple[Column, ...] = ()  # of the sheet; Hollywood's `scores` are only one of three

    @property
    def plays(self) -> list[Play]:
        return plays_in(self.log)

    def allows(self, move: Move) -> bool:
        cards = self.legal.get(move.kind)
        return cards is not None and (move.card in cards if cards else move.card is None)


def knowledge_of(
    hand: Hand, seat: Seat, rules: Rules, scores: tuple[int, int] = (0, 0), columns: tuple[Column, ...] = ()
) -> Knowledge:
    # In the order of the fields, since so many keywords would double the cost of something done for every view.
    return Knowledge(
        seat,
        rules,
        scores,
        hand.hands[seat],
        hand.drawn if hand.turn == seat else None,
        hand.taken,
        hand.hands[1 - seat].bit_count(),
        len(hand.stock),
        hand.pile,
        hand.upcard,
        hand.knock_limit,
        hand.multiplier,
        hand.turn,
        hand.step,
        hand.pile_turns,
        hand.on_fiftieth,
        hand.log,
        legal_plays(hand, seat, rules) if hand.turn == seat else {},
        columns,
    )


def plain_move(known: Knowledge) -> Move:
    """The next step of a turn that is finished for a player: it knocks only where nothing else is legal."""
    if "pass" in known.legal:
        return Move("pass")
    if "draw_stock" in known.legal:
        return Move("draw_stock")
    left = deadwood_by_discard(known.hand, known.taken)
    return Move("discard" if "discard" in known.legal else "knock", min(left, key=left.__getitem__))


def knowledge_in(game: Game, seat: Seat) -> Knowledge:
    """What a seat knows of the game's latest hand, with the score."""
    assert game.hand
    return knowledge_of(game.hand, seat, game.rules, game.sheet.scores, game.sheet.columns)

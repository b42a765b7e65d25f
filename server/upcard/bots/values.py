"""What the coach asks of the bots. Every answer comes from one seat's `Knowledge` and is the same each time.

Values are the points that the seat can expect from this hand, less the opponent's, if it plays well from here on. They
take in the bonuses, the knock limit and any doubling, but not the game score. Importing this may compile the kernels.
"""

from collections.abc import Sequence
from functools import cache
from typing import cast

from msgspec.structs import replace

from upcard.bots import weights
from upcard.bots.evaluator import Evaluator
from upcard.bots.kernels.structs import HELD, Mind
from upcard.rules.cards import Card, cards_in
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Move, log_entry, play_at

# The opponent is taken to be as likely to knock at the first chance as to wait for a better one.
UNKNOWN_TEMPER = 0.5
WHOLE_HAND = 60


@cache
def mind_of(level: str) -> Mind:
    return weights.load(level)


def move_values(known: Knowledge) -> dict[Move, float]:
    """The expected points of every legal move. Empty when it is not the seat's turn."""
    if not known.legal:
        return {}
    values = _evaluator(known).move_values(thorough=True)
    return {move: value * known.multiplier for move, value in values.items()}


def position_value(known: Knowledge) -> float:
    """The expected points at any moment of a hand in play, whoever's turn it is."""
    if known.legal:
        return max(move_values(known).values())
    before, move = last_decision(known)
    return move_values(before)[move]


def last_decision(known: Knowledge) -> tuple[Knowledge, Move]:
    """For a seat that is waiting, the position in which it last chose, and what it chose."""
    offsets = range(len(known.log) - 2, -1, -2)
    offset = next((offset for offset in offsets if play_at(known.log, offset).seat == known.seat), None)
    if offset is not None and (discard := play_at(known.log, offset).card) is not None:
        return _before_discarding(known, offset, discard), Move("discard", discard)
    # The seat has not yet drawn in this hand, so ask what passing the upcard is worth.
    log = log_entry(1 - known.seat, "pass") if offset is None else known.log[:offset]
    return replace(known, log=log, turn=known.seat, legal={"pass": []}), Move("pass")


def opponent_chances(known: Knowledge) -> list[float]:
    """For each of the 52 cards, the chance that the opponent holds it. They add up to the cards held."""
    evaluator = _evaluator(known)
    chances: list[float] = evaluator.mind["belief"][HELD].tolist()
    certain = int(evaluator.table["shown"][1 - known.seat])
    if known.turn != known.seat and known.taken is not None:
        certain |= 1 << known.taken
    if known.drawn is not None:
        chances[known.drawn] = 0.0
    # Stretch towards 1 for the card that is one more or less than was counted at the start of the turn.
    hidden = [card for card in cards_in(int(evaluator.mind["unseen"])) if card != known.drawn]
    missing = known.opponent_count - certain.bit_count() - sum(chances)
    room = sum(1 - chances[card] for card in hidden)
    for card in hidden:
        chances[card] = max(0.0, chances[card] + missing * (1 - chances[card]) / room)
    for card in cards_in(certain):
        chances[card] = 1.0
    return chances


def rollouts(known: Knowledge, moves: Sequence[Move], worlds: int = 100, seed: int = 0) -> list[list[float]]:
    """For each legal move given, its points when the hand is played out in each of up to 256 imagined deals.

    Every move meets the same deals, so compare them deal by deal. This is a second opinion on `move_values`, and a
    noisier one: a gap between two moves varies by about 20 points a deal. No bonus for big gin is counted.
    """
    results = _evaluator(known).try_moves(moves, worlds, WHOLE_HAND, seed) * known.multiplier
    return cast(list[list[float]], results.tolist())


def _evaluator(known: Knowledge) -> Evaluator:
    return Evaluator(known, mind_of("expert"), UNKNOWN_TEMPER)


def _before_discarding(known: Knowledge, offset: int, discard: Card) -> Knowledge:
    """The seat's last decision. Which card came from the stock is forgotten, and makes no difference."""
    taken = play_at(known.log, offset - 2).card
    drawn_since = play_at(known.log, -2).kind == "draw_stock"
    return replace(
        known,
        hand=known.hand | 1 << discard,
        drawn=discard if taken is None else taken,
        stock_count=known.stock_count + drawn_since,
        pile_turns=0,
        on_fiftieth=False,
        log=known.log[:offset],
        legal={"discard": [discard]},
    )

"""What may come of each move: the chance of each result, and what that is worth at the score."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from upcard.bots import race
from upcard.bots.compiled import melds, policy, structs
from upcard.bots.endings import BANDS, DEAD, ENDING_OF, Array, position_outcomes
from upcard.bots.evaluator import Evaluator, kills_hand
from upcard.rules.cards import Card, Cards
from upcard.rules.hand import LAST_STOCK
from upcard.rules.moves import Move

_THEIR_GIN, _UNDERCUT = 3 + structs.GIN, 3 + structs.UNDERCUT
# The most that one step may favour the best result over the worst, in log-odds.
_MOST_LEAN = 4.0


@dataclass
class Prospect:
    """The four arrays are by result."""

    odds: Array
    endings: Array
    chances: Array  # of then winning the game
    worths: Array
    kept: Cards = 0  # the ten cards that play on, if any do

    @property
    def worth(self) -> float:
        return float(self.odds @ self.worths)

    @property
    def certain(self) -> bool:
        """Whether it wins the game, whatever comes."""
        return bool(self.chances.min() == 1)

    def lean(self, worth: float) -> None:
        """Bring the odds into line with a better estimate of their worth."""
        if np.ptp(self.worths):
            self.odds = _leaned(self.odds[None], self.worths, np.array([worth]))[0]


def prospects(evaluator: Evaluator, values: dict[Move, float], by_score: bool) -> dict[Move, Prospect]:
    """For the moves that the evaluator has just valued, thoroughly.

    The play network is the better at telling two positions apart, and the endings network at saying how good they are:
    close to a sure win, the first promises more than the game. So `by_score`, positions keep the order of their values,
    but take their worths from the endings.
    """
    known, stakes = evaluator.known, race.stakes(evaluator.known)
    drawn, follow_ups = known.drawn, values
    if drawn is None:
        drawn, taken = int(evaluator.table["top"]), "draw_discard" in known.legal
        follow_ups = evaluator.after_drawing(drawn, known.on_fiftieth) if taken else {}
    after = known if known.drawn is not None else replace(known, drawn=drawn, pile_turns=known.pile_turns + 1)
    cards = evaluator.hand | 1 << drawn

    found: dict[Move, Prospect] = {}
    playing_on: dict[Move, tuple[int, float, Cards]] = {}
    for move, value in (values | follow_ups).items():
        if kills_hand(after if move.kind == "discard" else known, move):
            found[move] = Prospect(np.ones(1), np.array([DEAD]), np.array([stakes.dead]), np.zeros(1))
        elif move.kind in ("knock", "big_gin"):
            found[move] = _knock(evaluator, stakes, cards, move, follow_ups)
        elif move.card is not None and known.stock_count == LAST_STOCK:
            found[move] = _fiftieth(evaluator, stakes, cards, move.card)
        elif move.card is not None:
            playing_on[move] = move.card, value, cards & ~(1 << move.card)
        elif move.kind != "draw_discard":
            playing_on[move] = structs.DECLINED, value, evaluator.hand
    if playing_on:
        found |= _playing_on(evaluator, stakes, playing_on, by_score)
    if "draw_discard" in known.legal:
        merits = {move: found[move].worth for move in follow_ups} if by_score else follow_ups
        found[Move("draw_discard")] = found[max(gins(merits, cards) or merits, key=merits.__getitem__)]
    return {move: found[move] for move in values}


def gins(moves: dict[Move, float], cards: Cards) -> list[Move]:
    return [move for move in moves if move.kind in ("knock", "big_gin") and not melds.deadwood(_kept(cards, move))]


def _kept(cards: Cards, move: Move) -> Cards:
    return cards if move.card is None else cards & ~(1 << move.card)


def _knock(evaluator: Evaluator, stakes: race.Stakes, cards: Cards, move: Move, values: dict[Move, float]) -> Prospect:
    rules, left, defenders = evaluator.known.rules, melds.deadwood(_kept(cards, move)), policy.DEADWOOD_BINS
    if left:
        card, lost = move.card, (defenders <= left).astype(int)
        points, endings = abs(defenders - left) + lost * rules.undercut_bonus, lost * _UNDERCUT
    else:
        # The card that goes face down makes no difference to a gin.
        card = max((gin for gin in gins(values, cards) if gin.kind == "knock"), key=values.__getitem__).card
        lost, endings = np.zeros_like(defenders), np.full_like(defenders, structs.GIN)
        points = defenders + (rules.gin_bonus if move.kind == "knock" else rules.big_gin_bonus or 0)
    odds = evaluator.mind["knock_odds"][card]
    return Prospect(odds / odds.sum(), endings, stakes.chances[lost, points], stakes.worths[lost, points])


def _fiftieth(evaluator: Evaluator, stakes: race.Stakes, cards: Cards, discard: Card) -> Prospect:
    wanted, points = evaluator.fiftieth_risk(discard, cards & ~(1 << discard))
    chances, worths = np.array([stakes.chances[1, points], stakes.dead]), np.array([stakes.worths[1, points], 0])
    return Prospect(np.array([wanted, 1 - wanted]), np.array([_THEIR_GIN, DEAD]), chances, worths)


def _playing_on(
    evaluator: Evaluator, stakes: race.Stakes, positions: dict[Move, tuple[int, float, Cards]], by_score: bool
) -> dict[Move, Prospect]:
    known = evaluator.known
    rows, valued, kept = zip(*positions.values(), strict=True)
    values, bands = np.array(valued), _bands(known.rules.gin_bonus, known.rules.undercut_bonus)
    chances = np.append(stakes.chances @ bands, stakes.dead)
    worths = np.append(stakes.worths @ bands, 0.0)
    odds = position_outcomes(evaluator.mind["described"][list(rows)], values, known.knock_limit)
    if by_score:
        odds = _leaned(odds, worths, np.sort(odds @ worths)[values.argsort().argsort()])
    return {move: Prospect(odds[at], ENDING_OF, chances, worths, kept[at]) for at, move in enumerate(positions)}


def _leaned(odds: Array, worths: Array, targets: Array) -> Array:
    """The nearest odds that have these mean worths, by Newton's method."""
    most, squares = _MOST_LEAN / np.ptp(worths), worths**2
    for _ in range(3):
        means = odds @ worths
        step = (targets - means) / (odds @ squares - means**2 + 1e-9)
        odds = odds * np.exp(np.minimum(np.maximum(step, -most), most)[:, None] * worths)
        odds /= odds.sum(axis=1, keepdims=True)
    return odds


@lru_cache(maxsize=16)
def _bands(gin_bonus: int, undercut_bonus: int) -> Array:
    """Averages an array by points into one by band."""
    shares = np.zeros((structs.MOST_POINTS + 1, len(BANDS)))
    for band, (kind, low, high) in enumerate(BANDS):
        bonus = (0, gin_bonus, undercut_bonus)[kind]
        shares[low + bonus : high + bonus, band] = 1 / (high - low)
    return shares

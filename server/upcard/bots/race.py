"""The chance of winning the game, between equal players, from the score, the dealer and the rules.

Hands are taken to be independent draws from what self-play gives under the same rules. One column is then worked out
exactly, as a race in hands won; Hollywood's three are sampled.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from upcard.bots.endings import BANDS, Array, big_gin_share, deal_outcomes
from upcard.bots.kernels.structs import GIN, KNOCK, MOST_POINTS, NOBODY, UNDERCUT, blank
from upcard.rules.game import next_dealer
from upcard.rules.hand import upcard_terms
from upcard.rules.house import Rules
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Seat, play_at
from upcard.rules.sheet import Column

# A good hand scores this much, before any bonus.
GOOD_HAND = 30
# Nothing short of a result is nearer than this to certain.
DOUBT = 1e-9
# No result is worth more than a hand could score.
_MOST_WORTH = MOST_POINTS
_MOST_RUNS, _FEWEST_RUNS = 8000, 2000
# Where a good hand moves Hollywood's chance by less, too few runs turn on it to show which scores matter.
_LEAST_SAMPLED_SWING = 0.04
_POINTS = np.arange(MOST_POINTS + 1)


class Stakes(NamedTuple):
    """What one hand can do for a seat. Arrays are by winner, that seat first, and by points before doubling."""

    dead: float  # the chance of the game after a dead hand
    chances: Array  # and after each other result
    worths: Array  # the change in that chance, in points
    per_point: float  # the chance that one such point stands for


def score_counts(known: Knowledge) -> bool:
    """Whether one good hand could close a game. Then moves are chosen by the chance of winning, and not by points."""
    rules, columns = known.rules, _columns(known)
    if _decided(columns) is not None:
        return False
    reach = (GOOD_HAND + max(rules.gin_bonus, rules.undercut_bonus)) * known.multiplier
    return any(min(_needs(column, rules)) <= reach for column in columns if column.winner is None)


def game_chance(columns: Sequence[Column], dealer: Seat, rules: Rules) -> float:
    """Seat 0's chance between hands, given who deals next. In Hollywood, that of winning two columns."""
    if (winner := _decided(columns)) is not None:
        return 1.0 - winner
    open_ = [column for column in columns if column.winner is None]
    if len(open_) > 1:
        return _sampled(tuple(columns), dealer, rules)[0]
    first, second = _needs(open_[0], rules)
    chance = _by_hands(rules)[dealer] @ _hands_needed(rules)[second] @ _hands_needed(rules)[first]
    return min(max(float(chance), DOUBT), 1 - DOUBT)


def stakes(known: Knowledge) -> Stakes:
    non_dealer = play_at(known.log, 0).seat if known.log else known.turn
    return _stakes(_columns(known), 1 - non_dealer, known.rules, known.multiplier, known.seat)


def _columns(known: Knowledge) -> tuple[Column, ...]:
    return known.columns if len(known.columns) > 1 else (Column(known.scores),)


def _needs(column: Column, rules: Rules) -> tuple[int, int]:
    first, second = (1 if rules.single_hand else max(rules.target - score, 1) for score in column.scores)
    return first, second


def _decided(columns: Sequence[Column]) -> Seat | None:
    winners = [column.winner for column in columns]
    return next((seat for seat in (0, 1) if 2 * winners.count(seat) > len(columns)), None)


@lru_cache(maxsize=64)
def _stakes(columns: tuple[Column, ...], dealer: Seat, rules: Rules, multiplier: int, seat: Seat) -> Stakes:
    if seat:
        dead, chances, worths, per_point = _stakes(columns, dealer, rules, multiplier, 0)
        return Stakes(1 - dead, 1 - chances[::-1], -worths[::-1], per_point)
    if (winner := _decided(columns)) is not None:
        return Stakes(1.0 - winner, np.full((2, len(_POINTS)), 1.0 - winner), np.stack((_POINTS, -_POINTS)), 0.0)
    open_ = [column for column in columns if column.winner is None]
    dead, points = game_chance(columns, dealer, rules), _POINTS * multiplier
    yardstick = _yardstick(rules)
    changes = _changes(_needs(open_[0], rules), dealer, rules, points)
    chances = dead + changes
    if len(open_) > 1:
        chances = _sampled(columns, dealer, rules)[1][:, points]
        if _swing(chances, yardstick) >= _LEAST_SAMPLED_SWING:
            changes = chances - dead
    chances = chances.clip(DOUBT, 1 - DOUBT)
    for winner in (0, 1):
        chances[winner, points >= _clinching(columns, winner, rules)] = 1 - winner
    worths = (changes * (2 * yardstick / _swing(changes, yardstick))).clip(-_MOST_WORTH, _MOST_WORTH)
    return Stakes(dead, chances, worths, max(_swing(chances, yardstick), 0) / (2 * yardstick))


def _yardstick(rules: Rules) -> int:
    """The hand whose winning or losing is worth its own points, at any score. Other results are measured by it.

    Where bonuses make most hands far larger than a good one, that may be no step towards the target at all.
    """
    return min(max(GOOD_HAND, int(_typical_hand(rules)[0].cumsum().searchsorted(0.5))), MOST_POINTS)


def _swing(chances: Array, points: int) -> float:
    return float(chances[0, points] - chances[1, points])


def _clinching(columns: Sequence[Column], seat: Seat, rules: Rules) -> float:
    """The least score in this hand that makes the seat's win certain."""
    if rules.single_hand:
        return 0
    open_ = [column for column in columns if column.winner is None]
    entered = [each for each in open_ if each.hands_won[seat]] + [each for each in open_ if not each.hands_won[seat]][
        :1
    ]
    needs = sorted(_needs(column, rules)[seat] for column in entered)
    wanted = len(columns) // 2 - sum(column.winner == seat for column in columns)
    return needs[wanted] if wanted < len(needs) else np.inf


def _changes(needs: tuple[int, int], dealer: Seat, rules: Rules, points: Array) -> Array:
    """What each result adds to seat 0's chance of one column."""
    # The chance of whoever is behind can be tiny, and keeps its digits where the other's would round to 1.
    behind = int(needs[1] > needs[0])
    own, other, by_hands, needed = needs[behind], needs[1 - behind], _by_hands(rules), _hands_needed(rules)
    points = points + rules.single_hand  # there, even a win by nothing is a win
    won = needed[(own - points).clip(0)] @ (by_hands[next_dealer(dealer, behind, rules) ^ behind] @ needed[other])
    lost = needed[(other - points).clip(0)] @ (needed[own] @ by_hands[next_dealer(dealer, 1 - behind, rules) ^ behind])
    changes: Array = np.stack((won, lost)) - needed[own] @ by_hands[dealer ^ behind] @ needed[other]
    return -changes[::-1] if behind else changes


@lru_cache(maxsize=16)
def _typical_hand(rules: Rules) -> tuple[Array, float]:
    """The chance of each score, and that it goes to the dealer, in a hand that is not dead."""
    sizes, dealer_wins = np.zeros(2 * MOST_POINTS + 1), 0.0
    bonuses = {KNOCK: [(0, 1.0)], GIN: [(rules.gin_bonus, 1.0)], UNDERCUT: [(rules.undercut_bonus, 1.0)]}
    if (rules.big_gin_bonus or 0) > rules.gin_bonus:
        bonuses[GIN] = [(rules.gin_bonus, 1 - big_gin_share()), (rules.big_gin_bonus or 0, big_gin_share())]
    for (limit, multiplier), upcards in Counter(upcard_terms(card, rules) for card in range(52)).items():
        theirs, dealers = upcards * deal_outcomes(limit, rules.gin_bonus, rules.undercut_bonus)[:-1].reshape(2, -1)
        dealer_wins += dealers.sum()
        for (kind, low, high), chance in zip(BANDS, theirs + dealers, strict=True):
            for bonus, share in bonuses[kind]:
                sizes[(np.arange(low, high) + bonus) * multiplier] += chance * share / (high - low)
    return sizes / sizes.sum(), dealer_wins / sizes.sum()


@lru_cache(maxsize=16)
def _hands_needed(rules: Rules) -> Array:
    """By points short of the target, the chance that it takes each number of wins to get there."""
    if rules.single_hand:
        return np.eye(2)
    sizes = _typical_hand(rules)[0][: rules.target]
    total, short = np.eye(1, rules.target)[0], [np.minimum(np.arange(rules.target + 1), 1.0)]
    while short[-1][-1] > 1e-6:
        total = np.convolve(total, sizes)[: rules.target]
        short.append(np.concatenate(([0], total.cumsum())))
    return -np.diff([np.ones(rules.target + 1), *short[:-1], np.zeros(rules.target + 1)], axis=0).T


@lru_cache(maxsize=16)
def _by_hands(rules: Rules) -> Array:
    """Seat 0's chance, by who deals, the wins that it needs and the wins that seat 1 needs."""
    size, dealer_wins = _hands_needed(rules).shape[1], _typical_hand(rules)[1]
    chances = np.zeros((2, size, size))
    chances[:, 0] = 1
    for both in range(2, 2 * size - 1):
        own = np.arange(max(1, both - size + 1), min(both, size))
        other = both - own
        for dealer, wins in enumerate((dealer_wins, 1 - dealer_wins)):
            won = chances[next_dealer(dealer, 0, rules), own - 1, other]
            lost = chances[next_dealer(dealer, 1, rules), own, other - 1]
            chances[dealer, own, other] = wins * won + (1 - wins) * lost
    return chances


@lru_cache(maxsize=64)
def _sampled(columns: tuple[Column, ...], dealer: Seat, rules: Rules) -> tuple[float, Array]:
    """Seat 0's chance of a Hollywood match now, and after each seat wins this hand by each score."""
    from upcard.bots.compiled import hollywood

    race, (sizes, dealer_wins) = blank(hollywood.RACE), _typical_hand(rules)
    race["needs"] = [_needs(column, rules) for column in columns]
    race["started"] = [[won > 0 for won in column.hands_won] for column in columns]
    race["winners"] = [NOBODY if column.winner is None else column.winner for column in columns]
    race["sizes"] = sizes.cumsum().searchsorted((np.arange(hollywood.SIZES) + 0.5) / hollywood.SIZES)
    race["dealer_wins"] = dealer_wins
    race["next_dealer"] = [[next_dealer(before, winner, rules) for winner in (0, 1)] for before in (0, 1)]
    runs = min(max(_MOST_RUNS * 100 // rules.target, _FEWEST_RUNS), _MOST_RUNS)
    wins = []
    for winner in (0, 1):
        hollywood.count_enough(race, runs, dealer, winner)
        wins.append(race["enough"][:-1].cumsum())
    # Half a run each way, since no sample shows that a result is impossible.
    after = (np.stack((wins[0], runs - wins[1])) + 0.5) / (runs + 1)
    return (hollywood.count_wins(race, runs, dealer) + 0.5) / (runs + 1), after

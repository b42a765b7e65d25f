"""Hard and Expert."""

from random import Random

from upcard.bots.evaluator import Evaluator
from upcard.bots.merits import merits_by_score
from upcard.bots.prospects import prospects
from upcard.bots.race import score_counts
from upcard.bots.values import UNKNOWN_TEMPER, mind_of
from upcard.rules.hand import LAST_STOCK
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Move

# Up to this many discards within this many points of the best are searched.
_RIVALS = 3
_CLOSE_DISCARD = 1.0
_BATCH = 32
_MOST_BATCHES = 5  # a count and not a time, so that no load changes a move
# In points squared: how far the network's gap between two discards is out, how far the search's would still be with
# endless worlds, and the luck in one world.
_NETWORK_ERROR = 0.8
_SEARCH_ERROR = 0.3
_LUCK = 42.0


def hard(known: Knowledge) -> Move:
    return _best(Evaluator(known, mind_of("hard"), UNKNOWN_TEMPER).move_values(thorough=False))


def expert(known: Knowledge, rng: Random, effort: float) -> Move:
    by_score = score_counts(known)
    evaluator = Evaluator(known, mind_of("expert"), UNKNOWN_TEMPER, by_score)
    values = evaluator.move_values(thorough=by_score)
    if by_score:
        merits = merits_by_score(known, prospects(evaluator, values, by_score))
        # Of two sure wins, the one with the better value comes first, and so is taken.
        values = {move: merits[move] for move in sorted(values, key=values.__getitem__, reverse=True)}
    best = _best(values)
    if best.kind != "discard" or known.stock_count == LAST_STOCK:
        return best
    close = [move for move in values if move.kind == "discard" and values[move] > values[best] - _CLOSE_DISCARD]
    rivals = sorted(close, key=values.__getitem__, reverse=True)[:_RIVALS]
    return _search(evaluator, {move: values[move] for move in rivals}, rng, round(_MOST_BATCHES * effort))


def _best(values: dict[Move, float]) -> Move:
    return max(values, key=values.__getitem__)


def _search(evaluator: Evaluator, values: dict[Move, float], rng: Random, batches: int) -> Move:
    """Play out the opponent's reply to each discard, dropping those that fall behind. The network keeps a say."""
    totals, scores = dict.fromkeys(values, 0.0), values
    for batch in range(1, batches + 1):
        if len(scores) == 1:
            break
        results = evaluator.try_moves(list(scores), _BATCH, turns=2, seed=rng.getrandbits(63))
        for move, total in zip(scores, results.sum(axis=1).tolist(), strict=True):
            totals[move] += total
        worlds = batch * _BATCH
        trust = _NETWORK_ERROR / (_NETWORK_ERROR + _SEARCH_ERROR + _LUCK / worlds)
        scores = {move: (1 - trust) * values[move] + trust * totals[move] / worlds for move in scores}
        cut = max(scores.values()) - _CLOSE_DISCARD * 0.6 * (1 - batch / (batches + 1))
        scores = {move: score for move, score in scores.items() if score >= cut}
    return _best(scores)

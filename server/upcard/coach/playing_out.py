"""Two moves played out, a batch at a time, as a second opinion on the coach's verdict."""

import pickle

from upcard.bots.forecast import forecasts
from upcard.bots.playouts import BATCH, Estimate, PlayOuts, play_out
from upcard.bots.race import score_counts
from upcard.coach.judge import in_per_cent, move_view
from upcard.protocol.review import Interval, PlayedOut, PlayOut
from upcard.rules.knowledge import Knowledge
from upcard.rules.moves import Move

_DEALS = 1000


def go_on(known: Knowledge, moves: list[Move], earlier: bytes) -> tuple[PlayOut, bytes | None]:
    """The result after one more batch, and what to give as `earlier` for the next, if there is one.

    That is pickled here, since the node that hands it back does not load numpy.
    """
    if earlier:
        before, certain = pickle.loads(earlier)
        played: PlayOuts = before + play_out(known, moves, before.count // BATCH)
    else:
        certain = {move for move, forecast in forecasts(known).items() if forecast.win_chance in (0, 1)}
        played = play_out(known, moves, 0)
    by_score = score_counts(known)
    gap = _rounded(played.win_chance_gap(0, 1), 4) if by_score else _rounded(played.points_gap(0, 1), 2)
    # A verdict on the way would be one of ten tries at the same test.
    clear = played.count == _DEALS and not gap["low"] <= 0 <= gap["high"]
    so_far: PlayOut = {
        "done": played.count,
        "total": _DEALS,
        "by_score": by_score,
        "moves": [_played_out(played, place, move, move in certain) for place, move in enumerate(moves)],
        "gap": gap,
        "favours": int(gap["mean"] < 0) if clear else None,
    }
    return so_far, pickle.dumps((played, certain)) if played.count < _DEALS else None


def _played_out(played: PlayOuts, place: int, move: Move, certain: bool) -> PlayedOut:
    mean, low, high = chance = played.win_chance(place)
    if not certain:
        # No sample shows a result to be certain: one that never came up may still have 3 chances in so many.
        rare = 3 / played.count
        chance = Estimate(*map(_short_of_certain, (mean, min(low, 1 - rare), max(high, rare))))
    return {
        "move": move_view(move),
        "points": _rounded(played.points(place), 2),
        "win_chance": _rounded(chance, 4),
        "endings": in_per_cent(played.endings(place)),
    }


def _short_of_certain(chance: float) -> float:
    return min(max(chance, 0.0001), 0.9999)


def _rounded(estimate: Estimate, digits: int) -> Interval:
    mean, low, high = (round(each, digits) for each in estimate)
    return {"mean": mean, "low": low, "high": high}

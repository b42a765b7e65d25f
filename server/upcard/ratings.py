"""Ratings, by OpenSkill's Plackett-Luce model on a scale like Elo's, and what a game must be to earn them."""

from math import ceil
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from upcard.protocol.views import RatingNote, RatingView
from upcard.rules.game import Result
from upcard.rules.moves import Seat
from upcard.rules.settlement import by_seat
from upcard.rules.sheet import Sheet

SETTLED_GAMES = 10
OPEN_GAMES = 3  # this many count towards that against anyone, or a new server would never have a regular
REPEAT_WEIGHT = 0.7  # each recent game between a pair scales the next by this, so farming one opponent runs dry
FULL_HANDS = 3  # few honest games are shorter, and most that are given away are
CEILING = 1600.0  # the highest that short wins, and wins over provisional players, take a provisional rating
_LOST_SCORE = 50  # half of a rated game
_FIRST_MU, _FIRST_SIGMA = 1500.0, 200.0
# With this beta, settled players 200 points apart expect about 3 games in 4, as under Elo. Tau keeps ratings moving.
_MODEL = PlackettLuce(mu=_FIRST_MU, sigma=_FIRST_SIGMA, beta=125, tau=6)


class Rating(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    mu: float = _FIRST_MU
    sigma: float = _FIRST_SIGMA
    games: int = 0
    weight: float = 0  # games that count towards settling, with repeats counted for less

    @property
    def settled(self) -> bool:
        return self.weight >= SETTLED_GAMES

    @property
    def games_to_settle(self) -> int:
        return max(0, ceil(SETTLED_GAMES - self.weight))

    @property
    def value(self) -> int:
        return round(self.mu)

    def view(self) -> RatingView:
        return {"value": self.value, "provisional": not self.settled}


def rate(before: tuple[Rating, Rating], winner: Seat, repeats: int) -> tuple[Rating, Rating]:
    """Both ratings after a game between players who have lately met `repeats` times."""
    weight = REPEAT_WEIGHT**repeats
    old = before[winner], before[1 - winner]
    rated = _MODEL.rate([[_MODEL.rating(mu=rating.mu, sigma=rating.sigma)] for rating in old])
    won, lost = (
        Rating(
            rating.mu + (new.mu - rating.mu) * weight,
            rating.sigma + (new.sigma - rating.sigma) * weight,
            rating.games + 1,
            rating.weight + weight,
        )
        for rating, (new,) in zip(old, rated, strict=True)
    )
    return by_seat(winner, won, lost)


class Rated(NamedTuple):
    after: tuple[Rating, Rating]
    notes: tuple[RatingNote | None, RatingNote | None] = (None, None)  # why a seat had less than the model gives


def rate_as_earned(
    before: tuple[Rating, Rating], newcomers: tuple[bool, bool], sheet: Sheet, result: Result, repeats: int
) -> Rated:
    """The model's ratings, less what an accomplice could have given away. Anyone can make provisional players."""
    winner = result.winner
    assert winner is not None
    modelled, own, other = rate(before, winner, repeats), before[winner], before[1 - winner]
    won, lost = modelled[winner], modelled[1 - winner]
    note = shortfall(sheet, result) or (None if other.settled else "provisional")
    if note == "unearned" or (note and own.settled) or _has_outgrown(own, other, newcomers[1 - winner]):
        won = _unmoved(own)
    elif note and won.mu > CEILING:
        won = replace(won, mu=max(own.mu, CEILING))
    else:
        note = None
    # Who had nothing to win has nothing to lose, unless they give the game up.
    if _has_outgrown(other, own, newcomers[winner]) and result.reason == "score":
        return Rated(by_seat(winner, won, _unmoved(other)), by_seat(winner, note, "provisional"))
    return Rated(by_seat(winner, won, lost), by_seat(winner, note, None))


def shortfall(sheet: Sheet, result: Result) -> RatingNote | None:
    """Why a win is less than a full one. A game that was given up is `unearned` unless it was being lost."""
    assert result.winner is not None
    own, other = sheet.scores[result.winner], sheet.scores[1 - result.winner]
    short = sum(sheet.hands_won) < FULL_HANDS
    if own <= other or (short and own < _LOST_SCORE):
        return "unearned"
    return "short" if short else None


def _has_outgrown(own: Rating, other: Rating, is_newcomer: bool) -> bool:
    """Whether beating the other earns nothing. Late in settling, too few games are left to wash out a lift."""
    return not other.settled and (own.settled or (is_newcomer and own.weight > OPEN_GAMES))


def _unmoved(rating: Rating) -> Rating:
    return replace(rating, games=rating.games + 1)

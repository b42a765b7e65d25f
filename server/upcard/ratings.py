"""Ratings, by OpenSkill's Plackett-Luce model on a scale like Elo's."""

from msgspec import Struct
from openskill.models import PlackettLuce

from upcard.protocol.views import RatingView
from upcard.rules.moves import Seat
from upcard.rules.settlement import by_seat

SETTLED_GAMES = 10
REPEAT_WEIGHT = 0.7  # each recent game between a pair scales the next by this, so farming one opponent runs dry
_FIRST_MU, _FIRST_SIGMA = 1500.0, 200.0
# With this beta, settled players 200 points apart expect about 3 games in 4, as under Elo. Tau keeps ratings moving.
_MODEL = PlackettLuce(mu=_FIRST_MU, sigma=_FIRST_SIGMA, beta=125, tau=6)


class Rating(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    mu: float = _FIRST_MU
    sigma: float = _FIRST_SIGMA
    games: int = 0
    weight: float = 0  # games, with repeats counted for less

    @property
    def settled(self) -> bool:
        return self.weight >= SETTLED_GAMES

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

"""Who can reach the leaderboard, in the seeded simulation and case by case."""

from itertools import islice
from statistics import correlation

import pytest

from bench.ratings import Site, club, farm, honest, lifted, throws
from upcard.players.stats import DAY
from upcard.ratings import CEILING, Rating, rate, rate_as_earned
from upcard.rules.game import Result
from upcard.rules.house import CLASSIC
from upcard.rules.sheet import enter, new_sheet

GAMES = 12
THROWS = throws(GAMES)
NEW, SETTLED = Rating(), Rating(1700, 90, 20, 20)


@pytest.mark.parametrize("way", THROWS)
def test_fresh_guests_lift_nobody_even_after_playing_each_other(way):
    site = Site(1)
    guests = farm(site, THROWS[way], rounds=12)
    assert not site.listed()
    new = lifted(site, site.join(), guests, THROWS[way])
    assert not new.settled and new.mu <= (1500 if "deal" in way or "time" in way else CEILING)
    assert not lifted(site, site.join(Rating(1500, 90, 9, 9)), guests, THROWS[way]).settled
    assert lifted(site, site.join(Rating(1400, 90, 20, 20)), guests, THROWS[way]).mu == 1400


@pytest.mark.parametrize("way", list(THROWS)[:-1])
def test_thrown_games_settle_nobody_however_old_the_guests(way):
    site = Site(1)
    guests = farm(site, honest(GAMES), guests=30, rounds=5)
    site.now = 30 * DAY
    before = [site.rating(guest).mu for guest in guests]
    assert lifted(site, site.join(), guests, THROWS[way]).games_to_settle == 10
    assert all(site.rating(guest).mu < old for guest, old in zip(guests, before, strict=True))


def test_a_weekly_club_of_60_fills_a_new_leaderboard_by_its_fourth_evening_in_order_of_skill():
    site = Site(1)
    evenings = club(site, honest(GAMES), 60, 7, 4)
    sizes = [len(site.listed()) for _ in islice(evenings, 15)]
    assert sizes[0] == 0 and sizes[3] >= 50
    assert correlation(list(site.skills.values()), [site.rating(name).mu for name in site.skills]) > 0.8


@pytest.mark.parametrize(
    ("winner", "loser", "hands", "reason", "gain", "loss", "notes"),
    [
        (NEW, NEW, [40, -20, 70], "score", "full", "full", (None, None)),
        (SETTLED, SETTLED, [40, 30, 35], "score", "full", "full", (None, None)),
        (SETTLED, SETTLED, [30, -5, 20], "resign", "full", "full", (None, None)),
        (SETTLED, SETTLED, [30, -5, 20], "left", "full", "full", (None, None)),
        (NEW, NEW, [40, 30], "resign", "full", "full", (None, None)),
        (NEW, NEW, [40, 9], "resign", "none", "full", ("unearned", None)),
        (SETTLED, SETTLED, [], "timeout", "none", "full", ("unearned", None)),
        (SETTLED, SETTLED, [55, -30, -30], "resign", "none", "full", ("unearned", None)),
        (SETTLED, SETTLED, [60, 60], "score", "none", "full", ("short", None)),
        (SETTLED, NEW, [40, -20, 70], "score", "none", "full", ("provisional", None)),
        (NEW, SETTLED, [40, -20, 70], "score", "full", "none", (None, "provisional")),
        (NEW, SETTLED, [], "resign", "none", "full", ("unearned", None)),
        (Rating(1590), NEW, [40, -20, 70], "score", "ceiling", "full", ("provisional", None)),
        (Rating(1698), NEW, [40, -20, 70], "score", "none", "full", ("provisional", None)),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_what_a_game_is_worth(winner, loser, hands, reason, gain, loss, notes, seat):
    """`hands` are the winner's points, or below zero, the loser's."""
    sheet, order = new_sheet(CLASSIC), -1 if seat else 1
    for points in hands:
        sheet = enter(sheet, "knock", seat if points > 0 else 1 - seat, abs(points), CLASSIC)
    rated = rate_as_earned((winner, loser)[::order], sheet, Result(seat, reason, (0, 0)), 0)
    (won, lost), full = rated.after[::order], rate((winner, loser), 0, 0)
    assert won.mu == {"full": full[0].mu, "none": winner.mu, "ceiling": CEILING}[gain]
    assert lost.mu == {"full": full[1].mu, "none": loser.mu}[loss]
    assert (rated.notes[::order], won.games, lost.games) == (notes, winner.games + 1, loser.games + 1)

"""Who can reach the leaderboard, in the seeded simulation and case by case."""

from itertools import islice
from random import Random
from statistics import correlation

import pytest
from msgspec.structs import replace

from bench.ratings import Site, club, farm, honest, lifted, throws
from upcard.players.stats import DAY, repeats
from upcard.ratings import CEILING, Rated, Rating, rate
from upcard.rooms.room import Occupant, Room, earned_terms
from upcard.rules.game import Result
from upcard.rules.house import CLASSIC
from upcard.rules.sheet import enter, new_sheet

GAMES = 12
THROWS = throws(GAMES)
NEW, SETTLED = Rating(), Rating(1700, 90, 20, 20)
OPENED, SETTLING = Rating(1400, 160, 3, 3), Rating(1400, 140, 4, 4)  # the first is still a newcomer, and the second not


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


def test_games_against_new_guests_do_not_hide_how_often_a_guest_has_met_a_regular():
    site = Site(1)
    regular, guest = site.join(SETTLED), site.join()
    for _ in range(8):
        for _ in range(3):
            site.beat(guest, regular, honest(GAMES))
        for player in (regular, guest):
            lifted(site, player, [site.join() for _ in range(50)], THROWS["Resign just after the deal"])
    assert repeats(site.players[guest], site.players[regular], site.now) == 24
    assert site.listed() == [regular]

    site.now = 7 * DAY
    site.beat(guest, newcomer := site.join(), honest(GAMES))
    assert site.players[guest].met == ((newcomer, site.now),)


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
        (OPENED, NEW, [40, -20, 70], "score", "full", "full", (None, None)),
        (SETTLING, SETTLING, [40, -20, 70], "score", "full", "full", (None, None)),
        (SETTLING, OPENED, [40, -20, 70], "score", "none", "full", ("provisional", None)),
        (SETTLING, NEW, [60], "resign", "none", "full", ("short", None)),
        (NEW, SETTLING, [40, -20, 70], "score", "full", "none", (None, "provisional")),
        (NEW, SETTLING, [40, -20, 30], "resign", "full", "full", (None, None)),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_what_a_game_is_worth(winner, loser, hands, reason, gain, loss, notes, seat):
    """`hands` are the winner's points, or below zero, the loser's."""
    sheet, order = new_sheet(CLASSIC), -1 if seat else 1
    for points in hands:
        sheet = enter(sheet, "knock", seat if points > 0 else 1 - seat, abs(points), CLASSIC)
    before = (winner, loser)[::order]
    game = replace(THROWS["Resign just after the deal"](Random(0)), sheet=sheet, result=Result(seat, reason, (0, 0)))
    seats = tuple(Occupant("", "", rating=rating) for rating in before)
    terms = earned_terms(*(rating in (NEW, OPENED) for rating in before))
    room = Room("lobby", seats, game, 0, 0, game_version=terms, repeats=0)
    rated = Rated(room.rating_change()[0], room.rating_notes())
    (won, lost), full = rated.after[::order], rate((winner, loser), 0, 0)
    assert won.mu == {"full": full[0].mu, "none": winner.mu, "ceiling": CEILING}[gain]
    assert lost.mu == {"full": full[1].mu, "none": loser.mu}[loss]
    assert (rated.notes[::order], won.games, lost.games) == (notes, winner.games + 1, loser.games + 1)

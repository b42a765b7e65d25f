import random

from upcard.lobby.pairing import Ticket, pair

NOW = 1_000_000


def ticket(player, rating=1500, waited=0, **fields):
    return Ticket(player, "rated", rating, NOW - round(waited * 1000), **fields)


def paired(*tickets):
    return sorted("".join(sorted(each.player for each in both)) for both in pair(tickets, NOW))


def test_equals_are_paired_at_once():
    assert paired(ticket("a"), ticket("b")) == ["ab"]
    assert paired(ticket("a")) == paired() == paired(ticket("a"), ticket("a")) == []


def test_close_ratings_are_preferred():
    assert paired(ticket("a", 1500), ticket("b", 1560), ticket("c", 1570)) == ["bc"]


def test_the_window_widens_with_the_wait_and_takes_anyone_after_30_seconds():
    def wait_needed(gap):
        return next(wait for wait in range(60) if paired(ticket("a", 1000, wait), ticket("b", 1000 + gap)))

    waits = [wait_needed(gap) for gap in (0, 150, 300, 450, 1500)]
    assert waits == sorted(set(waits)) and (waits[0], waits[-1]) == (0, 30)


def test_whoever_has_waited_30_seconds_or_was_stood_up_is_served_first():
    assert "a" in paired(ticket("a", 2400, 30), ticket("b"), ticket("c"))[0]
    assert "a" in paired(ticket("a", 2400, first=True), ticket("b", waited=40), ticket("c", waited=40))[0]


def test_a_new_opponent_is_preferred_but_two_alone_meet_again():
    a, b = ticket("a", waited=6, last_opponent="b"), ticket("b", waited=6, last_opponent="a")
    assert paired(a, b) == ["ab"]
    assert "c" in paired(a, b, ticket("c", 1600))[0]
    assert paired(a, ticket("b", last_opponent="a")) == []


def test_a_block_holds_both_ways_however_long_the_wait_and_hides_nobody_else():
    assert paired(ticket("a", waited=999, blocked=("b",)), ticket("b", waited=999)) == []
    crowd = [ticket(name, 1501, blocked=tuple("abcdefghijk")) for name in "bcdefghijk"]
    assert paired(ticket("a", 1500, 99), *crowd, ticket("z", 2000)) == ["az"]


def test_random_pools_pair_each_once_and_leave_no_two_who_would_take_anyone():
    rng = random.Random(5)
    for _ in range(200):
        names = [str(number) for number in range(rng.randrange(40))]
        tickets = [
            ticket(name, rng.randrange(900, 2100), rng.uniform(0, 45), blocked=tuple(rng.choices(names, k=3)))
            for name in names
        ]
        pairs = pair(tickets, NOW)
        assert pairs == pair(rng.sample(tickets, len(tickets)), NOW)
        taken = [each for both in pairs for each in both]
        assert len(set(taken)) == len(taken)
        assert not any(a.player in b.blocked or b.player in a.blocked for a, b in pairs)
        left = [each for each in tickets if each not in taken]
        for a in (each for each in left if NOW - each.since >= 30_000):
            assert all(b is a or a.player in b.blocked or b.player in a.blocked for b in left)

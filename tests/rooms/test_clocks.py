"""Clocks as pure steps, with the time as an argument."""

import random

import pytest
from msgspec.structs import replace

from tests.support.positions import GIN, JUNK
from upcard.protocol.refusals import Refusal
from upcard.rooms.room import Occupant
from upcard.rooms.steps.clocks import new_clock, with_credit
from upcard.rooms.steps.playing import claim, make_move, time_out
from upcard.rooms.steps.presence import Leases, with_presence
from upcard.rooms.steps.seating import bot_occupant, open_room
from upcard.rooms.steps.timing import Timing, clock_due
from upcard.rooms.view import view_of
from upcard.rules.cards import mask_of, parse_card
from upcard.rules.deal import Deal, RandomDeals
from upcard.rules.house import CLASSIC
from upcard.rules.melds import deadwood, deadwood_by_discard
from upcard.rules.moves import Move, plays_in
from upcard.timestamp import Timestamp

TIMING = Timing()
DEALS = RandomDeals(random.Random(0).randbytes)


def at(seconds):
    return Timestamp(round(seconds * 1000), 0)


def present(room, players, seconds):
    return with_presence(room, players, Leases("node", {"node"}, 0), at(seconds).ms)


def move(room, seat, seconds, kind, card=None):
    return make_move(room, seat, Move(kind, card), at(seconds), TIMING, DEALS)


def waiting(kind="lobby", second=None):
    room = open_room(
        "r", kind, (Occupant("a", "A"), second or Occupant("b", "B")), CLASSIC, at(0), DEALS, new_clock(30, 90, 20_000)
    )
    coming = Deal(random.Random(1).randbytes(32), dealer=1, entropy=room.game.coming.entropy)
    return replace(room, game=replace(room.game, coming=coming))


def dealt():
    """Dealt at 0 s, with seat 0 to play."""
    return move(move(present(waiting(), "ab", 0), 0, 0, "ready"), 1, 0, "ready")


def whole_turn(room, seat, seconds):
    room = move(room, seat, seconds - 1, "draw_stock" if room.game.hand.step == "draw" else "draw_discard")
    hand = room.game.hand
    return move(room, seat, seconds, "discard", next(iter(deadwood_by_discard(hand.hands[seat], hand.taken))))


def plays(room):
    return plays_in(room.game.hand.log)


def lapse(room):
    return time_out(room, Timestamp(clock_due(room), 0), TIMING, DEALS)


def test_a_draw_and_its_discard_share_a_turn_and_then_the_reserve():
    room = dealt()
    assert clock_due(room) == clock_due(move(room, 0, 25, "draw_discard")) == 120_000
    clock = view_of(room, 1, at(42), TIMING)["clock"]
    assert (clock["left_ms"], clock["reserve_ms"]) == (0, [78_000, 90_000])
    room = whole_turn(whole_turn(room, 0, 50), 1, 60)
    assert (room.clock.reserves, clock_due(room)) == ((70_000, 90_000), 160_000)


def test_nothing_happens_early():
    room = dealt()
    assert time_out(room, at(119.999), TIMING, DEALS) is room


def test_a_lapsed_turn_is_finished_plainly():
    room = lapse(dealt())
    assert [(play.seat, play.kind) for play in plays(room)] == [(0, "pass")]
    room = move(room, 1, 121, "pass")
    eleven = room.game.hand.hands[0] | 1 << room.game.hand.stock[0]
    room = lapse(room)
    assert [play.kind for play in plays(room)[2:]] == ["draw_stock", "discard"]
    assert deadwood(room.game.hand.hands[0]) == min(deadwood_by_discard(eleven).values())
    assert (room.clock.lapses, room.clock.reserves) == ((2, 0), (0, 90_000))


def test_three_lapses_in_a_row_lose_and_a_turn_played_starts_the_count_again():
    twice = whole_turn(lapse(whole_turn(lapse(dealt()), 1, 125)), 1, 160)
    result = lapse(twice).game.result
    assert (result.winner, result.reason) == (1, "timeout")
    assert lapse(whole_turn(whole_turn(twice, 0, 165), 1, 170)).clock.lapses == (1, 0)


def holding_gin():
    room = dealt()
    hands = tuple(mask_of(map(parse_card, cards.split())) for cards in (GIN, JUNK))
    return replace(room, game=replace(room.game, hand=replace(room.game.hand, hands=hands, step="discard")))


def test_the_clock_never_knocks():
    assert plays(lapse(holding_gin()))[-1].kind == "discard"


def test_the_timer_that_a_knock_beat_does_nothing_in_this_hand_or_the_next():
    knocked = move(holding_gin(), 0, 119.9, "knock", parse_card("3h"))
    assert time_out(knocked, at(120), TIMING, DEALS) is knocked
    next_hand = move(move(knocked, 0, 119.95, "ready"), 1, 119.96, "ready")
    assert next_hand.game.hand_number == 2 and time_out(next_hand, at(120.3), TIMING, DEALS) is next_hand


def test_the_pause_ends_in_a_deal_and_one_ready_does_not_prolong_it():
    paused = move(holding_gin(), 0, 10, "knock", parse_card("3h"))
    room = make_move(paused, 1, Move("ready", entropy="ab"), at(35), TIMING, DEALS)
    assert clock_due(room) == 40_000
    assert lapse(room).game.deal.entropy == ("", "ab")


def test_a_game_that_someone_never_came_to_is_void_and_one_with_both_there_is_dealt():
    assert lapse(present(waiting(), "a", 1)).game.result.reason == "void"
    assert lapse(present(waiting(), "ab", 1)).game.phase == "upcard"


def test_a_held_game_is_not_void_if_its_player_came_by_a_node_of_the_first_release():
    held = move(move(present(waiting(), "a", 0), 0, 0, "ready"), 1, 0, "ready")
    assert time_out(held, at(20), TIMING, DEALS).game.result.reason == "void"
    came = replace(held, seats=present(held, "ab", 5).seats)
    assert clock_due(time_out(came, at(20), TIMING, DEALS)) == 140_000


def test_a_bot_has_no_clock():
    room = move(move(waiting("bot", bot_occupant("easy")), 0, 0, "ready"), 0, 1, "pass")
    assert room.game.hand.turn == 1 and clock_due(room) is None


def test_the_win_can_be_claimed_after_a_minutes_absence_unless_they_are_back():
    away = present(dealt(), "a", 10)
    assert TIMING.due(away) == 70_000 and view_of(away, 0, at(30), TIMING)["claim_in_ms"] == 40_000
    for room, seconds in ((away, 69), (present(away, "ab", 80), 81), (replace(away, kind="friend"), 999)):
        assert "claim" not in view_of(room, 0, at(seconds), TIMING)["legal"]
        with pytest.raises(Refusal, match="away for 60 seconds"):
            claim(room, 0, at(seconds), TIMING, DEALS)
    result = claim(away, 0, at(70), TIMING, DEALS).game.result
    assert (result.winner, result.reason) == (0, "left")


def test_an_outage_excuses_a_player_until_they_move_but_not_one_who_had_left_before_it():
    room = with_credit(present(dealt(), "a", 1), Timestamp(2000, 0, credit=5000))
    assert [occupant.cut_off for occupant in room.seats] == [True, False]
    assert present(room, "", 3).occupant(0).cut_off
    assert not present(move(room, 0, 3, "pass"), "", 4).occupant(0).cut_off


def unheard(room, began, ended, node="node"):
    return with_credit(room, Timestamp(ended * 1000, 0, silences={node: (began * 1000, ended * 1000)}))


def apart(room):
    """Seat 0 is on `node`, and seat 1 on `other`."""
    return with_presence(present(room, "a", 0), "b", Leases("other", {"node", "other"}, 0), 0)


def test_time_in_which_a_players_node_was_unheard_is_given_back_once():
    room = apart(dealt())
    early = unheard(room, 10, 12)
    assert clock_due(early) == 122_000 and unheard(early, 10, 12) is early
    assert clock_due(unheard(early, 10, 14)) == clock_due(unheard(room, 10, 14)) == 124_000
    assert [occupant.cut_off for occupant in early.seats] == [True, False]
    assert clock_due(unheard(dealt(), 10, 14)) == 124_000, "it is not doubled when both are on that node"


def test_only_silence_during_their_own_turn_and_on_all_their_nodes_is_given_back():
    room = apart(dealt())
    assert unheard(room, 10, 14, "other") is room
    assert clock_due(unheard(move(room, 0, 13, "pass"), 10, 14, "other")) == 134_000
    two_tabs = with_presence(room, "ab", Leases("other", {"node", "other"}, 0), 0)
    assert unheard(two_tabs, 10, 14) is two_tabs


def test_the_wait_for_the_first_deal_is_longer_by_either_players_silence():
    for node in ("node", "other"):
        assert clock_due(unheard(apart(waiting()), 10, 14, node)) == 24_000


def test_a_player_whose_node_has_died_gets_the_rest_of_that_time_and_more_to_reconnect():
    def found_dead(room):
        return with_presence(room, "b", Leases("other", {"other"}, 15_000), 15_000)

    room = apart(dealt())
    for gone in (found_dead(room), found_dead(unheard(room, 10, 13))):
        assert clock_due(gone) == 130_000 and found_dead(gone) is gone
        assert gone.occupant(0).cut_off and TIMING.claim_due(gone, 0) == 75_000
    assert clock_due(found_dead(apart(move(dealt(), 0, 0, "pass")))) == 120_000, "it is not their turn"
    assert clock_due(present(dealt(), "b", 15)) == 120_000, "they left by themselves"


def test_a_player_who_has_not_seen_the_pause_is_not_told_of_it_twice():
    paused = move(present(replace(holding_gin(), kind="friend"), "a", 1), 0, 10, "knock", parse_card("3h"))
    assert paused.reminder.seat == 1
    assert move(replace(paused, reminder=None), 0, 12, "ready").reminder is None

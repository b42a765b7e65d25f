"""The encoded view is the view, whatever the writer has kept from earlier moves."""

import random

from msgspec import json
from msgspec.structs import replace

from tests.support.client import choose
from upcard.ratings import Rating
from upcard.rooms.room import Occupant
from upcard.rooms.steps.clocks import new_clock
from upcard.rooms.steps.playing import make_move
from upcard.rooms.steps.seating import open_room, with_occupant
from upcard.rooms.steps.timing import Timing
from upcard.rooms.view import ViewWriter, view_of
from upcard.rules.cards import BY_NAME
from upcard.rules.deal import RandomDeals
from upcard.rules.house import house_rules
from upcard.rules.moves import Move
from upcard.timestamp import Timestamp


def test_through_a_rated_game_and_its_rematch():
    seeded, writer, timing, now = random.Random(0), ViewWriter(), Timing(), Timestamp(0, 0)
    deals = RandomDeals(seeded.randbytes)
    seats = Occupant("a", "Ann", rating=Rating()), Occupant("b", "Bo", rating=Rating())
    room = open_room("code", "lobby", seats, house_rules("classic", {"target": 50}), now, deals, new_clock(30, 90), 0)
    while room.game.number < 3:
        views = [view_of(room, seat, now, timing) for seat in (0, 1)]
        for seat in seeded.sample((0, 1), 2):  # what both are told is made from the first one's knowledge
            assert json.encode(writer.write(room, seat, now, timing)) == json.encode(views[seat])
        now = Timestamp(now.ms + 1000, now.unix + 1)
        if seeded.random() < 0.1:
            room = with_occupant(
                room, 0, replace(room.seats[0], name=str(now.ms), nodes=(("node", 0),) * (now.unix % 2))
            )
            continue
        moves = [{"kind": "rematch"} if "rematch" in view["legal"] else choose(view) for view in views]
        seat, move = next((seat, move) for seat, move in enumerate(moves) if move)
        move = Move(move["kind"], BY_NAME.get(move.get("card")))
        room = make_move(room, seat, move, now, timing, deals)

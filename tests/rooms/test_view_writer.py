"""The encoded view is the view, whatever the writer has kept from earlier moves."""

import random

from msgspec import json
from msgspec.structs import replace

from tests.support.client import choose
from upcard.moment import Moment
from upcard.ratings import Rating
from upcard.rooms.clocks import new_clock
from upcard.rooms.playing import make_move
from upcard.rooms.room import Sitter
from upcard.rooms.seating import open_room, with_sitter
from upcard.rooms.timing import Timing
from upcard.rooms.view import ViewWriter, view_of
from upcard.rules.cards import BY_NAME
from upcard.rules.house import house_rules
from upcard.rules.moves import Move


def test_through_a_rated_game_and_its_rematch():
    seeded, writer, timing, now = random.Random(0), ViewWriter(), Timing(), Moment(0, 0)
    seats = Sitter("a", "Ann", rating=Rating()), Sitter("b", "Bo", rating=Rating())
    room = open_room("code", "lobby", seats, house_rules("classic", {"target": 50}), now, new_clock(30, 90), 0)
    while room.game.number < 3:
        views = [view_of(room, seat, now, timing) for seat in (0, 1)]
        for seat, view in enumerate(views):
            assert json.encode(writer.write(room, seat, now, timing)) == json.encode(view)
        now = Moment(now.ms + 1000, now.unix + 1)
        if seeded.random() < 0.1:
            room = with_sitter(room, 0, replace(room.seats[0], name=str(now.ms), nodes=(("node", 0),) * (now.unix % 2)))
            continue
        moves = [{"kind": "rematch"} if "rematch" in view["legal"] else choose(view) for view in views]
        seat, move = next((seat, move) for seat, move in enumerate(moves) if move)
        move = Move(move["kind"], BY_NAME.get(move.get("card")))
        room = make_move(room, seat, move, now, timing, lambda: seeded.randbytes(32))

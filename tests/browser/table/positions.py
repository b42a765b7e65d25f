"""Positions, written straight to Redis as another node would write them."""

from msgspec.structs import replace
from redis import Redis

from tests.support import seeds
from tests.support.seeded_serve import SeededDeals
from upcard.rooms.storage import ROOMS
from upcard.rules.cards import NAMES, parse_card
from upcard.rules.deal import Deal
from upcard.rules.game import Game, play
from upcard.rules.hand import deal_hand
from upcard.rules.moves import Move
from upcard.rules.sheet import enter, new_sheet
from upcard.store.keys import Keys

WRITE_ID = 12

# Seat 0 has two melds and, after drawing the 3c, can knock with the 9h alone, at exactly 10.
KNOCK = {
    "mine": "5s 6s 7s Qc Qd Qh Ad 2h 4d 9h",
    "theirs": "8s 9s Jc Jd Jh 2c 7d Kh 6c Tc",
    "upcard": "8d",
    "stock": "3c",
}
# After drawing the Kh, the 3h or 7h is gin, and the 4h or 6h is a knock.
GIN = {
    "mine": "3h 4h 5h 6h 7h 9c 9d 9s Kc Kd",
    "theirs": "As 2s 3s Jc Jd 8h 2c 7d Qh 6c",
    "upcard": "8d",
    "stock": "Kh",
}
# Knocking with the 9d is undercut, unless the 5c is left loose.
SPREAD = {
    "mine": "2c 3c 4c 5c Kd Kh Ks Ad As 2h",
    "theirs": "6c 7c Qd Qh Qs Jd Jh Js Ah 2s",
    "upcard": "8d",
    "stock": "9d",
}
# After drawing the 5h, knocking with the Ts is undercut by seven lay-offs on three melds, under a spade upcard.
LAY_OFFS = {
    "mine": "3c 4c 5c 9d Td Jd Kh Ks Kc Ts",
    "theirs": "2c 6c 7c 7d 8d Qd Kd 2h Ah As",
    "upcard": "9s",
    "stock": "5h",
}
DRAW = "pass, pass"
DISCARD = "pass, pass, draw_stock"


def rig(server, code, change):
    """Replace a room's game by `change(game)`, and return its new version."""
    key = Keys(server.key_prefix).of("room", code)
    write_id = seeds.rng("write").randbytes(WRITE_ID)

    def write(pipe):
        old = pipe.get(key)
        room = ROOMS.decode(old[WRITE_ID:], key)
        new = write_id + ROOMS.encode(replace(room, game=change(room.game), version=room.version + 1))
        pipe.multi()
        pipe.set(key, new)
        pipe.execute_command("SPUBLISH", key, old[:WRITE_ID] + new)
        return room.version + 1

    with Redis.from_url(server.redis_url) as redis:
        return redis.transaction(write, key, value_from_callable=True)


def position(mine, theirs, upcard, stock="", plays="", stock_count=31, won=()):
    """A hand that seat 1 dealt. `stock` names its first cards, and `won` the (seat, points) of earlier hands."""
    named = [parse_card(card) for card in f"{mine} {theirs} {upcard} {stock}".split()]
    deck = bytes(named + [card for card in range(len(NAMES)) if card not in named])
    secret = seeds.rng("position").randbytes(32)

    def change(game):
        sheet = new_sheet(game.rules)
        for seat, points in won:
            sheet = enter(sheet, "gin" if points > 30 else "knock", seat, points, game.rules)
        hand = deal_hand(deck[: 21 + stock_count], 1, game.rules)
        deal = Deal(secret, 1, ("", ""))
        game = Game(game.room, game.rules, game.number, sheet, None, len(sheet.lines) + 1, deal, hand)
        for words in filter(None, plays.split(",")):
            kind, *card = words.split()
            game = play(game, game.hand.turn, Move(kind, *map(parse_card, card)), SeededDeals())
        return game

    return change

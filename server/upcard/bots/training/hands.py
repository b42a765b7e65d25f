"""Plays hands with finished weights, and notes how each position came to end."""

from typing import Annotated, Any

import numpy as np

from upcard.bots.kernels.features import look
from upcard.bots.kernels.jit import kernel
from upcard.bots.kernels.melds import deadwood
from upcard.bots.kernels.policy import weigh_discards, weigh_draws
from upcard.bots.kernels.search import settle
from upcard.bots.kernels.selfplay import choose_conditions, deal, near_best_discard, set_needs
from upcard.bots.kernels.structs import DECLINED, GIN, INPUTS, NO_CARD, NOBODY, STOCK_ONLY, Mind, Table, World
from upcard.bots.kernels.table import any_card, note_pass, note_turn, uniform

_ROWS = 1 << 15
_LONGEST_HAND = 60
_NEAR_THE_END = 0.4
# The coach is asked about bad moves too, so some hands are noted only from a random discard on.
_STRAYS = 0.15
# A hand's positions share one ending, so few are kept, but for those in which the seat could have knocked.
_KEPT = 0.25

_RESULT = [("seat", np.int64), ("winner", np.int64), ("kind", np.int64), ("margin", np.int64)]
_POSITION = np.dtype([*_RESULT, ("value", np.float64), ("inputs", np.float32, INPUTS)], align=True)
_DEAL = np.dtype([*_RESULT, ("limit", np.int64), ("gin", np.int64), ("undercut", np.int64)], align=True)
NOTES = np.dtype(
    [
        ("positions", _POSITION, (_ROWS,)),
        ("deals", _DEAL, (_ROWS,)),  # the seat is the non-dealer
        ("position_count", np.int64),
        ("deal_count", np.int64),
        ("hands", np.int64),
        ("gins", np.int64),
        ("big_gins", np.int64),
    ],
    align=True,
)
Notes = Annotated[Any, NOTES]


@kernel
def _note(notes: Notes, mind: Mind, seat: int, row: int, value: float) -> None:
    position = notes.positions[notes.position_count]
    position.seat, position.value = seat, value
    for index in range(INPUTS):
        position.inputs[index] = mind.described[row, index]
    notes.position_count += 1


@kernel
def _play(notes: Notes, mind: Mind, table: Table, world: World, seat: int, stray: int) -> int:
    """Play to an ending, noting positions from turn `stray` on. Gives the seat that knocked, or NOBODY."""
    world.winner = NOBODY
    for turn in range(_LONGEST_HAND):
        if table.stock <= 2:
            break
        hand = world.hands[seat]
        look(mind, table, seat, hand)
        takes = weigh_draws(mind, table, seat, hand, False)
        if not takes and turn > stray and uniform(mind) < _KEPT:
            _note(notes, mind, seat, DECLINED, mind.stock_value)
        if takes or table.stage >= STOCK_ONLY:
            drawn = table.top if takes else world.stock[table.stock - 1]
            weigh_discards(mind, table, seat, hand, drawn, turn == stray)
            card = any_card(mind, hand) if turn == stray else mind.card
            kept = (hand | 1 << drawn) & ~(1 << card)
            if mind.knocks and turn != stray:
                settle(table, world, seat, kept)
                world.hands[seat] = hand | 1 << drawn
                return seat
            if turn == stray or (turn > stray and (deadwood(kept) <= table.limit or uniform(mind) < _KEPT)):
                _note(notes, mind, seat, card, mind.discard_values[card])
            world.hands[seat] = kept
            note_turn(table, seat, takes, card)
        else:
            note_pass(table, seat)
        seat = 1 - seat
    return NOBODY


@kernel
def fill_notes(notes: Notes, mind: Mind, table: Table, world: World) -> None:
    notes.position_count = notes.deal_count = 0
    while max(notes.position_count, notes.deal_count) + 4 * _LONGEST_HAND < _ROWS:
        choose_conditions(mind, table)
        usual = uniform(mind) > _NEAR_THE_END
        if not usual:
            set_needs(table, 1 + int(uniform(mind) ** 3 * 110), 1 + int(uniform(mind) ** 3 * 110))
        deal(mind, table, world)
        start, first = notes.position_count, int(uniform(mind) * 2)
        stray = int(uniform(mind) * 16) if uniform(mind) < _STRAYS else -1
        knocker = _play(notes, mind, table, world, first, stray)
        notes.hands += 1
        if usual and stray < 0:
            hand = notes.deals[notes.deal_count]
            hand.seat, hand.winner, hand.kind, hand.margin = first, world.winner, world.kind, world.margin
            hand.limit, hand.gin, hand.undercut = table.limit, table.gin, table.undercut
            notes.deal_count += 1
            if knocker != NOBODY and world.kind == GIN:
                notes.gins += 1
                notes.big_gins += deadwood(world.hands[knocker]) == 0
        # A knock is then taken back, once or more, to learn what comes of waiting.
        while True:
            for row in range(start, notes.position_count):
                position = notes.positions[row]
                position.winner, position.kind, position.margin = world.winner, world.kind, world.margin
            if knocker == NOBODY or table.prompt[knocker] or world.kind == GIN or uniform(mind) < 0.4:
                break
            if notes.position_count + 2 * _LONGEST_HAND >= _ROWS:
                break
            start, card = notes.position_count, near_best_discard(mind, 1.0, NO_CARD)
            _note(notes, mind, knocker, card, mind.discard_values[card])
            note_turn(table, knocker, world.hands[knocker] >> table.top & 1 == 1, card)
            world.hands[knocker] &= ~(1 << card)
            knocker = _play(notes, mind, table, world, 1 - knocker, -1)

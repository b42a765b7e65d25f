"""Tries moves against imagined hidden cards, with the networks playing both seats."""

from typing import Annotated, Any

import numpy as np

from upcard.bots.kernels.belief import imagine_hand, unseen_cards
from upcard.bots.kernels.features import look
from upcard.bots.kernels.jit import kernel, lowest
from upcard.bots.kernels.melds import deadwood, defender_deadwood
from upcard.bots.kernels.policy import weigh_discards, weigh_draws
from upcard.bots.kernels.structs import NO_CARD, STOCK_ONLY, Mind, Table, World
from upcard.bots.kernels.table import copy_table, knock_points, note_pass, note_turn, uniform, worth

MOST_OPTIONS = 24
MOST_WORLDS = 256

# An option is the rest of a turn: the card drawn and the card parted with. With NO_CARD drawn, it declines the pile.
SEARCH = np.dtype(
    [
        ("drawn", np.int64, MOST_OPTIONS),
        ("card", np.int64, MOST_OPTIONS),
        ("knocks", np.int64, MOST_OPTIONS),
        ("options", np.int64),
        ("worlds", np.int64),
        ("turns", np.int64),  # to play after this one, before the networks' estimate stands in for the result
        ("cohesion", np.float64),
        ("results", np.float64, (MOST_OPTIONS, MOST_WORLDS)),
    ],
    align=True,
)
Search = Annotated[Any, SEARCH]


@kernel
def _imagine_world(mind: Mind, table: Table, world: World, seat: int, hand: int, drawn: int, cohesion: float) -> None:
    """Deal the unseen cards to the opponent and the stock. A card that the seat drew goes back on top."""
    from_stock = 0 if drawn in (NO_CARD, table.top) else 1 << drawn
    theirs = world.hands[1 - seat] = imagine_hand(mind, table, seat, hand, from_stock, cohesion)
    rest, size = unseen_cards(table, seat, hand) & ~theirs & ~from_stock, 0
    while rest:
        place = int(uniform(mind) * (size + 1))
        world.stock[size] = world.stock[place]
        world.stock[place] = lowest(rest)
        rest &= rest - 1
        size += 1
    world.stock[size] = drawn


@kernel
def play_on(mind: Mind, table: Table, world: World, me: int, seat: int, turns: int) -> float:
    """Play from the start of a seat's turn, and give the result to `me`. The last turn must be its own."""
    for turn in range(1, turns + 1):
        if table.stock <= 2:
            break
        hand = world.hands[seat]
        look(mind, table, seat, hand)
        takes = weigh_draws(mind, table, seat, hand, False)
        if turn == turns and seat == me:
            return float(max(mind.stock_value, mind.pile_value))
        if takes or table.stage >= STOCK_ONLY:
            drawn = table.top if takes else world.stock[table.stock - 1]
            value = mind.pile_value if takes else weigh_discards(mind, table, seat, hand, drawn, False)
            hand = world.hands[seat] = (hand | 1 << drawn) & ~(1 << mind.card)
            if mind.knocks and seat == me:
                return float(value)
            if mind.knocks:
                return -worth(
                    table, seat, knock_points(table, deadwood(hand), defender_deadwood(world.hands[me], hand))
                )
            note_turn(table, seat, takes, mind.card)
        else:
            note_pass(table, seat)
        seat = 1 - seat
    return 0.0


@kernel
def try_options(search: Search, mind: Mind, table: Table, trial: Table, world: World, seat: int, hand: int) -> None:
    """Fill `search.results`. Every option meets the same worlds, so that luck cancels between them."""
    other = 1 - seat
    for index in range(search.worlds):
        _imagine_world(mind, table, world, seat, hand, search.drawn[0], search.cohesion)
        theirs = world.hands[other]
        has_waited = table.turns[other] > 0 and deadwood(theirs) <= table.limit
        prompt = not has_waited and uniform(mind) < table.reputation[other]
        for option in range(search.options):
            copy_table(table, trial)
            trial.prompt[other] = prompt
            world.hands[seat], world.hands[other] = hand, theirs
            drawn, card = search.drawn[option], search.card[option]
            if drawn == NO_CARD and table.stage < STOCK_ONLY:
                note_pass(trial, seat)
                search.results[option, index] = play_on(mind, trial, world, seat, other, search.turns)
                continue
            knocks = search.knocks[option] == 1
            if drawn == NO_CARD:
                drawn = world.stock[table.stock - 1]
                look(mind, trial, seat, hand)
                weigh_discards(mind, trial, seat, hand, drawn, False)
                card, knocks = mind.card, mind.knocks
            kept = world.hands[seat] = (hand | 1 << drawn) & ~(1 << card)
            if knocks:
                result = worth(table, seat, knock_points(table, deadwood(kept), defender_deadwood(theirs, kept)))
            else:
                note_turn(trial, seat, drawn == table.top, card)
                result = play_on(mind, trial, world, seat, other, search.turns)
            search.results[option, index] = result

"""Tries moves against imagined hidden cards, with the networks playing both seats."""

from typing import Annotated, Any

import numpy as np

from upcard.bots.kernels.belief import imagine_hand, unseen_cards
from upcard.bots.kernels.features import look
from upcard.bots.kernels.jit import count, kernel, lowest
from upcard.bots.kernels.melds import deadwood, defender_deadwood
from upcard.bots.kernels.policy import weigh_discards, weigh_draws
from upcard.bots.kernels.structs import BIG_GIN, GIN, KNOCK, NO_CARD, NOBODY, STOCK_ONLY, UNDERCUT, Mind, Table, World
from upcard.bots.kernels.table import copy_table, knock_points, note_pass, note_turn, uniform, worth

MOST_OPTIONS = 24
MOST_WORLDS = 256

# An option is the rest of a turn: the card drawn and the card parted with. With NO_CARD drawn, it declines the pile,
# and with NO_CARD parted with, it declares big gin.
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
        # How each hand that was played to its end came out, as in WORLD.
        ("winners", np.int64, (MOST_OPTIONS, MOST_WORLDS)),
        ("kinds", np.int64, (MOST_OPTIONS, MOST_WORLDS)),
        ("margins", np.int64, (MOST_OPTIONS, MOST_WORLDS)),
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
def settle(table: Table, world: World, seat: int, kept: int) -> float:
    """End the hand with this seat's knock, or its big gin if it keeps eleven cards. Gives the worth of that to it."""
    left, defender = deadwood(kept), defender_deadwood(world.hands[1 - seat], kept)
    undercut = left > 0 and defender <= left
    world.winner, world.margin = seat ^ undercut, abs(defender - left)
    world.kind = UNDERCUT if undercut else KNOCK if left else GIN if count(kept) == 10 else BIG_GIN
    return worth(table, seat, knock_points(table, left, defender))


@kernel
def _knock(table: Table, world: World, seat: int, cards: int, card: int) -> float:
    return settle(table, world, seat, cards if table.big_gin and not deadwood(cards) else cards & ~(1 << card))


@kernel
def _last_chance(table: Table, world: World, seat: int) -> float:
    """Take the fiftieth card if it allows a knock: so late, only one with half the limit or less."""
    cards, least, choice = world.hands[seat] | 1 << table.top, table.limit // 2 + 1, NO_CARD
    rest = world.hands[seat]
    while rest:
        if deadwood(cards & ~(1 << lowest(rest))) < least:
            least, choice = deadwood(cards & ~(1 << lowest(rest))), lowest(rest)
        rest &= rest - 1
    return 0.0 if choice == NO_CARD else _knock(table, world, seat, cards, choice)


@kernel
def play_on(mind: Mind, table: Table, world: World, me: int, seat: int, turns: int) -> float:
    """Play from the start of a seat's turn, and give the result to `me`. The last turn must be its own."""
    for turn in range(1, turns + 1):
        if table.stock <= 2:
            return _last_chance(table, world, seat) * (1 if seat == me else -1) if table.fiftieth else 0.0
        hand = world.hands[seat]
        look(mind, table, seat, hand)
        takes = weigh_draws(mind, table, seat, hand, False)
        if turn == turns and seat == me:
            return float(max(mind.stock_value, mind.pile_value))
        if takes or table.stage >= STOCK_ONLY:
            drawn = table.top if takes else world.stock[table.stock - 1]
            value = mind.pile_value if takes else weigh_discards(mind, table, seat, hand, drawn, False)
            if mind.knocks:
                result = _knock(table, world, seat, hand | 1 << drawn, mind.card)
                return float(value) if seat == me else -result
            world.hands[seat] = (hand | 1 << drawn) & ~(1 << mind.card)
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
            world.hands[seat], world.hands[other], world.winner = hand, theirs, NOBODY
            drawn, card, knocks = search.drawn[option], search.card[option], search.knocks[option] == 1
            if drawn == NO_CARD and table.stage < STOCK_ONLY:
                note_pass(trial, seat)
            else:
                if drawn == NO_CARD:
                    drawn = world.stock[table.stock - 1]
                    look(mind, trial, seat, hand)
                    weigh_discards(mind, trial, seat, hand, drawn, False)
                    card, knocks = mind.card, mind.knocks
                    if table.big_gin and not deadwood(hand | 1 << drawn):
                        card = NO_CARD
                world.hands[seat] = hand | 1 << drawn if card == NO_CARD else (hand | 1 << drawn) & ~(1 << card)
                if not knocks:
                    note_turn(trial, seat, drawn == table.top, card)
            if knocks:
                search.results[option, index] = settle(table, world, seat, world.hands[seat])
            else:
                search.results[option, index] = play_on(mind, trial, world, seat, other, search.turns)
            search.winners[option, index], search.kinds[option, index] = world.winner, world.kind
            search.margins[option, index] = world.margin

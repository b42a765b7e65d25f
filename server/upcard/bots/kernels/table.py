"""How plays change the table, and what the end of a hand is worth."""

import numpy as np

from upcard.bots.kernels.jit import count, kernel, lowest
from upcard.bots.kernels.structs import FIRST_OFFER, MOST_POINTS, NO_CARD, OPEN_PLAY, STOCK_ONLY, Mind, Table
from upcard.rules.moves import PLAY_KINDS

_PASS, _DRAW_DISCARD, _DISCARD = (PLAY_KINDS.index(kind) for kind in ("pass", "draw_discard", "discard"))


@kernel
def uniform(mind: Mind) -> float:
    """The next number of the mind's own SplitMix64 sequence, from 0 to 1."""
    mind.random += np.uint64(0x9E3779B97F4A7C15)
    mixed = (mind.random ^ mind.random >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return float(mixed >> np.uint64(11)) / 2.0**53


@kernel
def any_card(mind: Mind, cards: int) -> int:
    for _ in range(int(uniform(mind) * count(cards))):
        cards &= cards - 1
    return lowest(cards)


@kernel
def start_hand(table: Table, upcard: int) -> None:
    table.pile, table.top, table.stock, table.stage = 1 << upcard, upcard, 31, FIRST_OFFER
    for seat in range(2):
        table.shown[seat] = table.threw[seat] = table.passed[seat] = table.turns[seat] = table.quiet[seat] = 0
        for age in range(3):
            table.recent[seat, age] = NO_CARD


@kernel
def copy_table(source: Table, copy: Table) -> None:
    copy.pile, copy.top, copy.stock, copy.stage = source.pile, source.top, source.stock, source.stage
    copy.limit, copy.gin, copy.undercut = source.limit, source.gin, source.undercut
    copy.big_gin, copy.fiftieth = source.big_gin, source.fiftieth
    for index in range(2 * MOST_POINTS + 1):
        copy.worths[index] = source.worths[index]
    for seat in range(2):
        copy.shown[seat], copy.threw[seat], copy.passed[seat] = (
            source.shown[seat],
            source.threw[seat],
            source.passed[seat],
        )
        copy.turns[seat], copy.quiet[seat] = source.turns[seat], source.quiet[seat]
        copy.prompt[seat], copy.reputation[seat] = source.prompt[seat], source.reputation[seat]
        for age in range(3):
            copy.recent[seat, age] = source.recent[seat, age]


@kernel
def note_pass(table: Table, seat: int) -> None:
    table.passed[seat] |= 1 << table.top
    table.stage += 1


@kernel
def note_turn(table: Table, seat: int, from_pile: bool, discard: int) -> None:
    if from_pile:
        table.shown[seat] |= 1 << table.top
        table.pile &= ~(1 << table.top)
        table.quiet[seat] = 0
    else:
        table.passed[seat] |= 1 << table.top
        table.stock -= 1
        table.quiet[seat] += 1
    table.shown[seat] &= ~(1 << discard)
    table.threw[seat] |= 1 << discard
    table.pile |= 1 << discard
    table.top, table.stage = discard, OPEN_PLAY
    table.recent[seat, 2] = table.recent[seat, 1]
    table.recent[seat, 1] = table.recent[seat, 0]
    table.recent[seat, 0] = discard
    table.turns[seat] += 1


@kernel
def replay(table: Table, upcard: int, log: bytes) -> None:
    """The table after the finished turns of a hand's log."""
    start_hand(table, upcard)
    from_pile = False
    for offset in range(0, len(log), 2):
        seat, kind = log[offset] & 1, log[offset] >> 1
        if kind == _PASS and table.stage < STOCK_ONLY:
            note_pass(table, seat)
        elif kind == _DISCARD:
            note_turn(table, seat, from_pile, log[offset + 1])
        from_pile = kind == _DRAW_DISCARD


@kernel
def knock_points(table: Table, knocker: int, defender: int) -> int:
    """The knocker's points, negative for an undercut, from the two deadwood counts."""
    if knocker == 0:
        return int(defender + table.gin)
    return int(defender - knocker - (table.undercut if defender <= knocker else 0))


@kernel
def worth(table: Table, seat: int, points: int) -> float:
    """What a result is worth to the seat: its points, or its effect on the game, scaled to be about as large."""
    sign = 1 - 2 * seat
    return float(sign * table.worths[MOST_POINTS + sign * points])

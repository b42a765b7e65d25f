"""Describes a position to the networks, in `mind.inputs`: first the table, then a hand of ten cards."""

from upcard.bots.kernels.belief import read_opponent
from upcard.bots.kernels.jit import count, kernel, lowest
from upcard.bots.kernels.melds import (
    VALUE,
    best_sets,
    in_runs,
    loose_cards,
    melders,
    neighbours,
    points,
    top_card,
    top_value,
)
from upcard.bots.kernels.structs import FIRST_OFFER, HELD, INPUTS, NO_CARD, SECOND_OFFER, SPARE, WANTED, Mind, Table
from upcard.bots.kernels.table import worth

# Where each group of inputs starts.
_MOMENT, _SHAPE, _LOOSE, _DRAWS = 24, 36, 53, 74
_LOOSE_DESCRIBED = 4
_STAKES = (4, 14, 30, 55)


@kernel
def look(mind: Mind, table: Table, seat: int, hand: int) -> None:
    """Take in the table at the start of a turn. Everything else in the turn builds on this."""
    read_opponent(mind, table, seat, hand)
    other, x = 1 - seat, mind.inputs
    spare = spare_points = certainty = 0.0
    for card in range(52):
        spare += mind.belief[SPARE, card]
        spare_points += mind.belief[SPARE, card] * VALUE[card]
        certainty += mind.belief[HELD, card] ** 2
    x[0] = table.limit / 10 - 1
    x[1] = table.gin / 25 - 1
    x[2] = table.undercut / 25 - 1
    x[3] = table.prompt[seat]
    x[4] = table.reputation[other]
    x[5] = table.turns[other] / 6 - 1
    x[6] = count(table.shown[other]) / 2
    x[7] = points(table.shown[other]) / 15
    x[8] = min(table.quiet[other], 6) / 4
    x[9] = spare / 3 - 1
    x[10] = spare_points / 20 - 1
    x[11] = 10 / (5 + spare_points)
    x[12] = certainty / 2 - 1.5
    for age in range(3):
        card = table.recent[other, age]
        x[13 + age] = 0 if card == NO_CARD else (10 - VALUE[card]) / 6
    for index in range(4):
        stake = _STAKES[index]
        x[16 + index] = (worth(table, seat, stake) - stake) / (15 + stake / 2)
        x[20 + index] = (worth(table, seat, -stake) + stake) / (15 + stake / 2)


@kernel
def _describe_second_draws(mind: Mind, table: Table, cards: int, chance: float) -> None:
    """Add what a second good card would do, after a first that came with this chance."""
    x = mind.inputs
    seconds = melders(cards) & mind.unseen
    while seconds:
        card = lowest(seconds)
        seconds &= seconds - 1
        loose = loose_cards(cards | 1 << card, True)
        both = chance * mind.live[card]
        if count(loose) <= 2:
            x[_DRAWS + 18] += both * 2
        else:
            loose &= ~(1 << top_card(loose))
            x[_DRAWS + 19] += both * (count(loose) == 2)
            x[_DRAWS + 20] += both * (points(loose) - top_value(loose) <= table.limit) / 2


@kernel
def _describe_draws(mind: Mind, table: Table, seat: int, hand: int, loose: int, shown: int, thrown: int) -> None:
    """What the next card may do for the hand. Also fills `mind.outs`: the live cards that meld each loose one."""
    x, plain = mind.inputs, mind.plain_by_value
    now, nine = points(loose), points(loose) - top_value(loose)
    per_card = 1 / max(table.stock, 6)
    for value in range(11):
        plain[value] = mind.live_by_value[value]
    outs, extensions = melders(hand) & mind.unseen, melders(hand & ~loose)
    watched, baited = neighbours(shown), neighbours(thrown)
    while outs:
        card = lowest(outs)
        outs &= outs - 1
        left = loose_cards(hand | 1 << card, True)
        if extensions >> card & 1:
            x[_DRAWS] += mind.belief[SPARE, card] * VALUE[card] / 4
        if left >> card & 1:
            continue
        live, spare, after = mind.live[card], mind.belief[SPARE, card], points(left) - top_value(left)
        chance, gain = live * per_card, now - after
        plain[VALUE[card]] -= live
        melded = loose & ~left
        x[_DRAWS + (1 if melded else 2)] += live / 3
        while melded:
            mind.outs[lowest(melded)] += live
            melded &= melded - 1
        x[_DRAWS + 3] += chance * gain / 3
        x[_DRAWS + 4] += chance * (after == 0) * 8
        x[_DRAWS + 5] += live * (after == 0) / 2
        x[_DRAWS + 6] += chance * (after <= table.limit) * 3
        x[_DRAWS + 7] += chance * (after <= 4) * 3
        x[_DRAWS + 8] += chance * (count(left) == 2) * 5
        x[_DRAWS + 9] += spare * gain / 15
        x[_DRAWS + 10] += spare * (after == 0) * 3
        x[_DRAWS + 11] += spare * (after <= table.limit) * 2
        x[_DRAWS + 12] += spare * VALUE[card] / 8
        x[_DRAWS + 13] += chance * gain * (watched >> card & 1) / 2
        x[_DRAWS + 14] += chance * gain * (baited >> card & 1) / 2
        if after and count(left) <= 5:
            _describe_second_draws(mind, table, hand | 1 << card, chance)
    for value in range(1, 11):
        after, chance = min(now, nine + value), plain[value] * per_card
        x[_DRAWS + 15] += chance * (now - after) / 3
        x[_DRAWS + 16] += chance * (after <= table.limit) * 2
        x[_DRAWS + 17] += chance * (after <= 4) * 2
    x[_DRAWS + 21] = count(extensions & table.shown[1 - seat])


@kernel
def _promise(mind: Mind, card: int) -> float:
    """How many melds the card could still make with two live cards."""
    live, rank = mind.live, card % 13
    down, up = live[card - 1] if rank > 0 else 0, live[card + 1] if rank < 12 else 0
    runs = down * up + (down * live[card - 2] if rank > 1 else 0) + (up * live[card + 2] if rank < 11 else 0)
    a, b, c = live[(card + 13) % 52], live[(card + 26) % 52], live[(card + 39) % 52]
    return float(runs + a * b + a * c + b * c)


@kernel
def _describe_loose(mind: Mind, loose: int) -> None:
    """The highest loose cards one by one, then all of them together."""
    x, totals = mind.inputs, _LOOSE + 4 * _LOOSE_DESCRIBED
    for place in range(count(loose)):
        card = top_card(loose)
        loose &= ~(1 << card)
        value, outs, promise, wanted = VALUE[card], mind.outs[card], _promise(mind, card), mind.belief[WANTED, card]
        if place < _LOOSE_DESCRIBED:
            at = _LOOSE + 4 * place
            x[at], x[at + 1], x[at + 2], x[at + 3] = value / 8, outs / 2, promise / 2, wanted * 2
        x[totals] += value / (1 + 3 * outs) / 15
        x[totals + 1] += (outs == 0) / 3
        x[totals + 2] += promise / 6
        x[totals + 3] += wanted * value / 6
        x[totals + 4] += wanted


@kernel
def describe(mind: Mind, table: Table, seat: int, hand: int, discard: int, from_pile: bool) -> None:
    """Describe the ten cards left after a discard or, given NO_CARD, those of a seat that declines the pile."""
    x = mind.inputs
    for index in range(_MOMENT, INPUTS):
        x[index] = 0
    sets = best_sets(hand, False)
    runs = in_runs(hand & ~sets)
    loose = hand & ~sets & ~runs
    shown = (table.shown[seat] | from_pile << table.top) & hand
    stock = table.stock - (discard != NO_CARD and not from_pile)
    offered = table.top if discard == NO_CARD and table.stage == FIRST_OFFER else discard

    x[_MOMENT] = stock / 12 - 1.5
    x[_MOMENT + 1] = 3 / stock
    x[_MOMENT + 2] = (stock % 2 - 0.5) * 8 / stock
    x[_MOMENT + 3] = discard == NO_CARD
    x[_MOMENT + 4] = discard == NO_CARD and table.stage <= SECOND_OFFER
    x[_MOMENT + 5] = count(shown) / 2
    x[_MOMENT + 6] = count(shown & loose)
    x[_MOMENT + 7] = from_pile
    if offered != NO_CARD:
        x[_MOMENT + 8] = mind.belief[WANTED, offered] * 4
        x[_MOMENT + 9] = mind.belief[WANTED, offered] * VALUE[offered] / 2
        x[_MOMENT + 10] = (10 - VALUE[offered]) / 6
        x[_MOMENT + 11] = max(0, 5 - VALUE[offered]) / 3

    now = points(loose)
    x[_SHAPE] = now / 20 - 1
    x[_SHAPE + 1] = min(now, 16) / 8 - 1
    x[_SHAPE + 2] = min(now, 6) / 3 - 2
    x[_SHAPE + 3] = now <= table.limit
    x[_SHAPE + 4] = min(max(now - top_value(loose) - table.limit, -8), 8) / 8
    x[_SHAPE + 5] = count(runs) / 5
    x[_SHAPE + 6] = count(sets) / 5
    x[_SHAPE + 7] = count(loose) / 4 - 1
    x[_SHAPE + 8 + min(count(loose), 8)] = 1

    rest = loose
    while rest:
        mind.outs[lowest(rest)] = 0
        rest &= rest - 1
    thrown = table.threw[seat] | (1 << discard if discard != NO_CARD else 0)
    _describe_draws(mind, table, seat, hand, loose, shown, thrown)
    _describe_loose(mind, loose)

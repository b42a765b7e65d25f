"""Plays hands against itself, or against a rival that does not learn, to make training samples."""

import math

from upcard.bots.kernels.features import describe, look
from upcard.bots.kernels.jit import kernel
from upcard.bots.kernels.melds import VALUE, deadwood, defender_deadwood
from upcard.bots.kernels.policy import weigh_discards, weigh_draws
from upcard.bots.kernels.samples import (
    MOST_BELIEFS_A_TURN,
    NO_SEAT,
    RETURN,
    ROWS,
    TWIN,
    Samples,
    back_up,
    claim_twin,
    note_beliefs,
    note_inputs,
    note_knock,
    note_play,
)
from upcard.bots.kernels.search import play_on
from upcard.bots.kernels.structs import (
    MOST_POINTS,
    NO_CARD,
    NO_VALUE,
    NOBODY,
    OPEN_PLAY,
    POINTS_UNIT,
    STOCK_ONLY,
    Mind,
    Table,
    World,
)
from upcard.bots.kernels.table import (
    any_card,
    copy_table,
    knock_points,
    note_pass,
    note_turn,
    start_hand,
    uniform,
    worth,
)

LONGEST_HAND = 60
# A twin is a move within about this many points of the best, or now and then any move, for the coach to price.
_TWIN_RANGE = 5.0
_WILD_TWINS = 0.06
_BLUNDERS = 0.003
# Sometimes a seat waits where it would knock, or it would never learn what comes of waiting.
_WAITS = 0.04


@kernel
def deal(mind: Mind, table: Table, world: World) -> None:
    for card in range(52):
        place = int(uniform(mind) * (card + 1))
        world.stock[card] = world.stock[place]
        world.stock[place] = card
    world.hands[0] = world.hands[1] = 0
    for place in range(32, 52):
        world.hands[place & 1] |= 1 << world.stock[place]
    start_hand(table, world.stock[31])


@kernel
def _rough_chance(first: float, second: float, points: int) -> float:
    """Seat 0's chance of the game after scoring `points`: a race between equals, with about 30 points a hand."""
    mine, theirs = first - max(points, 0), second + min(points, 0)
    if mine <= 0 or theirs <= 0:
        return 1.0 if mine <= 0 else 0.0
    return 1 / (1 + math.exp(0.29 * (mine - theirs) / math.sqrt(mine + theirs + 30)))


@kernel
def set_needs(table: Table, first: float, second: float) -> None:
    """Play to a score at which the seats are this far short of the target, or with zeros for points alone.

    The networks read only the shape of what results are worth, so a rough curve serves to teach them.
    """
    for points in range(-MOST_POINTS, MOST_POINTS + 1):
        table.worths[MOST_POINTS + points] = points
    if first > 0:
        now = _rough_chance(first, second, 0)
        scale = 60 / (_rough_chance(first, second, 30) - _rough_chance(first, second, -30))
        for points in range(-MOST_POINTS, MOST_POINTS + 1):
            table.worths[MOST_POINTS + points] = (_rough_chance(first, second, points) - now) * scale


@kernel
def choose_conditions(mind: Mind, table: Table) -> None:
    """House rules, a game score and an opponent's temper, with the common ones most often."""
    kind = uniform(mind)
    table.gin, table.undercut = (20, 10) if kind < 0.45 else (25, 25)
    if kind > 0.92:
        table.gin, table.undercut = int(uniform(mind) ** 2 * 101), int(uniform(mind) ** 2 * 101)
    table.limit = 10 if uniform(mind) < 0.85 else max(0, int(uniform(mind) * 13) - 3)
    if uniform(mind) < 0.3:
        set_needs(table, 0, 0)
    else:
        set_needs(table, 1 + int(uniform(mind) * 110), 1 + int(uniform(mind) * 110))
    table.prompt[0], table.reputation[0] = 0, uniform(mind) / 2
    table.reputation[1] = min(max(uniform(mind) * 3 - 1, 0), 1)
    table.prompt[1] = uniform(mind) < table.reputation[1]


@kernel
def near_best_discard(mind: Mind, noise: float, but: int) -> int:
    choice, most = NO_CARD, NO_VALUE
    for card in range(52):
        if mind.discard_values[card] > NO_VALUE and card != but:
            value = mind.discard_values[card] + noise * uniform(mind)
            if value > most:
                choice, most = card, value
    return choice


@kernel
def _describe_discard(mind: Mind, table: Table, seat: int, hand: int, drawn: int, card: int) -> None:
    mind.live_by_value[VALUE[drawn]] -= mind.live[drawn]
    mind.live[drawn] = 0
    mind.unseen &= ~(1 << drawn)
    describe(mind, table, seat, (hand | 1 << drawn) & ~(1 << card), card, drawn == table.top)


@kernel
def _twin_from_stock(samples: Samples, mind: Mind, table: Table, world: World, seat: int, hand: int, row: int) -> None:
    """Make drawing from the stock the twin of a row. The mind must have just looked at this table."""
    describe(mind, table, seat, hand, NO_CARD, False)
    note_inputs(samples, mind, row, TWIN)
    samples.twin_results[row] = weigh_discards(mind, table, seat, hand, world.stock[table.stock - 1], False)
    samples.has_twin[row] = 1


@kernel
def plain_turn(mind: Mind, table: Table, world: World, seat: int) -> float:
    """A turn with no exploring. If it ends in a knock, sets `world.winner` and gives the worth to the other seat."""
    world.winner = NOBODY
    return play_on(mind, table, world, 1 - seat, seat, 1)


@kernel
def _twin_by_discard(
    samples: Samples,
    mind: Mind,
    rival: Mind,
    table: Table,
    trial: Table,
    world: World,
    seat: int,
    drawn: int,
    card: int,
    row: int,
) -> None:
    """Make this discard the twin of a row, and keep where it leads as a twin for the seat's next turn."""
    hand, theirs = world.hands[seat], world.hands[1 - seat]
    _describe_discard(mind, table, seat, hand, drawn, card)
    note_inputs(samples, mind, row, TWIN)
    copy_table(table, trial)
    note_turn(trial, seat, drawn == table.top, card)
    kept = world.hands[seat] = (hand | 1 << drawn) & ~(1 << card)
    samples.has_twin[row], samples.twin_results[row] = 1, plain_turn(rival, trial, world, 1 - seat)
    if world.winner == NOBODY:
        samples.twin_results[row] = play_on(mind, trial, world, seat, seat, 1)
    if trial.turns[1 - seat] > table.turns[1 - seat] and trial.stock > 2:
        _twin_from_stock(samples, mind, trial, world, seat, kept, ROWS + seat)
    world.hands[seat], world.hands[1 - seat] = hand, theirs


@kernel
def play_hand(samples: Samples, mind: Mind, rival: Mind, frozen: int, table: Table, trial: Table, world: World) -> None:
    """The rival plays the `frozen` seat, which gives no samples. For self-play, pass the mind again and NO_SEAT."""
    deal(mind, table, world)
    start, seat = samples.plays, int(uniform(mind) * 2)
    result = expected = 0.0
    samples.has_twin[ROWS] = samples.has_twin[ROWS + 1] = 0
    for _ in range(LONGEST_HAND):
        if seat == frozen:
            result = -plain_turn(rival, table, world, seat)
            if world.winner != NOBODY or table.stock <= 2:
                break
            seat = 1 - seat
            continue
        hand, theirs, patient = world.hands[seat], world.hands[1 - seat], not table.prompt[seat]
        note_beliefs(samples, mind, table, seat, hand, theirs)
        look(mind, table, seat, hand)
        wild = uniform(mind) < _WILD_TWINS
        weigh_draws(mind, table, seat, hand, wild)
        best, lead = max(mind.stock_value, mind.pile_value), mind.pile_value - mind.stock_value
        takes = lead > samples.noise * (2 * uniform(mind) - 1)
        close = patient and table.stage == OPEN_PLAY and (wild or abs(lead) < _TWIN_RANGE) and not mind.knocks
        if not takes:
            pile_discard = mind.card
            describe(mind, table, seat, hand, NO_CARD, False)
            row = note_play(samples, mind, seat, mind.stock_value, best)
            claim_twin(samples, row, seat)
            if close:
                _twin_by_discard(samples, mind, rival, table, trial, world, seat, table.top, pile_discard, row)
                look(mind, table, seat, hand)
            if table.stage < STOCK_ONLY:
                note_pass(table, seat)
                seat = 1 - seat
                continue
        samples.has_twin[ROWS + seat] = 0

        drawn = table.top if takes else world.stock[table.stock - 1]
        value = weigh_discards(mind, table, seat, hand, drawn, False)
        best, cards = best if takes else value, hand | 1 << drawn
        left = deadwood(cards & ~(1 << mind.card))
        knocks = mind.knocks and not (patient and left > 0 and uniform(mind) < _WAITS)
        card = mind.card if knocks else near_best_discard(mind, samples.noise, NO_CARD)
        if not knocks and uniform(mind) < _BLUNDERS:
            weigh_discards(mind, table, seat, hand, drawn, True)
            card = any_card(mind, hand)
        other = any_card(mind, hand) if wild else near_best_discard(mind, _TWIN_RANGE, NO_CARD if knocks else card)
        kept = cards & ~(1 << card)
        _describe_discard(mind, table, seat, hand, drawn, card)
        if deadwood(kept) <= 10:
            note_knock(samples, mind, defender_deadwood(theirs, kept))
        if knocks:
            result, expected = worth(table, seat, knock_points(table, left, defender_deadwood(theirs, kept))), best
            if patient:
                # What waiting would have brought, as a row of its own.
                _describe_discard(mind, table, seat, hand, drawn, other)
                row = note_play(samples, mind, NO_SEAT, 0, 0)
                _twin_by_discard(samples, mind, rival, table, trial, world, seat, drawn, other, row)
                samples.play_targets[row, RETURN] = samples.twin_results[row] / POINTS_UNIT
            break
        row = note_play(samples, mind, seat, mind.discard_values[card], best)
        if takes and close:
            _twin_from_stock(samples, mind, table, world, seat, hand, row)
        elif patient and other != NO_CARD:
            _twin_by_discard(samples, mind, rival, table, trial, world, seat, drawn, other, row)
        world.hands[seat] = kept
        note_turn(table, seat, takes, card)
        if table.stock <= 2:
            break
        seat = 1 - seat
    # The knocker learns from the knock network's estimate, which is the same on average and far less noisy.
    back_up(samples, start, seat, expected)
    back_up(samples, start, 1 - seat, -result)


@kernel
def has_room(samples: Samples) -> bool:
    return bool(samples.beliefs + MOST_BELIEFS_A_TURN * LONGEST_HAND <= ROWS)


@kernel
def fill_samples(samples: Samples, mind: Mind, table: Table, trial: Table, world: World) -> None:
    samples.plays = samples.knocks = samples.beliefs = 0
    while has_room(samples):
        choose_conditions(mind, table)
        play_hand(samples, mind, mind, NO_SEAT, table, trial, world)
        samples.hands += 1

"""Paired `classic` games between two sets of weights, played inside numba.

Neither side has Expert's search or its endings network. Both play to the score by the rough curve of training.
"""

from time import process_time
from typing import Annotated, Any, NamedTuple

import numpy as np

from upcard.bots.kernels.jit import kernel
from upcard.bots.kernels.melds import deadwood
from upcard.bots.kernels.selfplay import LONGEST_HAND, deal, plain_turn, set_needs
from upcard.bots.kernels.structs import GIN, KNOCK, MIND, NOBODY, TABLE, UNDERCUT, WORLD, Mind, Table, World, blank
from upcard.rules.house import CLASSIC

TARGET, _LIMIT, _GIN, _UNDERCUT = CLASSIC.target, CLASSIC.knock_limit, CLASSIC.gin_bonus, CLASSIC.undercut_bonus
# As in `race` and `values`. Importing those would mark a server's kernels as compiled, even beside widened ones.
_SCORE_COUNTS_FROM = 50
_UNKNOWN_TEMPER = 0.5

_COUNTS = ("points", "discards", "pile_draws", "waits")
_TALLY = np.dtype([*((name, np.int64, 2) for name in _COUNTS), ("won_by", np.int64, (2, 3)), ("hands", np.int64)])
Tally = Annotated[Any, _TALLY]


class Player(NamedTuple):
    name: str
    mind: Mind
    expects: float = _UNKNOWN_TEMPER  # its chance that the opponent knocks at once


@kernel
def set_classic(table: Table, first: int, second: int) -> None:
    """The rules, and the stakes at this score."""
    table.limit, table.gin, table.undercut = _LIMIT, _GIN, _UNDERCUT
    table.prompt[0] = table.prompt[1] = 0
    counts = max(first, second) >= _SCORE_COUNTS_FROM
    set_needs(table, counts * (TARGET - first), counts * (TARGET - second))


@kernel
def _play_hand(tally: Tally, first: Mind, second: Mind, table: Table, world: World, seat: int) -> int:
    """The points of `world.winner`."""
    tally.hands += 1
    for _ in range(LONGEST_HAND):
        stock, turns = table.stock, table.turns[seat]
        plain_turn(second if seat else first, table, world, seat)
        if world.winner != NOBODY:
            tally.won_by[world.winner, world.kind] += 1
            return int(world.margin + table.gin * (world.kind == GIN) + table.undercut * (world.kind == UNDERCUT))
        if table.turns[seat] > turns:
            tally.discards[seat] += 1
            tally.pile_draws[seat] += table.stock == stock
            tally.waits[seat] += deadwood(world.hands[seat]) <= table.limit
        if table.stock <= 2:
            break
        seat = 1 - seat
    return 0


@kernel
def _play_game(tally: Tally, first: Mind, second: Mind, dice: Mind, table: Table, world: World, leader: int) -> bool:
    """Whether seat 0 won. The seat that leads a hand gets the same cards, whichever it is."""
    mine = theirs = 0
    while max(mine, theirs) < TARGET:
        set_classic(table, mine, theirs)
        deal(dice, table, world)
        if leader:
            world.hands[0], world.hands[1] = world.hands[1], world.hands[0]
        points = _play_hand(tally, first, second, table, world, leader)
        if world.winner != NOBODY:
            tally.points[world.winner] += points
            mine, theirs = mine + points * (world.winner == 0), theirs + points * (world.winner == 1)
            leader = 1 - world.winner
    return mine >= TARGET


def duel(first: Player, second: Player, games: int, seed: int) -> None:
    """Prints the first player's share of the games, with a 95% interval over pairs, and how each side played."""
    tally, dice, table, world, began = blank(_TALLY), blank(MIND), blank(TABLE), blank(WORLD), process_time()
    table["reputation"] = second.expects, first.expects
    wins = np.zeros((games // 2, 2))
    for pair, decks in enumerate(np.random.default_rng(seed).integers(1 << 63, size=len(wins))):
        for leader in (0, 1):
            dice["random"] = decks
            wins[pair, leader] = _play_game(tally, first.mind, second.mind, dice, table, world, leader)
    margin = 196 * wins.mean(axis=1).std(ddof=1) / len(wins) ** 0.5
    lead = (tally["points"][0] - tally["points"][1]) / tally["hands"]
    print(
        f"{first.name} against {second.name}: wins {wins.mean():.2%} ± {margin:.2f} of {wins.size:,} games"
        f" (seed {seed}), {lead:+.2f} points a hand, {process_time() - began:.0f} s of CPU"
    )
    for seat, player in enumerate((first, second)):
        print(f"  {player.name}: {_habits(tally, seat)}", flush=True)


def _habits(tally: Tally, seat: int) -> str:
    knocks, waits = tally["won_by"][seat, KNOCK] + tally["won_by"][1 - seat, UNDERCUT], tally["waits"][seat]
    by_knock, by_gin, by_undercut = tally["won_by"][seat] / tally["hands"]
    return (
        f"takes the pile on {tally['pile_draws'][seat] / tally['discards'][seat]:.1%} of turns,"
        f" waits on {waits / (waits + knocks):.1%} of the turns that leave it 1 to 10 deadwood,"
        f" wins {by_knock:.1%} of hands by a knock, {by_gin:.1%} by gin and {by_undercut:.1%} by an undercut"
    )

"""What each part of Expert adds: `python -m bench.bots.parts --help`.

Whole games are played inside numba, ten times as fast as in the arena, so Expert is here without its search. Every row
has the same deals, and the interval is that of its difference from the first row. That row has two parts that Expert
uses only near the end of a game, `exact-draw` and a rougher `score`. Against Hard neither gains anything
measurable: 0.0 ± 0.4 percentage points in 14,000 games (seed 102), and 0.2 ± 0.5 in 20,000 (seed 103).
"""

import argparse

import numba
import numpy as np

from upcard.bots import weights
from upcard.bots.kernels.features import look
from upcard.bots.kernels.melds import deadwood, defender_deadwood, melders, melds_well
from upcard.bots.kernels.policy import average_stock_draw, weigh_discards, weigh_draws
from upcard.bots.kernels.selfplay import deal, set_needs
from upcard.bots.kernels.structs import MIND, OPEN_PLAY, STOCK_ONLY, TABLE, WORLD, blank
from upcard.bots.kernels.table import knock_points, note_pass, note_turn, uniform
from upcard.bots.values import UNKNOWN_TEMPER
from upcard.cli.progress import progress_bar
from upcard.rules.house import PRESETS

ENDGAME = 25  # points from the target at which SCORE begins to play for the game
NETWORK, LEARNED_DRAW, EXACT_DRAW, LEARNED_KNOCK, SCORE = (1 << bit for bit in range(5))
EXPERT = NETWORK | LEARNED_DRAW | EXACT_DRAW | LEARNED_KNOCK | SCORE
PARTS = {
    "nothing": EXPERT,
    "reading": EXPERT,
    "knock": EXPERT & ~LEARNED_KNOCK,
    "draw": EXPERT & ~LEARNED_DRAW,
    "exact-draw": EXPERT & ~EXACT_DRAW,
    "score": EXPERT & ~SCORE,
    "training": EXPERT,
}
OPPONENTS = {"baseline": 0, "hard": NETWORK | LEARNED_DRAW | LEARNED_KNOCK}


@numba.njit
def takes_pile(parts, mind, table, seat, hand):
    if not parts:
        return table.stage != STOCK_ONLY and melders(hand) >> table.top & 1 == 1
    look(mind, table, seat, hand)
    if not parts & LEARNED_DRAW:
        return table.stage != STOCK_ONLY and melds_well(hand, table.top)
    takes = weigh_draws(mind, table, seat, hand, False)
    if parts & EXACT_DRAW and table.stage == OPEN_PLAY and abs(mind.pile_value - mind.stock_value) < 3:
        return mind.pile_value > average_stock_draw(mind, table, seat, hand)
    return takes


@numba.njit
def discards(parts, mind, dice, table, seat, hand, drawn):
    if parts:
        weigh_discards(mind, table, seat, hand, drawn, False)
        return mind.card, mind.knocks
    cards, least, choice = hand | 1 << drawn, 1e9, 0
    for card in range(52):
        if cards >> card & 1 and card != table.top:
            left = deadwood(cards & ~(1 << card)) + uniform(dice)
            if left < least:
                least, choice = left, card
    return choice, int(least) <= table.limit


@numba.njit
def play_hand(parts, minds, dice, table, world, scores, seat):
    """Seat 0's points."""
    for _ in range(80):
        hand, counts = world.hands[seat], 1 if parts[seat] & SCORE and max(scores[0], scores[1]) >= 100 - ENDGAME else 0
        set_needs(table, counts * (100.0 - scores[0]), counts * (100.0 - scores[1]))
        takes = takes_pile(parts[seat], minds[seat], table, seat, hand)
        if takes or table.stage >= STOCK_ONLY:
            drawn = table.top if takes else world.stock[table.stock - 1]
            card, knocks = discards(parts[seat], minds[seat], dice, table, seat, hand, drawn)
            hand = world.hands[seat] = (hand | 1 << drawn) & ~(1 << card)
            if knocks:
                points = knock_points(table, deadwood(hand), defender_deadwood(world.hands[1 - seat], hand))
                return points * (1 - 2 * seat)
            note_turn(table, seat, takes, card)
            if table.stock <= 2:
                break
        else:
            note_pass(table, seat)
        seat = 1 - seat
    return 0


@numba.njit
def play_game(parts, minds, dice, table, world, seed, number):
    """Whether seat 0 won, its net points, and the hands played."""
    scores, hands, first = np.zeros(2), 0, number & 1
    while max(scores[0], scores[1]) < 100:
        dice.random = np.uint64((seed * 1_000_003 + number // 2) * 1000 + hands) * np.uint64(0x2545F4914F6CDD1D)
        deal(dice, table, world)
        if first:
            world.hands[0], world.hands[1] = world.hands[1], world.hands[0]
        table.prompt[0] = not parts[0] & LEARNED_KNOCK
        points = play_hand(parts, minds, dice, table, world, scores, first)
        hands += 1
        if points:
            first = int(points > 0)
            scores[1 - first] += abs(points)
    return scores[0] >= 100, scores[0] - scores[1], hands


def mind_without(part):
    mind = weights.load("hard" if part == "training" else "expert")
    if part == "reading":
        # Every card gets the same, typical, answers.
        mind["belief_w2"], mind["belief_b2"][:3] = 0, (-1, 0.5, -1.7)
    return mind


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"to leave out in turn: {', '.join(list(PARTS)[1:])}")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--rules", choices=("classic", "online"), default="classic")
    parser.add_argument("--against", choices=OPPONENTS, default="baseline")
    options = parser.parse_args()
    dice, table, world, rules = blank(MIND), blank(TABLE), blank(WORLD), PRESETS[options.rules]
    table["limit"], table["gin"], table["undercut"] = rules.knock_limit, rules.gin_bonus, rules.undercut_bonus
    table["reputation"], whole = UNKNOWN_TEMPER, None
    for part in ["nothing", *options.parts] if options.parts else PARTS:
        players = (PARTS[part], OPPONENTS[options.against]), (mind_without(part), weights.load("hard"))
        games = []
        with progress_bar(part, options.games) as advance:
            for number in range(options.games // 2 * 2):
                games.append(play_game(*players, dice, table, world, options.seed, number))
                advance("")
        wins, points, hands = np.reshape(games, (-1, 2, 3)).mean(axis=1).T
        whole = wins if whole is None else whole
        change = 100 * (wins - whole)
        margin = 1.96 * change.std() / len(change) ** 0.5
        print(
            f"without {part:<11} wins {wins.mean():.1%} ({change.mean():+.1f} ± {margin:.1f}),"
            f" {points.sum() / hands.sum():+.2f} points a hand",
            flush=True,
        )


if __name__ == "__main__":
    main()

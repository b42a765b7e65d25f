"""What Expert's search adds: `python -m bench.bots.search_gain [HANDS] [SEED]`.

Too few games fit in an hour to show it, so this pairs single decisions. Wherever the search changes a discard, both
discards are played to the end against the opponent's true hand, with the same shuffles of the stock.
"""

import random
import sys

import numpy as np

from upcard.bots.evaluator import Evaluator
from upcard.bots.kernels.search import play_on
from upcard.bots.kernels.structs import TABLE, WORLD, blank
from upcard.bots.kernels.table import copy_table
from upcard.bots.levels import choose
from upcard.bots.values import UNKNOWN_TEMPER, mind_of
from upcard.cli.progress import progress_bar
from upcard.rules.hand import deal_hand, play_hand
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import knowledge_of

SHUFFLES = 24


def played_out(hand, move, stocks):
    seat, after = hand.turn, play_hand(hand, hand.turn, move, CLASSIC)
    table = Evaluator(knowledge_of(after, seat, CLASSIC), mind_of("expert"), UNKNOWN_TEMPER).table
    trial, world, total = blank(TABLE), blank(WORLD), 0
    for index, stock in enumerate(stocks):
        copy_table(table, trial)
        trial["prompt"][1 - seat] = index % 2
        world["hands"], world["stock"][: len(stock)] = after.hands, stock
        total += play_on(mind_of("expert"), trial, world, seat, 1 - seat, 60)
    return total / len(stocks)


def main(hands=2000, seed=100):
    rng, gains = random.Random(seed), []
    with progress_bar("Hands", hands) as advance:
        for _ in range(hands):
            hand = deal_hand(bytes(rng.sample(range(52), 52)), 0, CLASSIC)
            while not hand.settlement:
                known = knowledge_of(hand, hand.turn, CLASSIC)
                plain = choose("expert", known, effort=0)
                if plain.kind == "discard" and (searched := choose("expert", known)) != plain:
                    stocks = [rng.sample(hand.stock, len(hand.stock)) for _ in range(SHUFFLES)]
                    gains.append(played_out(hand, searched, stocks) - played_out(hand, plain, stocks))
                hand = play_hand(hand, hand.turn, plain, CLASSIC)
            advance("")
    gain, margin = sum(gains) / (2 * hands), 1.96 * np.std(gains) * len(gains) ** 0.5 / (2 * hands)
    print(f"The search changed {len(gains):,} discards, and gains a seat {gain:+.2f} ± {margin:.2f} points a hand.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Whether knocks near the end of a game are judged rightly: `python -m bench.bots.knocks [POSITIONS] [SEED]`.

In each position a knock short of gin is legal. The best knock is played out against whatever was chosen instead, or
against the best discard if it was itself chosen.
"""

import random
import sys
from collections import Counter
from functools import reduce
from itertools import count, islice
from operator import add

from upcard.bots.forecast import forecasts
from upcard.bots.levels import choose
from upcard.bots.playouts import play_out
from upcard.cli.progress import progress_bar
from upcard.rules.hand import deal_hand, play_hand
from upcard.rules.house import PRESETS
from upcard.rules.knowledge import knowledge_of
from upcard.rules.melds import deadwood_by_discard

BATCHES = 20
# A move is clearly better if it wins this much more often, and the 95% interval of that gap leaves out zero.
CLEARLY = 0.02


def positions(seed):
    """One from each hand, in which a player is within 25 of the target, and the other within 60."""
    for number in count():
        rng = random.Random(f"{seed} {number}")
        rules = PRESETS[rng.choice(("classic", "classic", "online", "modern", "oklahoma"))]
        scores = tuple(rules.target - need for need in rng.sample((rng.randint(1, 25), rng.randint(1, 60)), 2))
        hand, found = deal_hand(bytes(rng.sample(range(52), 52)), rng.randrange(2), rules), []
        while not hand.settlement:
            known = knowledge_of(hand, hand.turn, rules, scores)
            if "knock" in known.legal and min(deadwood_by_discard(known.hand, known.taken).values()):
                found.append(known)
            # Hard ignores the score, and so waits into later positions too.
            hand = play_hand(hand, hand.turn, choose("hard", known), rules)
        if found:
            yield rng.choice(found)


def judged(known, batches=BATCHES):
    """For each chooser: whether it knocked, and whether play-outs show that to be clearly wrong."""
    ranked = forecasts(known)
    choices = {
        "Expert": choose("expert", known),
        "The coach": next(iter(ranked)),
        "By points alone": max(ranked, key=lambda move: ranked[move].points),
    }
    knock, wait = (next(move for move in ranked if move.kind == kind) for kind in ("knock", "discard"))
    moves = list(dict.fromkeys([knock, wait, *choices.values()]))
    played = reduce(add, (play_out(known, moves, batch) for batch in range(batches)))
    for name, move in choices.items():
        gap = played.win_chance_gap(moves.index(wait if move.kind == "knock" else knock), moves.index(move))
        yield name, move.kind == "knock", gap.mean >= CLEARLY and gap.low > 0, gap.mean


def main(size=1000, seed=2027):
    counts, worst = Counter(), Counter()
    with progress_bar("Positions", size) as advance:
        for known in islice(positions(seed), size):
            for name, knocked, wrong, gap in judged(known):
                counts[name, knocked] += 1
                counts[name, knocked, "wrong"] += wrong
                worst[name, knocked] = max(worst[name, knocked], gap)
            advance("")
    print("| Chosen by | Knocks passed | Clearly wrongly | Worst | Knocks taken | Clearly wrongly | Worst |")
    print("| --- " * 7 + "|")
    for name in dict.fromkeys(key[0] for key in counts):
        cells = (f"{counts[name, k]} | {counts[name, k, 'wrong']} | {100 * worst[name, k]:.1f}" for k in (False, True))
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

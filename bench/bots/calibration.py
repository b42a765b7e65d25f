"""Whether the engine's chances come true: `python -m bench.bots.calibration --help`.

Expert plays both seats, without its search, by the real rules. Positions are picked by a die thrown at every step, so
that short hands are not favoured. Each ± is a 95% interval, which allows for positions that share a game or a hand.
"""

import argparse
import random
from bisect import bisect
from collections import Counter, defaultdict

from upcard.bots.endings import Endings
from upcard.bots.forecast import forecasts
from upcard.bots.levels import choose
from upcard.bots.race import game_chance
from upcard.cli.progress import progress_bar
from upcard.rules.game import next_dealer
from upcard.rules.hand import deal_hand, play_hand
from upcard.rules.house import CLASSIC, PRESETS, house_rules
from upcard.rules.knowledge import knowledge_of
from upcard.rules.melds import deadwood, deadwood_by_discard
from upcard.rules.sheet import enter, new_sheet

OTHER_RULES = [
    *(rules for rules in PRESETS.values() if rules != CLASSIC),
    house_rules("classic", {"single_hand": True}),
    house_rules("online", {"target": 50, "next_dealer": "loser", "fiftieth_card": True}),
    house_rules("classic", {"target": 200, "gin_bonus": 60, "undercut_bonus": 40, "knock_limit": 5}),
]
QUARTERS = ("0-24", "25-49", "50-74", "75-99")


class Table:
    """Stated chances and what came of them, by row and column."""

    def __init__(self):
        self.cells = defaultdict(list)

    def add(self, row, column, group, stated, real):
        self.cells[row, column].append((group, stated, real))

    def show(self, corner, rows, columns):
        print(f"| {' | '.join([corner, *columns])} |\n" + "| --- " * (len(columns) + 1) + "|")
        for row in rows:
            print(f"| {' | '.join([row, *(self._cell(row, column) for column in columns)])} |")
        print(f"{sum(map(len, self.cells.values())):,} forecasts\n")

    def _cell(self, row, column):
        if len(cases := self.cells.get((row, column), ())) < 50:
            return ""
        stated, real = (sum(case[part] for case in cases) / len(cases) for part in (1, 2))
        errors = Counter()
        for group, _, result in cases:
            errors[group] += result - real
        margin = 1.96 * sum(error**2 for error in errors.values()) ** 0.5 / len(cases)
        return f"{100 * stated:.1f}: {100 * real:.1f} ± {100 * margin:.1f}"


class Bins:
    def __init__(self, *edges):
        self.edges = edges
        self.names = [f"{low}-{high}%" for low, high in zip((0, *edges), (*edges, 100), strict=True)]

    def of(self, chance):
        return self.names[bisect(self.edges, 100 * chance)]


def played(rng, rules, dealer, scores, columns=(), hasty=None):
    """Yields each hand, what its mover knew and the move; and last, the settled hand. `hasty` knocks at once."""
    hand = deal_hand(bytes(rng.sample(range(52), 52)), dealer, rules)
    while not hand.settlement:
        known = knowledge_of(hand, hand.turn, rules, scores, columns)
        if known.seat == hasty and "knock" in known.legal:
            move = next(move for move in forecasts(known) if move.kind != "discard")
        else:
            move = choose("expert", known, effort=0)
        yield hand, known, move
        hand = play_hand(hand, hand.turn, move, rules)
    yield hand, None, None


def games(size, seed, choices):
    by_score, by_chance, bins = Table(), Table(), Bins(5, 20, 35, 50, 65, 80, 95)
    with progress_bar("Games", size) as advance:
        for number in range(size):
            rng, rules = random.Random(f"game {seed} {number}"), choices[number % len(choices)]
            sheet, dealer, said = new_sheet(rules), rng.randrange(2), []
            while sheet.winner is None:
                leader, chance = int(sheet.scores[1] > sheet.scores[0]), game_chance(sheet.columns, dealer, rules)
                if rules == CLASSIC and sheet.scores[0] != sheet.scores[1]:
                    place = [QUARTERS[sheet.scores[seat] // 25] for seat in (leader, 1 - leader)]
                    said.append((by_score, *place, leader, abs(leader - chance)))
                said.append((by_chance, bins.of(chance), "Between hands", 0, chance))
                *steps, (last, _, _) = played(rng, rules, dealer, sheet.scores, sheet.columns)
                for _, known, move in steps:
                    if rng.random() < 0.05:
                        chance = forecasts(known)[move].win_chance
                        said.append((by_chance, bins.of(chance), "For a move", known.seat, chance))
                settled = last.settlement
                sheet = enter(sheet, settled.outcome, settled.winner, settled.points, rules)
                dealer = next_dealer(dealer, settled.winner, rules)
            for table, row, column, seat, chance in said:
                table.add(row, column, number, chance, sheet.winner == seat)
            advance("")
    if by_score.cells:
        by_score.show("Leader's score, against", QUARTERS, QUARTERS)
    by_chance.show("Stated", bins.names, ("Between hands", "For a move"))


def ending_of(settled):
    """For seat 0."""
    name = settled.outcome.removeprefix("big_")
    return f"their_{name}" if settled.winner else name


def hands(size, seed):
    """Seat 0's forecasts, at random scores and under every set of rules. In half the hands seat 1 knocks at once."""
    table, waits, bins = Table(), Table(), Bins(5, 20, 50, 80)
    with progress_bar("Hands", size) as advance:
        for number in range(size):
            rng, hasty = random.Random(f"hand {seed} {number}"), (None, 1)[number % 2]
            rules = rng.choice([CLASSIC, rng.choice(OTHER_RULES)])
            scores = (0, 0) if rules.single_hand else (rng.randrange(rules.target), rng.randrange(rules.target))
            *steps, (last, _, _) = played(rng, rules, rng.randrange(2), scores, hasty=hasty)
            ending = ending_of(last.settlement)
            for hand, known, move in steps:
                picked, waited = rng.random() < 0.25, move.kind == "discard" and "knock" in known.legal
                if known.seat or not (picked or waited):
                    continue
                forecast = forecasts(known)[move]
                for name, chance in forecast.endings._asdict().items():
                    if waited:
                        waits.add(name, "Knocks at once" if hasty else "Expert", number, chance, name == ending)
                        waits.add(name, "Both", number, chance, name == ending)
                    if picked and 0 < chance < 1:
                        table.add(name, bins.of(chance), number, chance, name == ending)
                if picked and forecast.danger is not None:
                    table.add("danger", bins.of(forecast.danger), number, forecast.danger, melds(hand, move.card))
            advance("")
    table.show("Stated", (*Endings._fields, "danger"), bins.names)
    waits.show("After passing a knock, against", Endings._fields, ("Both", "Expert", "Knocks at once"))


def melds(hand, card):
    """Whether seat 1's least deadwood with the card, after a discard, needs that card in a meld."""
    theirs = hand.hands[1]
    left = deadwood_by_discard(theirs | 1 << card, card)
    throw = min(left, key=left.get)
    return left[throw] < deadwood(theirs & ~(1 << throw)) + min(card % 13 + 1, 10)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("classic", "others", "endings"))
    parser.add_argument("size", type=int, help="games, or for endings, hands")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    if options.what == "endings":
        hands(options.size, options.seed)
    else:
        games(options.size, options.seed, [CLASSIC] if options.what == "classic" else OTHER_RULES)


if __name__ == "__main__":
    main()

"""Prints the tables of docs/coach.md."""

from bisect import bisect
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean, median
from typing import Annotated

import typer
from rich.console import Console

from bench.coach import trials
from tests.coach.games import bot_hand
from tests.coach.statements import statements
from upcard.coach import ENGINE, judge
from upcard.rules.house import PRESETS


def table(heading, rows):
    for row in (heading, ["---"] * len(heading), *rows):
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)


def with_margin(values, places=1):
    mean, margin = trials.mean_and_margin(values)
    return f"{mean:.{places}f} ± {margin:.{places}f}"


def blunders(seed):
    rows = []
    for kind, grades in trials.planted_grades(seed, 200).items():
        shares = (fmean(grade in counted for grade in grades) for counted in (judge.FAULTS, ("mistake", "blunder")))
        rows.append((kind.replace("_", " ").capitalize(), len(grades), *(f"{share:.1%}" for share in shares)))
    table(("Planted blunder", "Cases", "Flagged", "As a mistake or worse"), rows)


def ladder(seed):
    rows = []
    for level, hands in trials.level_summaries(seed, 200).items():
        choices = sum(hand["choices"] for hand in hands)
        accuracy = sum((hand["accuracy"] or 0) * hand["choices"] for hand in hands) / choices
        losses = [hand["loss"] for hand in hands]
        rows.append((level, len(hands), with_margin(losses, 2), f"{sum(losses) / choices:.3f}", f"{accuracy:.1f}"))
    table(("Level", "Hands", "Loss a hand", "Loss a choice", "Accuracy"), rows)


def calibration(seed):
    expected, held = trials.forecasts(seed, 8000, "hard")
    table(("Expected points", "Positions", "Mean forecast", "Mean result"), binned(expected, (-15, -5, 5, 15, 25)))
    table(("Chance held, %", "Cards", "Mean forecast", "Really held"), binned(held, (10, 20, 30, 40, 60, 80)))


def binned(pairs, edges):
    names = [f"Under {edges[0]}", *(f"{low} to {high}" for low, high in pairwise(edges)), f"From {edges[-1]}"]
    for index, name in enumerate(names):
        forecasts, results = zip(*(pair for pair in pairs if bisect(edges, pair[0]) == index), strict=True)
        yield name, f"{len(results):,}", f"{fmean(forecasts):.1f}", with_margin(results)


def losses(seed):
    rows = [
        (
            f"`{grade}`",
            f"{len(pairs):,}",
            f"{fmean(stated for stated, _ in pairs):.1f}",
            with_margin([r for _, r in pairs]),
        )
        for grade, pairs in trials.real_losses(seed, 1000).items()
    ]
    table(("Grade", "Moves", "Stated loss", "Real loss"), rows)


def noise(seed):
    opinions = trials.second_opinions(seed, 120)
    squared = fmean((stated - played) ** 2 - luck for stated, played, luck in opinions)
    flagged = [played for stated, played, _ in opinions if stated >= judge.GRADES[-1][0]]
    row = len(opinions), f"{max(squared, 0) ** 0.5:.2f}", len(flagged), sum(played > 0 for played in flagged)
    table(("Moves", "Root mean square error", "Inaccuracies among them", "Worse in play-outs too"), [row])


def speed(seed):
    trials.review_cost(bot_hand(0, ("easy", "medium"))[0])  # this loads the weights
    rows = []
    for preset in ("classic", "hollywood"):
        costs = [trials.review_cost(*each) for each in trials.whole_games(seed, 200, PRESETS[preset])]
        for name, pick in (("Median", median), ("190th", lambda each: sorted(each)[189]), ("Most", max)):
            seconds, size = map(pick, zip(*costs, strict=True))
            rows.append((f"{name} of 200, `{preset}`", f"{seconds:.3f}", f"{size / 1000:.1f}"))
    seconds, size = trials.review_cost(longest := trials.longest_hand())
    rows.append(
        (f"The longest that the rules allow, {longest.hands[0].length:,} moves", f"{seconds:.1f}", f"{size / 1000:.0f}")
    )
    table(("Hand", "CPU seconds", "kB to cache"), rows)


def play_outs(seed):
    rng = Random(seed)
    costs = sorted(trials.play_out_cost(*each, rng) for each in trials.whole_games(seed, 40))
    table(("Positions", "Median CPU seconds", "Most"), [(len(costs), f"{median(costs):.2f}", f"{costs[-1]:.2f}")])


def truth(seed):
    """A quarter of the 20,000, so that the parts can run side by side: give four seeds in a row."""
    kinds, said, wrong = Counter(), Counter(), Counter()
    for kind, checks in statements(seed, 5000):
        kinds[kind] += 1
        for text, name, holds in checks:
            part = kind, "habits" if name.startswith("habit") else "workings" if name == "working" else "sentences"
            said[part] += 1
            wrong[part, name == "no claim"] += not holds
            if not holds:
                print(f"{name}: {text}")
    rows = [
        (f"{kinds[part[0]]:,} {part[0]}", part[1], f"{said[part]:,}", wrong[part, False], wrong[part, True])
        for part in sorted(said)
    ]
    print(f"Left unmarked for want of a reason: {kinds['unexplained']}\n")
    table(("Decisions", "What", "Checked", "False", "No more than the verdict"), rows)


TABLES = {run.__name__: run for run in (blunders, ladder, calibration, losses, noise, speed, play_outs, truth)}


def main(names: Annotated[list[str] | None, typer.Argument(help=", ".join(TABLES))] = None, seed: int = 2026):
    if unknown := set(names or ()) - TABLES.keys():
        raise typer.BadParameter(f"{', '.join(unknown)}: choose from {', '.join(TABLES)}")
    print(f"Engine {ENGINE}, seed {seed}\n")
    for name in names or TABLES:
        with Console(stderr=True).status(name):
            TABLES[name](seed)


if __name__ == "__main__":
    typer.run(main)

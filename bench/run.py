"""What every measure is given: how large to be, and a way to show its progress and its table."""

from dataclasses import dataclass, field
from statistics import median

from rich.progress import Progress

from tools.release import LATEST


@dataclass
class Run:
    scale: float = 1  # of rooms, moves and seconds; the targets are stated at 1
    rounds: int = 5
    minutes: float = 30
    boardgame: bool = True
    against: str = LATEST
    progress: Progress = field(default_factory=lambda: Progress(disable=True))

    def count(self, full):
        return max(1, round(full * self.scale))

    def steps(self, steps, description):
        steps = list(steps)
        task = self.progress.add_task(description, total=len(steps))
        for step in steps:
            yield step
            self.progress.update(task, advance=1, refresh=True)
        self.progress.remove_task(task)

    def turns(self, contenders, description):
        """Each contender once a round, starting with a different one, so that a noisy spell falls on all alike."""
        order = [*contenders] * (self.rounds + 1)
        size = len(contenders)
        return self.steps((each for n in range(self.rounds) for each in order[n % size :][:size]), description)


def table(heading, *rows):
    """In Markdown."""
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (heading, ["---"] * len(heading), *rows))


def spread(values, digits=0):
    """The median, with the least and the most."""
    return f"{median(values):,.{digits}f} ({min(values):,.{digits}f}–{max(values):,.{digits}f})"


def ratios(values, bases):
    """Round by round, since neighbours in time share the machine's mood."""
    return [value / base if base else float("nan") for value, base in zip(values, bases, strict=True)]


def percentile(values, percent):
    return sorted(values)[min(len(values) - 1, len(values) * percent // 100)]

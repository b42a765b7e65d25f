"""What the commands that run the bots' engine show while they work. All of it goes to standard error."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from upcard.bots.cache import is_compiled
from upcard.workers.pool import ONE_THREAD


def prepare_engine() -> None:
    """Call before numpy is imported. The matrices are so small that more threads only get in each other's way."""
    os.environ.update(ONE_THREAD)
    if not is_compiled():
        Console(stderr=True).print("Compiling the engine. This happens once, and takes about half a minute.")


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[str], None]]:
    """Gives a function that advances the bar by one, with a note to show beside it."""
    console = Console(stderr=True)
    columns = (label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}"))
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("", total=total)
        yield lambda note: progress.update(task, advance=1, description=note)

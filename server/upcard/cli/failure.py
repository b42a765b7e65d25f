"""How a command gives up."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NoReturn

import typer


class Failure(Exception):
    """Each of its arguments is one line that names a cause and its remedy."""


def fail(*problems: str) -> NoReturn:
    raise Failure(*problems)


def reporting_failure(command: Callable[..., None]) -> Callable[..., None]:
    """The command, which prints any failure and exits with status 1."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        try:
            command(**arguments)
        except Failure as failure:
            for problem in failure.args:
                typer.echo(f"upcard: {problem}", err=True)
            raise typer.Exit(1) from None

    return run

"""How a command gives up."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """Print one line that names the cause and the remedy, and exit with status 1."""
    typer.echo(f"upcard: {message}", err=True)
    raise typer.Exit(1)

"""`upcard review`: the coach's findings for a downloaded game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.failure import fail
from upcard.cli.files import records_in


def review(
    file: Annotated[Path, typer.Argument(help="A game record, or - for standard input.")],
    hand: Annotated[int | None, typer.Option(min=1, metavar="N", help="Review only this hand.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print each hand's review as a line of JSON.")] = False,
) -> None:
    """Print what the coach finds in a game record."""
    from upcard.cli.progress import prepare_engine, progress_bar

    records = [verified.record for verified in records_in(file)]
    for record in records:
        if hand and hand > len(record.hands):
            fail(f"there is no hand {hand}; game {record.number} has {len(record.hands)}")
    prepare_engine()
    from upcard.coach.analysis import review_hand
    from upcard.coach.report import report

    for record in records:
        numbers = [hand] if hand else range(1, len(record.hands) + 1)
        reviews = {}
        with progress_bar("Hands", len(numbers)) as advance:
            for number in numbers:
                reviews[number] = review_hand(record, number)
                advance("")
        for line in map(json.dumps, reviews.values()) if as_json else report(record, reviews):
            typer.echo(line)

"""The text that a command reads."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from upcard.cli.failure import fail
from upcard.notation.cursor import BadRecord
from upcard.notation.reader import Verified, read
from upcard.notation.text import open_text

LONGEST_RECORDS = 20_000_000  # a thousand hands, each as long as the rules allow, fit in this


@contextmanager
def text_input(file: Path | None) -> Iterator[io.TextIOWrapper]:
    """A file, or standard input for `-` or no file."""
    # What was read may be printed, and not every terminal has every letter.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    named = file is not None and file != Path("-")
    try:
        source = io.BufferedReader(io.FileIO(str(file) if named else sys.stdin.fileno(), closefd=named))
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    with open_text(source) as text:
        yield text


def records_in(file: Path) -> list[Verified]:
    """The records in a file, each checked."""
    with text_input(file) as source:
        text = source.read(LONGEST_RECORDS + 1)
    if len(text) > LONGEST_RECORDS:
        fail(f"{file} is longer than {LONGEST_RECORDS:,} characters, which no record is")
    try:
        return read(text)
    except BadRecord as error:
        fail(f"{file}: {error}")

"""Keeps the games of a match as game records."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from upcard.arena.program import ArenaError
from upcard.notation.notation import write
from upcard.rules.replay import GameRecord


def prepare_folder(folder: Path) -> None:
    """Make the folder, and find out before any game is played whether it can be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except FileExistsError:
        raise ArenaError(f"cannot save games in {folder}: it is a file, and --save needs a folder") from None
    except OSError as error:
        raise ArenaError(f"cannot save games in {folder}: {error.strerror}") from None


def save(record: GameRecord, folder: Path, name: str) -> None:
    """Never over another file: a name that is taken gets a number."""
    for copy in count(1):
        path = folder / (f"{name}.txt" if copy == 1 else f"{name}-{copy}.txt")
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(write(record))
            return
        except FileExistsError:
            continue
        except OSError as error:
            raise ArenaError(f"cannot write {path}: {error.strerror}") from None

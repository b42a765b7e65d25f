"""The real `upcard` command with seeded deals and room codes: `python -P seeded_serve.py FOLDER serve ...`.

It is run by its path from any folder, so it imports nothing from `tests`.
"""

import fcntl
import os
import sys
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from upcard.protocol.text import ROOM_CODE_LENGTH, code_from
from upcard.rooms.chance import Chance
from upcard.rooms.steps import seating
from upcard.rules.deal import RandomDeals


class SeededDeals:
    """Deals that follow from the room's code. They keep no state, since any node may run a step, and more than once."""

    def __init__(self, salt=""):
        self._salt = salt

    def deal(self, place, dealer):
        return RandomDeals(Random(f"{tuple(place)} {self._salt}").randbytes).deal(place, dealer)


def room_code(folder, key_prefix):
    """The next code of the seed in `folder`. The count is in a file, to be shared by nodes and to outlast them."""
    seed = (folder / "seed").read_text()
    with (folder / f"rooms-{seed}-{key_prefix}").open("ab") as tally:
        fcntl.flock(tally, fcntl.LOCK_EX)
        number = tally.seek(0, os.SEEK_END)
        tally.write(b".")
    return code_from(Random(f"{seed} room {number}").randbytes(ROOM_CODE_LENGTH))


def main(folder):
    from upcard.app import run_node
    from upcard.cli.main import main as upcard

    without_guest = seating._without_guest

    def run_seeded(settings, *arguments):
        return run_node(settings, *arguments, Chance(SeededDeals(), partial(room_code, folder, settings.key_prefix)))

    def deal_afresh(room, now, _):
        # A freed seat asks for the same hand again, and must not get the same deal.
        return without_guest(room, now, SeededDeals(room.version))

    def refuse_workers(*_):
        sys.exit("Workers cannot be seeded. Start this server with command=UPCARD.")

    with (
        patch("upcard.cli.node.run_node", run_seeded),
        patch("upcard.cli.supervisor.supervise", refuse_workers),
        patch.object(seating, "_without_guest", deal_afresh),
    ):
        upcard()


if __name__ == "__main__":
    main(Path(sys.argv.pop(1)))

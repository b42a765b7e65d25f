"""Decode stored values and encode them again, with whichever Upcard this Python has. It imports nothing beside it.

Standard input has a pickled list of (kind, value). The output has, for each kind that is known, pairs of a value and
what it became, which is empty if it could not be read.
"""

import pickle
import sys
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

import upcard.app  # noqa: F401 (formats are registered as their modules load)
from upcard.store import codec
from upcard.store.errors import Unreadable

# The first release has no registry.
_FIRST_SHAPES = {
    "room": "upcard.rooms.room:Room",
    "game": "upcard.rooms.finished:FinishedGame",
    "hands": "upcard.rules.replay:HandRecord",
    "chat": "upcard.rooms.storage:Remark",
    "player": "upcard.players.player:Player",
    "rivals": "upcard.players.player:Record",
    "tickets": "upcard.lobby.pairing:Ticket",
    "matches": "upcard.lobby.matchmaker:Match",
}


def _codecs(module: Any) -> dict[str, tuple[Callable[[bytes, str], Any], Callable[[Any], bytes]]]:
    if hasattr(module, "FORMATS"):
        return {kind: (each.decode, each.encode) for kind, each in module.FORMATS.items()}
    return {kind: (module.Decoder(resolve_name(shape)), module.encode) for kind, shape in _FIRST_SHAPES.items()}


def main() -> None:
    codecs = _codecs(codec)
    pairs: dict[str, list[tuple[bytes, bytes]]] = {kind: [] for kind in codecs}
    for kind, value in pickle.load(sys.stdin.buffer):
        if kind in codecs:
            decode, encode = codecs[kind]
            try:
                pairs[kind].append((value, encode(decode(value, kind))))
            except Unreadable:
                pairs[kind].append((value, b""))
    pickle.dump(pairs, sys.stdout.buffer)


if __name__ == "__main__":
    main()

"""The trained weights on disk: one numpy archive, with a set for Hard and a set for Expert."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from upcard.bots.kernels.structs import MIND, WEIGHTS, Mind, blank

SHIPPED = Path(__file__).with_name("weights.npz")
_FORMAT = 1


def save(minds: Mapping[str, Mind], path: Path) -> None:
    arrays = {f"{level}.{name}": mind[name] for level, mind in minds.items() for name, _, _ in WEIGHTS}
    with path.open("wb") as file:
        np.savez_compressed(file, format=_FORMAT, **arrays)


def load(level: str, path: Path = SHIPPED) -> Mind:
    mind = blank(MIND)
    with np.load(path) as archive:
        if archive["format"] != _FORMAT:
            raise ValueError(f"{path} holds weights for another version of Upcard.")
        for name, _, _ in WEIGHTS:
            mind[name] = archive[f"{level}.{name}"]
    return mind

"""The trained weights on disk: one numpy archive, with a set for Hard, one for Expert and one for endings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from upcard.bots.kernels.structs import MIND, WEIGHTS, Mind, blank

SHIPPED = Path(__file__).with_name("weights.npz")
_FORMAT = 1
_ENDINGS = "endings."


def save(minds: Mapping[str, Mind], endings: Mapping[str, NDArray[Any]], path: Path) -> None:
    arrays = {f"{level}.{name}": mind[name] for level, mind in minds.items() for name, _, _ in WEIGHTS}
    arrays |= {f"{_ENDINGS}{name}": array for name, array in endings.items()}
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


def load_endings(path: Path = SHIPPED) -> dict[str, NDArray[Any]]:
    with np.load(path) as archive:
        arrays = {name.removeprefix(_ENDINGS): archive[name] for name in archive.files if name.startswith(_ENDINGS)}
    if not arrays:
        raise ValueError(f"{path} has no weights for endings; make them with upcard train --endings-only.")
    return arrays

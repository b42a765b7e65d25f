"""A process with the kernels compiled one way. It prints the time that took, then a timing for each line of input."""

import random
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any
from unittest.mock import patch

import numba
import numpy as np

from upcard.bots.levels import choose
from upcard.rules.hand import deal_hand, play_hand
from upcard.rules.house import CLASSIC
from upcard.rules.knowledge import Knowledge, knowledge_of

_HANDS = 6


def _plain_layer(width: int, activated: bool) -> Callable[..., None]:
    def layer(inputs: Any, weights: Any, bias: Any, outputs: Any) -> None:
        for column in range(width):
            outputs[column] = bias[column]
        for row in range(len(inputs)):
            scalar = inputs[row]
            for column in range(width):
                outputs[column] += scalar * weights[row, column]
        for column in range(width if activated else 0):
            gate = outputs[column] * np.float32(0.25) + np.float32(0.5)
            outputs[column] *= min(max(gate, np.float32(0)), np.float32(1))

    return numba.njit(layer, fastmath=True, error_model="numpy")


def _positions() -> list[Knowledge]:
    """From Medium's play, so that every variant gets the same."""
    rng, positions = random.Random(0), []
    for _ in range(_HANDS):
        hand = deal_hand(bytes(rng.sample(range(52), 52)), 0, CLASSIC)
        while not hand.settlement:
            positions.append(known := knowledge_of(hand, hand.turn, CLASSIC))
            hand = play_hand(hand, hand.turn, choose("medium", known), CLASSIC)
    return positions


def main(variant: str, cache: str) -> None:
    # A variant must never reach the cache that servers load from.
    patch("upcard.bots.cache.user_cache_path", return_value=Path(cache)).start()
    if variant == "plain":
        patch("upcard.bots.kernels.jit.dense_layer", _plain_layer).start()
    began = process_time()
    import_module("upcard.bots.strong")
    print(process_time() - began, flush=True)
    positions = _positions()
    for _ in sys.stdin:
        began = process_time()
        for known in positions:
            choose("expert", known)
        print((process_time() - began) / len(positions) * 1000, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The training run: rounds of self-play, each followed by one pass of learning."""

import math
from collections import deque
from collections.abc import Callable, Iterator

import numpy as np

from upcard.bots.kernels import structs
from upcard.bots.kernels.samples import SAMPLES, Samples
from upcard.bots.kernels.selfplay import fill_samples
from upcard.bots.kernels.structs import INPUTS, KNOCK_NET, MIND, PLAY_NET, TABLE, WORLD, Mind, Table, World, blank
from upcard.bots.training.network import Array, Network, one_of_many, twin_error, yes_or_no

_PEAK_RATE = 1.5e-3
_TRACE = 0.6
_DEEP_LAYERS = ("w1", "b1", "w2", "b2", "w3", "b3")

Fill = Callable[[Samples, Mind, Table, Table, World], None]


def rounds_by_level(rounds: int) -> dict[str, int]:
    """Hard gets a short schooling on purpose, to stand between Medium and Expert."""
    return {"hard": max(1, rounds * 6 // 100), "expert": rounds}


def train(
    rounds: int, seed: int, start: Mind | None = None, fill: Fill = fill_samples, boldness: float = 1.0
) -> Iterator[tuple[Mind, int]]:
    """After each round, yields the mind so far and the number of hands played.

    `boldness` scales the rate and the early exploring. Trained weights, copied from `start`, need less of both.
    """
    rng = np.random.default_rng(seed)
    deep = (INPUTS, structs.FIRST_LAYER, structs.SECOND_LAYER)
    play = Network((*deep, 1), twin_error, rng)
    knock = Network((*deep, structs.OUTPUTS), one_of_many, rng)
    belief = Network((structs.BELIEF_INPUTS, structs.BELIEF_LAYER, 3), yes_or_no, rng)
    if start is not None:
        _resume(start, play, knock, belief)
    mind, table, trial, world, samples = blank(MIND), blank(TABLE), blank(TABLE), blank(WORLD), blank(SAMPLES)
    mind["random"] = rng.integers(1 << 63)
    _install(mind, play, knock, belief)
    replays: deque[tuple[Array, Array]] = deque(maxlen=6)
    for done in range(rounds):
        remaining = 1 - done / rounds
        samples["trace"] = _TRACE
        samples["noise"] = 0.3 + 0.9 * remaining * boldness
        fill(samples, mind, table, trial, world)
        rate = _PEAK_RATE * boldness * (0.02 + math.sin(remaining * math.pi / 2) ** 2)
        # Playing costs several times as much as learning, so each position is used again some rounds later.
        replays.append((samples["play_inputs"][: samples["plays"]].copy(), samples["play_targets"].copy()))
        play.learn(*replays[0], rate, 256)
        for network, name, batch in ((play, "play", 256), (knock, "knock", 256), (belief, "belief", 512)):
            if rows := samples[f"{name}s"]:
                network.learn(samples[f"{name}_inputs"][:rows], samples[f"{name}_targets"][:rows], rate, batch)
        _install(mind, play, knock, belief)
        yield mind, int(samples["hands"])


def _resume(mind: Mind, play: Network, knock: Network, belief: Network) -> None:
    *hidden, last_weights, last_bias = (mind[name][PLAY_NET] for name in _DEEP_LAYERS)
    play.start_from([*hidden, last_weights[:, :1], last_bias[:1]])
    knock.start_from([mind[name][KNOCK_NET] for name in _DEEP_LAYERS])
    belief.start_from([mind["belief_w1"], mind["belief_b1"], mind["belief_w2"].T, mind["belief_b2"][:3]])


def _install(mind: Mind, play: Network, knock: Network, belief: Network) -> None:
    for index, network in ((PLAY_NET, play), (KNOCK_NET, knock)):
        for name, values in zip(_DEEP_LAYERS, network.parameters(), strict=True):
            mind[name][index][..., : values.shape[-1]] = values
    mind["belief_w1"], mind["belief_b1"], last_weights, mind["belief_b2"][:3] = belief.parameters()
    mind["belief_w2"] = last_weights.T

"""Trains the two networks of `bots/endings.py`, on hands that Expert's finished networks play."""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np

from upcard.bots.endings import OUTCOMES, Array, outcomes_of, position_inputs, rule_inputs
from upcard.bots.kernels import structs
from upcard.bots.kernels.structs import PLAY_NET, TABLE, WORLD, Mind, blank
from upcard.bots.training.hands import NOTES, fill_notes
from upcard.bots.training.network import Network, one_of_many

_PEAK_RATE = 1.5e-3
_DEAL_RATE = 2e-2


def rounds_for(rounds: int) -> int:
    """Its share of a training run. Each of its own rounds is about 4,000 hands."""
    return max(1, rounds // 5)


def train(mind: Mind, rounds: int, seed: int) -> Iterator[tuple[dict[str, Array], int]]:
    """After each round, yields the weights so far and the number of hands played."""
    rng = np.random.default_rng(seed)
    position = Network((structs.INPUTS + 1, structs.FIRST_LAYER, structs.SECOND_LAYER, OUTCOMES), one_of_many, rng)
    position.start_from([mind[name][PLAY_NET] for name in ("w1", "b1", "w2", "b2")])
    deal = Network((rule_inputs(*np.zeros((3, 1))).size, OUTCOMES), one_of_many, rng)
    notes, table, world = blank(NOTES), blank(TABLE), blank(WORLD)
    mind["random"] = rng.integers(1 << 63)
    positions: deque[tuple[Array, Array]] = deque(maxlen=9)
    deals: deque[tuple[Array, Array]] = deque(maxlen=40)
    for done in range(rounds):
        fill_notes(notes, mind, table, world)
        rows, hands = notes["positions"][: notes["position_count"]], notes["deals"][: notes["deal_count"]]
        positions.append((position_inputs(rows["inputs"], rows["value"]), _outcomes(rows)))
        deals.append((rule_inputs(hands["limit"], hands["gin"], hands["undercut"]), _outcomes(hands)))
        pace = 0.01 + math.sin((1 - done / rounds) * math.pi / 2) ** 2
        for examples in list(positions)[::-4]:
            position.learn(*examples, _PEAK_RATE * pace, 256)
        rules, outcomes = map(np.concatenate, zip(*deals, strict=True))
        deal.learn(rules, outcomes, _DEAL_RATE * pace, 1024)
        arrays = {"big_gin_share": np.array(notes["big_gins"] / notes["gins"])}
        for name, network in (("position", position), ("deal", deal)):
            arrays |= {f"{name}{index}": layer for index, layer in enumerate(network.parameters())}
        yield arrays, int(notes["hands"])


def _outcomes(rows: Array) -> Array:
    winners, seats = rows["winner"], rows["seat"]
    return outcomes_of(winners == seats, winners == 1 - seats, rows["kind"], rows["margin"])

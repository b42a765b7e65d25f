"""Trains on from finished weights, for the experiments that try to beat Expert."""

from argparse import Namespace
from time import process_time

from upcard.bots.kernels.selfplay import fill_samples
from upcard.bots.kernels.structs import Mind
from upcard.bots.training import recipe


def train(name: str, start: Mind, seed: int, options: Namespace, fill: recipe.Fill = fill_samples) -> Mind:
    """Only the last round's weights count, so that no match has a part in choosing them."""
    began, rounds = process_time(), recipe.train(options.rounds, seed, start, fill, options.boldness)
    for done in range(1, options.rounds + 1):
        mind, hands = next(rounds)
        if done % 100 == 0 or done == options.rounds:
            print(f"{name}: round {done}, {hands:,} hands, {process_time() - began:.0f} s of CPU", flush=True)
    return mind

"""A small fully connected network, trained with Adam."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# Gives the gradient of a loss with respect to the outputs, from the outputs and the targets.
Gradient = Callable[[Array, Array], Array]

# Gaps are this many times less noisy than returns, in variance.
_GAP_WEIGHT = 4.0
_INPUT_SCALE = 1.5


def twin_error(outputs: Array, targets: Array) -> Array:
    """Squared error in a position's return, and in its gap to its twin, which is the next row of the outputs."""
    played, twin = outputs.reshape(-1, 2).T
    returns, gaps = targets.T
    gap_error = _GAP_WEIGHT * (twin - played - gaps)
    return np.stack((played - returns - gap_error, gap_error), axis=1).reshape(-1, 1)


def one_of_many(outputs: Array, targets: Array) -> Array:
    chances: Array = np.exp(outputs - outputs.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    chances[np.arange(len(targets)), targets] -= 1
    return chances


def yes_or_no(outputs: Array, targets: Array) -> Array:
    """A negative target means that the question does not apply."""
    errors: Array = (0.5 + 0.5 * np.tanh(outputs / 2) - targets) * (targets >= 0)
    return errors


class Network:
    def __init__(self, sizes: Sequence[int], gradient: Gradient, rng: np.random.Generator) -> None:
        self._shapes = [shape for wide, narrow in pairwise(sizes) for shape in ((wide, narrow), (narrow,))]
        self._gradient, self._rng, self._steps = gradient, rng, 0
        # Each of these holds every parameter in one flat array, so that an update is a few operations.
        size = sum(int(np.prod(shape)) for shape in self._shapes)
        self._now, self._slope, self._momentum, self._spread = np.zeros((4, size), np.float32)
        self._layers, self._slopes = self._split(self._now), self._split(self._slope)
        for weights in self._layers[::2]:
            weights[:] = rng.normal(0, len(weights) ** -0.5, weights.shape)
        self._layers[-2] *= 0.1
        self._average = self._now.copy()
        self._centre = np.zeros(sizes[0], np.float32)

    def _split(self, flat: Array) -> list[Array]:
        ends = np.cumsum([np.prod(shape) for shape in self._shapes])
        return [part.reshape(shape) for part, shape in zip(np.split(flat, ends[:-1]), self._shapes, strict=True)]

    def parameters(self) -> list[Array]:
        """Weights and biases by turns, averaged over recent steps, which plays better than the latest step."""
        first, bias, *rest = self._split(self._average)
        return [first * _INPUT_SCALE, bias - self._centre @ first * _INPUT_SCALE, *rest]

    def start_from(self, layers: Sequence[Array]) -> None:
        """Before any learning, take the first layers of another network, as `parameters` gave them."""
        for flat in (self._now, self._average):
            for index, (own, other) in enumerate(zip(self._split(flat), layers, strict=False)):
                own[: len(other)] = other if index else other / _INPUT_SCALE

    def learn(self, inputs: Array, targets: Array, rate: float, batch: int) -> None:
        """One pass over the examples in a random order."""
        self._recentre(inputs[:1000].reshape(-1, inputs.shape[-1]).mean(axis=0))
        for rows in np.array_split(self._rng.permutation(len(inputs)), max(1, len(inputs) // batch)):
            self._find_slope(inputs.take(rows, axis=0).reshape(-1, inputs.shape[-1]), targets[rows])
            self._steps += 1
            self._momentum += 0.1 * (self._slope - self._momentum)
            self._spread += max(0.005, 1 / self._steps) * (self._slope**2 + 1e-14 - self._spread)
            self._now -= rate * self._momentum / np.sqrt(self._spread)
            self._average += max(0.005, min(1, 20 / self._steps)) * (self._now - self._average)
        # The momentum of an unused weight would sink into subnormal numbers, which are very slow.
        self._momentum[np.abs(self._momentum) < 1e-20] = 0

    def _recentre(self, mean: Array) -> None:
        """Inputs centred on zero learn faster. The biases absorb the shift, so that no output changes."""
        shift = (mean - self._centre) * (0.05 if self._steps else 1)
        self._centre += shift
        for first, bias, *_ in (self._layers, self._split(self._average)):
            bias += shift @ first * _INPUT_SCALE

    def _find_slope(self, inputs: Array, targets: Array) -> None:
        layers, seen, steepness = self._layers, [(inputs - self._centre) * _INPUT_SCALE], []
        for index in range(0, len(layers) - 2, 2):
            hidden = seen[-1] @ layers[index]
            hidden += layers[index + 1]
            # A hard swish. With targets this noisy, most plain rectifiers fall silent for good.
            gate = np.clip(hidden * 0.25 + 0.5, 0, 1)
            seen.append(hidden * gate)
            steepness.append(gate + (np.abs(hidden) < 2) * hidden * 0.25)
        error = self._gradient(seen[-1] @ layers[-2] + layers[-1], targets) / len(inputs)
        ones = np.ones(len(inputs), np.float32)
        for index in range(len(layers) - 2, -1, -2):
            below = seen.pop()
            np.matmul(below.T, error, out=self._slopes[index])
            np.matmul(ones, error, out=self._slopes[index + 1])
            if index:
                error = np.dot(error, layers[index].T)
                error *= steepness.pop()

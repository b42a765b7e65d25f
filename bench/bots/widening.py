"""Compiles the kernels, in this process only, for networks that are twice as wide and see the cards."""

import hashlib
import sys
from pathlib import Path
from typing import Annotated, Any

import numba
import numpy as np

from upcard.bots.cache import kernel_folder
from upcard.bots.kernels import jit, structs

CARDS_FROM = structs.INPUTS
_INPUTS, _FIRST, _SECOND, _BELIEF = CARDS_FROM + 4 * 52, 192, 64, 128
_SHAPES = {
    "w1": (2, _INPUTS, _FIRST),
    "b1": (2, _FIRST),
    "w2": (2, _FIRST, _SECOND),
    "b2": (2, _SECOND),
    "w3": (2, _SECOND, structs.OUTPUTS),
    "belief_w1": (structs.BELIEF_INPUTS, _BELIEF),
    "belief_b1": (_BELIEF,),
    "belief_w2": (3, _BELIEF),
    "inputs": (_INPUTS,),
    "first": (_FIRST,),
    "second": (_SECOND,),
    "belief_base": (_BELIEF,),
    "described": (structs.DECLINED + 1, _INPUTS),
}
_MIND = np.dtype(
    [(name, kind.base, _SHAPES.get(name, kind.shape)) for name, (kind, *_) in (structs.MIND.fields or {}).items()],
    align=True,
)


@numba.njit(fastmath=True, error_model="numpy")
def _sparse_layer(inputs: Any, weights: Any, bias: Any, outputs: Any) -> None:
    """Like `dense_layer`, but it skips the inputs that are zero, as most cards' are."""
    for unit in range(_FIRST):
        outputs[unit] = bias[unit]
    rows, used = np.empty(_INPUTS, np.uint64), 0
    for row in range(_INPUTS):
        rows[used] = row
        used += inputs[row] != 0
    # Four rows at once, since storing the sums costs more than adding to them.
    for at in range(0, used - 3, 4):
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        p, q, r, s = inputs[a], inputs[b], inputs[c], inputs[d]
        for unit in range(_FIRST):
            outputs[unit] += p * weights[a, unit] + q * weights[b, unit] + r * weights[c, unit] + s * weights[d, unit]
    for at in range(used - used % 4, used):
        a = rows[at]
        p = inputs[a]
        for unit in range(_FIRST):
            outputs[unit] += p * weights[a, unit]
    for unit in range(_FIRST):
        outputs[unit] *= min(max(outputs[unit] * np.float32(0.25) + np.float32(0.5), np.float32(0)), np.float32(1))


def widen_kernels() -> None:
    """Kernels take their sizes as they are imported, so this must come first."""
    if "upcard.bots.kernels.table" in sys.modules:
        raise RuntimeError("The kernels are already compiled for the shipped sizes.")
    # These must never reach the cache that servers load from.
    sources = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("widening.py", "card_inputs.py"))
    numba.config.CACHE_DIR = str(kernel_folder() / f"wide-{hashlib.sha256(sources).hexdigest()[:16]}")
    vars(structs).update(INPUTS=_INPUTS, FIRST_LAYER=_FIRST, SECOND_LAYER=_SECOND, BELIEF_LAYER=_BELIEF)
    vars(structs).update(MIND=_MIND, Mind=Annotated[Any, _MIND])
    dense = jit.dense_layer
    jit.dense_layer = lambda width, activated: _sparse_layer if width == _FIRST else dense(width, activated)
    from bench.bots.card_inputs import describe_with_cards
    from upcard.bots.kernels import features

    features.describe = describe_with_cards


def widen_mind(narrow: structs.Mind, seed: int) -> structs.Mind:
    """A mind that plays the same: its new units have random weights coming in, and zeros going out to the old."""
    mind, rng = structs.blank(_MIND), np.random.default_rng(seed)
    for name in ("w1", "w2", "belief_w1"):
        rows, units = narrow[name].shape[-2:]
        fresh = mind[name][..., :rows, units:]
        fresh[:] = rng.normal(0, rows**-0.5, fresh.shape)
    for name, _, shape in structs.WEIGHTS:
        mind[name][tuple(map(slice, shape))] = narrow[name]
    return mind

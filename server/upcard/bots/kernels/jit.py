"""The `kernel` decorator, and the few machine operations that numba has no name for."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_type_hints

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from upcard.bots.cache import kernel_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_PLAIN_TYPES = {
    int: types.int64,
    float: types.float64,
    bool: types.boolean,
    bytes: numba.typeof(b""),
    type(None): types.void,
}
_LANES = 8

# NUMBA_CACHE_DIR would come too late in a program that has imported numba already.
numba.config.CACHE_DIR = str(kernel_folder())


def kernel(function: Function) -> Function:
    """Compile a function for exactly its annotated types. A record is annotated with its dtype."""
    hints = get_type_hints(function, include_extras=True)
    *arguments, result = (_PLAIN_TYPES.get(hint) or numba.from_dtype(hint.__metadata__[0]) for hint in hints.values())
    compile_ = numba.njit(result(*arguments), cache=True, fastmath=True, error_model="numpy")
    return cast(Function, compile_(function))


def _bit_operation(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def define(context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda context, builder, signature, values: emit(builder, values[0])

    return cast(Callable[[int], int], intrinsic(define))


count = _bit_operation(lambda builder, mask: builder.ctpop(mask))
lowest = _bit_operation(lambda builder, mask: builder.cttz(mask, cgutils.false_bit))
bit_length = _bit_operation(lambda builder, mask: builder.sub(mask.type(64), builder.ctlz(mask, cgutils.false_bit)))


def dense_layer(width: int, activated: bool) -> Callable[[Any, Any, Any, Any], None]:
    """A kernel operation for `outputs = inputs @ weights + bias`, on float32, then a hard swish if `activated`.

    Written with vectors, the sums stay in registers, which numba's own loops do not manage.
    """
    vector = ir.VectorType(ir.FloatType(), _LANES)
    starts = range(0, width, _LANES)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        inputs, weights, bias, outputs = (
            context.make_array(kind)(context, builder, value)
            for kind, value in zip(signature.args, values, strict=True)
        )

        def at(floats: Any, start: int) -> Any:
            return builder.bitcast(builder.gep(floats, [cgutils.intp_t(start)]), vector.as_pointer())

        totals = [cgutils.alloca_once_value(builder, builder.load(at(bias.data, start), align=4)) for start in starts]
        with cgutils.for_range(builder, inputs.nitems) as loop:
            scalar = builder.load(builder.gep(inputs.data, [loop.index]))
            single = builder.insert_element(vector(None), scalar, ir.IntType(32)(0))
            spread = builder.shuffle_vector(single, single, ir.VectorType(ir.IntType(32), _LANES)(None))
            row = builder.gep(weights.data, [builder.mul(loop.index, cgutils.intp_t(width))])
            for start, total in zip(starts, totals, strict=True):
                product = builder.fmul(spread, builder.load(at(row, start), align=4), flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for start, total in zip(starts, totals, strict=True):
            result = builder.load(total)
            if activated:
                gate = builder.fadd(builder.fmul(result, vector([0.25] * _LANES)), vector([0.5] * _LANES))
                for comparison, bound in ((">", vector([0.0] * _LANES)), ("<", vector([1.0] * _LANES))):
                    gate = builder.select(builder.fcmp_ordered(comparison, gate, bound), gate, bound)
                result = builder.fmul(result, gate)
            builder.store(result, at(outputs.data, start), align=4)

    def define(context: Any, inputs: Any, weights: Any, bias: Any, outputs: Any) -> Any:
        return types.void(inputs, weights, bias, outputs), emit

    return cast(Callable[[Any, Any, Any, Any], None], intrinsic(define))

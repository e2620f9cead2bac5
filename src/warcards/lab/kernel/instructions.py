"""How an instruction for the kernel is written: as a few lines of LLVM."""

import inspect
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types
from numba.core.datamodel import models
from numba.core.extending import intrinsic, register_model

I8, I16, I32, I64 = map(ir.IntType, (8, 16, 32, 64))
BYTES = ir.VectorType(I8, 16)


class Vector(types.Type):
    """Sixteen bytes in a register."""


VECTOR = cast(Any, Vector)(name="Vector")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Vector) -> None:
        cast(Any, super()).__init__(manager, kind, BYTES)


def instruction(returns: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Make `emit(context, builder, *arguments)` callable from compiled code as `f(*arguments)`.

    An array or a record arrives as a pointer to its first byte, and a number as 64 bits.
    """

    def declare(emit: Callable[..., Any]) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pairs = zip(signature.args, values, strict=True)
            result = emit(context, builder, *(_plain(context, builder, *pair) for pair in pairs))
            return context.get_dummy_value() if result is None else result

        def typer(_: Any, *kinds: Any, **named: Any) -> Any:
            return returns(*kinds, *named.values()), generate

        # Numba counts the arguments in the signature: one for itself, then ours.
        parameters = list(inspect.signature(emit).parameters.values())[1:]
        cast(Any, typer).__signature__ = inspect.Signature(parameters)
        typer.__name__ = emit.__name__
        return cast(Callable[..., Any], intrinsic(typer))

    return declare


def _plain(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    if isinstance(kind, types.Array):
        value = context.make_array(kind)(context, builder, value).data
    if isinstance(kind, types.Array | types.Record):
        return builder.bitcast(value, I8.as_pointer())
    if isinstance(kind, types.Integer):
        return context.cast(builder, value, kind, types.int64)
    return value


def at(builder: Any, start: Any, offset: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(start, [offset]), kind.as_pointer())


def constant(kind: Any, values: Any) -> Any:
    return ir.Constant(ir.VectorType(kind, len(values)), list(values))


def elements(builder: Any, one: Any, other: Any, places: Any) -> Any:
    return builder.shuffle_vector(one, other, constant(I32, places))


def spread(builder: Any, value: Any, count: int) -> Any:
    empty = ir.Constant(ir.VectorType(value.type, count), None)
    return elements(builder, builder.insert_element(empty, value, I32(0)), empty, [0] * count)


def bits(builder: Any, truths: Any) -> Any:
    return builder.zext(builder.bitcast(truths, ir.IntType(truths.type.count)), I64)


def processor_has(context: Any, feature: str) -> bool:
    return f"+{feature}" in context.codegen().magic_tuple()[2].split(",")

"""The vector instructions that the kernel uses, each written as a few lines of LLVM.

All but one are plain LLVM, which compiles to whatever the processor has. The byte shuffle asks for
its instruction by name on x86 and Arm. Offsets are in bytes, and nothing checks them.
"""

import inspect
import sys
from collections.abc import Callable
from typing import Any, cast

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types
from numba.core.datamodel import models
from numba.core.extending import intrinsic, register_model

from warcards.lab.kernel.chance import MIXERS, STEP
from warcards.lab.kernel.compiling import Numbers, inlined

WIDTH = 16
HALF = WORD = WIDTH // 2
DRAWS = 8  # made at once

_I8, _I16, _I32, _I64 = map(ir.IntType, (8, 16, 32, 64))
_BYTES = ir.VectorType(_I8, WIDTH)

_WOVEN = (0, 1, 4, 5, 2, 3, 6, 7)  # the order in which x86 splits numbers with one instruction
_ONE, _OTHER, _PLACE = np.indices((WIDTH, WIDTH, WIDTH), np.uint8)
_SWAP_TWO = np.select([_PLACE == _ONE, _PLACE == _OTHER], [_OTHER, _ONE], _PLACE).ravel()

_LASTS = np.arange(WIDTH)[::-1]  # the place that each swap of a shuffle settles
# By the number of cards: the swaps of the places beyond them, which swap a place with itself.
_IDLE_SWAPS = (
    (WIDTH * (WIDTH + 1) * _LASTS * (np.arange(WIDTH + 1)[:, None] <= _LASTS)).astype("u2").ravel()
)


class Vector(types.Type):
    """Sixteen bytes in a register."""


_VECTOR = cast(Any, Vector)(name="Vector")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Vector) -> None:
        cast(Any, super()).__init__(manager, kind, _BYTES)


def _instruction(returns: Any) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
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
        return builder.bitcast(value, _I8.as_pointer())
    if isinstance(kind, types.Integer):
        return context.cast(builder, value, kind, types.int64)
    return value


def _at(builder: Any, start: Any, offset: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(start, [offset]), kind.as_pointer())


def _constant(kind: Any, values: Any) -> Any:
    return ir.Constant(ir.VectorType(kind, len(values)), list(values))


def _pick(builder: Any, one: Any, other: Any, places: Any) -> Any:
    return builder.shuffle_vector(one, other, _constant(_I32, places))


def _spread(builder: Any, value: Any, count: int) -> Any:
    empty = ir.Constant(ir.VectorType(value.type, count), None)
    return _pick(builder, builder.insert_element(empty, value, _I32(0)), empty, [0] * count)


def _bits(builder: Any, truths: Any) -> Any:
    return builder.zext(builder.bitcast(truths, ir.IntType(truths.type.count)), _I64)


@_instruction(_VECTOR)
def load(context: Any, builder: Any, start: Any, offset: Any) -> Any:
    return builder.load(_at(builder, start, offset, _BYTES), align=1)


@_instruction(_VECTOR)
def load_halves(context: Any, builder: Any, start: Any, low: Any, high: Any) -> Any:
    """Eight bytes from one offset, then eight from another."""
    half = ir.VectorType(_I8, HALF)
    halves = [builder.load(_at(builder, start, offset, half), align=1) for offset in (low, high)]
    return _pick(builder, halves[0], halves[1], range(WIDTH))


@_instruction(types.none)
def store(context: Any, builder: Any, start: Any, offset: Any, vector: Any) -> None:
    builder.store(vector, _at(builder, start, offset, _BYTES), align=1)


@_instruction(types.none)
def store_word(context: Any, builder: Any, start: Any, offset: Any, word: Any) -> None:
    """Store a number's eight bytes, the lowest first."""
    if sys.byteorder == "big":
        word = builder.bswap(word)
    builder.store(word, _at(builder, start, offset, _I64), align=1)


@_instruction(_VECTOR)
def larger_or_smaller(context: Any, builder: Any, one: Any, other: Any, larger: Any) -> Any:
    """The larger of two bytes in each place where `larger` is negative, else the smaller."""
    wanted = builder.icmp_signed("<", larger, _constant(_I8, [0] * WIDTH))
    greater = builder.icmp_unsigned(">", one, other)
    high, low = builder.select(greater, one, other), builder.select(greater, other, one)
    return builder.select(wanted, high, low)


@_instruction(_VECTOR)
def all_bytes(context: Any, builder: Any, byte: Any) -> Any:
    return _spread(builder, builder.trunc(byte, _I8), WIDTH)


@_instruction(types.int64)
def beats_opposite(context: Any, builder: Any, vector: Any) -> Any:
    """A bit for each byte that is greater than its match in the other half."""
    opposite = _pick(builder, vector, vector, [place ^ HALF for place in range(WIDTH)])
    return _bits(builder, builder.icmp_unsigned(">", vector, opposite))


@_instruction(types.int64)
def look_up_pairs(context: Any, builder: Any, vector: Any, table: Any) -> Any:
    """The sum of `table[vector[i] + 256 * vector[i + 8]] << i`, in a table of 16-bit numbers."""
    halves = (0, HALF) if sys.byteorder == "little" else (HALF, 0)
    paired = _pick(builder, vector, vector, [i + half for i in range(HALF) for half in halves])
    pairs = builder.bitcast(paired, ir.VectorType(_I16, HALF))
    table, total = builder.bitcast(table, _I16.as_pointer()), _I64(0)
    for place in range(HALF):
        pair = builder.zext(builder.extract_element(pairs, _I32(place)), _I64)
        found = builder.zext(builder.load(builder.gep(table, [pair])), _I64)
        total = builder.add(total, builder.shl(found, _I64(place)))
    return total


@_instruction(types.int64)
def greatest_bytes(context: Any, builder: Any, word: Any) -> Any:
    """A bit for each of a number's eight bytes that is as great as any."""
    if sys.byteorder == "big":
        word = builder.bswap(word)
    greatest = vector = builder.bitcast(word, ir.VectorType(_I8, WORD))
    for distance in (1, 2, 4):
        other = _pick(builder, greatest, greatest, [place ^ distance for place in range(WORD)])
        greatest = builder.select(builder.icmp_unsigned(">", greatest, other), greatest, other)
    return _bits(builder, builder.icmp_unsigned("==", vector, greatest))


@_instruction(types.int64)
def places_of(context: Any, builder: Any, vector: Any, byte: Any) -> Any:
    """A bit for each byte that equals this one."""
    wanted = _spread(builder, builder.trunc(byte, _I8), WIDTH)
    return _bits(builder, builder.icmp_unsigned("==", vector, wanted))


def shuffle_instruction(triple: str, features: str) -> str | None:
    """The processor's own byte shuffle, if it has one."""
    if triple.startswith(("aarch64-", "arm64-")):
        return "llvm.aarch64.neon.tbl1.v16i8"
    return "llvm.x86.ssse3.pshuf.b.128" if "+ssse3" in features.split(",") else None


@_instruction(_VECTOR)
def rearrange(context: Any, builder: Any, vector: Any, order: Any) -> Any:
    """`vector[order[i]]` for each i, or any byte where `order[i]` is not below 16."""
    triple, _, features = context.codegen().magic_tuple()
    if name := shuffle_instruction(triple, features):
        kind = ir.FunctionType(_BYTES, [_BYTES, _BYTES])
        return builder.call(builder.module.declare_intrinsic(name, fnty=kind), [vector, order])
    result = ir.Constant(_BYTES, None)
    for place in map(_I32, range(WIDTH)):
        source = builder.and_(builder.extract_element(order, place), _I8(WIDTH - 1))
        result = builder.insert_element(result, builder.extract_element(vector, source), place)
    return result


@_instruction(types.none)
def add_eight(context: Any, builder: Any, numbers: Any, changes: Any) -> None:
    """Add eight signed bytes to eight 32-bit numbers."""
    narrow, wide = ir.VectorType(_I8, 8), ir.VectorType(_I32, 8)
    target = _at(builder, numbers, _I64(0), wide)
    change = builder.sext(builder.load(_at(builder, changes, _I64(0), narrow), align=1), wide)
    builder.store(builder.add(builder.load(target, align=1), change), target, align=1)


def _each(kind: Any, number: int) -> Any:
    return _constant(kind, [number] * DRAWS)


def _halves(builder: Any, numbers: Any) -> tuple[Any, Any]:
    """The low and the high 32 bits of numbers that lie in the order `_WOVEN`."""
    words = builder.bitcast(numbers, ir.VectorType(_I32, 2 * DRAWS))
    first, second = (_pick(builder, words, words, [2 * n + at for n in _WOVEN]) for at in (0, 1))
    return (first, second) if sys.byteorder == "little" else (second, first)


def _high_product(builder: Any, one: Any, other: Any) -> Any:
    wide = ir.VectorType(_I64, DRAWS)
    product = builder.mul(builder.zext(one, wide), builder.zext(other, wide))
    return builder.trunc(builder.lshr(product, _each(_I64, 32)), one.type)


def _high_outputs(builder: Any, states: Any) -> Any:
    """The high halves of SplitMix64's outputs. Most processors multiply only halves in vectors."""
    (first_shift, first_factor), (shift, factor) = MIXERS

    def crosswise(low: Any, high: Any, factor: int) -> Any:
        factor_high, factor_low = (_each(_I32, half) for half in divmod(factor, 2**32))
        return builder.add(builder.mul(low, factor_high), builder.mul(high, factor_low))

    def right(halves: Any, places: int) -> Any:
        return builder.lshr(halves, _each(_I32, places))

    z = _pick(builder, states, states, _WOVEN)
    z = builder.xor(z, builder.lshr(z, _each(_I64, first_shift)))
    lows = builder.and_(z, _each(_I64, 2**32 - 1))
    low, high = _halves(builder, builder.mul(lows, _each(_I64, first_factor % 2**32)))
    high = builder.add(high, crosswise(*_halves(builder, z), first_factor))
    carried = builder.shl(high, _each(_I32, 32 - shift))
    low = builder.xor(low, builder.or_(right(low, shift), carried))
    high = builder.xor(high, right(high, shift))
    carry = _high_product(builder, low, _each(_I32, factor % 2**32))
    high = builder.add(carry, crosswise(low, high, factor))
    return builder.xor(high, right(high, 31))


def _load_draws(builder: Any, draws: Any, first: Any) -> Any:
    place = _at(builder, draws, builder.mul(first, _I64(4)), ir.VectorType(_I32, DRAWS))
    return builder.load(place, align=1)


@_instruction(types.none)
def draw_ahead(context: Any, builder: Any, draws: Any, first: Any, state: Any, done: Any) -> None:
    """Store the high halves of eight outputs, once `done` draws are made, as 32-bit numbers."""
    steps = _constant(_I64, [STEP * draw % 2**64 for draw in range(1, DRAWS + 1)])
    steps = builder.add(steps, _spread(builder, builder.mul(done, _I64(STEP)), DRAWS))
    high = _high_outputs(builder, builder.add(_spread(builder, state, DRAWS), steps))
    builder.store(high, _at(builder, draws, builder.mul(first, _I64(4)), high.type), align=1)


@_instruction(types.int64)
def eight_coins(context: Any, builder: Any, draws: Any, first: Any) -> Any:
    """A bit for each of eight such draws: the value that it gives `below(2)`."""
    high = _load_draws(builder, draws, first)
    return _bits(builder, builder.icmp_signed("<", high, _each(_I32, 0)))


@_instruction(types.none)
def choose_swaps(
    context: Any, builder: Any, swaps: Any, draws: Any, first: Any, least: Any, row: Any
) -> None:
    """Sixteen such draws shuffle a vector. Store where each swap is in `_SWAP_TWO`, in 16 bits.

    None is below its number in a row of `least`.
    """
    halves = []
    for done in (0, DRAWS):
        high = _load_draws(builder, draws, builder.add(first, _I64(done)))
        halves.append(
            _high_product(builder, high, _constant(_I32, (_LASTS + 1).tolist()[done:][:DRAWS]))
        )
    kind = ir.VectorType(_I16, WIDTH)
    picks = builder.trunc(_pick(builder, halves[0], halves[1], range(WIDTH)), kind)
    places = builder.add(picks, _constant(_I16, (WIDTH * _LASTS).tolist()))
    places = builder.mul(places, _constant(_I16, [WIDTH] * WIDTH))
    floor = builder.load(_at(builder, least, builder.mul(row, _I64(2 * WIDTH)), kind), align=1)
    places = builder.select(builder.icmp_unsigned(">", places, floor), places, floor)
    builder.store(places, _at(builder, swaps, _I64(0), kind), align=1)


@_instruction(types.none)
def prefetch(context: Any, builder: Any, start: Any) -> None:
    """Have the processor fetch this into its cache, to be read soon."""
    kind = ir.FunctionType(ir.VoidType(), [start.type, _I32, _I32, _I32])
    function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
    builder.call(function, [start, _I32(0), _I32(3), _I32(1)])


@_instruction(types.none)
def draw_for_decks(
    context: Any, builder: Any, picks: Any, states: Any, first: Any, ahead: Any, cards: Any
) -> None:
    """`below(cards)` of eight generators from the `first` on, when they have made `ahead` draws."""
    place = _at(builder, states, builder.mul(first, _I64(8)), ir.VectorType(_I64, DRAWS))
    steps = _spread(builder, builder.mul(ahead, _I64(STEP)), DRAWS)
    high = _high_outputs(builder, builder.add(builder.load(place, align=1), steps))
    drawn = _high_product(builder, high, _spread(builder, builder.trunc(cards, _I32), DRAWS))
    builder.store(drawn, _at(builder, picks, builder.mul(first, _I64(4)), drawn.type), align=1)


@_instruction(types.int64)
def lowest_bit(context: Any, builder: Any, bits: Any) -> Any:
    """The place of the lowest bit that is set. There must be one."""
    return builder.cttz(bits, ir.IntType(1)(1))


@inlined
def copy_bytes(source: object, first: int, target: object, to: int, count: int) -> None:
    """Copy in whole vectors: both arrays have that much to spare."""
    store(target, to, load(source, first))
    done = WIDTH
    while done < count:
        store(target, to + done, load(source, first + done))
        done += WIDTH


@inlined
def shuffle_bytes(vector: Any, count: int, draws: object, first: int, swaps: Numbers) -> Any:
    """Shuffle the first few bytes, by the draws from the `first` on. `swaps` is room to work in."""
    choose_swaps(swaps, draws, first + count - WIDTH, _IDLE_SWAPS, count)
    for swap in range(WIDTH - 1):
        vector = rearrange(vector, load(_SWAP_TWO, swaps[swap]))
    return vector

"""The vector instructions that move and compare cards.

All but one are plain LLVM, which compiles to whatever the processor has. The byte shuffle asks for
its instruction by name on x86 and Arm. Offsets are in bytes, and nothing checks them.
"""

import sys
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types

from warcards.lab.kernel.compiling import inlined
from warcards.lab.kernel.instructions import (
    BYTES,
    I8,
    I16,
    I32,
    I64,
    VECTOR,
    at,
    bits,
    constant,
    elements,
    instruction,
    spread,
)

WIDTH: int = BYTES.count
HALF = WORD = WIDTH // 2


@instruction(VECTOR)
def load(context: Any, builder: Any, start: Any, offset: Any) -> Any:
    return builder.load(at(builder, start, offset, BYTES), align=1)


@instruction(VECTOR)
def load_halves(context: Any, builder: Any, start: Any, low: Any, high: Any) -> Any:
    """Eight bytes from one offset, then eight from another."""
    half = ir.VectorType(I8, HALF)
    halves = [builder.load(at(builder, start, offset, half), align=1) for offset in (low, high)]
    return elements(builder, halves[0], halves[1], range(WIDTH))


@instruction(types.none)
def store(context: Any, builder: Any, start: Any, offset: Any, vector: Any) -> None:
    builder.store(vector, at(builder, start, offset, BYTES), align=1)


@instruction(types.none)
def store_word(context: Any, builder: Any, start: Any, offset: Any, word: Any) -> None:
    """Store a number's eight bytes, the lowest first."""
    if sys.byteorder == "big":
        word = builder.bswap(word)
    builder.store(word, at(builder, start, offset, I64), align=1)


@instruction(VECTOR)
def larger_or_smaller(context: Any, builder: Any, one: Any, other: Any, larger: Any) -> Any:
    """The larger of two bytes in each place where `larger` is negative, else the smaller."""
    wanted = builder.icmp_signed("<", larger, constant(I8, [0] * WIDTH))
    greater = builder.icmp_unsigned(">", one, other)
    high, low = builder.select(greater, one, other), builder.select(greater, other, one)
    return builder.select(wanted, high, low)


@instruction(VECTOR)
def all_bytes(context: Any, builder: Any, byte: Any) -> Any:
    return spread(builder, builder.trunc(byte, I8), WIDTH)


@instruction(types.int64)
def beats_opposite(context: Any, builder: Any, vector: Any) -> Any:
    """A bit for each byte that is greater than its match in the other half."""
    opposite = elements(builder, vector, vector, [place ^ HALF for place in range(WIDTH)])
    return bits(builder, builder.icmp_unsigned(">", vector, opposite))


@instruction(types.int64)
def look_up_pairs(context: Any, builder: Any, vector: Any, table: Any) -> Any:
    """The sum of `table[vector[i] + 256 * vector[i + 8]] << i`, in a table of 16-bit numbers."""
    halves = (0, HALF) if sys.byteorder == "little" else (HALF, 0)
    paired = elements(builder, vector, vector, [i + half for i in range(HALF) for half in halves])
    pairs = builder.bitcast(paired, ir.VectorType(I16, HALF))
    table, total = builder.bitcast(table, I16.as_pointer()), I64(0)
    for place in range(HALF):
        pair = builder.zext(builder.extract_element(pairs, I32(place)), I64)
        found = builder.zext(builder.load(builder.gep(table, [pair])), I64)
        total = builder.add(total, builder.shl(found, I64(place)))
    return total


@instruction(types.int64)
def greatest_bytes(context: Any, builder: Any, word: Any) -> Any:
    """A bit for each of a number's eight bytes that is as great as any."""
    if sys.byteorder == "big":
        word = builder.bswap(word)
    greatest = vector = builder.bitcast(word, ir.VectorType(I8, WORD))
    for distance in (1, 2, 4):
        other = elements(builder, greatest, greatest, [place ^ distance for place in range(WORD)])
        greatest = builder.select(builder.icmp_unsigned(">", greatest, other), greatest, other)
    return bits(builder, builder.icmp_unsigned("==", vector, greatest))


@instruction(types.int64)
def places_of(context: Any, builder: Any, vector: Any, byte: Any) -> Any:
    """A bit for each byte that equals this one."""
    wanted = spread(builder, builder.trunc(byte, I8), WIDTH)
    return bits(builder, builder.icmp_unsigned("==", vector, wanted))


def shuffle_instruction(triple: str, features: str) -> str | None:
    """The processor's own byte shuffle, if it has one."""
    if triple.startswith(("aarch64-", "arm64-")):
        return "llvm.aarch64.neon.tbl1.v16i8"
    return "llvm.x86.ssse3.pshuf.b.128" if "+ssse3" in features.split(",") else None


@instruction(VECTOR)
def rearrange(context: Any, builder: Any, vector: Any, order: Any) -> Any:
    """`vector[order[i]]` for each i, or any byte where `order[i]` is not below 16."""
    triple, _, features = context.codegen().magic_tuple()
    if name := shuffle_instruction(triple, features):
        kind = ir.FunctionType(BYTES, [BYTES, BYTES])
        return builder.call(builder.module.declare_intrinsic(name, fnty=kind), [vector, order])
    result = ir.Constant(BYTES, None)
    for place in map(I32, range(WIDTH)):
        source = builder.and_(builder.extract_element(order, place), I8(WIDTH - 1))
        result = builder.insert_element(result, builder.extract_element(vector, source), place)
    return result


@instruction(types.none)
def add_eight(context: Any, builder: Any, numbers: Any, changes: Any) -> None:
    """Add eight signed bytes to eight 32-bit numbers."""
    narrow, wide = ir.VectorType(I8, 8), ir.VectorType(I32, 8)
    target = at(builder, numbers, I64(0), wide)
    change = builder.sext(builder.load(at(builder, changes, I64(0), narrow), align=1), wide)
    builder.store(builder.add(builder.load(target, align=1), change), target, align=1)


@instruction(types.none)
def prefetch(context: Any, builder: Any, start: Any) -> None:
    """Have the processor fetch this into its cache, to be read soon."""
    kind = ir.FunctionType(ir.VoidType(), [start.type, I32, I32, I32])
    function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
    builder.call(function, [start, I32(0), I32(3), I32(1)])


@instruction(types.int64)
def lowest_bit(context: Any, builder: Any, number: Any) -> Any:
    """The place of the lowest bit that is set. There must be one."""
    return builder.cttz(number, ir.IntType(1)(1))


@inlined
def copy_bytes(source: object, first: int, target: object, to: int, count: int) -> None:
    """Copy in whole vectors: both arrays have that much to spare."""
    store(target, to, load(source, first))
    done = WIDTH
    while done < count:
        store(target, to + done, load(source, first + done))
        done += WIDTH

"""The generator's draws, eight at once."""

import sys
from collections.abc import Iterable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import types

from warcards.lab.kernel.chance import MIXERS, STEP
from warcards.lab.kernel.instructions import (
    I16,
    I32,
    I64,
    at,
    bits,
    constant,
    elements,
    instruction,
    processor_has,
    spread,
)

DRAWS = 8
_WIDE, _NARROW = ir.VectorType(I64, DRAWS), ir.VectorType(I32, DRAWS)
_WOVEN = (0, 1, 4, 5, 2, 3, 6, 7)  # the order in which x86 splits numbers with one instruction


@instruction(types.int64)
def eight_coins(context: Any, builder: Any, state: Any) -> Any:
    """A bit for each of the next eight draws: the value that it gives `below(2)`."""
    high = _high_outputs(context, builder, _states(builder, state, range(1, DRAWS + 1)))
    return bits(builder, builder.icmp_signed("<", high, _each(I32, 0)))


@instruction(types.none)
def draw_for_decks(
    context: Any, builder: Any, picks: Any, states: Any, first: Any, ahead: Any, cards: Any
) -> None:
    """`below(cards)` of eight generators from the `first` on, when they have made `ahead` draws."""
    before = builder.load(at(builder, states, builder.mul(first, I64(8)), _WIDE), align=1)
    steps = spread(builder, builder.mul(ahead, I64(STEP)), DRAWS)
    high = _high_outputs(context, builder, builder.add(before, steps))
    drawn = _high_product(builder, high, spread(builder, builder.trunc(cards, I32), DRAWS))
    builder.store(drawn, at(builder, picks, builder.mul(first, I64(4)), _NARROW), align=1)


@instruction(types.none)
def pick_sixteen(
    context: Any, builder: Any, picks: Any, state: Any, count: Any, least: Any
) -> None:
    """In a shuffle of `count` cards, the places that sixteen swap with, from the `least` on.

    They are stored as 16-bit numbers: those of the even places, then those of the odd ones.
    """
    for odd, chosen in enumerate(_picks(context, builder, state, count, least)):
        _store_short(builder, picks, odd * DRAWS, chosen)


@instruction(types.none)
def pick_in_pairs(context: Any, builder: Any, pairs: Any, state: Any, count: Any) -> None:
    """The same of the first sixteen places, as one number for each two.

    For places 2n and 2n + 1 it is 16 times their two picks, read in base 2n + 1.
    """
    even, odd = _picks(context, builder, state, count, I64(0))
    both = builder.add(even, builder.mul(odd, constant(I64, range(1, 2 * DRAWS, 2))))
    _store_short(builder, pairs, 0, builder.mul(both, _each(I64, 16)))


def _picks(context: Any, builder: Any, state: Any, count: Any, least: Any) -> list[Any]:
    """A shuffle draws for its last place first. A place beyond the cards picks itself."""
    state = builder.add(state, builder.mul(builder.sub(count, least), I64(STEP)))
    chosen = []
    for offsets in range(0, 2 * DRAWS, 2), range(1, 2 * DRAWS, 2):
        high = _high_outputs(context, builder, _states(builder, state, [-one for one in offsets]))
        least = builder.and_(least, I64(0xFFFF))  # so that a 32-bit multiplication will do
        places = builder.add(spread(builder, least, DRAWS), constant(I64, offsets))
        picks = builder.mul(builder.zext(high, _WIDE), builder.add(places, _each(I64, 1)))
        is_card = builder.icmp_signed("<", places, spread(builder, count, DRAWS))
        chosen.append(builder.select(is_card, builder.lshr(picks, _each(I64, 32)), places))
    return chosen


def _store_short(builder: Any, start: Any, first: int, numbers: Any) -> None:
    short = builder.trunc(numbers, ir.VectorType(I16, DRAWS))
    builder.store(short, at(builder, start, I64(2 * first), short.type), align=1)


def _each(kind: Any, number: int) -> Any:
    return constant(kind, [number] * DRAWS)


def _states(builder: Any, state: Any, draws: Iterable[int]) -> Any:
    """Of one generator, after each of these numbers of draws."""
    steps = constant(I64, [STEP * draw % 2**64 for draw in draws])
    return builder.add(spread(builder, state, DRAWS), steps)


def _high_outputs(context: Any, builder: Any, z: Any) -> Any:
    """The high halves of what SplitMix64 gives in these states."""
    if not processor_has(context, "avx512dq"):
        return _high_outputs_by_halves(builder, z)
    for shift, factor in MIXERS:
        z = builder.mul(builder.xor(z, builder.lshr(z, _each(I64, shift))), _each(I64, factor))
    z = builder.xor(builder.lshr(z, _each(I64, 32)), builder.lshr(z, _each(I64, 63)))
    return builder.trunc(z, _NARROW)


def _high_outputs_by_halves(builder: Any, states: Any) -> Any:
    """Most processors multiply only 32-bit numbers in vectors."""
    (first_shift, first_factor), (shift, factor) = MIXERS

    def crosswise(low: Any, high: Any, factor: int) -> Any:
        factor_high, factor_low = (_each(I32, half) for half in divmod(factor, 2**32))
        return builder.add(builder.mul(low, factor_high), builder.mul(high, factor_low))

    def right(halves: Any, places: int) -> Any:
        return builder.lshr(halves, _each(I32, places))

    z = elements(builder, states, states, _WOVEN)
    z = builder.xor(z, builder.lshr(z, _each(I64, first_shift)))
    lows = builder.and_(z, _each(I64, 2**32 - 1))
    low, high = _halves(builder, builder.mul(lows, _each(I64, first_factor % 2**32)))
    high = builder.add(high, crosswise(*_halves(builder, z), first_factor))
    carried = builder.shl(high, _each(I32, 32 - shift))
    low = builder.xor(low, builder.or_(right(low, shift), carried))
    high = builder.xor(high, right(high, shift))
    carry = _high_product(builder, low, _each(I32, factor % 2**32))
    high = builder.add(carry, crosswise(low, high, factor))
    return builder.xor(high, right(high, 31))


def _halves(builder: Any, numbers: Any) -> tuple[Any, Any]:
    """The low and the high 32 bits of numbers that lie in the order `_WOVEN`."""
    words = builder.bitcast(numbers, ir.VectorType(I32, 2 * DRAWS))
    first, second = (elements(builder, words, words, [2 * n + i for n in _WOVEN]) for i in (0, 1))
    return (first, second) if sys.byteorder == "little" else (second, first)


def _high_product(builder: Any, one: Any, other: Any) -> Any:
    product = builder.mul(builder.zext(one, _WIDE), builder.zext(other, _WIDE))
    return builder.trunc(builder.lshr(product, _each(I64, 32)), _NARROW)

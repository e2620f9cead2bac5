"""The one generator that serves a game (SplitMix64), and its seeds."""

import operator
import os
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from struct import Struct
from typing import Any

from .errors import WarError, quoted

_ALL_BITS = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15


class Chance:
    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed

    def next(self) -> int:
        z = self.state = (self.state + _STEP) & _ALL_BITS
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & _ALL_BITS
        z = (z ^ z >> 27) * 0x94D049BB133111EB & _ALL_BITS
        return z ^ z >> 31

    def below(self, bound: int) -> int:
        return (self.next() >> 32) * bound >> 32

    def shuffle(self, items: list[Any]) -> None:
        """From the last place down to the second, swap it with place `below(place + 1)`."""
        place = len(items)
        for drawn in self._high_halves(max(place - 1, 0)):
            other = drawn * place >> 32
            place -= 1
            items[place], items[other] = items[other], items[place]

    def _high_halves(self, count: int) -> tuple[int, ...]:
        """`next() >> 32`, so many times. All are worked out at once, in one long number."""
        ones, steps, mask, unpack = _lanes(count)
        z = (self.state * ones + steps) & mask
        z = ((z ^ z >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
        z = ((z ^ z >> 27) & mask) * 0x94D049BB133111EB & mask
        self.state = (self.state + count * _STEP) & _ALL_BITS
        return unpack((z ^ z >> 31).to_bytes(16 * count, "little"))


@lru_cache(maxsize=256)
def _lanes(count: int) -> tuple[int, int, int, Callable[[bytes], tuple[int, ...]]]:
    """Each draw has a lane of 128 bits, so that its products do not spill into the next."""

    def packed(numbers: Iterable[int]) -> int:
        return int.from_bytes(b"".join(n.to_bytes(16, "little") for n in numbers), "little")

    ones, steps = packed([1] * count), packed(_STEP * n for n in range(1, count + 1))
    return ones, steps, ones * _ALL_BITS, Struct("<" + "4xI8x" * count).unpack


def game_seed(batch_seed: int, number: int) -> int:
    """The seed of game `number` (from 0) of a batch."""
    return Chance((batch_seed + number * _STEP) & _ALL_BITS).next()


def read_seed(seed: Any) -> int:
    """A seed from a whole number or its text (`0x…` too); a new one for `None`."""
    if seed is None:
        return int.from_bytes(os.urandom(8))
    number = -1
    if isinstance(seed, str):
        text = seed.strip().lower()
        if re.fullmatch(r"0x[0-9a-f]{1,40}|[0-9]{1,40}", text):
            number = int(text, 16 if text.startswith("0x") else 10)
    elif hasattr(seed, "__index__") and not isinstance(seed, bool):
        number = operator.index(seed)
    if not 0 <= number <= _ALL_BITS:
        raise WarError(
            "The seed {seed} is not a whole number from 0 to 0xffffffffffffffff.", seed=quoted(seed)
        )
    return number


def seed_text(seed: int) -> str:
    """Seeds are written as text, since JavaScript and spreadsheets would round the number."""
    return hex(seed)

"""The one generator that serves a game (SplitMix64), and its seeds."""

import operator
import os
import re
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
        for i in range(len(items) - 1, 0, -1):
            j = self.below(i + 1)
            items[i], items[j] = items[j], items[i]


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

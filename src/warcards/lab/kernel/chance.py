"""SplitMix64. Its state is a counter, so any draw can be had without the ones before it."""

from collections.abc import Callable
from typing import cast

import numpy as np

from warcards.lab.kernel.compiling import Numbers, entry, inlined

STEP = 0x9E3779B97F4A7C15
MIXERS = ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB))  # shift, then multiply

# Numba makes a signed number of anything that meets one, so chance spells out its types.
u64 = cast(Callable[[int], int], np.uint64)
i64 = cast(Callable[[int], int], np.int64)


@inlined
def advance(state: int, draws: int) -> int:
    return u64(state) + u64(draws) * u64(STEP)


@inlined
def output(state: int) -> int:
    """The draw that left the generator in this state."""
    z = u64(state)
    z = (z ^ z >> u64(MIXERS[0][0])) * u64(MIXERS[0][1])
    z = (z ^ z >> u64(MIXERS[1][0])) * u64(MIXERS[1][1])
    return z ^ z >> u64(31)


@inlined
def below(state: int, bound: int) -> int:
    # The mask shows the compiler that a 32-bit multiplication will do.
    return i64((output(state) >> u64(32)) * u64(bound & 0xFFFF) >> u64(32))


@inlined
def shuffle(cards: Numbers, first: int, end: int, state: int) -> int:
    """Shuffle `cards[first:end]`, and return the generator's new state."""
    for last in range(end - 1, first, -1):
        state = advance(state, 1)
        other = first + below(state, last - first + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return state


@entry
def fill_seeds(seeds: Numbers, state: int) -> None:
    for game in range(len(seeds)):
        seeds[game] = output(advance(state, game + 1))

"""Building an endless deal out of small ones.

A **block** is an endless deal of a few cards in which each pass through the piles leaves both
seats as many as before. Stack blocks, and their cards never meet those of another block. So any
ranks in the same order will do, and a deck that can be shared out among blocks has an endless deal.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from ..kernel import ENDLESS, Kernel

Block = tuple[int, ...]  # seat 1's pile, then seat 2's, as places in the order of its ranks

_LARGEST = 24
_SHUFFLES = 8192


def find_blocks(
    rng: Random, kernel: Kernel, weakest_first: Sequence[int], seconds: float
) -> set[Block]:
    """Play small deals of a few ranks. A block is still endless when stacked on itself."""
    half = 2 * rng.randint(1, min(_LARGEST, kernel.sizes[0]) // 4)
    ranks = list(dict.fromkeys(weakest_first))
    few = np.array(weakest_first[: rng.randint(2 * half, 4 * half)], np.uint8)
    shuffler = np.random.default_rng(rng.getrandbits(64))
    deals = shuffler.permuted(np.tile(few, (_SHUFFLES, 1)), axis=1)[:, : 2 * half]
    games = kernel.play_deals(deals, (half, half), seconds=seconds)
    deals = deals[np.flatnonzero(games.outcome == ENDLESS)[:256]]
    doubled = np.tile(deals.reshape(-1, 2, half), 2).reshape(-1, 4 * half)
    games = kernel.play_deals(doubled, (2 * half, 2 * half), seconds=seconds)
    blocks = set()
    for deal in deals[np.flatnonzero(games.outcome == ENDLESS)].tolist():
        blocks.add(tuple(map(sorted(set(deal), key=ranks.index).index, deal)))
    return blocks


def stack(
    rng: Random, blocks: Sequence[Block], weakest_first: Sequence[int], pile: int
) -> list[int] | None:
    """A deal of random blocks, if the deck happens to come out even."""
    left = Counter(weakest_first)
    first: list[int] = []
    second: list[int] = []
    blocks = rng.choices(blocks, k=rng.randint(1, 3))
    while len(first) < pile:
        block, ranks = rng.choice(blocks), []
        unused = iter(left)
        for step in range(max(block) + 1):
            rank = next((one for one in unused if left[one] >= block.count(step)), None)
            if rank is None:
                return None
            left[rank] -= block.count(step)
            ranks.append(rank)
        first += [ranks[step] for step in block[: len(block) // 2]]
        second += [ranks[step] for step in block[len(block) // 2 :]]
    return first + second if len(first) == pile else None

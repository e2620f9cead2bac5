"""Building deals whose games keep to a rhythm, where shuffling would never hit on one.

Decide first who is to win each round, in a short pattern that repeats. Blank cards played to that
pattern show which must beat which. If no card has to beat itself, ranks can be sorted to agree.
Where no two equal ranks ever meet, the game is endless; where they seldom do, it is very long.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import chain, cycle, islice
from random import Random
from typing import Any

import numpy as np

from ..kernel.chance import advance, below
from ..kernel.compiling import Numbers, entry, inlined

Battles = list[tuple[int, int]]  # the winner and the loser, each as its place in the deal

_MOST_WINS = 8  # of each seat, in the pattern
_LAST_SWEEPS = 4  # leave ties alone


def draw_battles(rng: Random, sizes: Sequence[int], pickups: Sequence[str], rounds: int) -> Battles:
    """The battles of a random pattern, or none if no ranks can agree with them all."""
    beats = _play_blank(islice(_winners(rng, sum(sizes)), rounds), sizes, pickups)
    try:
        weakest_first = list(TopologicalSorter(beats).static_order())
    except CycleError:
        return []
    return [(card, beaten) for card in weakest_first for beaten in beats[card]]


def _winners(rng: Random, cards: int) -> Iterator[int]:
    run = rng.randint(1, _MOST_WINS)
    pattern = deque([0] * run + [1] * run)
    pattern.rotate(rng.randrange(2 * run))
    if rng.random() < 0.3:
        rng.shuffle(pattern)
    # The piles' sizes decide which cards ever meet, so one seat first takes a lead.
    return chain([rng.randrange(2)] * rng.randrange(cards // 2), cycle(pattern))


def _play_blank(
    winners: Iterator[int], sizes: Sequence[int], pickups: Sequence[str]
) -> dict[int, set[int]]:
    """The cards that each card must beat; nothing if a pile runs out or two beat each other."""
    piles = deque(range(sizes[0])), deque(range(sizes[0], sum(sizes)))
    beats: dict[int, set[int]] = {card: set() for card in range(sum(sizes))}
    for seat in winners:
        if not all(piles):
            return {}
        laid = piles[0].popleft(), piles[1].popleft()
        winner, loser = laid[seat], laid[1 - seat]
        if winner in beats[loser]:
            return {}
        beats[winner].add(loser)
        if pickups[seat] in ("seat-order", "as-played"):
            piles[seat].extend(laid)
        elif pickups[seat] in ("loser-first", "low-first"):
            piles[seat].extend((loser, winner))
        else:
            piles[seat].extend((winner, loser))
    return beats


def sort_to_agree(rng: Random, deals: Any, battles: Battles, strength: Any, sweeps: int) -> None:
    """Swap the cards of each deal until the battles go as planned. More sweeps leave fewer ties."""
    _sort(deals, np.array(battles), strength, sweeps, np.array([rng.getrandbits(64)], np.uint64))


@entry
def _sort(deals: Any, battles: Any, strength: Numbers, sweeps: int, state: Numbers) -> None:
    cards = deals.shape[1]
    for game in range(len(deals)):
        deal = deals[game]
        for sweep in range(sweeps + _LAST_SWEEPS):
            agrees = True
            for battle in range(len(battles)):
                one, other = battles[battle, 0], battles[battle, 1]
                lead = strength[deal[one]] - strength[deal[other]]
                if lead > 0:
                    continue
                agrees = False
                if lead == 0 and sweep < sweeps:
                    # Make the winner a step stronger, or the loser a step weaker.
                    state[0] = advance(state[0], 1)
                    draw = below(state[0], 2 * cards)
                    one, step = (one, 1) if draw & 1 else (other, -1)
                    other = _next_of(deal, draw >> 1, strength, strength[deal[one]] + step, one)
                deal[one], deal[other] = deal[other], deal[one]
            if agrees:
                break


@inlined
def _next_of(deal: Numbers, first: int, strength: Numbers, wanted: int, otherwise: int) -> int:
    """The next place, going round, whose card has this strength."""
    for place in range(first, first + len(deal)):
        if strength[deal[place % len(deal)]] == wanted:
            return place % len(deal)
    return otherwise

"""Building an endless deal, where shuffling would never hit on one.

Decide first who is to win each round, in a short pattern that repeats. Blank cards played to that
pattern show which must beat which. If no card has to beat itself, ranks can be filled in.
"""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import chain, cycle, islice
from random import Random

Beats = dict[int, set[int]]  # the cards that each card must beat; a card is its place in the deal

_MOST_WINS = 8  # of each seat, in the pattern and before it
_PASSES = 12  # through the deck, after which a pattern seldom asks for anything new


def weave(
    rng: Random, deck: Sequence[int], strength: Mapping[int, int], sizes: Sequence[int], pickup: str
) -> list[int] | None:
    """A deal for two that is likely to be endless, if a random pattern allows one."""
    run = rng.randint(1, _MOST_WINS)
    pattern = deque([0] * run + [1] * run)
    pattern.rotate(rng.randrange(2 * run))
    if rng.random() < 0.5:
        rng.shuffle(pattern)
    opening = [rng.randrange(2) for _ in range(rng.randint(0, run))]
    winners = list(islice(chain(opening, cycle(pattern)), _PASSES * len(deck)))
    beats = _play_blank(winners, sizes, pickup)
    try:
        return _fill_in(rng, beats, sorted(deck, key=strength.__getitem__)) if beats else None
    except CycleError:
        return None


def _play_blank(winners: Sequence[int], sizes: Sequence[int], pickup: str) -> Beats | None:
    piles = deque(range(sizes[0])), deque(range(sizes[0], sum(sizes)))
    beats: Beats = {card: set() for card in range(sum(sizes))}
    for seat in winners:
        if not all(piles):
            return None
        laid = piles[0].popleft(), piles[1].popleft()
        winner, loser = laid[seat], laid[1 - seat]
        if winner in beats[loser]:
            return None
        beats[winner].add(loser)
        if pickup in ("seat-order", "as-played"):
            piles[seat].extend(laid)
        elif pickup in ("loser-first", "low-first"):
            piles[seat].extend((loser, winner))
        else:
            piles[seat].extend((winner, loser))
    return beats


def _fill_in(rng: Random, beats: Beats, weakest_first: Sequence[int]) -> list[int] | None:
    """Give each rank to cards that beat only weaker ones, first to those with most above them."""
    above = dict.fromkeys(beats, 0)
    for card in reversed(list(TopologicalSorter(beats).static_order())):
        for beaten in beats[card]:
            above[beaten] = max(above[beaten], above[card] + 1)
    ranks: dict[int, int] = {}
    for rank, copies in Counter(weakest_first).items():
        ready = [card for card in beats if card not in ranks and beats[card] <= ranks.keys()]
        ready.sort(key=lambda card: above[card] + rng.random(), reverse=True)
        ranks |= dict.fromkeys(ready[:copies], rank)
    return [ranks[card] for card in beats] if len(ranks) == len(beats) else None

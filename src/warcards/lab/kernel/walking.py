"""The distinct deals of a deck in lexicographic order: counting, finding and listing them."""

import math
from collections import Counter
from collections.abc import Iterable

from warcards.lab.kernel.compiling import Numbers, entry, inlined


def count_deals(copies: Iterable[int], dealt: int) -> int:
    """The ways to lay out `dealt` cards, from ranks with these numbers of copies."""
    copies = list(copies)
    left_out = sum(copies) - dealt
    # ways[k]: the arrangements of the ranks so far, with k of their cards left out.
    ways, cards = [1] + [0] * left_out, 0
    for count in copies:
        cards += count
        ways = [
            sum(
                ways[out - more] * math.comb(cards - out, count - more)
                for more in range(min(count, out) + 1)
                if out <= cards
            )
            for out in range(left_out + 1)
        ]
    return ways[left_out]


def nth_deal(deck: Iterable[int], dealt: int, number: int) -> list[int]:
    """The deal with that number, from 0, followed by the cards left out, in order."""
    copies, deal = Counter(sorted(deck)), []
    for still in reversed(range(dealt)):
        for card in +copies:
            copies[card] -= 1
            beginning_so = count_deals(copies.values(), still)
            if number < beginning_so:
                deal.append(card)
                break
            number -= beginning_so
            copies[card] += 1
    return [*deal, *copies.elements()]


@entry
def list_deals(deals: Numbers, row: int, dealt: int, count: int) -> None:
    """Follow the first row of `deals` with the next `count - 1`."""
    for game in range(1, count):
        before, deal = deals[(game - 1) * row :], deals[game * row : (game + 1) * row]
        for place in range(row):
            deal[place] = before[place]
        _next_deal(deal, dealt)


@inlined
def _next_deal(deal: Numbers, dealt: int) -> None:
    """The usual next permutation, once the cards left out are put in their last order."""
    _reverse(deal, dealt)
    pivot, swap = len(deal) - 2, len(deal) - 1
    while pivot > 0 and deal[pivot] >= deal[pivot + 1]:
        pivot -= 1
    while swap > pivot and deal[swap] <= deal[pivot]:
        swap -= 1
    deal[pivot], deal[swap] = deal[swap], deal[pivot]
    _reverse(deal, pivot + 1)


@inlined
def _reverse(deal: Numbers, first: int) -> None:
    last = len(deal) - 1
    while first < last:
        deal[first], deal[last] = deal[last], deal[first]
        first, last = first + 1, last - 1

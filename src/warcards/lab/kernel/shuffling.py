"""The shuffles of many lanes, made together.

One shuffle alone would wait for its draws, and the processor would guess its length wrongly. So a
lane only begins its shuffle. Then all such lanes swap, sixteen places at a time.
"""

from itertools import accumulate, product
from typing import cast

import numpy as np

from warcards.lab.kernel.chance import advance, i64
from warcards.lab.kernel.compiling import Numbers, Rows, inlined, unrolled
from warcards.lab.kernel.draws import DRAWS, pick_in_pairs, pick_sixteen
from warcards.lab.kernel.table import Table
from warcards.lab.kernel.vectors import WIDTH, load, lowest_bit, rearrange, store


def _orders(even: int) -> list[int]:
    """For a place and the next, in the order of `pick_in_pairs`: what their two swaps do."""
    orders = []
    for odd_pick, even_pick in product(range(even + 2), range(even + 1)):
        order = list(range(WIDTH))
        for place, pick in (even + 1, odd_pick), (even, even_pick):
            order[place], order[pick] = order[pick], order[place]
        orders += order
    return orders


_BY_PAIR = [_orders(even) for even in range(0, WIDTH, 2)]
_ORDERS = np.concatenate(_BY_PAIR).astype(np.uint8)
_FIRST_ORDER = cast(Numbers, np.array([*accumulate(map(len, _BY_PAIR), initial=0)]))


@inlined
def begin_shuffle(table: Table, first: int, count: int) -> None:
    """Draw for the first sixteen places. `swap_first` ends a shuffle that has no more."""
    table.unshuffled_from, table.unshuffled = first, count
    pick_in_pairs(table.first_picks, table.state, count)


@unrolled
def shuffle_lanes(tables: Rows[Table], lanes: int, long: int) -> None:
    """End the shuffles of these lanes, one bit each. The `long` ones have over sixteen cards."""
    while long:
        due, rest, long = long, long, i64(0)
        while due:
            table = tables[lowest_bit(due)]
            pick_sixteen(
                table.last_picks, table.state, table.unshuffled, table.unshuffled - 1 & -WIDTH
            )
            due &= due - 1
        while rest:
            long |= _swap_last(tables[lowest_bit(rest)]) << lowest_bit(rest)
            rest &= rest - 1
    while lanes:
        swap_first(tables[lowest_bit(lanes)])
        lanes &= lanes - 1


@inlined
def _swap_last(table: Table) -> bool:
    """Settle the last cards, down to a multiple of sixteen. Tell if over sixteen are left."""
    first, count = table.unshuffled_from, table.unshuffled
    left = count - 1 & -WIDTH
    for done in range(WIDTH):
        place = WIDTH - 1 - done
        one, other = first + left + place, first + table.last_picks[place % 2 * DRAWS + place // 2]
        table.cards[one], table.cards[other] = table.cards[other], table.cards[one]
    table.state, table.unshuffled = advance(table.state, count - left), left
    return left > WIDTH


@inlined
def swap_first(table: Table) -> None:
    """The first sixteen cards fit in a register, where one instruction makes two swaps."""
    cards = load(table.cards, table.unshuffled_from)
    for done in range(DRAWS):
        pair = DRAWS - 1 - done
        cards = rearrange(cards, load(_ORDERS, _FIRST_ORDER[pair] + table.first_picks[pair]))
    store(table.cards, table.unshuffled_from, cards)
    table.state, table.unshuffled = advance(table.state, table.unshuffled - 1), 0

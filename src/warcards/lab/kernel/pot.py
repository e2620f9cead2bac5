"""Taking a pot, in each `pickup` order."""

import numpy as np

from warcards.lab.kernel.chance import i64
from warcards.lab.kernel.compiling import Numbers, compiled, inlined
from warcards.lab.kernel.rules import (
    AS_PLAYED,
    HIGH_FIRST,
    LAST_FIRST,
    LOSER_FIRST,
    LOW_FIRST,
    RANDOM,
    WINNER_FIRST,
    Rules,
)
from warcards.lab.kernel.table import TAIL, Table, after, laid, shuffle_cards
from warcards.lab.kernel.vectors import WIDTH, copy_bytes, larger_or_smaller, load, rearrange, store

# A small pot is sorted with no branch, by comparing neighbours in even and odd pairs by turns.
_SIZE, _TURN, _PLACE = np.indices((WIDTH + 1, 2, WIDTH))
_NEXT_TO = (_PLACE + _TURN ^ 1) - _TURN
_PAIRED = (np.minimum(_NEXT_TO, _PLACE) >= 0) & (np.maximum(_NEXT_TO, _PLACE) < _SIZE)
_PARTNERS = np.where(_PAIRED, _NEXT_TO, _PLACE).astype(np.uint8).ravel()
_LARGER = (-((_PLACE[0] + _TURN[0]) % 2)).astype(np.int8).ravel()


@inlined
def take_pot(rules: Rules, table: Table, taker: int) -> None:
    start, leader = table.ends[taker, TAIL], leader_of(rules, taker, taker, rules.players)
    if is_by_layer(rules.pickups[taker]):
        end = _gather_by_layer(rules, table, leader, start, rules.pickups[taker] == AS_PLAYED)
    else:
        end = _gather_by_seat(rules, table, leader, start)
    table.ends[taker, TAIL] = end
    if rules.reorders_pots:
        shuffle_or_sort(rules, table, taker, start, end)


@inlined
def is_by_layer(pickup: int) -> bool:
    return (pickup == AS_PLAYED) | (pickup == LAST_FIRST)


@inlined
def is_sorted(pickup: int) -> bool:
    return (pickup == HIGH_FIRST) | (pickup == LOW_FIRST)


@inlined
def leader_of(rules: Rules, taker: int, place: int, places: int) -> int:
    """Whose cards come first in a pot, as a place round the table. The taker is at `place`."""
    pickup = rules.pickups[taker]
    if pickup == LOSER_FIRST:
        return (place + 1) * (place + 1 < places)
    return place if (pickup == WINNER_FIRST) | (pickup == LAST_FIRST) else 0


@compiled
def shuffle_or_sort(rules: Rules, table: Table, taker: int, start: int, end: int) -> None:
    pickup = rules.pickups[taker]
    if pickup == RANDOM:
        shuffle_cards(table, start, end - start)
    elif is_sorted(pickup):
        _sort(table.cards, start, end, i64(pickup == HIGH_FIRST), rules.strength_mask)


@inlined
def _gather_by_seat(rules: Rules, table: Table, seat: int, end: int) -> int:
    for _ in range(rules.players):
        copy_bytes(table.cards, table.laid_from[seat], table.cards, end, laid(table, seat))
        end += laid(table, seat)
        seat = after(rules, seat)
    return end


@inlined
def _gather_by_layer(rules: Rules, table: Table, seat: int, end: int, forwards: bool) -> int:
    layers = 0
    for other in range(rules.players):
        layers = max(layers, laid(table, other))
    for step in range(layers):
        layer = step if forwards else layers - 1 - step
        for _ in range(rules.players):
            if layer < laid(table, seat):
                table.cards[end] = table.cards[table.laid_from[seat] + layer]
                end += 1
            seat = after(rules, seat)
    return end


@inlined
def _sort(cards: Numbers, first: int, end: int, high_first: int, mask: int) -> None:
    """By the bits of the mask alone: cards that differ only in their suits keep their order."""
    size = end - first
    if size <= WIDTH and mask == 255:
        pot = load(cards, first)
        for turn in range(size):
            partners = rearrange(pot, load(_PARTNERS, WIDTH * (2 * size + turn % 2)))
            pot = larger_or_smaller(pot, partners, load(_LARGER, WIDTH * (high_first ^ turn % 2)))
        store(cards, first, pot)
        return
    direction = 1 - 2 * high_first
    for place in range(first + 1, end):
        card = cards[place]
        while place > first and direction * (cards[place - 1] & mask) > direction * (card & mask):
            cards[place] = cards[place - 1]
            place -= 1
        cards[place] = card

"""Taking a pot, in each `pickup` order."""

from warcards.lab.kernel.chance import shuffle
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
from warcards.lab.kernel.table import HEAD, TAIL, Table, laid


@inlined
def take_pot(rules: Rules, table: Table, taker: int) -> None:
    pickup, start = rules.pickup, table.ends[taker, TAIL]
    leader = 0
    if pickup in (WINNER_FIRST, LAST_FIRST):
        leader = taker
    elif pickup == LOSER_FIRST:
        leader = _after(rules, taker)

    if pickup in (AS_PLAYED, LAST_FIRST):
        end = _gather_by_layer(rules, table, leader, start)
    else:
        end = _gather_by_seat(rules, table, leader, start)
    table.ends[taker, TAIL] = end
    shuffle_or_sort(rules, table, start, end)


@inlined
def shuffle_or_sort(rules: Rules, table: Table, start: int, end: int) -> None:
    if rules.pickup == RANDOM:
        table.state = shuffle(table.cards, start, end, table.state)
    elif rules.pickup in (HIGH_FIRST, LOW_FIRST):
        _sort(table.cards, start, end, 1 if rules.pickup == LOW_FIRST else -1)


@inlined
def _after(rules: Rules, seat: int) -> int:
    return seat + 1 if seat + 1 < rules.players else 0


@inlined
def _gather_by_seat(rules: Rules, table: Table, seat: int, end: int) -> int:
    for _ in range(rules.players):
        place = table.laid_from[seat]
        while place < table.ends[seat, HEAD]:
            table.cards[end] = table.cards[place]
            end += 1
            place += 1
        seat = _after(rules, seat)
    return end


@inlined
def _gather_by_layer(rules: Rules, table: Table, seat: int, end: int) -> int:
    layers = 0
    for other in range(rules.players):
        layers = max(layers, laid(table, other))
    for step in range(layers):
        layer = step if rules.pickup == AS_PLAYED else layers - 1 - step
        for _ in range(rules.players):
            if layer < laid(table, seat):
                table.cards[end] = table.cards[table.laid_from[seat] + layer]
                end += 1
            seat = _after(rules, seat)
    return end


@compiled
def _sort(cards: Numbers, first: int, end: int, direction: int) -> None:
    """An insertion sort: pots are small."""
    for place in range(first + 1, end):
        card = cards[place]
        while place > first and direction * cards[place - 1] > direction * card:
            cards[place] = cards[place - 1]
            place -= 1
        cards[place] = card

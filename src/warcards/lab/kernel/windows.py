"""Windows: up to eight battles of a two-player one-card game in one step, with no branch."""

from typing import Any, cast

import numpy as np

from warcards.lab.kernel.chance import advance, i64
from warcards.lab.kernel.compiling import Numbers, Rows, inlined, unrolled
from warcards.lab.kernel.draws import eight_coins
from warcards.lab.kernel.ending import count_war
from warcards.lab.kernel.moves import FUEL, TAIL_1, Move
from warcards.lab.kernel.pot import shuffle_or_sort
from warcards.lab.kernel.rules import SPARE_ROOM, Rules
from warcards.lab.kernel.shuffling import begin_shuffle, swap_first
from warcards.lab.kernel.table import (
    HEAD,
    PLAYING,
    TAIL,
    Table,
    held,
    room,
)
from warcards.lab.kernel.vectors import (
    HALF,
    WIDTH,
    add_eight,
    beats_opposite,
    load,
    load_halves,
    look_up_pairs,
    lowest_bit,
    places_of,
    prefetch,
    rearrange,
    store,
)

# Games in play at once. A step must wait for its own game's last one, but not for other games'.
LANES = 16

_BITS: Any = np.arange(256)[:, None] >> np.arange(HALF) & 1
# Eight bits, read as a number in base 3.
_BASE_3 = cast(Numbers, (_BITS @ 3 ** np.arange(HALF)).astype(np.uint16))
# The bits of the first n pairs, for as much fuel as a lane can have.
_FIRST_PAIRS = cast(
    Numbers, ((2 ** np.arange(SPARE_ROOM).clip(max=HALF) - 1) * 0x101).astype(np.uint16)
)
# For eight bits, the order that swaps each pair whose bit is set.
_SWAPS = (np.arange(WIDTH) ^ np.tile(_BITS, 2) * HALF).astype(np.uint8).ravel()


@inlined
def refuel(rules: Rules, table: Table) -> None:
    """Let steps run up to the next thing that only the general path does."""
    fuel = min(rules.limit, table.next_look) - table.rounds - 1
    for seat in range(2):
        fuel = min(fuel, room(rules, table, seat))
    table.fuel = max(fuel, 0)


@inlined
def settle_war(rules: Rules, table: Table) -> None:
    """Do what a move could not for the war that it ended with. A shuffle is only begun."""
    taker = table.war_pot & 1
    end = table.ends[taker, TAIL]
    size = table.war_pot >> 1
    if rules.tosses:
        begin_shuffle(table, end - size, size)
    elif rules.reorders_pots:
        shuffle_or_sort(rules, table, taker, end - size, end)
    count_war(rules, table, taker)
    table.war_pot = 0


@unrolled
def sweep(rules: Rules, moves: Rows[Move], tables: Rows[Table], lanes: int) -> int:
    """Step the first few tables until some halt. Returns a bit for each of those."""
    halted = i64(0)
    while halted == 0:
        # Several short loops, so that the processor can overlap many lanes. Each is compiled once
        # for each answer to a question about the rules, so that it need not ask again.
        if rules.shuffles_won:
            _compare_all(rules, moves, tables, lanes, rules.has_table, True, rules.tosses)
        elif rules.tosses:
            _compare_all(rules, moves, tables, lanes, rules.has_table, False, True)
        elif rules.has_table:
            _compare_all(rules, moves, tables, lanes, True, False, False)
        else:
            _compare_all(rules, moves, tables, lanes, False, False, False)
        if rules.tosses:
            halted = _take_all(rules, moves, tables, lanes, True, False)
        elif rules.shuffles_won:
            halted = _take_all(rules, moves, tables, lanes, False, True)
        else:
            halted = _take_all(rules, moves, tables, lanes, False, False)
    return halted


@inlined
def _compare_all(
    rules: Rules,
    moves: Rows[Move],
    tables: Rows[Table],
    lanes: int,
    by_table: bool,
    shuffles_won: bool,
    tosses: bool,
) -> None:
    for later in range(lanes):
        table = tables[lanes - 1 - later]
        if shuffles_won:
            table.pairs = pairs = min(ready(table, 0), ready(table, 1), table.fuel)
        else:
            pairs = _pairs(table)
        prefetch(moves[_compare(rules, table, by_table, pairs)])
        if rules.is_full and tosses:
            _toss(table)


@inlined
def _take_all(
    rules: Rules, moves: Rows[Move], tables: Rows[Table], lanes: int, tosses: bool, early: bool
) -> int:
    """Where piles often run out, it pays to halt `early`, before the step that plays nothing."""
    halted = i64(0)
    for later in range(lanes):
        table = tables[lanes - 1 - later]
        move = moves[table.pattern]
        halts = i64(move.halts) | (early and table.pairs + move.changes[FUEL] == 0)
        _take(rules, table, move, tosses)
        halted = 2 * halted + halts
    return halted


@unrolled
def play_pair(rules: Rules, moves: Rows[Move], table: Table, last_round: int, watched: int) -> None:
    """Step one game that has two seats left, which take the first two places meanwhile."""
    first, second = lowest_bit(table.seats_in), lowest_bit(table.seats_in & table.seats_in - 1)
    fuel = min(last_round - table.rounds, room(rules, table, first), room(rules, table, second))
    _swap_ends(table, 0, first)
    _swap_ends(table, 1, second)
    before = table.rounds
    table.fuel = max(fuel, 0)
    while True:
        pairs = _pairs(table)
        if watched >= 0:
            window = load_halves(table.cards, table.ends[0, HEAD], table.ends[1, HEAD])
            seen = places_of(window, watched) & places_of(window, watched >> 8) >> HALF
            pairs = min(pairs, lowest_bit(seen & ~i64(table.rounds == before) | 1 << HALF))
        move = moves[_compare(rules, table, rules.has_table, pairs)]
        if rules.tosses:
            _toss(table)
        _take(rules, table, move, rules.tosses)
        if move.halts:
            if not table.war_pot:
                break
            settle_war(rules, table)
            if rules.tosses:
                swap_first(table)
            if table.outcome != PLAYING:
                break
    _swap_ends(table, 1, second)
    _swap_ends(table, 0, first)


@inlined
def _swap_ends(table: Table, one: int, other: int) -> None:
    for end in (HEAD, TAIL):
        table.ends[one, end], table.ends[other, end] = table.ends[other, end], table.ends[one, end]


@inlined
def ready(table: Table, seat: int) -> int:
    """Under `won=shuffled`, the cards that a seat can lay before it turns its won pile over."""
    return table.won_from[seat] - table.ends[seat, HEAD]


@inlined
def _pairs(table: Table) -> int:
    return min(held(table, 0), held(table, 1), table.fuel)


@inlined
def _compare(rules: Rules, table: Table, by_table: bool, pairs: int) -> int:
    window = load_halves(table.cards, table.ends[0, HEAD], table.ends[1, HEAD])
    if rules.is_full and by_table:
        wins = look_up_pairs(window, rules.verdicts)
    else:
        wins = beats_opposite(window)
    # A pair that is not there to be played counts as a tie, and so as a war that never ends.
    wins &= _FIRST_PAIRS[pairs]
    pattern: int = _BASE_3[wins & 255] + 2 * _BASE_3[wins >> HALF]
    table.pattern = pattern
    store(table.window, 0, window)
    return pattern


@inlined
def _toss(table: Table) -> None:
    table.coins = eight_coins(table.state)


@inlined
def _take(rules: Rules, table: Table, move: Move, tosses: bool) -> None:
    window = load(table.window, 0)
    if rules.is_full and tosses:  # Shuffle each pot of two cards, before it is taken in seat order.
        swaps = ~table.coins & move.tossed
        window = rearrange(window, load(_SWAPS, WIDTH * swaps))
        table.state = advance(table.state, move.coins)
    first = rearrange(window, load(move, 0))
    second = rearrange(window, load(move, move.changes[TAIL_1]))
    first_tail, second_tail = table.ends[0, TAIL], table.ends[1, TAIL]
    add_eight(table, move.changes)
    # Whole vectors are written. What falls beyond a seat's takings is in its free room.
    store(table.cards, first_tail, first)
    store(table.cards, second_tail, second)

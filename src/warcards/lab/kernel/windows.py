"""Windows: up to eight battles of a two-player one-card game in one step, with no branch."""

from typing import Any, cast

import numpy as np

from warcards.lab.kernel.chance import i64
from warcards.lab.kernel.compiling import Numbers, Rows, inlined, unrolled
from warcards.lab.kernel.ending import count_war
from warcards.lab.kernel.moves import FUEL, TAIL_1, Move
from warcards.lab.kernel.pot import shuffle_or_sort
from warcards.lab.kernel.rules import SPARE_ROOM, Rules
from warcards.lab.kernel.table import HEAD, PLAYING, TAIL, Table, held, keep_drawing, pick, room
from warcards.lab.kernel.vectors import (
    HALF,
    WIDTH,
    add_eight,
    beats_opposite,
    eight_coins,
    load,
    load_halves,
    look_up_pairs,
    lowest_bit,
    places_of,
    rearrange,
    store,
    swap_bytes,
)

# Games in play at once. A step must wait for its own game's last one, but not for other games'.
LANES = 32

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
        if rules.shuffles_won:
            fuel = min(fuel, table.won_from[seat] - table.ends[seat, HEAD])
    table.fuel = max(fuel, 0)


@inlined
def settle_war(rules: Rules, table: Table) -> None:
    """Do what a move could not for the war that it ended with."""
    taker = table.war_pot & 1
    end = table.ends[taker, TAIL]
    size = table.war_pot >> 1
    if rules.tosses:
        _shuffle_pot(table, end - size, size)
    elif rules.reorders_pots:
        shuffle_or_sort(rules, table, taker, end - size, end)
    count_war(rules, table, taker)
    table.war_pot = 0


@inlined
def _shuffle_pot(table: Table, start: int, size: int) -> None:
    """The usual shuffle, in a register: swaps in memory would wait for one another."""
    keep_drawing(table)
    pot, drawn = load(table.cards, start), table.drawn + size - 1
    for last in range(size - 1, 0, -1):
        pot = swap_bytes(pot, last, pick(table, drawn - last, last + 1))
    store(table.cards, start, pot)
    table.drawn = drawn


@unrolled
def sweep(rules: Rules, moves: Rows[Move], tables: Rows[Table], lanes: int, halted: Numbers) -> int:
    """Step the first few tables until some halt. Lists those in `halted`, and returns how many."""
    count = i64(0)
    while count == 0:
        # Several short loops, so that the processor can overlap many lanes.
        if rules.has_table:
            for lane in range(lanes):
                _compare(rules, tables[lane], True, _pairs(tables[lane]))
        else:
            for lane in range(lanes):
                _compare(rules, tables[lane], False, _pairs(tables[lane]))
        if rules.tosses:
            for lane in range(lanes):
                _toss(tables[lane], moves[tables[lane].pattern])
        if rules.shuffles_won:
            count = _take_all(moves, tables, lanes, halted, True)
        else:
            count = _take_all(moves, tables, lanes, halted, False)
    return count


@inlined
def _take_all(
    moves: Rows[Move], tables: Rows[Table], lanes: int, halted: Numbers, little_fuel: bool
) -> int:
    count = i64(0)
    for lane in range(lanes):
        table = tables[lane]
        move = moves[table.pattern]
        # Where fuel often runs out, it pays not to wait for the step that plays nothing.
        halts = move.halts | (little_fuel and table.fuel + move.changes[FUEL] == 0)
        _take(table, move)
        halted[count] = lane
        count += i64(halts)
    return count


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
        _compare(rules, table, rules.has_table, pairs)
        move = moves[table.pattern]
        if rules.tosses:
            _toss(table, move)
        _take(table, move)
        if move.halts:
            if not table.war_pot:
                break
            settle_war(rules, table)
            if table.outcome != PLAYING:
                break
    _swap_ends(table, 1, second)
    _swap_ends(table, 0, first)


@inlined
def _swap_ends(table: Table, one: int, other: int) -> None:
    for end in (HEAD, TAIL):
        table.ends[one, end], table.ends[other, end] = table.ends[other, end], table.ends[one, end]


@inlined
def _pairs(table: Table) -> int:
    return min(held(table, 0), held(table, 1), table.fuel)


@inlined
def _compare(rules: Rules, table: Table, by_table: bool, pairs: int) -> None:
    window = load_halves(table.cards, table.ends[0, HEAD], table.ends[1, HEAD])
    if rules.is_full and by_table:
        wins = look_up_pairs(window, rules.verdicts)
    else:
        wins = beats_opposite(window)
    # A pair that is not there to be played counts as a tie, and so as a war that never ends.
    wins &= _FIRST_PAIRS[pairs]
    table.pattern = _BASE_3[wins & 255] + 2 * _BASE_3[wins >> HALF]
    store(table.window, 0, window)


@inlined
def _toss(table: Table, move: Move) -> None:
    """Shuffle each pot of two cards, before it is taken in seat order."""
    keep_drawing(table)
    swaps = ~eight_coins(table.draws, 4 * table.drawn) & move.tossed
    store(table.window, 0, rearrange(load(table.window, 0), load(_SWAPS, WIDTH * swaps)))
    table.drawn += move.coins


@inlined
def _take(table: Table, move: Move) -> None:
    window = load(table.window, 0)
    first = rearrange(window, load(move, 0))
    second = rearrange(window, load(move, move.changes[TAIL_1]))
    # Whole vectors are written. What falls beyond a seat's takings is in its free room.
    store(table.cards, table.ends[0, TAIL], first)
    store(table.cards, table.ends[1, TAIL], second)
    add_eight(table, move.changes)

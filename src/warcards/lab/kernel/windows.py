"""The tuned path: up to eight battles of a two-player one-card game in one step, with no branch."""

from typing import Any, cast

import numpy as np

from warcards.lab.kernel.chance import advance, below, i64, u64
from warcards.lab.kernel.compiling import Numbers, Rows, compiled, inlined
from warcards.lab.kernel.ending import count_war
from warcards.lab.kernel.moves import TAIL_1, Move
from warcards.lab.kernel.pot import shuffle_or_sort
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import NO_CARD, RANDOM, SPARE_ROOM, Rules
from warcards.lab.kernel.table import HEAD, TAIL, Table, held, room
from warcards.lab.kernel.vectors import (
    HALF,
    WIDTH,
    add_eight,
    beats_opposite,
    eight_coins,
    load,
    load_halves,
    places_of,
    rearrange,
    store,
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
# For two places, the order that swaps them.
_ONE, _OTHER, _PLACE = np.indices((WIDTH, WIDTH, WIDTH), np.uint8)
_SWAP_TWO = np.select([_PLACE == _ONE, _PLACE == _OTHER], [_OTHER, _ONE], _PLACE).ravel()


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
    if rules.pickup == RANDOM:
        _shuffle_pot(table, end - size, size)
    else:
        shuffle_or_sort(rules, table, end - size, end)
    count_war(rules, table, taker)
    table.war_pot = 0


@inlined
def _shuffle_pot(table: Table, start: int, size: int) -> None:
    """The usual shuffle, in a register: swaps in memory would wait for one another."""
    pot, state = load(table.cards, start), table.state
    for last in range(size - 1, 0, -1):
        state = advance(state, 1)
        pot = rearrange(pot, load(_SWAP_TWO, WIDTH * (WIDTH * last + below(state, last + 1))))
    store(table.cards, start, pot)
    table.state = state


@compiled
def sweep(rules: Rules, moves: Rows[Move], tables: Rows[Table], lanes: int, halted: Numbers) -> int:
    """Step the first few tables until some halt. Lists those in `halted`, and returns how many."""
    surprises = rules.lowest != NO_CARD or rules.war_joker != NO_CARD
    count = 0
    while count == 0:
        # Several short loops, so that the processor can overlap many lanes.
        if surprises:
            for lane in range(lanes):
                _compare(rules, tables[lane], True)
        else:
            for lane in range(lanes):
                _compare(rules, tables[lane], False)
        if rules.pickup == RANDOM:
            for lane in range(lanes):
                _toss(tables[lane], moves[tables[lane].pattern])
        for lane in range(lanes):
            move = moves[tables[lane].pattern]
            _take(tables[lane], move)
            halted[u64(count)] = lane
            count += i64(move.halts)
    return count


@compiled
def skip(rules: Rules, moves: Rows[Move], table: Table, rounds: int) -> None:
    """Play exactly so many rounds of one game that has no chance and no end."""
    target = table.rounds + rounds
    while table.rounds < target:
        before = table.rounds
        if rules.tuned and rounds > 1:
            table.fuel = max(min(target - before, room(rules, table, 0), room(rules, table, 1)), 0)
            _compare(rules, table, True)
            _take(table, moves[table.pattern])
            if table.war_pot:
                settle_war(rules, table)
        if table.rounds == before:
            play_round(rules, table)


@inlined
def _compare(rules: Rules, table: Table, surprises: bool) -> None:
    window = load_halves(table.cards, table.ends[0, HEAD], table.ends[1, HEAD])
    wins = beats_opposite(window)
    if surprises:
        wins = _after_surprises(rules, window, wins)
    # A pair that is not there to be played counts as a tie, and so as a war that never ends.
    wins &= _FIRST_PAIRS[u64(min(held(table, 0), held(table, 1), table.fuel))]
    table.pattern = _BASE_3[wins & 255] + 2 * _BASE_3[wins >> HALF]
    store(table.window, 0, window)


@inlined
def _toss(table: Table, move: Move) -> None:
    """Shuffle each pot of two cards, before it is taken in seat order."""
    swaps = ~eight_coins(table.state) & move.tossed
    store(table.window, 0, rearrange(load(table.window, 0), load(_SWAPS, WIDTH * swaps)))
    table.state = advance(table.state, move.coins)


@inlined
def _take(table: Table, move: Move) -> None:
    window = load(table.window, 0)
    first = rearrange(window, load(move, 0))
    second = rearrange(window, load(move, move.changes[TAIL_1]))
    # Whole vectors are written. What falls beyond a seat's takings is in its free room.
    store(table.cards, table.ends[0, TAIL], first)
    store(table.cards, table.ends[1, TAIL], second)
    add_eight(table, move.changes)


@inlined
def _after_surprises(rules: Rules, window: Any, wins: int) -> int:
    upsets: int = places_of(window, rules.lowest) & _opposite(places_of(window, rules.highest))
    jokers: int = places_of(window, rules.war_joker)
    return (wins ^ (upsets | _opposite(upsets))) & ~(jokers | _opposite(jokers))


@inlined
def _opposite(bits: int) -> int:
    return bits >> HALF | (bits & 255) << HALF

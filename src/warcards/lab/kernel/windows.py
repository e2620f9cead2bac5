"""The tuned path: up to eight battles of a two-player one-card game in one step, with no branch."""

from typing import Any, cast

import numpy as np

from warcards.lab.kernel.chance import advance
from warcards.lab.kernel.compiling import Numbers, Rows, compiled, inlined
from warcards.lab.kernel.moves import HEAD_1, ROUNDS, TAIL_1, Move
from warcards.lab.kernel.rules import NO_CARD, RANDOM, Rules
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
LANES = 16

_BITS: Any = np.arange(256)[:, None] >> np.arange(HALF) & 1
# Eight bits, read as a number in base 3.
_BASE_3 = cast(Numbers, (_BITS @ 3 ** np.arange(HALF)).astype(np.uint16))
# The bits of the first n pairs.
_FIRST_PAIRS = cast(Numbers, ((2 ** np.arange(HALF + 1) - 1) * 0x101).astype(np.uint16))
# For eight coins, the order that swaps each pair whose coin is 0.
_SWAPS = (np.arange(WIDTH) ^ np.tile(1 - _BITS, 2) * HALF).astype(np.uint8).ravel()


@inlined
def refuel(rules: Rules, table: Table) -> None:
    """Let steps run up to the next thing that only the general path does."""
    fuel = min(rules.limit, table.next_look) - table.rounds - 1
    for seat in range(2):
        fuel = min(fuel, room(rules, table, seat))
        if rules.shuffles_won:
            fuel = min(fuel, table.won_from[seat] - table.ends[seat, HEAD])
    table.fuel = max(fuel, 0)


@compiled
def sweep(rules: Rules, moves: Rows[Move], tables: Rows[Table], stuck: Numbers) -> int:
    """Step every lane until some cannot move. Lists those in `stuck`, and returns how many."""
    surprises = rules.lowest != NO_CARD or rules.war_joker != NO_CARD
    count = 0
    while count == 0:
        for lane in range(LANES):
            moved = _step(rules, moves, tables[lane], surprises, rules.pickup == RANDOM)
            stuck[count] = lane
            count += not moved
    return count


@inlined
def _step(rules: Rules, moves: Rows[Move], table: Table, surprises: bool, random: bool) -> bool:
    window = load_halves(table.cards, table.ends[0, HEAD], table.ends[1, HEAD])
    wins = beats_opposite(window)
    if surprises:
        wins = _after_surprises(rules, window, wins)
    # A pair that is not there to be played counts as a tie, and so as a war that never ends.
    wins &= _FIRST_PAIRS[min(held(table, 0), held(table, 1), table.fuel, HALF)]
    move = moves[_BASE_3[wins & 255] + 2 * _BASE_3[wins >> HALF]]
    if random:
        window = rearrange(window, load(_SWAPS, WIDTH * eight_coins(table.state)))
        table.state = advance(table.state, move.changes[ROUNDS])
    # Whole vectors are written. What falls beyond a seat's takings is in its free room.
    store(table.cards, table.ends[0, TAIL], rearrange(window, load(move, 0)))
    store(table.cards, table.ends[1, TAIL], rearrange(window, load(move, move.changes[TAIL_1])))
    add_eight(table, move.changes)
    return move.changes[HEAD_1] != 0


@inlined
def _after_surprises(rules: Rules, window: Any, wins: int) -> int:
    upsets = places_of(window, rules.lowest) & _opposite(places_of(window, rules.highest))
    jokers = places_of(window, rules.war_joker)
    return (wins ^ (upsets | _opposite(upsets))) & ~(jokers | _opposite(jokers))


@inlined
def _opposite(bits: int) -> int:
    return bits >> HALF | (bits & 255) << HALF

"""Many games, from their deals to their results."""

from typing import Annotated

from warcards.lab.kernel.compiling import Numbers, Rows, compiled, entry, inlined
from warcards.lab.kernel.cycles import first_look, look_for_cycle
from warcards.lab.kernel.ending import check_end, end_at_limit
from warcards.lab.kernel.moves import Move
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import MAX_SEATS, Rules
from warcards.lab.kernel.table import ENDLESS, PLAYING, STOPPED, Table, held, set_up
from warcards.lab.kernel.windows import LANES, refuel, settle_war, sweep

# Python gets its turn, to see Ctrl-C or the clock, after about this many rounds.
GENERAL_BUDGET = 300_000
TUNED_BUDGET = 4_000_000


class Result:
    rounds: Annotated[int, "i4"]
    wars: Annotated[int, "i4"]
    cycle_start: Annotated[int, "i4"]
    cycle_length: Annotated[int, "i4"]
    cards: Annotated[Numbers, "i2", MAX_SEATS]
    outcome: Annotated[int, "u1"]
    winners: Annotated[int, "u1"]


class Lanes:
    tables: Annotated[Numbers, "u1", LANES]  # the first few are in use
    halted: Annotated[Numbers, "u1", LANES]


@entry
def play(
    packed: Rows[Rules],
    moves: Rows[Move],
    tables: Rows[Table],
    lanes: Rows[Lanes],
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    """Play games in order until the budget is spent, and return how many."""
    if packed[0].tuned:
        return _play_in_lanes(packed[0], moves, tables, lanes[0], deals, states, results)
    return _play_in_turn(packed[0], moves, tables, deals, states, results)


@compiled
def _play_in_turn(
    rules: Rules,
    moves: Rows[Move],
    tables: Rows[Table],
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    table, game, spent = tables[0], 0, 0
    while game < len(results) and spent < GENERAL_BUDGET:
        _start(rules, table, deals, states, game)
        while table.outcome == PLAYING:
            _advance(rules, moves, table, tables, deals)
        spent += _report(rules, table, results[game])
        game += 1
    return game


@compiled
def _play_in_lanes(
    rules: Rules,
    moves: Rows[Move],
    tables: Rows[Table],
    lanes: Lanes,
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    for place in range(LANES):
        lanes.tables[place] = place
    started = finished = spent = 0
    while True:
        # Lanes open as games finish, so that very long games are never many at once.
        busy = started - finished
        while busy < min(finished + 1, LANES) and started < len(results) and spent < TUNED_BUDGET:
            table = tables[lanes.tables[busy]]
            _start(rules, table, deals, states, started)
            refuel(rules, table)
            started, busy = started + 1, busy + 1
        if busy == 0:
            return finished
        halted = sweep(rules, moves, tables, lanes.tables[:busy], lanes.halted)
        for number in range(halted - 1, -1, -1):
            place = lanes.halted[number]
            table = tables[lanes.tables[place]]
            _attend(rules, moves, table, tables, deals)
            if table.outcome != PLAYING:
                spent += _report(rules, table, results[table.game])
                finished, busy = finished + 1, busy - 1
                lanes.tables[place], lanes.tables[busy] = lanes.tables[busy], lanes.tables[place]


@inlined
def _attend(
    rules: Rules, moves: Rows[Move], table: Table, tables: Rows[Table], deals: Numbers
) -> None:
    """Get a halted lane going again, or end its game."""
    if table.war_pot:
        settle_war(rules, table)
        return
    check_end(rules, table)
    if table.outcome == PLAYING:
        _advance(rules, moves, table, tables, deals)
        refuel(rules, table)


@inlined
def _start(rules: Rules, table: Table, deals: Numbers, states: Numbers, game: int) -> None:
    set_up(rules, table, deals, game)
    table.state, table.next_look = states[game], first_look(rules)


@inlined
def _advance(
    rules: Rules, moves: Rows[Move], table: Table, tables: Rows[Table], deals: Numbers
) -> None:
    play_round(rules, table)
    if table.rounds == table.next_look and table.outcome == PLAYING:
        look_for_cycle(rules, moves, table, tables, deals)
    if table.rounds == rules.limit and table.outcome == PLAYING:
        end_at_limit(rules, table)


@compiled
def _report(rules: Rules, table: Table, result: Result) -> int:
    """Write down a finished game, and return roughly how many rounds of work it was."""
    result.outcome, result.winners = table.outcome, table.winners
    result.rounds, result.wars = table.rounds, table.wars
    for seat in range(rules.players):
        result.cards[seat] = held(table, seat)
    if table.outcome == ENDLESS:
        result.cycle_start = table.rounds - table.cycle_length
        result.cycle_length = table.cycle_length
    scouted = rules.provable and table.outcome in (ENDLESS, STOPPED)
    return rules.cards + table.rounds + 2 * table.next_look * scouted

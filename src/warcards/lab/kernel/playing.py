"""Many games, from their deals to their results."""

from typing import Annotated

from warcards.lab.kernel.compiling import Numbers, Rows, compiled, entry, inlined
from warcards.lab.kernel.cycles import first_look, look_for_cycle
from warcards.lab.kernel.ending import check_end, end_at_limit
from warcards.lab.kernel.moves import Move
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import MAX_SEATS, Rules
from warcards.lab.kernel.table import ENDLESS, PLAYING, Table, held, set_up
from warcards.lab.kernel.windows import LANES, refuel, settle_war, sweep

SCOUT, FOLLOWER, TABLES = range(LANES, LANES + 3)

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


@entry
def play(
    packed: Rows[Rules],
    moves: Rows[Move],
    tables: Rows[Table],
    stuck: Numbers,
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    """Play games in order until the budget is spent, and return how many."""
    rules = packed[0]
    if rules.tuned:
        return _play_in_lanes(rules, moves, tables, stuck, deals, states, results)
    table, spent = tables[0], 0
    for game in range(len(results)):
        _start(rules, table, deals, states, game)
        while table.outcome == PLAYING:
            _advance(rules, table, tables, deals)
        spent += _report(rules, table, results[game])
        if spent > GENERAL_BUDGET:
            return game + 1
    return len(results)


@inlined
def _play_in_lanes(
    rules: Rules,
    moves: Rows[Move],
    tables: Rows[Table],
    stuck: Numbers,
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    # A lane without a game has no fuel, so it is stuck, and is given one.
    started = finished = spent = 0
    while started == 0 or finished < started:
        for place in range(sweep(rules, moves, tables, stuck)):
            table = tables[stuck[place]]
            if table.outcome == PLAYING:
                if table.war_pot:
                    settle_war(rules, table)
                else:
                    check_end(rules, table)
                    if table.outcome == PLAYING:
                        _advance(rules, table, tables, deals)
                if table.outcome != PLAYING:
                    spent += _report(rules, table, results[table.game])
                    finished += 1
                    table.fuel = 0
            if table.outcome != PLAYING and started < len(results) and spent < TUNED_BUDGET:
                _start(rules, table, deals, states, started)
                started += 1
            if table.outcome == PLAYING:
                refuel(rules, table)
    return finished


@inlined
def _start(rules: Rules, table: Table, deals: Numbers, states: Numbers, game: int) -> None:
    set_up(rules, table, deals, game)
    table.state, table.next_look = states[game], first_look(rules)


@inlined
def _advance(rules: Rules, table: Table, tables: Rows[Table], deals: Numbers) -> None:
    play_round(rules, table)
    if table.rounds == table.next_look and table.outcome == PLAYING:
        look_for_cycle(rules, table, tables[SCOUT], tables[FOLLOWER], deals)
    if table.rounds == rules.limit and table.outcome == PLAYING:
        end_at_limit(rules, table)


@compiled
def _report(rules: Rules, table: Table, result: Result) -> int:
    """Write down a finished game, and return roughly how many rounds of work it was."""
    result.outcome, result.winners = table.outcome, table.winners
    result.rounds, result.wars = table.rounds, table.wars
    for seat in range(rules.players):
        result.cards[seat] = held(table, seat)
    if table.outcome != ENDLESS:
        return table.rounds + rules.cards
    result.cycle_start, result.cycle_length = table.rounds - table.cycle_length, table.cycle_length
    return 2 * table.next_look

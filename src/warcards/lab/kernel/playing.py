"""Many games, from their deals to their results."""

from typing import Annotated

from warcards.lab.kernel.chance import i64
from warcards.lab.kernel.compiling import Numbers, Rows, compiled, entry, inlined
from warcards.lab.kernel.cycles import first_look, play_out
from warcards.lab.kernel.ending import check_end, end_at_limit
from warcards.lab.kernel.moves import Move
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import MAX_SEATS, Rules
from warcards.lab.kernel.shuffling import begin_shuffle, shuffle_lanes
from warcards.lab.kernel.streaks import UNWATCHED, play_ordinary_rounds
from warcards.lab.kernel.table import (
    ENDLESS,
    HEAD,
    PLAYING,
    STOPPED,
    TAIL,
    Table,
    copy_table,
    held,
    set_up,
)
from warcards.lab.kernel.vectors import WIDTH, lowest_bit
from warcards.lab.kernel.windows import ready, refuel, settle_war, sweep

# Python gets its turn, to see Ctrl-C or the clock, after about this many rounds.
STREAK_BUDGET = 1_000_000
WINDOW_BUDGET = 4_000_000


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
    most_lanes: int,
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    """Play games in order until the budget is spent, and return how many."""
    return _play(packed[0], moves, tables, most_lanes, deals, states, results)


@inlined
def _play(
    rules: Rules,
    moves: Rows[Move],
    tables: Rows[Table],
    most_lanes: int,
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    if rules.lacks_windows:
        return _play_in_turn(rules, moves, tables, deals, states, results)
    return _play_in_lanes(rules, moves, tables, most_lanes, deals, states, results)


@inlined
def _play_in_turn(
    rules: Rules,
    moves: Rows[Move],
    tables: Rows[Table],
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    table, game, spent = tables[0], i64(0), 0
    while game < len(results) and spent < STREAK_BUDGET:
        _start(rules, table, deals, states, game)
        while table.outcome == PLAYING:
            last_round, seats_in = min(rules.limit, table.next_look) - 1, table.seats_in
            play_ordinary_rounds(rules, moves, table, last_round, UNWATCHED)
            if table.outcome == PLAYING and table.seats_in == seats_in:
                _advance(rules, moves, table, tables, deals)
        spent += _report(rules, table, results[game])
        game += 1
    return game


@inlined
def _play_in_lanes(
    rules: Rules,
    moves: Rows[Move],
    tables: Rows[Table],
    most_lanes: int,
    deals: Numbers,
    states: Numbers,
    results: Rows[Result],
) -> int:
    started = lanes = spent = i64(0)
    while True:
        # Lanes open as games finish, so that very long games are never many at once.
        if lanes < most_lanes and 2 * lanes <= started < len(results) and spent < WINDOW_BUDGET:
            _start(rules, tables[lanes], deals, states, started)
            started, lanes = started + 1, lanes + 1
            continue
        if lanes == 0:
            return started
        halted, due, long, over = sweep(rules, moves, tables, lanes), i64(0), i64(0), i64(0)
        while halted:
            lane = lowest_bit(halted)
            table, halted = tables[lane], halted & halted - 1
            _attend(rules, moves, table, tables, deals)
            if rules.is_full:
                due |= (table.unshuffled > 0) << lane
                long |= (table.unshuffled > WIDTH) << lane
            if table.outcome == PLAYING:
                continue
            spent += _report(rules, table, results[table.game])
            if started < len(results) and spent < WINDOW_BUDGET:
                _start(rules, table, deals, states, started)
                started, due = started + 1, due & ~(1 << lane)
            else:
                over |= 1 << lane
        if rules.is_full and due:
            shuffle_lanes(tables, due, long)
        if over:
            lanes = _close_up(rules, tables, lanes, over)


@compiled
def _close_up(rules: Rules, tables: Rows[Table], lanes: int, over: int) -> int:
    """Move the games that are not `over` into the first lanes, and return how many there are."""
    for lane in range(lanes - 1, -1, -1):
        if over >> lane & 1:
            lanes -= 1
            copy_table(rules, tables[lanes], tables[lane])
    return lanes


@inlined
def _attend(
    rules: Rules, moves: Rows[Move], table: Table, tables: Rows[Table], deals: Numbers
) -> None:
    """Get a halted lane going again, or end its game."""
    if table.war_pot:
        settle_war(rules, table)
    elif not (rules.shuffles_won and _turn_over_for_round(rules, table)):
        check_end(rules, table)
        if table.outcome == PLAYING:
            _advance(rules, moves, table, tables, deals)
        refuel(rules, table)


@inlined
def _turn_over_for_round(rules: Rules, table: Table) -> bool:
    """Turn over a won pile that the next round is sure to need, and tell if there was one."""
    ready_0, ready_1 = ready(table, 0), ready(table, 1)
    one, other = table.cards[table.ends[0, HEAD]], table.cards[table.ends[1, HEAD]]
    tied = rules.verdicts[one | other << 8] == 0 if rules.has_table else one == other
    war = tied & (min(ready_0, ready_1) > 0) & (not rules.has_odd_wars)
    needed = 1 + war * (1 + rules.hostages[0, one])
    seats = i64(ready_0 < needed) | i64(ready_1 < needed) << 1
    if seats == 0 or needed > min(held(table, 0), held(table, 1)) or table.outcome != PLAYING:
        return False
    # If both must, the lane halts again for the second. Masks are quicker here than an index.
    from_0, from_1, second = table.won_from[0], table.won_from[1], -i64(seats == 2)
    count_0 = table.ends[0, TAIL] - from_0 & ~second
    count_1 = table.ends[1, TAIL] - from_1 & second
    table.won_from[0], table.won_from[1] = from_0 + count_0, from_1 + count_1
    begin_shuffle(table, from_0 & ~second | from_1 & second, count_0 + count_1)
    return True


@inlined
def _start(rules: Rules, table: Table, deals: Numbers, states: Numbers, game: int) -> None:
    set_up(rules, table, deals, game)
    table.state, table.unshuffled = states[game], 0
    table.next_look = first_look(rules)
    if rules.limit == 0:
        table.outcome = STOPPED
    if not rules.lacks_windows:
        refuel(rules, table)


@inlined
def _advance(
    rules: Rules, moves: Rows[Move], table: Table, tables: Rows[Table], deals: Numbers
) -> None:
    play_round(rules, table)
    if table.rounds == table.next_look and table.outcome == PLAYING:
        play_out(rules, moves, table, tables, deals)
    if table.rounds == rules.limit and table.outcome == PLAYING:
        end_at_limit(rules, table)


@inlined
def _report(rules: Rules, table: Table, result: Result) -> int:
    """Write down a finished game, and return roughly how many rounds of work it was."""
    result.outcome, result.winners = table.outcome, table.winners
    result.rounds, result.wars = table.rounds, table.wars
    for seat in range(rules.players):
        result.cards[seat] = held(table, seat)
    if table.outcome == ENDLESS:
        result.cycle_start = table.rounds - table.cycle_length
        result.cycle_length = table.cycle_length
    proved = rules.provable & (table.outcome >= ENDLESS)
    return rules.cards + table.rounds + proved * 4 * (table.rounds + rules.cards * rules.cards)

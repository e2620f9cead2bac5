"""When a game is over, and who has won it."""

from warcards.lab.kernel.compiling import compiled, inlined
from warcards.lab.kernel.rules import ALL, AVOID_ALL, MOST, SHED, WARS, Rules
from warcards.lab.kernel.table import DRAW, STOPPED, WIN, Table, has, held, is_one


@inlined
def finish(table: Table, winners: int) -> None:
    table.winners = winners
    table.outcome = WIN if winners else DRAW


@inlined
def check_end(rules: Rules, table: Table) -> None:
    """After a round, put out the seats that lack an attack."""
    seats_in = 0
    for seat in range(rules.players):
        seats_in |= (held(table, seat) >= rules.attack_size) << seat
    if seats_in != table.seats_in:
        table.seats_in = seats_in
        _apply_goal(rules, table)


@inlined
def count_war(rules: Rules, table: Table, taker: int) -> None:
    if rules.goal == WARS:
        table.wars_won[taker] += 1
        if table.wars_won[taker] >= rules.wars_to_win:
            finish(table, 1 << taker)


@compiled
def _apply_goal(rules: Rules, table: Table) -> None:
    everyone, seats_in = (1 << rules.players) - 1, table.seats_in
    to_the_last = (rules.goal == ALL) | (rules.goal == AVOID_ALL) | (rules.goal == WARS)
    if seats_in != 0 and not is_one(seats_in) and to_the_last:
        return
    winners = seats_in
    if seats_in != 0 and (rules.goal == AVOID_ALL) | (rules.goal == SHED):
        winners = everyone & ~seats_in
    elif seats_in != 0 and rules.goal == MOST:
        winners = _unshared(richest(rules, table, everyone))
    finish(table, winners)


@compiled
def end_at_limit(rules: Rules, table: Table) -> None:
    everyone = (1 << rules.players) - 1
    if not rules.decides_at_limit:
        table.outcome = STOPPED
    elif rules.goal == SHED:
        finish(table, _unshared(_holding_most(rules, table, everyone, -1)))
    elif rules.goal == AVOID_ALL:
        finish(table, everyone & ~richest(rules, table, everyone))
    else:
        finish(table, _unshared(richest(rules, table, everyone)))


@inlined
def _unshared(seats: int) -> int:
    return seats if is_one(seats) else 0


@inlined
def richest(rules: Rules, table: Table, seats: int) -> int:
    return _holding_most(rules, table, seats, 1)


@inlined
def _holding_most(rules: Rules, table: Table, seats: int, sign: int) -> int:
    """Those of these seats that hold the most cards or, with a sign of -1, the fewest."""
    found, top = 0, -rules.cards - 1
    for seat in range(rules.players):
        if has(seats, seat):
            count = sign * held(table, seat)
            found = found * (count <= top) | (count >= top) << seat
            top = max(top, count)
    return found

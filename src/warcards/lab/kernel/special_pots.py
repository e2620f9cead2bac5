"""The special rules for taking a pot: stand-offs, underdogs, ransoms and bounties."""

from warcards.lab.kernel.compiling import compiled, inlined
from warcards.lab.kernel.rules import Rules
from warcards.lab.kernel.table import HEAD, TAIL, Table, after, has, held, laid, lay
from warcards.lab.kernel.vectors import copy_bytes


@compiled
def stand_off(rules: Rules, table: Table) -> None:
    for seat in range(rules.players):
        _win(table, seat, table.laid_from[seat], laid(table, seat))


@compiled
def underdog(rules: Rules, table: Table, finalists: int, best: int) -> int:
    """The seat that takes the pot of a war that was fought out."""
    seat = after(rules, best)
    while seat != best:
        if has(finalists, seat):
            for place in range(table.war_from[seat], table.ends[seat, HEAD] - 1):
                if rules.is_underdog[table.cards[place]]:
                    return seat
        seat = after(rules, seat)
    return best


@compiled
def pay_ransoms(rules: Rules, table: Table, losers: int) -> None:
    """Each takes back some of its last hostages, and the cards laid before them close up."""
    for seat in range(rules.players):
        first = table.war_from[seat]
        count = min(rules.ransom, table.ends[seat, HEAD] - 1 - first)
        if has(losers, seat) and count > 0:
            _win(table, seat, first, count)
            for place in range(first - 1, table.laid_from[seat] - 1, -1):
                table.cards[place + count] = table.cards[place]
            table.laid_from[seat] += count


@compiled
def pay_bounties(rules: Rules, table: Table, taker: int) -> None:
    """The pot has been taken, but its cards still lie where they were laid."""
    owed = 0
    for seat in range(rules.players):
        for place in range(table.laid_from[seat], table.ends[seat, HEAD]):
            owed += rules.bounty[table.cards[place]] * (seat != taker)
    seat = after(rules, taker)
    while owed and seat != taker:
        if has(table.seats_in, seat):
            giver = seat if owed > 0 else taker
            first, count = table.ends[giver, HEAD], min(abs(owed), held(table, giver))
            lay(rules, table, giver, count)
            _win(table, seat + taker - giver, first, count)
        seat = after(rules, seat)


@inlined
def _win(table: Table, seat: int, first: int, count: int) -> None:
    copy_bytes(table.cards, first, table.cards, table.ends[seat, TAIL], count)
    table.ends[seat, TAIL] += count

"""The general path: one round of any flip game, whatever happens in it."""

from warcards.lab.kernel.comparing import best_attacks, best_by_table
from warcards.lab.kernel.compiling import inlined, unrolled
from warcards.lab.kernel.ending import check_end, count_war, finish, richest
from warcards.lab.kernel.pot import take_pot
from warcards.lab.kernel.rules import EQUALISE, LAST_CARD, SHORT_DRAWS, Rules
from warcards.lab.kernel.special_pots import pay_bounties, pay_ransoms, stand_off, underdog
from warcards.lab.kernel.table import (
    HEAD,
    NOBODY,
    Table,
    has,
    held,
    is_one,
    last_laid,
    lay,
    move_back,
    room,
)
from warcards.lab.kernel.vectors import lowest_bit

STAND_OFF = -1


@unrolled
def play_round(rules: Rules, table: Table) -> None:
    table.rounds += 1
    for seat in range(rules.players):
        if room(rules, table, seat) <= 0:
            move_back(rules, table, seat)
        table.laid_from[seat] = table.ends[seat, HEAD]
        if has(table.seats_in, seat):
            lay(rules, table, seat, rules.attack_size)

    best = best_attacks(rules, table, table.seats_in)
    war = not is_one(best)
    if war:
        best = _fight(rules, table, best)
    if best == NOBODY:
        finish(table, NOBODY)
    elif rules.ties_go_home and best == STAND_OFF:
        stand_off(rules, table)
    else:
        take_pot(rules, table, lowest_bit(best))
        if rules.has_bounties:
            pay_bounties(rules, table, lowest_bit(best))
        check_end(rules, table)
        if war:
            count_war(rules, table, lowest_bit(best))


@inlined
def _fight(rules: Rules, table: Table, best: int) -> int:
    """Fight wars until one seat takes the pot, there is a STAND_OFF, or NOBODY wins the game."""
    fighters, repeated = table.seats_in, 0
    while not is_one(best):
        if rules.ties_go_home and (not rules.has_table or best_by_table(rules, table, fighters)):
            return STAND_OFF
        table.wars += 1
        if rules.only_tied_fight:
            fighters = best
        call = 0
        while best:
            call = max(call, rules.hostages[repeated, last_laid(table, lowest_bit(best))])
            best &= best - 1
        repeated = 1

        # Should all drop out, each will have laid all that it holds now.
        laid_most = richest(rules, table, fighters)
        left = _lay_for_war(rules, table, fighters, call + rules.attack_size)
        if rules.short == SHORT_DRAWS and left != fighters:
            return NOBODY
        if left == NOBODY:
            return laid_most if is_one(laid_most) else _bystander(rules, table, fighters)
        fighters = left
        best = best_attacks(rules, table, fighters)
    if rules.has_underdogs:
        best = 1 << underdog(rules, table, fighters, lowest_bit(best))
    if rules.ransom:
        pay_ransoms(rules, table, fighters & ~best)
    return best


@inlined
def _lay_for_war(rules: Rules, table: Table, fighters: int, call: int) -> int:
    """The fighters lay what they can of the call. Returns those that have not dropped out."""
    needed = call
    if rules.short == LAST_CARD:
        needed = 1
    elif rules.short == EQUALISE:
        needed = rules.attack_size
        for seat in range(rules.players):
            if has(fighters, seat) and held(table, seat) >= needed:
                call = min(call, held(table, seat))
    left = NOBODY
    for seat in range(rules.players):
        if has(fighters, seat):
            table.war_from[seat] = table.ends[seat, HEAD]
            left |= (held(table, seat) >= needed) << seat
            lay(rules, table, seat, min(call, held(table, seat)))
    return fighters if rules.short == LAST_CARD and left != NOBODY else left


@inlined
def _bystander(rules: Rules, table: Table, fighters: int) -> int:
    """The seat that takes a pot which none of its last fighters can."""
    seats = richest(rules, table, table.seats_in & ~fighters)
    if seats == NOBODY or held(table, lowest_bit(seats)) == 0:
        return NOBODY
    return seats & -seats

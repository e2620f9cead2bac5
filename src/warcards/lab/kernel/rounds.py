"""The general path: one round of any flip game, whatever happens in it."""

from warcards.lab.kernel.compiling import compiled, inlined, unrolled
from warcards.lab.kernel.ending import check_end, count_war, finish, richest
from warcards.lab.kernel.pot import take_pot
from warcards.lab.kernel.rules import (
    EQUALISE,
    LAST_CARD,
    NO_CARD,
    SHORT_DRAWS,
    Rules,
)
from warcards.lab.kernel.table import (
    HEAD,
    Table,
    attack_at,
    has,
    held,
    is_one,
    lay,
    move_back,
    room,
)
from warcards.lab.kernel.vectors import lowest_bit

NOBODY = 0


@unrolled
def play_round(rules: Rules, table: Table) -> None:
    table.rounds += 1
    for seat in range(rules.players):
        if room(rules, table, seat) <= 0:
            move_back(rules, table, seat)
        table.laid_from[seat] = table.ends[seat, HEAD]
        if has(table.seats_in, seat):
            lay(rules, table, seat, rules.attack_size)

    best = _best_attacks(rules, table, table.seats_in)
    war = not is_one(best)
    if war:
        best = _fight(rules, table, best)
    if best == NOBODY:
        finish(table, NOBODY)
        return
    take_pot(rules, table, lowest_bit(best))
    check_end(rules, table)
    if war:
        count_war(rules, table, lowest_bit(best))


@inlined
def _last_laid(table: Table, seat: int) -> int:
    return table.cards[table.ends[seat, HEAD] - 1]


@inlined
def _best_attacks(rules: Rules, table: Table, fighters: int) -> int:
    best, top = NOBODY, -1
    for seat in range(rules.players):
        if has(fighters, seat):
            worth = rules.worth[attack_at(rules, table, table.ends[seat, HEAD] - rules.attack_size)]
            # In arithmetic, because a branch on who wins would be guessed wrong half the time.
            best = best * (worth <= top) | (worth >= top) << seat
            top = max(top, worth)
    if rules.lowest != NO_CARD or rules.war_joker != NO_CARD:
        return _after_surprises(rules, table, fighters, best)
    return best


@compiled
def _after_surprises(rules: Rules, table: Table, fighters: int, best: int) -> int:
    """A joker's war, or an upset: the lowest rank beats the highest, though not a high joker."""
    lowest = NOBODY
    for seat in range(rules.players):
        if has(fighters, seat):
            if _last_laid(table, seat) == rules.war_joker:
                return fighters
            lowest |= (_last_laid(table, seat) == rules.lowest) << seat
    upset = lowest != NOBODY and _last_laid(table, lowest_bit(best)) == rules.highest
    return lowest if upset else best


@inlined
def _fight(rules: Rules, table: Table, best: int) -> int:
    """Fight wars until one seat takes the pot, or NOBODY does and the game is a draw."""
    fighters, repeated = table.seats_in, 0
    while not is_one(best):
        table.wars += 1
        if rules.only_tied_fight:
            fighters = best
        call = rules.hostages[repeated, _last_laid(table, lowest_bit(best))] + rules.attack_size
        repeated = 1

        # Should all drop out, each will have laid all that it holds now.
        laid_most = richest(rules, table, fighters)
        left = _lay_for_war(rules, table, fighters, call)
        if rules.short == SHORT_DRAWS and left != fighters:
            return NOBODY
        if left == NOBODY:
            return laid_most if is_one(laid_most) else _bystander(rules, table, fighters)
        fighters = left
        best = _best_attacks(rules, table, fighters)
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

"""Which attacks are best. The rules are all in the tables that `rules.py` fills."""

from warcards.lab.kernel.chance import i64
from warcards.lab.kernel.compiling import compiled, inlined
from warcards.lab.kernel.rules import ALL_KINDS, COUNTS, IS_TRUMP, Rules
from warcards.lab.kernel.table import HEAD, NOBODY, Table, attack_at, has, last_laid


@inlined
def best_marks(rules: Rules, shown: int) -> int:
    """Given all the attacks' marks, those of which a best card has one. None means war for all."""
    best = i64(rules.best_kinds[shown & ALL_KINDS])
    among_trumps = i64(rules.best_kinds[shown >> COUNTS & ALL_KINDS]) << COUNTS
    return among_trumps if (best != 0) & (shown & IS_TRUMP != 0) else best


@inlined
def best_attacks(rules: Rules, table: Table, fighters: int) -> int:
    if rules.has_table:
        of_best_kind = best_by_table(rules, table, fighters)
        if of_best_kind == NOBODY:
            return fighters
        fighters = of_best_kind
    best, top = NOBODY, -1
    for seat in range(rules.players):
        attack = attack_at(rules, table, table.ends[seat, HEAD] - rules.attack_size)
        # In arithmetic, because a branch on who wins would be guessed wrong half the time.
        worth = (rules.worth[attack] + 1) * has(fighters, seat)
        best = best * (worth <= top) | (worth >= top) << seat
        top = max(top, worth)
    return best


@compiled
def best_by_table(rules: Rules, table: Table, fighters: int) -> int:
    """The fighters whose cards are of the best kinds: `NOBODY`, if all must go to war."""
    shown, best = 0, NOBODY
    for seat in range(rules.players):
        shown |= i64(rules.marks[last_laid(table, seat)]) * has(fighters, seat)
    wanted = best_marks(rules, shown)
    for seat in range(rules.players):
        best |= (rules.marks[last_laid(table, seat)] & wanted != 0) << seat
    return best & fighters

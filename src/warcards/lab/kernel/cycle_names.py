"""A name for each cycle that is the same wherever it is entered: the least of its positions."""

from warcards.lab.kernel.compiling import Numbers, Rows, entry, inlined
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import Rules
from warcards.lab.kernel.table import HEAD, Table, held, set_up

END_OF_PILE = 255


@entry
def name_cycles(
    all_rules: Rows[Rules],
    tables: Rows[Table],
    deals: Numbers,
    games: Numbers,
    starts: Numbers,
    lengths: Numbers,
    names: Numbers,
) -> None:
    """Lower each row of `names` to the least position in the cycle of one of these games."""
    rules, table, width = all_rules[0], tables[0], len(names) // max(len(games), 1)
    for row in range(len(games)):
        set_up(rules, table, deals, games[row])
        for rounds in range(1, starts[row] + lengths[row] + 1):
            play_round(rules, table)
            if rounds > starts[row]:
                _keep_least(rules, table, names[row * width :])


@inlined
def _keep_least(rules: Rules, table: Table, name: Numbers) -> None:
    at, less = 0, False
    for seat in range(rules.players):
        head, size = table.ends[seat, HEAD], held(table, seat)
        for place in range(size + 1):
            card = table.cards[head + place] if place < size else END_OF_PILE
            if not less and card > name[at]:
                return
            less = less or card < name[at]
            name[at] = card
            at += 1

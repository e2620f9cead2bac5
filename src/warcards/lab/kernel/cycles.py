"""Proofs that a game is endless.

No game pays for a proof until it is unusually long. From then on, each time that its length has
doubled, a scout plays a little way ahead to see whether the position comes back.
"""

from warcards.lab.kernel.compiling import Numbers, Rows, compiled, inlined, merged
from warcards.lab.kernel.moves import Move
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import MAX_ROUNDS, Rules
from warcards.lab.kernel.table import (
    ENDLESS,
    PLAYING,
    Table,
    copy_table,
    same_position,
    set_up,
)
from warcards.lab.kernel.windows import LANES, skip

SCOUT, FOLLOWER, BOOKMARK, TABLES = range(LANES, LANES + 4)
NEVER = 2 * MAX_ROUNDS
STRIDE = 64  # rounds, in the first and rough search for a cycle's start
SCOUT_SHARE = 8  # the scout goes this fraction of the rounds played so far


@inlined
def first_look(rules: Rules) -> int:
    """A game that ends is like a random walk: it takes a fraction of the square of its cards."""
    return min(rules.cards * rules.cards, rules.limit) if rules.provable else NEVER


@compiled
def look_for_cycle(
    rules: Rules, moves: Rows[Move], table: Table, tables: Rows[Table], deals: Numbers
) -> None:
    """End the game as endless, if that can be proved now."""
    table.next_look = min(2 * table.rounds, rules.limit)
    scout, follower, bookmark = tables[SCOUT], tables[FOLLOWER], tables[BOOKMARK]
    # The last look must find any cycle that would fit into the rounds allowed.
    reach = rules.limit if table.rounds == rules.limit else table.rounds // SCOUT_SHARE
    length = _rounds_to_return(rules, table, scout, reach)
    if length == 0:
        return
    # Two games, `length` rounds apart, first agree where the cycle starts.
    set_up(rules, bookmark, deals, table.game)
    for stride in (STRIDE, 1):
        copy_table(rules, bookmark, follower)
        copy_table(rules, bookmark, scout)
        skip(rules, moves, scout, length)
        while follower.rounds < table.rounds and not same_position(rules, scout, follower):
            if stride > 1:
                copy_table(rules, follower, bookmark)
            skip(rules, moves, scout, stride)
            skip(rules, moves, follower, stride)
    if scout.rounds <= rules.limit:
        scout.next_look = table.next_look
        copy_table(rules, scout, table)
        table.outcome, table.cycle_length = ENDLESS, length


@merged
def _rounds_to_return(rules: Rules, table: Table, scout: Table, reach: int) -> int:
    copy_table(rules, table, scout)
    for rounds in range(1, reach + 1):
        play_round(rules, scout)
        if scout.outcome != PLAYING:
            break
        if same_position(rules, table, scout):
            return rounds
    return 0

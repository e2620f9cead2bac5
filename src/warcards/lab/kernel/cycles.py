"""Proofs that a game is endless.

No game pays for a proof until it is unusually long. From then on, each time that its length has
doubled, a scout plays a little way ahead to see whether the position comes back.
"""

from warcards.lab.kernel.compiling import Numbers, compiled, inlined
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import MAX_ROUNDS, Rules
from warcards.lab.kernel.table import (
    ENDLESS,
    PLAYING,
    Table,
    copy_position,
    same_position,
    set_up,
)

NEVER = 2 * MAX_ROUNDS
SCOUT_SHARE = 8  # the scout goes this fraction of the rounds played so far


@inlined
def first_look(rules: Rules) -> int:
    """A game that ends is a random walk, and takes a fraction of the square of its cards."""
    return min(rules.cards * rules.cards, MAX_ROUNDS) if rules.provable else NEVER


@compiled
def look_for_cycle(
    rules: Rules, table: Table, scout: Table, follower: Table, deals: Numbers
) -> None:
    """End the game as endless if that can be proved now."""
    table.next_look = min(2 * table.rounds, MAX_ROUNDS)
    # The last look must find any cycle that would fit into the rounds allowed.
    reach = MAX_ROUNDS if table.rounds == MAX_ROUNDS else table.rounds // SCOUT_SHARE
    length = _rounds_to_return(rules, table, scout, reach)
    if length == 0:
        return
    set_up(rules, scout, deals, table.game)
    set_up(rules, follower, deals, table.game)
    for _ in range(length):
        play_round(rules, scout)
    while scout.rounds <= MAX_ROUNDS and not same_position(rules, scout, follower):
        play_round(rules, scout)
        play_round(rules, follower)
    if scout.rounds <= MAX_ROUNDS:
        copy_position(rules, scout, table)
        table.outcome, table.cycle_length = ENDLESS, length


@inlined
def _rounds_to_return(rules: Rules, table: Table, scout: Table, reach: int) -> int:
    copy_position(rules, table, scout)
    for rounds in range(1, reach + 1):
        play_round(rules, scout)
        if scout.outcome != PLAYING:
            break
        if same_position(rules, table, scout):
            return rounds
    return 0

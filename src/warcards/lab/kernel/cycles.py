"""Proofs that a game is endless, by Brent's method.

No game pays for a proof until it is unusually long. From then on it leaves a bookmark, each many
times later than the last, and watches for that position to come back.
"""

from warcards.lab.kernel.chance import i64
from warcards.lab.kernel.compiling import Numbers, Rows, compiled, inlined
from warcards.lab.kernel.moves import Move
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import MAX_ROUNDS, Rules
from warcards.lab.kernel.streaks import UNWATCHED, next_attacks, play_ordinary_rounds
from warcards.lab.kernel.table import ENDLESS, PLAYING, Table, copy_table, same_position, set_up
from warcards.lab.kernel.windows import LANES

BOOKMARK, LEADER, FOLLOWER, LEADER_MARK, FOLLOWER_MARK, TABLES = range(LANES, LANES + 6)
NEVER = 2 * MAX_ROUNDS
GROWTH = 8  # of a game's length, from one bookmark to the next
STRIDES = (128, 16, 1)  # in rounds, of the ever finer searches for a cycle's start


@inlined
def first_look(rules: Rules) -> int:
    """A game that ends is like a random walk: it takes a fraction of the square of its cards."""
    return min(rules.cards * rules.cards, rules.limit) if rules.provable else NEVER


@compiled
def play_out(
    rules: Rules, moves: Rows[Move], table: Table, tables: Rows[Table], deals: Numbers
) -> None:
    """Play until the game ends, is proved endless or has come to the limit."""
    bookmark, last_look, length = tables[BOOKMARK], False, i64(0)
    while length == 0 and table.outcome == PLAYING and not last_look:
        copy_table(rules, table, bookmark)
        set_up(rules, tables[LEADER], deals, table.game)
        # The last look goes beyond the limit, to find any cycle that would fit into it.
        leg, last_look = i64(table.rounds), table.rounds == rules.limit
        watched = next_attacks(rules, table)
        end = 2 * leg if last_look else min(GROWTH * leg, rules.limit)
        while length == 0 and table.outcome == PLAYING and table.rounds < end:
            # This keeps a game that has played nearly as many rounds as the cycle has.
            copy_table(rules, tables[LEADER], tables[LEADER_MARK])
            copy_table(rules, table, tables[LEADER])
            length = _play_to(rules, moves, table, min(table.rounds + leg, end), bookmark, watched)
    if length:
        _close_cycle(rules, moves, tables, deals, table.game, length)
        copy_table(rules, tables[LEADER], table)
        table.outcome, table.cycle_length = ENDLESS, length
    if table.rounds > rules.limit:
        copy_table(rules, bookmark, table)


@inlined
def _close_cycle(
    rules: Rules, moves: Rows[Move], tables: Rows[Table], deals: Numbers, game: int, length: int
) -> None:
    """Two games, `length` rounds apart, first agree where the cycle starts."""
    leader, leader_mark = tables[LEADER], tables[LEADER_MARK]
    follower, follower_mark = tables[FOLLOWER], tables[FOLLOWER_MARK]
    set_up(rules, follower_mark, deals, game)
    _play_to(rules, moves, leader_mark, length, leader, UNWATCHED)
    for stride in STRIDES:
        copy_table(rules, leader_mark, leader)
        copy_table(rules, follower_mark, follower)
        while not same_position(rules, leader, follower):
            copy_table(rules, leader, leader_mark)
            copy_table(rules, follower, follower_mark)
            _play_to(rules, moves, leader, leader.rounds + stride, leader, UNWATCHED)
            _play_to(rules, moves, follower, follower.rounds + stride, leader, UNWATCHED)


@compiled
def _play_to(
    rules: Rules, moves: Rows[Move], table: Table, last_round: int, bookmark: Table, watched: int
) -> int:
    """Play to that round. If the watched bookmark comes back, stop and tell how much later."""
    while table.rounds < last_round and table.outcome == PLAYING:
        before = table.rounds
        play_ordinary_rounds(rules, moves, table, last_round, watched)
        if table.rounds == before:
            play_round(rules, table)
        watching = watched != UNWATCHED and table.outcome == PLAYING
        if watching and same_position(rules, table, bookmark):
            return table.rounds - bookmark.rounds
    return 0

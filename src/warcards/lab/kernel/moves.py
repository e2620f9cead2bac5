"""What the next eight cards of two piles lead to, for each way in which they can compare.

The **window** is a vector of seat 1's next eight cards and then seat 2's. Each of the eight pairs
is a tie (0), seat 1's (1) or seat 2's (2), which makes a number in base 3: the **pattern**. The
pattern alone decides the rounds that end within the window, wars included. The general path plays
each pattern once, on marked cards, so windows need no rules of its own.
"""

import functools
from typing import Annotated, Any

import numpy as np

from warcards.engine.game import Rules as FlipRules
from warcards.games.flip.rules import Flip
from warcards.lab.kernel.comparing import best_attacks
from warcards.lab.kernel.compiling import Numbers, Rows, compiled, entry, records
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import Rules, dealt, has_odd_wars, pack, pickups_of
from warcards.lab.kernel.table import DRAW, HEAD, TAIL, Table, new_tables, set_up
from warcards.lab.kernel.vectors import HALF, WIDTH

PATTERNS = 3**HALF
ROUNDS, WARS, FUEL, WAR_POT, HEAD_1, TAIL_1, HEAD_2, TAIL_2 = range(8)

# Where the order of a larger pot depends on its cards or on chance: the order of a pot of two.
_TWO_CARD_PICKUP = {
    "high-first": "winner-first",
    "low-first": "loser-first",
    "random": "seat-order",
}


class Move:
    order: Annotated[Numbers, "u1", WIDTH]  # places in the window: seat 1's takings, then seat 2's
    changes: Annotated[Numbers, "i1", 8]  # to the first eight numbers of a `Table`
    coins: Annotated[int, "u1"]  # rounds without a war: under `pickup=random`, one draw each
    tossed: Annotated[int, "u1"]  # and a bit for each of them
    halts: Annotated[int, "u1"]  # 1 if the lane needs attention: it played nothing, or a `war_pot`


def moves_for(game: Flip) -> Any:
    """The `Move` of each pattern."""
    first = game.hostages
    later = first if game.repeat_hostages is None else game.repeat_hostages
    # A war that needs a look at its cards is taken to be too long for the window.
    hostages = [HALF if isinstance(n, str) or has_odd_wars(game) else n for n in (first, later)]
    pickups = pickups_of(game)[:2]
    halt_after_war = bool(_TWO_CARD_PICKUP.keys() & pickups) or game.goal == "wars"
    pickup = "/".join(_TWO_CARD_PICKUP.get(pickup, pickup) for pickup in pickups)
    return _moves(pickup, *hostages, halt_after_war)


@functools.lru_cache(maxsize=16)
def _moves(pickup: str, first: int, later: int, halt_after_war: bool) -> Any:
    deck = {"numbered": WIDTH, "jokers": 1, "joker": "low"}
    wars = {"hostages": first, "repeat_hostages": later, "short": "draw", "pickup": pickup}
    game = FlipRules.of(Flip, deck | wars).new_game()
    assert isinstance(game, Flip)
    rules = dealt(pack(game, None, None), (HALF, HALF), WIDTH)
    marked = np.arange(2 * WIDTH, dtype=np.uint8)  # each card is its place: 0 is the joker
    moves = records(Move, PATTERNS, align=2 * WIDTH)  # room to read an order from part way along
    _fill_moves(rules, new_tables(1), marked, halt_after_war, moves)
    return moves


@entry
def _fill_moves(
    packed: Rows[Rules], tables: Rows[Table], marked: Numbers, halt: bool, moves: Rows[Move]
) -> None:
    rules, table = packed[0], tables[0]
    for pattern in range(PATTERNS):
        digits, move = pattern, moves[pattern]
        for pair in range(HALF):
            rules.worth[pair], rules.worth[HALF + pair] = digits % 3 == 1, digits % 3 == 2
            digits //= 3
        set_up(rules, table, marked, 0)
        while table.ends[0, HEAD] < HALF and not (halt and table.wars):
            play_round(rules, table)
            if table.ends[0, HEAD] > HALF or table.outcome == DRAW:
                break  # That round went on beyond the window.
            _note_round(rules, table, move, halt)
        move.halts = move.changes[ROUNDS] == 0 or move.changes[WAR_POT] != 0


@compiled
def _note_round(rules: Rules, table: Table, move: Move, halt_after_war: bool) -> None:
    changes = move.changes
    laid = table.ends[0, HEAD]
    first, second = table.ends[0, TAIL] - HALF, table.ends[1, TAIL] - HALF - rules.run
    if table.wars == 0:
        move.coins, move.tossed = laid, (1 << laid) - 1
    elif halt_after_war:
        changes[WAR_POT] = 4 * (laid - move.coins) + (second > changes[TAIL_2])
    changes[ROUNDS], changes[WARS], changes[FUEL] = table.rounds, table.wars, -laid
    changes[HEAD_1], changes[TAIL_1], changes[HEAD_2], changes[TAIL_2] = laid, first, laid, second
    for place in range(first):
        move.order[place] = table.cards[HALF + place]
    for place in range(second):
        move.order[first + place] = table.cards[rules.run + HALF + place]


@entry
def fill_verdicts(packed: Rows[Rules], tables: Rows[Table], cards: Numbers) -> None:
    """For each two of these cards: 1 if the first wins, 256 if the second does, and 0 for a tie.

    Capturing a bounty counts as a tie, which leaves its round to the general path.
    """
    rules, table = packed[0], tables[0]
    for seat in range(rules.players):
        table.ends[seat, HEAD] = seat + 1
    for one in cards:
        for other in cards:
            table.cards[0], table.cards[1] = one, other
            best = best_attacks(rules, table, 3)
            first_wins = best == 1 and rules.bounty[other] == 0
            second_wins = best == 2 and rules.bounty[one] == 0
            rules.verdicts[one | other << 8] = first_wins | second_wins << HALF

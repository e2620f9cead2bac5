"""What the next eight cards of two piles lead to, for each way in which they can compare.

The **window** is a vector of seat 1's next eight cards and then seat 2's. Each of the eight pairs
is a tie (0), seat 1's (1) or seat 2's (2), which makes a number in base 3: the **pattern**. The
pattern alone decides the rounds that end within the window, wars included. The general path plays
each pattern once, on marked cards, so the tuned path needs no rules of its own.
"""

import functools
from typing import Annotated, Any

import numpy as np

from warcards.lab.kernel.compiling import Numbers, Rows, compiled, entry, records
from warcards.lab.kernel.rounds import play_round
from warcards.lab.kernel.rules import Options, Rules, pack
from warcards.lab.kernel.table import DRAW, HEAD, TAIL, Table, set_up
from warcards.lab.kernel.vectors import HALF, WIDTH

PATTERNS = 3**HALF
ROUNDS, WARS, FUEL, _, HEAD_1, TAIL_1, HEAD_2, TAIL_2 = range(8)

# Where the order of a larger pot depends on its cards or on chance: the order of a pot of two.
_TWO_CARD_PICKUP = {
    "high-first": "winner-first",
    "low-first": "loser-first",
    "random": "seat-order",
}


class Move:
    order: Annotated[Numbers, "u1", WIDTH]  # places in the window: seat 1's takings, then seat 2's
    changes: Annotated[Numbers, "i1", 8]  # to the first eight numbers of a `Table`


def moves_for(options: Options) -> Any:
    """The `Move` of each pattern. A war that needs more than the pattern is left unplayed."""
    first, later = options["hostages"], options["repeat_hostages"]
    later = first if later is None else later
    pickup = options["pickup"]
    if pickup in _TWO_CARD_PICKUP or options["goal"] == "wars":
        first = later = "rank"
    hostages = [HALF if count == "rank" else count for count in (first, later)]
    return _moves(_TWO_CARD_PICKUP.get(pickup, pickup), *hostages)


@functools.lru_cache(maxsize=16)
def _moves(pickup: str, first: int, later: int) -> Any:
    options = {
        "players": 2,
        "numbered": WIDTH,
        "ranking": "ace-high",
        "joker": "high",
        "upset": False,
        "attack": "card",
        "hostages": first,
        "repeat_hostages": later,
        "fighters": "all",
        "short": "draw",
        "pickup": pickup,
        "goal": "all",
        "wars_to_win": 1,
        "won": "under",
        "round_limit": None,
    }
    rules = pack(options, (HALF, HALF), WIDTH, None)
    rules["hostages"][0, :, 0] = first, later
    moves = records(Move, PATTERNS + 1)  # one to spare, as an order is read from part way along
    _fill_moves(rules, records(Table, 1), np.arange(2 * WIDTH, dtype=np.uint8), moves)
    return moves


@entry
def _fill_moves(
    packed: Rows[Rules], tables: Rows[Table], marked: Numbers, moves: Rows[Move]
) -> None:
    rules, table = packed[0], tables[0]
    for pattern in range(PATTERNS):
        digits = pattern
        for pair in range(HALF):
            rules.worth[pair], rules.worth[HALF + pair] = digits % 3 == 1, digits % 3 == 2
            digits //= 3
        set_up(rules, table, marked, 0)
        _play_window(rules, table, moves[pattern])


@compiled
def _play_window(rules: Rules, table: Table, move: Move) -> None:
    while table.ends[0, HEAD] < HALF:
        play_round(rules, table)
        if table.ends[0, HEAD] > HALF or table.outcome == DRAW:
            break  # That round went on beyond the window.
        move.changes[ROUNDS], move.changes[WARS] = table.rounds, table.wars
        move.changes[HEAD_1] = move.changes[HEAD_2] = table.ends[0, HEAD]
        move.changes[FUEL] = -table.ends[0, HEAD]
        move.changes[TAIL_1] = table.ends[0, TAIL] - HALF
        move.changes[TAIL_2] = table.ends[1, TAIL] - HALF - rules.run
    for place in range(move.changes[TAIL_1]):
        move.order[place] = table.cards[HALF + place]
    for place in range(move.changes[TAIL_2]):
        move.order[move.changes[TAIL_1] + place] = table.cards[rules.run + HALF + place]

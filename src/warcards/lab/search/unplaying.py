"""Making a long game longer by playing it backwards.

Change one card of a deal and its game is soon a different one. But a position often has several
that lead to it, and whatever leads into a long game is a longer game. So we play some way into
the game and walk the tree of all the positions that lead there, for the deepest that is a deal.

Each seat has a row of cards, bottom card first. Its pile runs from its `bottom` up to the `top`,
which both share, as they lay equally many. Taking a round back moves both ends up the row. Beside
each card is its **reading**: the places that it can have in a pot, if the pile is made of pots.
A **move** is twice the wars of a round, plus its taker. A path holds moves, each with its layout.
"""

from typing import Any, NamedTuple

import numpy as np

from ..kernel.compiling import Numbers, Rows, compiled, entry, inlined
from ..kernel.vectors import lowest_bit
from .pots import PLACES, SHAPES, TIE, Pots

ROW = 1 << 17
NO_MOVE = -1
MOVES = 2 * SHAPES


class Walk(NamedTuple):
    """A walk of the tree that joins a deal's game after `rounds`, and how far it has come.

    A `thin` walk leaves a position as soon as its piles are not made of pots. That spares nearly
    all of the tree, and misses only the last few rounds of each branch.
    """

    deal: bytes
    rounds: int
    thin: bool = True
    path: bytes = b""
    gain: int = 0  # in rounds, of the best deal so far


def walk_on(pots: Any, first_pile: int, walk: Walk, steps: int) -> tuple[bytes | None, Walk, int]:
    """Take steps: any better deal, the walk (with no path if done), and the steps."""
    deal, path = np.frombuffer(walk.deal, np.uint8).copy(), np.empty(ROW, np.uint8)
    path[: len(walk.path)] = np.frombuffer(walk.path, np.uint8)
    memory = np.empty((2, ROW), np.uint8), np.empty((2, ROW), np.int64), np.empty(ROW, np.uint8)
    state = walk.rounds, walk.thin, len(walk.path), walk.gain
    depth, gain, left = _walk(pots, *memory, path, deal, first_pile, steps + len(walk.path), *state)
    rest = walk._replace(path=path[:depth].tobytes(), gain=gain)
    return deal.tobytes() if gain > walk.gain else None, rest, steps - left


@entry
def _walk(
    all_pots: Rows[Pots],
    rows: Numbers,
    readings: Numbers,
    untried: Numbers,
    path: Numbers,
    deal: Numbers,
    first_pile: int,
    steps: int,
    rounds: int,
    thin: bool,
    resume_at: int,
    gain: int,
) -> tuple[int, int, int]:
    pots = all_pots[0]
    top, bottom_0, bottom_1, played = _play(pots, rows, deal, first_pile, rounds)
    for seat, bottom in enumerate((bottom_0, bottom_1)):
        readings[seat, bottom - 1] = pots.last_places
        _read(pots, rows, readings, seat, bottom, top)
    depth, layout, moves = 0, 0, _moves(pots, readings, bottom_0, bottom_1, top)
    while steps > 0 and (moves or depth):
        if not moves:
            depth -= 1
            moves, move = untried[depth], path[depth] % MOVES
            layout = (path[depth] // MOVES + 1) * (moves >> move & 1)
            taker, laid = move & 1, pots.laid[move >> 1]
            top -= laid
            bottom_0 -= 2 * laid * (1 - taker)
            bottom_1 -= 2 * laid * taker
            continue
        if resume_at:
            moves, layout = moves & -1 << path[depth] % MOVES, path[depth] // MOVES
            resume_at -= 1
            if not moves:  # the path is not of this tree
                break
        move = lowest_bit(moves)
        taker, wars, laid = move & 1, move >> 1, pots.laid[move >> 1]
        bottom = bottom_1 if taker else bottom_0
        twins = _twins(rows, taker, bottom, 2 * laid) if wars and pots.sorting[taker] else 0
        layouts_left = pots.layouts[taker, wars, twins] - layout
        moves &= moves - (layouts_left <= 1)
        if layouts_left <= 0:
            layout = 0
            continue
        path[depth], untried[depth] = move + MOVES * layout, moves
        _take_back(pots, rows, move, pots.first_layout[taker, wars, twins] + layout, bottom, top)
        layout = 0
        depth, steps, top = depth + 1, steps - 1, top + laid
        bottom_0 += 2 * laid * (1 - taker)
        bottom_1 += 2 * laid * taker
        if depth - played > gain and top - bottom_0 == first_pile:
            gain = depth - played
            _copy_deal(rows, top, deal, first_pile)
        reading_0 = _read(pots, rows, readings, 0, top - laid, top)
        reading_1 = _read(pots, rows, readings, 1, top - laid, top)
        dead_end = (thin and min(reading_0, reading_1) == 0) or top > ROW - PLACES
        moves = 0 if dead_end else _moves(pots, readings, bottom_0, bottom_1, top)
    return depth, gain, steps


@compiled
def _play(
    pots: Pots, rows: Numbers, deal: Numbers, first_pile: int, rounds: int
) -> tuple[int, int, int, int]:
    """Play the deal until the rounds are done or one is out of the ordinary."""
    top = ROW // 2
    for place in range(len(deal)):
        seat = 0 if place < first_pile else 1
        rows[seat, top - 1 - (place - seat * first_pile)] = deal[place]
    bottom_0, bottom_1 = top - first_pile, top - (len(deal) - first_pile)
    for played in range(rounds):
        move = _next_move(pots, rows, top, top - max(bottom_0, bottom_1))
        if move == NO_MOVE or min(bottom_0, bottom_1) <= PLACES:
            return top, bottom_0, bottom_1, played
        taker, wars, laid = move & 1, move >> 1, pots.laid[move >> 1]
        bottom_0 -= 2 * laid * (1 - taker)
        bottom_1 -= 2 * laid * taker
        bottom = bottom_1 if taker else bottom_0
        for one in range(2 * laid):
            place = pots.place[pots.first_layout[taker, wars, 0], one]
            place = one if pots.sorting[taker] else place
            rows[taker, bottom + place] = rows[one & 1, top - 1 - one // 2]
        _sort(pots, rows, taker, bottom, bottom + 2 * laid)
        top -= laid
    return top, bottom_0, bottom_1, rounds


@inlined
def _next_move(pots: Pots, rows: Numbers, top: int, poorest: int) -> int:
    for wars in range(pots.shapes):
        if pots.laid[wars] >= poorest:
            break
        attack = top - pots.laid[wars]
        verdict = pots.verdict[rows[0, attack], rows[1, attack]]
        if verdict != TIE:
            return 2 * wars + verdict
    return NO_MOVE


@inlined
def _moves(pots: Pots, readings: Numbers, bottom_0: int, bottom_1: int, top: int) -> int:
    """A bit for each move whose pot lies at the bottom of its taker's pile."""
    moves = 0
    for wars in range(pots.shapes):
        size, whole = 2 * pots.laid[wars], pots.last_place[wars]
        end_0, end_1 = bottom_0 + size, bottom_1 + size
        moves |= ((end_0 <= top) & (readings[0, end_0 - 1] & whole != 0)) << 2 * wars
        moves |= ((end_1 <= top) & (readings[1, end_1 - 1] & whole != 0)) << 2 * wars + 1
    return moves


@inlined
def _out_of_order(pots: Pots, rows: Numbers, seat: int, at: int) -> bool:
    """Whether this card cannot lie on the one below it, in one pot that this seat has sorted."""
    rise = pots.strength[rows[seat, at]] - pots.strength[rows[seat, at - 1]]
    return pots.sorting[seat] * rise < 0


@inlined
def _sort(pots: Pots, rows: Numbers, seat: int, bottom: int, end: int) -> None:
    for at in range(bottom + 1, end):
        while at > bottom and _out_of_order(pots, rows, seat, at):
            rows[seat, at], rows[seat, at - 1] = rows[seat, at - 1], rows[seat, at]
            at -= 1


@inlined
def _twins(rows: Numbers, seat: int, bottom: int, size: int) -> int:
    twins = 0
    for place in range(size - 1):
        twins |= (rows[seat, bottom + place] == rows[seat, bottom + place + 1]) << place
    return twins


@inlined
def _take_back(pots: Pots, rows: Numbers, move: int, layout: int, bottom: int, top: int) -> None:
    taker, laid = move & 1, pots.laid[move >> 1]
    for layer in range(laid):
        for seat in range(2):
            place = bottom + pots.place[layout, 2 * layer + seat]
            rows[seat, top + laid - 1 - layer] = rows[taker, place]


@inlined
def _read(pots: Pots, rows: Numbers, readings: Numbers, seat: int, first: int, top: int) -> int:
    """Give the cards from `first` up their readings, and return the last."""
    places = readings[seat, first - 1]
    for at in range(first, top):
        begins = pots.first_places * (places & pots.last_places != 0)
        places = (places & ~pots.last_places) << 1
        if pots.sorting[seat]:
            places *= not _out_of_order(pots, rows, seat, at)
        places |= begins
        unchecked = places & pots.checked[seat]
        while unchecked:
            bit = lowest_bit(unchecked)
            unchecked &= unchecked - 1
            one = rows[seat, at - pots.check[seat, bit, 0]]
            other = rows[seat, at - pots.check[seat, bit, 1]]
            places ^= (pots.verdict[one, other] != pots.check[seat, bit, 2]) << bit
        readings[seat, at] = places
    return places


@compiled
def _copy_deal(rows: Numbers, top: int, deal: Numbers, first_pile: int) -> None:
    for place in range(len(deal)):
        seat = 0 if place < first_pile else 1
        deal[place] = rows[seat, top - 1 - (place - seat * first_pile)]

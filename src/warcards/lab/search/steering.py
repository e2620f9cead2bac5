"""Getting a head start: millions of deals that all live through the same long opening.

Two cards of neighbouring ranks can trade ranks unnoticed while neither has met a card of those
two ranks. So one **opening**, a row of rounds with their winners, belongs to many deals. Its
**freedom** is the logarithm of their number, and nearly every round uses some up. A beam search
lengthens the openings that keep the most. When little is left, their deals are played on, each
with an ordinary game's chances on top of the opening's rounds.

A card is known here by its place in the deal, and a rank by its **level**: 0 for the weakest.
"""

import math
from collections.abc import Collection
from typing import Annotated, Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ..kernel.chance import STEP, advance, below, i64, u64
from ..kernel.compiling import Numbers, Rows, compiled, entry, inlined, records
from ..kernel.vectors import copy_bytes, lowest_bit
from .pots import Pots

FEWEST_CARDS = 28  # with fewer, the head start does not pay for the steering
WIDTH = 4096
MOST_CARDS = 64  # each has a bit in one word
_RING = MOST_CARDS - 1
_CHILDREN = 16  # of each opening that is kept
_DEALS_PER_OPENING = 500  # in the beam: playing them then costs several times as much as steering
_STEERING_COST = 36  # for each opening in the beam, as a number of deals played
_STEPS = 4  # in which a deck's worth of rounds is added
_AT_ONCE = 1 << 15
_STIR = 4.0  # bits of freedom drawn anew from one deal to the next
_LOG_FACTORIAL = cast(Any, np.log2([float(math.factorial(n)) for n in range(MOST_CARDS + 1)]))


class Opening:
    name: Annotated[int, "u8"]  # a hash of its rounds
    head: Annotated[int, "i4"]
    tails: Annotated[Numbers, "i4", 2]
    piles: Annotated[Numbers, "u1", (2, MOST_CARDS)]
    level: Annotated[Numbers, "u1", MOST_CARDS]  # by card
    met: Annotated[Numbers, "i8", MOST_CARDS]  # by card: those that it has been compared with
    holders: Annotated[Numbers, "i8", MOST_CARDS]  # by level: its cards


_HOLDERS_AT: int = records(Opening, 0).dtype.fields["holders"][1]


class Positions(NamedTuple):
    """Games after an opening, one to a row."""

    rows: NDArray[np.uint8]
    sizes: tuple[int, int]
    places: NDArray[np.uint8]  # in the deal, by opening
    ends: NDArray[np.int64]  # of each opening's rows

    def deals(self, games: NDArray[np.intp]) -> NDArray[np.uint8]:
        places = self.places[np.searchsorted(self.ends, games, side="right")]
        return np.take_along_axis(self.rows[games], places.argsort(), axis=1)


class HeadStart(NamedTuple):
    """What a beam has to give, once it is steered."""

    rounds: int
    deals: int


def worth_playing(seen: Collection[HeadStart], cards: int) -> int:
    """The fewest rounds with which a beam is better played than dropped for a new one.

    A deal's chance of a record grows e times with each `cards**2 / 13` rounds of head start. Of the
    beams `seen`, playing only the best few would have given the most chance in its time.

    >>> ordinary = [HeadStart(rounds, 10**6) for rounds in (380, 400, 420)]
    >>> worth_playing(ordinary, 48), worth_playing([*ordinary, HeadStart(900, 10**6)], 48)
    (376, 817)
    """
    if not seen:
        return 0
    rounds, deals = np.array(sorted(seen, reverse=True)).T
    scale = cards**2 / 13
    chances = (deals * np.exp(rounds / scale)).cumsum()
    costs = deals.cumsum() + len(seen) * _STEERING_COST * WIDTH
    return int(scale * math.log((chances / costs).max()))


class Beam:
    """Openings of one length. Call `lengthen` while it is `steering`, then `next_positions`."""

    def __init__(self, pots: Any, deals: NDArray[np.uint8], first_pile: int, seed: int) -> None:
        count, self._cards = deals.shape
        self._pots, self._state = pots, np.array([seed], np.uint64)
        self._ranks = np.array(sorted(set(deals[0]), key=pots[0]["strength"].__getitem__))
        levels = np.zeros(256, np.uint8)
        levels[self._ranks] = range(len(self._ranks))
        self._openings, self._spare = records(Opening, count, 64), records(Opening, count, 64)
        self._openings["level"][:, : self._cards] = levels[deals]
        self._openings["tails"] = first_pile, self._cards - first_pile
        self._openings["piles"] = np.arange(MOST_CARDS) + np.array([[0], [first_pile]])
        bits = np.left_shift(1, np.arange(self._cards))
        for level, rank in enumerate(self._ranks):
            self._openings["holders"][:, level] = (deals == rank) @ bits
        self._parents, self._left = np.arange(count), np.zeros(count, np.int64)
        self.rounds, self.steering, self.circling = 0, True, False

    def lengthen(self, as_dealt: int = 0) -> None:
        """Add a few rounds. To keep an opening that the deals were made for, give its length."""
        rounds, width = as_dealt or max(self._cards // _STEPS, 1), len(self._openings)
        freedom = np.empty(width)
        parents = np.resize(self._parents, width)
        cards = self._state, np.empty(MOST_CARDS, np.uint8), len(self._ranks), not as_dealt
        _lengthen(self._pots, self._openings, parents, self._spare, freedom, rounds, *cards)
        self._openings, self._spare = self._spare, self._openings
        self.rounds += rounds
        distinct = np.unique(self._openings["name"], return_index=True)[1]
        distinct = distinct[freedom[distinct] >= 0]
        self._parents = distinct[np.argsort(-freedom[distinct])[: width // _CHILDREN + 1]]
        deals = np.exp2(freedom[distinct].clip(max=40) - 1)
        wanted = _DEALS_PER_OPENING * width
        # Some openings go round in a circle and lose no freedom. Their games are dear to play.
        self.circling = self.rounds > self._cards**2
        if deals.sum() <= wanted or self.circling:
            share = width / deals.sum().clip(min=width) if self.circling else 1
            self._left[distinct] = np.ceil(deals * share)
            self.steering = False

    def head_start(self) -> HeadStart | None:
        """None while it is steered, and for a beam that has died out or goes round in a circle."""
        deals = int(self._left.sum())
        return HeadStart(self.rounds, deals) if deals and not self.circling else None

    def next_positions(self) -> Positions | None:
        """Some of those that have not been taken yet, all with piles of the same sizes."""
        if not self._left.any():
            return None
        first_piles = self._openings["tails"][:, 0] - self._openings["head"]
        first_pile = int(first_piles[self._left.argmax()])
        chosen = np.flatnonzero(self._left * (first_piles == first_pile))
        ends = self._left[chosen].cumsum().clip(max=_AT_ONCE)
        chosen, ends = chosen[: ends.argmax() + 1], ends[: ends.argmax() + 1]
        self._left[chosen] -= np.diff(ends, prepend=0)
        rows, places = (np.empty((n, self._cards), np.uint8) for n in (ends[-1], len(ends)))
        cards = self._state, np.empty(MOST_CARDS, np.uint8), self._ranks
        _list_positions(self._openings, chosen, ends, places, rows, *cards)
        return Positions(rows, (first_pile, self._cards - first_pile), places, ends)


@entry
def _lengthen(
    all_pots: Rows[Pots],
    openings: Rows[Opening],
    parents: Numbers,
    children: Rows[Opening],
    freedom: Any,
    rounds: int,
    state: Numbers,
    cards: Numbers,
    levels: int,
    trading: bool,
) -> None:
    """Play on from each parent with other ranks. A child whose game ends has a freedom of -1."""
    for number in range(len(children)):
        child = children[number]
        copy_bytes(openings[parents[number]], 0, child, 0, _HOLDERS_AT + 8 * levels)
        for level in range((levels - 1) * trading):
            _trade(child, level, cards, state)
        freedom[number] = -1
        if _play(all_pots[0], child, rounds, cards):
            freedom[number] = 0
            for level in range(levels - 1):
                freedom[number] += _freedom(*_free_cards(child, level, cards))


@entry
def _list_positions(
    openings: Rows[Opening],
    chosen: Numbers,
    ends: Numbers,
    places: Any,
    rows: Any,
    state: Numbers,
    cards: Numbers,
    ranks: Numbers,
) -> None:
    row = level = 0
    for number in range(len(chosen)):
        opening, place = openings[chosen[number]], 0
        for seat in range(2):
            for at in range(opening.head, opening.tails[seat]):
                places[number, place] = opening.piles[seat, at & _RING]
                place += 1
        while row < ends[number]:
            stirred = 0.0
            for _ in range(len(ranks) - 1):
                level = level + 1 if level + 2 < len(ranks) else 0
                stirred += _trade(opening, level, cards, state)
                if stirred >= _STIR:
                    break
            for place in range(rows.shape[1]):
                rows[u64(row), u64(place)] = ranks[opening.level[places[u64(number), u64(place)]]]
            row += 1


@inlined
def _free_cards(opening: Opening, level: int, cards: Numbers) -> tuple[int, int]:
    """List the cards that may go up from this level, then those that may come down to it."""
    both, count, lower = opening.holders[level] | opening.holders[level + 1], 0, 0
    for side in range(2):
        holders, lower = opening.holders[level + side], count
        while holders:
            cards[u64(count)] = card = lowest_bit(holders)
            count += opening.met[u64(card)] & both == 0
            holders &= holders - 1
    return lower, count


@inlined
def _freedom(lower: int, count: int) -> float:
    bits: float = _LOG_FACTORIAL[count] - _LOG_FACTORIAL[lower] - _LOG_FACTORIAL[count - lower]
    return bits


@compiled
def _trade(opening: Opening, level: int, cards: Numbers, state: Numbers) -> float:
    """Share out this level and the next anew among their free cards. Returns the freedom."""
    lower, count = _free_cards(opening, level, cards)
    for place in range(lower if count > lower else 0):
        state[0] = advance(state[0], 1)
        pick = place + below(state[0], count - place)
        one, other = cards[place], cards[pick]
        cards[place], cards[pick] = other, one
        moved = (1 << one | 1 << other) * (opening.level[one] != opening.level[other])
        opening.level[one], opening.level[other] = opening.level[other], opening.level[one]
        opening.holders[level] ^= moved
        opening.holders[level + 1] ^= moved
    return _freedom(lower, count)


@inlined
def _play(pots: Pots, opening: Opening, rounds: int, pot: Numbers) -> bool:
    """Whether the game lives through so many rounds, with no war too deep for the tables."""
    for _ in range(rounds):
        head, wars, laid, lead = opening.head, -1, 0, 0
        while lead == 0:
            wars += 1
            if wars == pots.shapes:
                return False
            laid = pots.laid[wars]
            if head + laid >= min(opening.tails[0], opening.tails[1]):
                return False
            attack = head + laid - 1 & _RING
            lead = _compare(opening, opening.piles[0, attack], opening.piles[1, attack])
        taker = i64(lead < 0)
        layout = pots.first_layout[taker, wars, 0]
        sorting = pots.sorting[taker] * (wars > 0)
        for one in range(2 * laid):
            place = one if sorting else pots.place[layout, one]
            pot[place] = opening.piles[one & 1, head + one // 2 & _RING]
        if sorting:
            _sort(opening, pot, 2 * laid, sorting)
        for place in range(2 * laid):
            opening.piles[taker, opening.tails[taker] + place & _RING] = pot[2 * laid - 1 - place]
        opening.head += laid
        opening.tails[taker] += 2 * laid
        opening.name = (opening.name + u64(2 * wars + taker + 1)) * u64(STEP)
    return True


@inlined
def _compare(opening: Opening, one: int, other: int) -> int:
    opening.met[one] |= 1 << other
    opening.met[other] |= 1 << one
    return i64(opening.level[one]) - i64(opening.level[other])


@compiled
def _sort(opening: Opening, pot: Numbers, size: int, sorting: int) -> None:
    for at in range(1, size):
        while at and sorting * (i64(opening.level[pot[at]]) - i64(opening.level[pot[at - 1]])) < 0:
            pot[at], pot[at - 1] = pot[at - 1], pot[at]
            at -= 1
    for at in range(1, size):
        _compare(opening, pot[at], pot[at - 1])
        opening.name = (opening.name + u64(pot[at])) * u64(STEP)

"""The best poker hand in five or more cards, which may repeat, with jokers wild."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress
from typing import Any, NamedTuple

from ..engine.cards import ACE, JOKER, RANKS, SUITS, Card, card, fresh_deck, rank_code

CLASSES = (
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
    "five-of-a-kind",
)
_STRAIGHT, _FLUSH, _STRAIGHT_FLUSH = map(CLASSES.index, ("straight", "flush", "straight-flush"))
_GROUPS = {
    "five-of-a-kind": (5,),
    "four-of-a-kind": (4, 1),
    "full-house": (3, 2),
    "three-of-a-kind": (3, 1, 1),
    "two-pair": (2, 2, 1),
    "pair": (2, 1, 1, 1),
    "high-card": (1, 1, 1, 1, 1),
}
# Each straight by its top, with a bit for each of its ranks.
_STRAIGHTS = {
    top: sum(1 << (rank if rank > 1 else ACE) for rank in range(top - 4, top + 1))
    for top in range(ACE, 4, -1)
}

# The sum of a hand's tallies counts its cards: a byte for each rank and each suit.
_ACES_FIRST = range(ACE, -1, -1)
_SUITS_SHIFT = 8 * (ACE + 1)
_RANK_BYTES = (1 << _SUITS_SHIFT) - 1
_tally_of = {
    one: 256**one.rank + (256 ** SUITS.index(one.suit) << _SUITS_SHIFT if one.suit else 0)
    for one in (*fresh_deck(jokers=1), *(card(rank_code(rank)) for rank in RANKS))
}.__getitem__


class Hand(NamedTuple):
    """Hands compare as they should. `ranks` has one rank for each group, or a straight's top."""

    class_number: int
    ranks: tuple[int, ...]

    @property
    @cache  # noqa: B019 - there are only some 7,500 hands
    def worth(self) -> int:
        """A number in the same order."""
        return int.from_bytes(bytes((self.class_number, *self.ranks)).ljust(6, b"\0"))

    def describe(self) -> dict[str, Any]:
        return {"hand": CLASSES[self.class_number], "ranks": list(self.ranks)}


def best_hand(cards: Sequence[Card]) -> Hand:
    """
    >>> from warcards.files.cards import read_cards
    >>> best_hand(read_cards("KS KH 4D 4C X")).describe()
    {'hand': 'full-house', 'ranks': [13, 4]}
    """
    tally = sum(map(_tally_of, cards))
    best, jokers = _best_without_suits(tally & _RANK_BYTES), tally & 0xFF
    for suit in _flush_suits(tally >> _SUITS_SHIFT, jokers):
        best = max(best, _best_flush([c.rank for c in cards if c.suit == suit], jokers))
    return best


@cache
def _flush_suits(tally: int, jokers: int) -> list[str]:
    counts = zip(SUITS, tally.to_bytes(len(SUITS), "little"), strict=True)
    return [suit for suit, count in counts if count + jokers >= 5]


@lru_cache(maxsize=2**16)  # room for every seven cards without jokers
def _best_without_suits(tally: int) -> Hand:
    by_rank = tally.to_bytes(ACE + 1, "little")
    counts = {rank: by_rank[rank] for rank in compress(_ACES_FIRST, by_rank[::-1])}
    jokers = counts.pop(JOKER, 0)
    class_number, sizes = _best_class(tuple(sorted(counts.values())), jokers)
    if class_number < _STRAIGHT and (top := _straight_top(counts, jokers)):
        return Hand(_STRAIGHT, (top,))
    return Hand(class_number, _best_groups(counts, jokers, sizes))


@cache
def _best_class(counts: tuple[int, ...], jokers: int) -> tuple[int, tuple[int, ...]]:
    """The best class of groups that so many cards of each rank can make, and its groups' sizes."""
    largest_first = [*reversed(counts), 0, 0, 0, 0, 0]
    return next(
        (CLASSES.index(name), sizes)
        for name, sizes in _GROUPS.items()
        if sum(max(0, size - had) for size, had in zip(sizes, largest_first, strict=False))
        <= jokers
    )


def _best_groups(counts: Mapping[int, int], jokers: int, sizes: Sequence[int]) -> tuple[int, ...]:
    """The highest rank for each group in turn. Greed is right, as better classes have failed."""
    groups: list[int] = []
    left = [*reversed(RANKS)] if jokers else [*counts]  # either way, highest first
    for size in sizes:
        for rank in left:
            missing = size - counts.get(rank, 0)
            if missing <= jokers:
                groups.append(rank)
                left.remove(rank)
                if missing > 0:
                    jokers -= missing
                break
    return tuple(groups)


def _straight_top(ranks: Collection[int], jokers: int) -> int | None:
    if len(ranks) + jokers < 5:
        return None
    held = 0
    for rank in ranks:
        held |= 1 << rank
    return _straight_among(held, jokers)


@cache
def _straight_among(held: int, jokers: int) -> int | None:
    for top, straight in _STRAIGHTS.items():
        if (straight & ~held).bit_count() <= jokers:
            return top
    return None


def _best_flush(ranks: list[int], jokers: int) -> Hand:
    if top := _straight_top(ranks, jokers):
        return Hand(_STRAIGHT_FLUSH, (top,))
    return Hand(_FLUSH, tuple(sorted(ranks + [ACE] * jokers, reverse=True)[:5]))

"""The best poker hand in five or more cards, which may repeat, with jokers wild."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..engine.cards import ACE, JOKER, RANKS, SUITS, Card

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
_STRAIGHTS = {
    top: frozenset(rank if rank > 1 else ACE for rank in range(top - 4, top + 1))
    for top in range(ACE, 4, -1)
}


class Hand(NamedTuple):
    """Hands compare as they should. `ranks` has one rank for each group, or a straight's top."""

    class_number: int
    ranks: tuple[int, ...]

    @property
    def worth(self) -> int:
        """A number in the same order."""
        return int.from_bytes(bytes((self.class_number, *self.ranks)).ljust(6, b"\0"))

    def describe(self) -> dict[str, Any]:
        return {"hand": CLASSES[self.class_number], "ranks": list(self.ranks)}


def best_hand(cards: Sequence[Card]) -> Hand:
    """
    >>> from warcards.language.typed_cards import read_cards
    >>> best_hand(read_cards("KS KH 4D 4C X")).describe()
    {'hand': 'full-house', 'ranks': [13, 4]}
    """
    best = _best_without_suits(tuple(sorted([card.rank for card in cards])))
    suits = "".join([card.suit for card in cards])
    jokers = len(cards) - len(suits)
    for suit in SUITS:
        if suits.count(suit) + jokers >= 5:
            best = max(best, _best_flush([c.rank for c in cards if c.suit == suit], jokers))
    return best


@lru_cache(maxsize=2**16)  # room for every seven cards without jokers
def _best_without_suits(ranks: tuple[int, ...]) -> Hand:
    counts = Counter(reversed(ranks))
    jokers = counts.pop(JOKER, 0)
    largest_group = max(counts.values(), default=0) + jokers
    best = next(
        Hand(CLASSES.index(name), groups)
        for name, sizes in _GROUPS.items()
        if sizes[0] <= largest_group and (groups := _best_groups(counts, jokers, sizes))
    )
    top = _straight_top(counts, jokers)
    return max(best, Hand(_STRAIGHT, (top,))) if top else best


def _best_groups(counts: Counter[int], jokers: int, sizes: Sequence[int]) -> tuple[int, ...]:
    """The highest rank for each group in turn. Greed is right, as better classes have failed."""
    groups: list[int] = []
    for size in sizes:
        for rank in reversed(RANKS) if jokers else counts:  # either way, highest first
            missing = max(0, size - counts.get(rank, 0))
            if missing <= jokers and rank not in groups:
                groups.append(rank)
                jokers -= missing
                break
        else:
            return ()
    return tuple(groups)


def _straight_top(ranks: Collection[int], jokers: int) -> int | None:
    if len(ranks) + jokers < 5:
        return None
    for top, straight in _STRAIGHTS.items():
        if len(straight.difference(ranks)) <= jokers:
            return top
    return None


def _best_flush(ranks: list[int], jokers: int) -> Hand:
    if top := _straight_top(ranks, jokers):
        return Hand(_STRAIGHT_FLUSH, (top,))
    return Hand(_FLUSH, tuple(sorted(ranks + [ACE] * jokers, reverse=True)[:5]))

"""Cards, decks and rankings."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from .errors import WarError

JOKER, JACK, QUEEN, KING, ACE = 0, 11, 12, 13, 14
RANKS = tuple(range(2, ACE + 1))
SUITS = "SHDC"
RANK_LETTERS = {"X": JOKER, "T": 10, "J": JACK, "Q": QUEEN, "K": KING, "A": ACE}
_LETTER_OF = {rank: letter for letter, rank in RANK_LETTERS.items()}


class Card(str):
    """A card is its code: `AS`, `TH`, the joker `X`, a numbered `17S`, or `K` with no suit.

    >>> queen = card("QH")
    >>> queen, queen.rank == QUEEN, queen.suit, queen.red
    ('QH', True, 'H', True)
    """

    __slots__ = ("rank", "suit")
    rank: int
    suit: str

    @property
    def red(self) -> bool:
        return self.suit in ("H", "D")

    def __reduce__(self) -> tuple[Any, ...]:
        return card, (str(self),)


@cache
def card(code: str) -> Card:
    """The card with this exact code. For what people type, see `files.cards`.

    >>> card("QH").rank, card("QH").suit
    (12, 'H')
    """
    made = Card(code)
    made.suit = code[-1] if code[-1] in SUITS else ""
    rank = code.removesuffix(made.suit)
    made.rank = RANK_LETTERS[rank] if rank in RANK_LETTERS else int(rank)
    return made


def rank_code(rank: int, numbered: bool = False) -> str:
    return str(rank) if numbered and rank != JOKER else _LETTER_OF.get(rank, str(rank))


@cache
def fresh_deck(
    ranks: Sequence[int] = RANKS,
    suits: str = SUITS,
    decks: int = 1,
    jokers: int = 0,
    numbered: bool = False,
) -> tuple[Card, ...]:
    """Unshuffled cards: these ranks in these suits, `decks` times over, and then the jokers.

    >>> fresh_deck((KING, ACE), "SH", jokers=1)
    ('KS', 'AS', 'KH', 'AH', 'X')
    """
    one_deck = [card(rank_code(rank, numbered) + suit) for suit in suits for rank in ranks]
    return tuple(one_deck * decks + [card("X")] * jokers)


def ranks_in(ranking: str) -> list[int]:
    """The ranks that a ranking such as `3-4-J-2` lists, weakest first."""
    return [RANK_LETTERS.get(rank) or int(rank) for rank in ranking.split("-")]


@lru_cache(maxsize=256)
def strengths(ranking: str, ranks: Sequence[int] = RANKS, joker: str = "high") -> Mapping[int, int]:
    """How strong each rank is, in steps of one. The weakest that is no joker has strength 1."""
    named = {
        "ace-high": list(ranks),
        "two-high": sorted(ranks, key=lambda rank: rank == 2),
        "ace-low": sorted(ranks, key=lambda rank: rank != ACE),
        "reversed": list(reversed(ranks)),
    }
    low_to_high = named.get(ranking) or [rank for rank in ranks_in(ranking) if rank in ranks]
    if missing := [rank for rank in ranks if rank not in low_to_high]:
        raise WarError(
            "The ranking leaves out {ranks}. List every rank of the deck, weakest first.",
            ranks=" ".join(rank_code(rank, numbered=1 in ranks) for rank in missing),
        )
    strength = {rank: step for step, rank in enumerate(low_to_high, 1)}
    strength[JOKER] = 0 if joker == "low" else len(ranks) + 1
    return strength


def in_plain_order(cards: Iterable[Card]) -> list[Card]:
    """An order that tells nothing of how the cards really lie."""
    return sorted(cards, key=lambda one: (one.rank, one.suit))

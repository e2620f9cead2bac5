"""Many deals in a few arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...engine.cards import SUITS, Card, rank_code

Column = NDArray[Any]

_SUITS = ("", *SUITS)
_ROWS_AT_ONCE = 1 << 14


@dataclass(frozen=True, eq=False)
class Deals:
    """A row for each deal: its piles one after another, top card first, and 0 in spare places."""

    ranks: Column
    sizes: Column  # a column for each pile
    suits: Column | None = None  # places in `_SUITS`, where the rules may look at them

    @classmethod
    def of_ranks(cls, ranks: Column, sizes: Sequence[int]) -> "Deals":
        """Deals whose piles all have these sizes."""
        return cls(ranks, np.broadcast_to(np.array(sizes, np.int16), (len(ranks), len(sizes))))

    @classmethod
    def of_cards(cls, deals: Sequence[Sequence[Sequence[Card]]], suited: bool) -> "Deals":
        piles = ["".join(map(code_of, pile)) for piles in deals for pile in piles]
        made = cls.of_codes(piles, len(deals[0]))
        return made if suited else cls(made.ranks, made.sizes)

    @classmethod
    def of_codes(cls, piles: Sequence[str], seats: int) -> "Deals":
        """From the piles of all the deals, each written with the `code_of` its cards."""
        sizes = np.array([*map(len, piles)]).reshape(-1, seats)
        dealt = sizes.sum(axis=1)
        rows = np.zeros((len(sizes), dealt.max()), np.uint16)
        codes = np.frombuffer("".join(piles).encode("utf-16-le"), "<u2")
        rows[np.arange(dealt.max()) < dealt[:, None]] = codes
        return cls(rows.astype(np.uint8), sizes.astype(np.int16), (rows >> 8).astype(np.uint8))

    @classmethod
    def joined(cls, parts: Sequence["Deals"]) -> "Deals":
        suits = [part.suits for part in parts if part.suits is not None]
        return cls(
            _stacked([part.ranks for part in parts]),
            np.concatenate([part.sizes for part in parts]),
            _stacked(suits) if suits else None,
        )

    def __len__(self) -> int:
        return len(self.ranks)

    def __getitem__(self, rows: slice | Column) -> "Deals":
        suits = None if self.suits is None else self.suits[rows]
        return Deals(self.ranks[rows], self.sizes[rows], suits)

    def piles(self, deal: int, numbered: bool) -> tuple[str, ...]:
        """One deal, as people type it."""
        ranks = self.ranks[deal].tolist()
        suits = [0] * len(ranks) if self.suits is None else self.suits[deal].tolist()
        pairs = zip(ranks, suits, strict=True)
        cards = [rank_code(rank, numbered) + _SUITS[suit] for rank, suit in pairs]
        ends = self.sizes[deal].cumsum().tolist()
        return tuple(" ".join(cards[a:b]) for a, b in zip([0, *ends], ends, strict=False))

    def texts(self, pile: int, numbered: bool) -> list[str]:
        """One pile of every deal, as people type it."""
        ranks = range(int(self.ranks.max(initial=0)) + 1)
        suits = _SUITS[: 1 if self.suits is None else None]
        codes = np.array([[f"{rank_code(r, numbered)}{s} " for s in suits] for r in ranks], "S")
        texts: list[str] = []
        for first in range(0, len(self), _ROWS_AT_ONCE):
            texts += self[first : first + _ROWS_AT_ONCE]._texts(pile, codes)
        return texts

    def _texts(self, pile: int, codes: Column) -> list[str]:
        starts, ends = (self.sizes[:, :n].sum(axis=1)[:, None] for n in (pile, pile + 1))
        places = np.arange(starts.min(), ends.max())
        cells = codes[self.ranks[:, places], 0 if self.suits is None else self.suits[:, places]]
        cells[(places < starts) | (places >= ends)] = b""
        lines = np.column_stack([cells, np.full(len(self), b"\n")]).tobytes()
        return lines.replace(b"\0", b"").replace(b" \n", b"\n").decode().splitlines()


def code_of(one: Card) -> str:
    """A card as one character, so that a pile is a string."""
    return chr(_SUITS.index(one.suit) << 8 | one.rank)


def _stacked(parts: Sequence[Column]) -> Column:
    width = max(part.shape[1] for part in parts)
    return np.concatenate([np.pad(part, [(0, 0), (0, width - part.shape[1])]) for part in parts])

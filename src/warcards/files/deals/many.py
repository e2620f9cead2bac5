"""Many deals, from an array, a list, a table or a file, each checked as one deal would be."""

import csv
import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise, product
from pathlib import Path
from typing import Any

import numpy as np

from ...engine.cards import JOKER, SUITS, Card, rank_code
from ...engine.errors import WarError, quoted
from ...engine.game import Rules
from ...games.flip.rules import Flip
from ..cards import Array, GivenPiles, plain_list, read_cards
from ..reading import about, decode, on_line, read_file
from .arrays import Column, Deals, code_of

GivenDeals = str | os.PathLike[str] | Sequence[GivenPiles] | Array
Place = Callable[[int, WarError], WarError]  # says in which deal a problem is

MOST_BYTES = 250_000_000  # of text; a `.npy` file may be of any size
_TITLE_LINES = 20  # that may stand above the headings
_PILE_HEADING = re.compile(r"pile[_ ]?([1-8])", re.IGNORECASE)
_SEVERAL = re.compile(r"[^\s,][ ,]+[^\s,]")
_NO_CONTENT = ' \t\xa0,;|"['
_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
_CARDS_AT_ONCE = 1 << 15  # are counted; so few stay in the processor's cache


def read_deals(given: Any, rules: Rules, ranks_only: bool) -> Deals:
    """Read and check the deals. With `ranks_only` they lose their suits, and are read faster."""
    reader = _Reader(rules, ranks_only)
    if isinstance(given, str | os.PathLike):
        with about(Path(given)):
            return reader.from_file(Path(given))
    if hasattr(given, "keys"):  # the `rows` of a study, or a pandas table of them
        names = [f"pile_{seat}" for seat in range(1, rules.players + 2)]
        if piles := [given[name] for name in names if name in given]:
            return reader.from_list(list(zip(*piles, strict=False)))
    if hasattr(given, "__array__"):
        return reader.from_array(np.asarray(given))
    return reader.from_list(given)


def _in_deal(index: int, problem: WarError) -> WarError:
    return WarError("deals[{index}]: {problem}", index=index, problem=problem)


class _Reader:
    def __init__(self, rules: Rules, ranks_only: bool) -> None:
        self.rules, game = rules, rules.deal(0)
        self.numbered = bool(rules.options.get("numbered"))
        self.ends = [0, *accumulate(game.holdings())]  # of the piles of a whole deal
        # With a deck, deals are checked all at once; without, each by the game itself.
        self.deck: Sequence[Card] = ()
        if ranks_only and isinstance(game, Flip):
            self.deck, self.attack_size = game.fresh_deck(), game.attack_size

    def from_file(self, path: Path) -> Deals:
        start = np.lib.format.MAGIC_PREFIX
        if not (path.suffix.lower() == ".npy" and read_file(path, len(start)).startswith(start)):
            return self.from_text(decode(read_file(path, MOST_BYTES), MOST_BYTES))
        try:
            ranks = np.load(path, mmap_mode="r")
        except (OSError, ValueError, EOFError) as error:
            reason = quoted(error, 200)
            raise WarError("The file cannot be read: {reason}.", reason=reason) from None
        return self.from_array(ranks)

    def from_list(self, given: object) -> Deals:
        if not isinstance(given, list | tuple) or not given:
            raise WarError(
                "Give the deals as a file's name, an array, or a list with the piles of each deal."
            )
        deals = [self._one(deal, index, _in_deal) for index, deal in enumerate(given)]
        return Deals.of_cards(deals, suited=not self.deck)

    def from_array(self, given: Column) -> Deals:
        """A row of ranks for each deal, or for each pile of each deal."""
        if not (self.deck and given.dtype.kind in "iuf" and given.ndim in (2, 3) and given.size):
            return self.from_list(given.tolist())
        sizes = [len(pile) for pile in self._one(given[0], 0, _in_deal)]
        rows = given.reshape(len(given), -1)
        with np.errstate(invalid="ignore"):
            ranks = np.asarray(rows, np.uint8, order="C")
        deals = Deals.of_ranks(ranks, sizes)
        changed = (ranks != rows).any(axis=1) if ranks.dtype != rows.dtype else np.zeros(0)
        for index in (*np.flatnonzero(changed)[:1], *self._misdeals(deals)):
            self._one(given[index], int(index), _in_deal)  # raises, with the reason
        return deals

    def from_text(self, text: str) -> Deals:
        """A deal on each line. Plainly written cards are looked up, and others read in full."""
        look_up, players = self._plain_words().__getitem__, self.rules.players
        coded, numbers = [], []
        for number, typed in _typed_deals(text.split("\n"), players):
            try:
                piles = ["".join(map(look_up, pile.replace(",", " ").split())) for pile in typed]
                piles = self._cut(piles[0]) if len(piles) == 1 else piles
            except (KeyError, WarError):
                piles = []
            if len(piles) != players or sum(map(len, piles)) > len(self.deck):
                piles = ["".join(map(code_of, pile)) for pile in self._one(typed, number, on_line)]
            coded += piles
            numbers.append(number)
        if not numbers:
            raise WarError("There is no deal in the file.")
        deals = Deals.of_codes(coded, players)
        for index in self._misdeals(deals):
            self._one(deals.piles(index, self.numbered), numbers[index], on_line)
        return Deals(deals.ranks, deals.sizes) if self.deck else deals

    def _one(self, given: object, index: int, place: Place) -> list[list[Card]]:
        deal = plain_list(given)
        try:
            if isinstance(deal, list | tuple) and all(
                type(one) in (int, float) for one in map(plain_list, deal)
            ):
                deal = self._cut(deal)
            elif isinstance(deal, list | tuple) and len(deal) == 1:
                deal = self._cut(read_cards(deal[0], self.numbered))
            return self.rules.read_piles(deal)
        except WarError as error:
            raise place(index, error) from None

    def _cut(self, cards: Sequence[Any]) -> list[Any]:
        """Cut a whole deal into piles. Fewer cards are refused, as they may be just one pile."""
        if len(cards) != self.ends[-1]:
            raise WarError(
                "A whole deal has {whole} cards, not {cards}. Give one deal in each row, and keep "
                "the piles of any other size apart, as in: A K 3 | 9 5",
                whole=self.ends[-1],
                cards=len(cards),
            )
        return [cards[start:end] for start, end in pairwise(self.ends)]

    def _plain_words(self) -> dict[str, str]:
        words = {}
        for one in self.deck:
            rank = rank_code(one.rank, self.numbered)
            names = {rank, rank.lower(), rank if one.rank == JOKER else str(one.rank)}
            suits = {"", one.suit, one.suit.lower(), _SIGNS.get(one.suit, "")}
            for name, suit in product(names, suits):
                words[name + suit] = code_of(one) if suit else chr(one.rank)
        return words

    def _misdeals(self, deals: Deals) -> Iterator[int]:
        """The deals with a pile too small for an attack, or with more of a card than the deck."""
        if not self.deck:
            return
        ranks = max(int(deals.ranks.max()), *(one.rank for one in self.deck)) + 1
        suits = 1 if deals.suits is None else len(SUITS) + 1

        def counts(some: Deals) -> Column:
            """For each deal, by suit and rank. Under no suit stands the sum of all."""
            places = np.arange(len(some))[:, None] * suits + (
                0 if some.suits is None else some.suits
            )
            found = np.bincount(
                (places * ranks + some.ranks).ravel(), minlength=len(some) * suits * ranks
            )
            found = found.reshape(-1, suits, ranks)
            found[:, 0] = found.sum(axis=1)
            found[:, 0, JOKER] -= some.ranks.shape[1] - some.sizes.sum(axis=1)  # spare places
            return found

        most = counts(Deals.of_cards([[self.deck]], suited=suits > 1))
        step = 1 + _CARDS_AT_ONCE // max(deals.ranks.shape[1], ranks * suits // 4)
        for first in range(0, len(deals), step):
            some = deals[first : first + step]
            too_many, too_few = counts(some) > most, some.sizes < self.attack_size
            if too_many.any() or too_few.any():
                wrong = too_many.any(axis=(1, 2)) | too_few.any(axis=1)
                yield from (first + np.flatnonzero(wrong)).tolist()


def _typed_deals(lines: Sequence[str], players: int) -> Iterator[tuple[int, list[str]]]:
    """The number of each line that has a deal, and its piles, or the whole deal, as text."""
    for top, line in enumerate(lines[:_TITLE_LINES], 1):
        mark = max(",;\t|", key=line.count)
        named = [_PILE_HEADING.fullmatch(cell.strip()) for cell in _cells(line, mark)]
        if seats := sorted((found[1], column) for column, found in enumerate(named) if found):
            for number, row in enumerate(lines[top:], top + 1):
                cells = _cells(row, mark)
                piles = _filled([cells[column] for _, column in seats if column < len(cells)])
                if piles or row.partition("#")[0].strip(_NO_CONTENT):
                    yield number, piles or [""]
            return
    for number, line in enumerate(lines, 1):
        if (typed := line.partition("#")[0]).strip(_NO_CONTENT):
            yield number, _piles_in(typed, players)


def _cells(line: str, mark: str) -> list[str]:
    if '"' not in line:
        return line.split(mark)
    try:
        return next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    except csv.Error:  # a cell too long to be a heading or a pile
        return [line]


def _piles_in(line: str, players: int) -> list[str]:
    for mark in "|/];\t,":
        piles = _filled(line.split(mark)) if mark in line else []
        # The last three also stand between cards, so they part only piles of several cards.
        if len(piles) > 1 and (
            mark in "|/]" or (len(piles) == players and any(map(_SEVERAL.search, piles)))
        ):
            return piles
    return [line.replace(";", " ")]


def _filled(cells: Sequence[str]) -> list[str]:
    return [pile for cell in cells if (pile := cell.strip(_NO_CONTENT))]

"""A text file of many deals, one on each line."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Any, TypeVar

import numpy as np

from ..engine.cards import JOKER, Card, rank_code
from ..engine.errors import WarError
from ..files.reading import on_line
from ..language.typed_cards import read_cards
from .deals import Deals
from .setting import Setting

Cards = TypeVar("Cards", bytes, Sequence[object])

_PILE_HEADING = re.compile(r"pile[_ ]?([1-8])", re.IGNORECASE)
_TITLE_LINES = 20  # that may stand above the headings
_NO_CONTENT = ' \t\xa0,;|"'
_BETWEEN_PILES = re.compile(r"[|/]|\]\s*,?\s*\[")


def read_lines(text: str, setting: Setting) -> tuple[Deals, list[int]]:
    """The deals, and the line of each. The kernel's are not yet checked against the deck."""
    numbers = []
    deals: list[Any] = []
    plain = _PlainRanks(setting) if setting.compiled else None
    for number, piles in _typed_deals(text, setting.rules.players):
        try:
            deals.append(plain.read(piles) if plain else _read(piles, setting))
        except WarError as error:
            raise on_line(number, error) from None
        numbers.append(number)
    if not deals:
        raise WarError("There is no deal in the file.")
    return (_joined(deals) if plain else Deals.of_cards(deals, suited=True)), numbers


def split_deal(cards: Cards, setting: Setting) -> list[Cards]:
    """Only a whole deal is split, as any fewer cards may be one pile of a `--deal` file."""
    sizes: list[int] = setting.pile_sizes
    if len(cards) != sum(sizes):
        raise WarError(
            "A whole deal has {whole} cards, not {cards}. Give one deal in each row, and keep "
            "the piles of any other size apart, as in: A K 3 | 9 5",
            whole=sum(sizes),
            cards=len(cards),
        )
    return [cards[start:end] for start, end in pairwise([0, *accumulate(sizes)])]


def _typed_deals(text: str, players: int) -> Iterator[tuple[int, list[str]]]:
    """Each deal's line, and the text of its piles; one text if the piles are not kept apart."""
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip(_NO_CONTENT)]
    for at, (_, heading) in enumerate(lines[:_TITLE_LINES]):
        mark = max(",;\t|", key=heading.count)
        named = [_PILE_HEADING.fullmatch(cell.strip()) for cell in _cells(heading, mark)]
        if columns := sorted((found[1], place) for place, found in enumerate(named) if found):
            for number, line in lines[at + 1 :]:
                cells = dict(enumerate(_cells(line, mark)))
                piles = [pile for _, place in columns if (pile := cells.get(place, "").strip())]
                if piles or not line.startswith("#"):
                    yield number, piles
            return
    for number, line in lines:
        if (typed := line.partition("#")[0]).strip():
            yield number, _piles_in(typed, players)


def _cells(line: str, mark: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    except csv.Error:  # a cell too long to be a heading or a pile
        return [line]


def _piles_in(line: str, players: int) -> list[str]:
    if "|" in line or "/" in line or "]" in line:
        return _BETWEEN_PILES.split(line.strip(" \t|"))
    for mark in ";\t,":
        cells = line.strip(" \t;,").split(mark)
        if len(cells) == players and any(" " in cell.strip() or "," in cell for cell in cells):
            return cells
    return [line]


def _read(piles: list[str], setting: Setting) -> list[Sequence[Card]]:
    whole = len(piles) == 1
    typed = split_deal(read_cards(piles[0], setting.numbered), setting) if whole else piles
    return list(setting.rules.read_piles(typed))


class _PlainRanks:
    """The usual ways to write a card are looked up, which is much quicker than reading them."""

    def __init__(self, setting: Setting) -> None:
        self._setting, deck = setting, setting.flip_game().fresh_deck()
        self._ranks = {rank_code(one.rank, setting.numbered): one.rank for one in deck}
        self._ranks |= {str(one.rank): one.rank for one in deck if one.rank != JOKER}
        self._suited = {str(one): one.rank for one in deck}

    def read(self, piles: list[str]) -> list[bytes]:
        words = [pile.replace(",", " ").strip(" []").split() for pile in piles]
        with suppress(KeyError):
            return self._look_up(words, self._ranks)
        with suppress(KeyError):
            if len(set().union(*words)) == sum(map(len, words)):
                return self._look_up(words, self._suited)
        return [bytes(one.rank for one in pile) for pile in _read(piles, self._setting)]

    def _look_up(self, words: list[list[str]], ranks: dict[str, int]) -> list[bytes]:
        if len(words) not in (1, self._setting.rules.players):
            raise KeyError
        piles = [bytes(map(ranks.__getitem__, pile)) for pile in words]
        return piles if len(piles) > 1 else split_deal(piles[0], self._setting)


def _joined(deals: list[list[bytes]]) -> Deals:
    rows = [b"".join(piles) for piles in deals]
    width = max(map(len, rows))
    ranks = np.frombuffer(b"".join(row.ljust(width, b"\0") for row in rows), np.uint8)
    sizes = np.array([len(pile) for piles in deals for pile in piles])
    return Deals(ranks.reshape(len(rows), width), sizes.reshape(len(rows), -1))

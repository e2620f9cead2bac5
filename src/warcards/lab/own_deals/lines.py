"""A text file of many deals, one on each line."""

import csv
import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ...engine.cards import Card
from ...engine.errors import WarError
from ...files.reading import on_line
from ...language.typed_cards import read_cards
from ..deals import Column, Deals
from ..setting import Setting

_PILE_HEADING = re.compile(r"pile[_ ]?([1-8])", re.IGNORECASE)
_TITLE_LINES = 20  # that may stand above the headings
_NO_CONTENT = ' \t\xa0,;|"'


class _Form(NamedTuple):
    """How a line is cut into piles."""

    mark: str  # between them; none in a whole deal
    columns: Sequence[int] = ()  # each seat's, in a table with headings

    def piles(self, line: str) -> list[str]:
        if not self.columns:
            cells = line.split(self.mark) if self.mark else [line]
        else:
            row = _cells(line, self.mark)
            cells = [row[column] for column in self.columns if column < len(row)]
        return [cell for cell in cells if cell.strip(_NO_CONTENT)]


def read_lines(text: str, setting: Setting) -> tuple[Deals, Column]:
    """The deals, and the line of each. The kernel's are not yet checked against the deck."""
    lines = text.split("\n")
    first, table = _headings(lines)
    del lines[:first]
    read = np.zeros(len(lines), bool)
    parts = []
    if setting.compiled:
        from .scanning import scan

        sample = next((typed for line in lines if (typed := _typed(line, None))), "")
        mark, columns = table or _form_of(sample, setting.rules.players)
        gaps = [gap for gap in ",;\t[" if gap in sample and gap != mark] + [" "]
        scanned, read = scan(lines, mark, gaps, columns, setting)
        parts.append(scanned)
    places, others = [np.flatnonzero(read)], {}
    for place in np.flatnonzero(~read).tolist():
        try:
            if typed := _typed(lines[place], table):
                others[place] = _read(typed, table, setting)
        except WarError as error:
            raise on_line(first + place + 1, error) from None
    if others:
        parts.append(Deals.of_cards(list(others.values()), suited=not setting.compiled))
        places.append(np.array(list(others)))
    elif not read.any():
        raise WarError("There is no deal in the file.")
    numbers = first + 1 + np.concatenate(places)
    order = np.argsort(numbers) if others else slice(None)
    return Deals.joined(parts)[order], numbers[order]


def split_deal(cards: Sequence[object], setting: Setting) -> list[Sequence[object]]:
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


def _headings(lines: Sequence[str]) -> tuple[int, _Form | None]:
    """Where the deals begin, and the form of the table if they are in one."""
    for place, line in enumerate(lines[:_TITLE_LINES]):
        mark = max(",;\t|", key=line.count)
        named = [_PILE_HEADING.fullmatch(cell.strip()) for cell in _cells(line, mark)]
        if seats := sorted((found[1], column) for column, found in enumerate(named) if found):
            return place + 1, _Form(mark, [column for _, column in seats])
    return 0, None


def _cells(line: str, mark: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    except csv.Error:  # a cell too long to be a heading or a pile
        return [line]


def _typed(line: str, table: _Form | None) -> str:
    """Without a comment. In a table, a row may begin with `#` and yet hold a deal."""
    typed = line if table and table.piles(line) else line.partition("#")[0]
    return typed if typed.strip(_NO_CONTENT) else ""


def _form_of(line: str, players: int) -> _Form:
    for form in map(_Form, "|/];\t,"):
        piles = form.piles(line)
        # The last three also stand between cards, so they part only piles of several cards.
        several = len(piles) == players and any(
            re.search(r"[^\s,][ ,]+[^\s,]", one) for one in piles
        )
        if len(piles) > 1 and (form.mark in "|/]" or several):
            return form
    return _Form("")


def _read(line: str, table: _Form | None, setting: Setting) -> list[list[Card]]:
    form = table or _form_of(line, setting.rules.players)
    if form.mark:
        return setting.rules.read_piles(form.piles(line))
    return setting.rules.read_piles(split_deal(read_cards(line, setting.numbered), setting))

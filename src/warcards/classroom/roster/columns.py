"""The first guess at a table's layout: where its headings are, and which columns hold the name."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .names import Name
from .table import Table
from .words import ADULTS, PUPILS, heading_of, plain_words

_MOST_TITLES = 15  # rows above the headings
_AROUND_A_NAME = re.compile(
    r"^(?:\d+\s*[.):]\s*|\d+\s+|[-–•*·]\s*)"  # a number or a bullet
    r"|<[^<>]*@[^<>]*>|\S+@\S+|\""  # an address, or a stray quote
    r"|\d+[./-] ?\d+[./-] ?\d+\.?(?: \w$)?"  # a date of birth, and perhaps M or F after it
)


class Columns(NamedTuple):
    """Counted from 0."""

    first: int  # the first name, or the whole name
    last: int | None = None  # the surname

    def name_in(self, row: list[str]) -> Name:
        """
        >>> Columns(1, 0).name_in(["Novák", "Eva"]) == Columns(0).name_in(["1. Novák, Eva"])
        True
        """
        first = name_only(row[self.first])
        last = "" if self.last is None else name_only(row[self.last])
        if self.last is None and "," in first:
            last, first = (part.strip() for part in first.split(",", 1))
        return Name(f"{first} {last}".strip(), last if first else "")


def name_only(cell: str) -> str:
    return " ".join(_AROUND_A_NAME.sub(" ", cell).split())


def is_words(cell: str) -> bool:
    """As a name is, unlike a number, a date, a code, a path, a login, or M and F."""
    text = name_only(cell)
    return sum(map(str.isalpha, text)) > text.isascii() and not re.search(r"[\d:/\\_]", text)


def mostly(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    """Whether more than half of the cells that are not empty pass."""
    passed = [bool(test(cell)) for cell in cells if cell]
    return 2 * sum(passed) > len(passed)


def find_headings(rows: list[list[str]]) -> int | None:
    """The row that names the most columns of the name. Failing that, a row of words that stands
    over numbers or addresses, in whatever language."""
    best, found = (0, 0), None
    for place, row in enumerate(rows[:_MOST_TITLES]):
        parts = {heading_of(cell) for cell in row} - {None}
        filled = sum(map(bool, row))
        is_sure = bool(parts - {"pupil"}) or (place == 0 and filled == 1 and bool(parts))
        if is_sure or (found is None and _stands_over_data(rows, place)):
            best, found = max((best, found), ((len(parts), filled), place), key=lambda one: one[0])
    return found


def _stands_over_data(rows: list[list[str]], place: int) -> bool:
    row, above, below = rows[place], rows[:place], rows[place + 1 :]
    filled = sum(map(bool, row))
    if filled < 2 or any(sum(map(bool, title)) >= filled for title in above):
        return False
    over_data = [
        cell
        for column, cell in enumerate(row)
        if mostly(lambda other: not is_words(other), (other[column] for other in below))
    ]
    return mostly(is_words, over_data)


def guess_columns(table: Table, headings: int | None) -> tuple[Columns, bool]:
    """The columns of the name, and whether headings say which part is which."""
    body = table.rows[_after(headings) :]
    cells = [[row[column] for row in body] for column in range(len(table.rows[0]))]
    if headings is not None and (named := _by_headings(table.rows[headings], cells, table)):
        return named, True
    likely = [column for column, values in enumerate(cells) if _holds_names(values)] or [0]
    # Logins and other codes are in lower case.
    likely = [c for c in likely if not mostly(str.islower, cells[c])] or likely
    first = likely[0]
    if first + 1 not in likely:
        return Columns(first), False
    if table.is_typed or (
        mostly(str.isupper, cells[first]) and not mostly(str.isupper, cells[first + 1])
    ):
        return Columns(first + 1, first), False  # "Novák, Eva" and "MARCHAND;Léa"
    if mostly(lambda cell: " " in name_only(cell), cells[first]):
        return Columns(first), False  # a whole name, and then perhaps a parent's
    return Columns(first, first + 1), False


def _by_headings(headings: list[str], cells: list[list[str]], table: Table) -> Columns | None:
    if sum(map(bool, headings)) == 1 and table.is_typed and len(headings) == 2:
        return None  # "Name" stands over both halves of "Novák, Eva"
    found: dict[str, int] = {}
    for column, heading in enumerate(headings):
        if (part := heading_of(heading)) and mostly(is_words, cells[column]):
            found.setdefault(part, column)
    first, last = found.get("first"), found.get("last")
    whole = found.get(
        "whole", None if first is not None or last is not None else found.get("pupil")
    )
    if first is not None and last is not None:
        return Columns(first, last)
    half = last if first is None else first
    if whole is None or half is None:
        either = half if whole is None else whole
        return None if either is None else Columns(either)
    pairs = zip(cells[half], cells[whole], strict=True)
    if 2 * sum(set(plain_words(a)) < set(plain_words(b)) for a, b in pairs) > len(cells[half]):
        return Columns(whole)
    # Beside a surname, "Name" is the first name. Beside a first name, it is the surname.
    return Columns(whole, half) if first is None else Columns(half, whole)


def _holds_names(cells: list[str]) -> bool:
    """Words that differ from row to row, unlike a class or a role."""
    filled = [cell for cell in cells if cell]
    is_role = mostly(lambda cell: {*plain_words(cell)} <= PUPILS | ADULTS, filled)
    varies = 3 * len(set(filled)) > len(filled) >= len(cells) / 3
    return varies and mostly(is_words, filled) and not is_role


def is_running_list(table: Table, headings: int | None) -> bool:
    """Whether each cell is a child: names with commas between them, on one line or several."""
    rows = [[c for c in row if c and c[-1] != ":"] for row in table.rows[_after(headings) :]]
    rows = [row for row in rows[count_titles(rows) :] if row]
    cells = [cell for row in rows for cell in row]
    if headings is not None and sum(map(bool, table.rows[headings])) > 1:
        return False
    if len(cells) > len(rows) and all(re.match(r"\d+[.)] ", c) and is_words(c) for c in cells):
        return True  # a numbered list, set in columns
    if len(cells) == len(rows) or sum(map(is_words, cells)) <= 0.75 * len(cells):
        return False
    if len(rows) == 1:
        return True
    if len(set(cells)) < 0.8 * len(cells) or PUPILS.intersection(map(str.casefold, cells)):
        return False
    lengths = [len(row) for row in rows]
    if table.is_typed:
        return 2 * sum(n > 2 for n in lengths) >= len(rows) or all(
            " " in name_only(c) for c in cells
        )
    return len(set(lengths)) > 1 and min(lengths[:-1]) > 3


def count_titles(rows: list[list[str]]) -> int:
    """How many rows of one cell stand above rows of several."""
    widths = [sum(map(bool, row)) for row in rows]
    titles = next((place for place, width in enumerate(widths) if width > 1), 0)
    rest = widths[titles:]
    return titles if titles <= 3 and rest.count(1) <= len(rest) / 4 else 0


def _after(headings: int | None) -> int:
    return 0 if headings is None else headings + 1

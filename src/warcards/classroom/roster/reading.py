"""Which rows of a class list are children. The teacher sees every row, and has the last word."""

import re
from typing import Literal, NamedTuple

from .columns import (
    Columns,
    count_titles,
    find_headings,
    guess_columns,
    is_running_list,
    is_words,
    mostly,
)
from .names import MAX_CHILD_NAME, Name
from .table import MAX_COLUMNS, MAX_ROWS, Table
from .words import ADULTS, GROUPS, HONORIFICS, NOT_NAMES, PUPILS, ROLES, plain_words

Doubt = Literal["heading", "no-name", "adult", "incomplete", "repeated"]
"""Why a row does not seem to be a child."""


class Line(NamedTuple):
    cells: list[str]
    name: Name
    doubt: Doubt | None


class Roster(NamedTuple):
    lines: list[Line]
    columns: Columns
    headings: int | None  # which line has them
    is_order_known: bool  # of first name and surname
    each_cell: bool  # every cell was taken for a child, and has a line of its own


def read_roster(
    table: Table, columns: Columns | None = None, each_cell: bool | None = None
) -> Roster:
    """A line for every row of a table. What is not given is guessed.

    >>> rows = [["Class 3B", ""], ["Surname", "First name"], ["Novák", "Eva"]]
    >>> [(line.name.whole, line.doubt) for line in read_roster(Table(rows)).lines][1:]
    [('First name Surname', 'heading'), ('Eva Novák', None)]
    """
    headings = find_headings(table.rows)
    start = 0 if headings is None else headings + 1
    start += count_titles(table.rows[start:]) if headings is None else 0
    if each_cell is None:
        each_cell = is_running_list(table, headings)
    if each_cell:
        start = sum(bool(cell) for row in table.rows[:start] for cell in row)
        rows = [[cell] for row in table.rows for cell in row if cell]
        table, headings = Table(rows[:MAX_ROWS]), None
    else:
        table = table._replace(rows=[row[:MAX_COLUMNS] for row in table.rows])
    is_order_known = True
    if columns is None or max(columns.first, columns.last or 0) >= len(table.rows[0]):
        columns, is_order_known = guess_columns(table, headings)
    body = table.rows[start:]
    doubts: list[Doubt | None] = ["heading"] * start
    doubts += _doubts(body, columns, [] if headings is None else table.rows[headings])
    lines = [
        Line(row, columns.name_in(row), doubt)
        for row, doubt in zip(table.rows, doubts, strict=True)
    ]
    return Roster(lines, columns, headings, is_order_known, each_cell)


def _doubts(rows: list[list[str]], columns: Columns, headings: list[str]) -> list[Doubt | None]:
    names = [columns.name_in(row).whole for row in rows]
    roles = [column for column in _role_columns(rows, headings) if column not in columns]
    seen: set[tuple[str, ...]] = set()
    doubts: list[Doubt | None] = []
    for row, name in zip(rows, names, strict=True):
        if row == headings:
            doubts.append("heading")
        elif _is_adult(name) or any(ADULTS.intersection(plain_words(row[c])) for c in roles):
            doubts.append("adult")
        elif not _may_be_a_name(name):
            doubts.append("no-name")
        else:
            # Two children may share a name, but not their number or address too.
            is_repeated = tuple(row) in seen and any(map(_identifies, row))
            doubts.append("repeated" if is_repeated else None)
        seen.add(tuple(row))

    # Titles and sums stand above the children or below them, never among them.
    left = [place for place, doubt in enumerate(doubts) if doubt is None]
    incomplete = _incomplete([rows[place] for place in left], columns)
    is_numbered = mostly(_has_digit, names)
    while len(left) > 1 and _is_title(names[left[0]], is_numbered):
        doubts[left.pop(0)] = "heading"
    for end in (0, -1):
        while len(left) > 1 and rows[left[end]] in incomplete:
            doubts[left.pop(end)] = "incomplete"
    return doubts


def _may_be_a_name(name: str) -> bool:
    words = [
        word for word in plain_words(name) if not _has_digit(word) and len(word) > word.isascii()
    ]
    if not words or len(name) > MAX_CHILD_NAME or re.search("^#|:|!$", name):
        return False
    is_anonymous = _has_digit(name) and PUPILS.issuperset(words)  # "Pupil 12"
    return is_anonymous or not NOT_NAMES.issuperset(words)


def _is_adult(name: str) -> bool:
    """As in "Mrs Moss", "Teacher: Helen Moss" and "Helen Moss (teacher)"."""
    labels = plain_words(" ".join(re.findall(r"^[^:]*:|\(.*\)", name)))
    words = plain_words(name)
    return bool(ADULTS.intersection(labels)) or (len(words) > 1 and words[0] in HONORIFICS)


def _is_title(name: str, is_numbered: bool) -> bool:
    has_odd_number = _has_digit(name) and not is_numbered
    return has_odd_number or bool(GROUPS.intersection(plain_words(name)))


def _role_columns(rows: list[list[str]], headings: list[str]) -> list[int]:
    """Those that call most rows a pupil or an adult, or that only mark a few adults. One that
    calls nobody a pupil and many a guardian is about each child's guardian."""
    found = []
    for column, cells in enumerate(zip(*rows, strict=True)):
        values = [plain_words(cell) for cell in cells if cell]
        pupils = sum(bool(PUPILS.intersection(words)) for words in values)
        adults = sum(bool(ADULTS.intersection(words)) for words in values)
        names_roles = pupils > 0 and 2 * (pupils + adults) > len(values)
        is_headed_so = bool(headings and ROLES.intersection(plain_words(headings[column])))
        if is_headed_so or names_roles or adults == len(values) <= len(rows) / 3:
            found.append(column)
    return found


def _incomplete(rows: list[list[str]], columns: Columns) -> list[list[str]]:
    """The rows that lack much of what the others have, a number or an address among it. One with
    both a first name and a surname is a child all the same."""
    by_column = list(zip(*rows, strict=True))
    usual = [c for c, cells in enumerate(by_column) if sum(map(bool, cells)) > 0.6 * len(rows)]
    telling = {c for c in usual if c in columns or mostly(_identifies, by_column[c])}
    found = []
    for row in rows:
        lacking = {column for column in usual if not row[column]}
        has_both_parts = columns.last is not None and row[columns.first] and row[columns.last]
        if lacking & telling and len(lacking) >= max(2, 0.4 * len(usual)) and not has_both_parts:
            found.append(row)
    return found


def _identifies(cell: str) -> bool:
    """As an address or a pupil's number does, unlike a mark."""
    return "@" in cell or (not is_words(cell) and bool(re.search(r"\d{3}", cell)))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))

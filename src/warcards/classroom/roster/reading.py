"""A list of children's names, as it is pasted or as a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from typing import NamedTuple

from ...engine.errors import WarError
from ...host.inputs import clean_name

_SEPARATORS = "\t;,|"
_NUMBERING = re.compile(r"^\s*(?:\d+\s*[.):]\s*|\d+\s+|[-–•*·]\s*)")
_TITLE_ROWS = 6  # at most, above the headings
# Headings, in lower case and without spaces, signs or accents; but Zak is a name, unlike žák.
_FIRST = "firstname first givenname forename vorname krestnijmeno prenom име"
_LAST = "lastname last surname familyname nachname prijmeni prezime презиме"
_WHOLE = (
    "name names fullname child children pupil pupils student students jmeno jmena celejmeno "
    "žák zaci zakyne dite ime imena ucenik ucenici ucenica dijete dete jmenoaprijmeni "
    "prijmeniajmeno prijmenijmeno jmenoprijmeni imeiprezime prezimeiime "
    "ученик имеипрезиме презимеииме"
)
_HEADINGS = {
    word: part
    for part, words in [("first", _FIRST), ("last", _LAST), ("whole", _WHOLE)]
    for word in words.split()
}
_OF_THE_CHILD = re.compile(r"^(?:student|pupil|child)s?(?=.{4})|(?:zaka|ucenika|djeteta|deteta)$")


class Roster(NamedTuple):
    names: list[str]
    # With the two parts of each name the other way round, if no heading says which is which.
    swapped: list[str] | None


def read_roster(text: str) -> Roster:
    """
    >>> read_roster("No.;Surname;First name\\n1;Novák;Eva\\n2;Horvat;Ivo").names
    ['Eva Novák', 'Ivo Horvat']
    >>> read_roster("1. Ana\\n2. Ben\\n").names, read_roster("Ana, Ben, Cleo").names
    (['Ana', 'Ben'], ['Ana', 'Ben', 'Cleo'])
    """
    rows = _rows(text)
    headings = max(rows[: _TITLE_ROWS + 1], key=lambda row: len(_columns_named(row)), default=[])
    if columns := _columns_named(headings):
        below = [row for row in rows[rows.index(headings) :] if row != headings]
        if len(headings) == 1:  # so a comma below it is part of a name
            below = [[", ".join(filter(None, row))] for row in below]
        return _found(_joined(below, columns), None)
    if len(rows) == 1 or _is_running_list(rows):
        return _found([cell for row in rows for cell in row if _is_name(cell)], None)
    columns = _columns_of_names(rows)
    swapped = _joined(rows, columns[::-1]) if len(columns) == 2 else None
    return _found(_joined(rows, columns), swapped)


def _rows(text: str) -> list[list[str]]:
    lines = [line for line in text.splitlines() if not re.match(r"#\s|sep=.$", line)]
    separator = max(_SEPARATORS, key=lambda sign: sum(sign in line for line in lines))
    try:
        table = csv.reader(
            io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True
        )
        rows = [[_tidy(cell) for cell in row] for row in table]
    except csv.Error as error:
        raise WarError(
            "That is not a list of names. In the spreadsheet, save it as CSV."
        ) from error
    return [row for row in rows if any(row)]


def _tidy(cell: str) -> str:
    return _NUMBERING.sub("", clean_name(cell, len(cell) * 4), count=1)


def _is_name(cell: str) -> bool:
    """Unlike a number, a date, a code or an address."""
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > digits and not set(cell) & set("@:")


def _columns_named(row: list[str]) -> list[int]:
    """Where a row of headings puts the name, with the first name first."""
    found: dict[str, int] = {}
    for column, cell in enumerate(row):
        plain = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", cell.casefold())))
        spellings = cell.casefold(), plain, _OF_THE_CHILD.sub("", plain)
        if part := next(filter(None, map(_HEADINGS.get, spellings)), None):
            found.setdefault(part, column)
    # Beside a surname, "Name" is the first name. Beside a first name, it is the surname.
    parts = ("first", "last") if {"first", "last"} <= found.keys() else ("first", "whole", "last")
    return [found[part] for part in parts if part in found]


def _is_running_list(rows: list[list[str]]) -> bool:
    """Names with commas between them, over several lines."""
    lengths = [len(row) for row in rows]
    only_names = all(len(cell) > 1 and _is_name(cell) for row in rows for cell in row if cell)
    return only_names and len(set(lengths)) > 1 and min(lengths[:-1]) > 2


def _columns_of_names(rows: list[list[str]]) -> list[int]:
    """The first two that hold words which differ, unlike a number, a date, a class or M and F."""
    found = []
    for column in range(max(map(len, rows), default=0)):
        cells = [row[column] for row in rows if column < len(row) and row[column]]
        names = {cell for cell in cells if len(cell) > 1 and _is_name(cell)}
        if len(names) > len(cells) / 3:
            found.append(column)
    return found[:2] or [0]


def _joined(rows: list[list[str]], columns: list[int]) -> list[str]:
    names = []
    for row in rows:
        parts = [row[column] for column in columns if column < len(row)]
        if len(parts) == 1:
            parts = parts[0].split(",", 1)[::-1]  # "Novák, Eva"
        names.append(" ".join(" ".join(parts).split()))
    return [name for name in names if any(map(str.isalpha, name)) and ":" not in name]


def _found(names: list[str], swapped: list[str] | None) -> Roster:
    if not names:
        raise WarError("No names were found. Put one child on each line.")
    return Roster(names, swapped)

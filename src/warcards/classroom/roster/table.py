"""A class list as rows of cells: from pasted text, a CSV file or an Excel workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from ...engine.errors import WarError
from ...files.reading import decode
from ...host.errors import TooBigError
from ...host.inputs import clean_name

MAX_FILE = 1_000_000  # bytes
MAX_UNPACKED = 10_000_000  # bytes of a workbook
MAX_ROWS = 3_000
MAX_COLUMNS = 40  # those further right hold marks, not names
_MAX_CELL = 200  # letters
_EXCEL_ROWS = 2**20
_FEW_LINES = 5
# As in "Class 3B: Ana, Ben, Eva".
_LABEL = re.compile(r"^([^\n\t,;:\"]+:) (?=(?:[^\n,;]+[,;] ){2})", re.MULTILINE)
# As in "Ana, Ben, Dan and Eva".
_AND = re.compile(r"(?m)(, [^\n\t,;]{1,60}, [^\n\t,;]{1,60}) (?:and|a|i|и|&) (?=[^\n\t,;]{1,60}$)")
_SEPARATORS = "\t;|,"  # a comma is last, as it may be part of a name


class Table(NamedTuple):
    rows: list[list[str]]  # all as wide as each other, and none empty
    is_typed: bool = False  # with a space after each comma, as people write and programs do not
    sheets: tuple[str, ...] = ()  # of a workbook
    sheet: int = 0


def read_table(data: bytes, sheet: int | None = None) -> Table:
    """The cells of a file. `sheet` counts from 0; without it, a short cover sheet is skipped.

    >>> read_table(b"Surname;Name\\n\\nHorvat;Ivo;3B").rows
    [['Surname', 'Name', ''], ['Horvat', 'Ivo', '3B']]
    """
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data, sheet)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise _no_workbook()
    text = _AND.sub("\\1, ", _LABEL.sub("\\1\n", decode(data, MAX_FILE)))
    lines = [line for line in text.split("\n") if line.strip() and not re.match("sep=.$", line)]
    separator = _separator(lines)
    if separator is None:
        is_aligned = sum("  " in line.strip() for line in lines) > 0.8 * len(lines)
        lines = [re.sub(" {2,}", "\t", line.strip()) if is_aligned else line for line in lines]
        separator = "\t"
    # A quotation mark that is never closed would swallow the children after it.
    quote = None if text.count('"') % 2 else '"'
    lined = (f"{line}\n" for line in lines)
    try:
        rows = _tidy_rows(
            csv.reader(lined, delimiter=separator, quotechar=quote, skipinitialspace=True)
        )
    except csv.Error:
        raise no_names() from None
    unquoted = re.sub('"[^"]*"', "", text)
    is_typed = separator in ",;" and 2 * unquoted.count(f"{separator} ") > unquoted.count(separator)
    return Table(rows, is_typed)


def no_names() -> WarError:
    return WarError("No names were found. Put one child on each line.")


def _separator(lines: list[str]) -> str | None:
    counts = {sign: sum(sign in line for line in lines) for sign in _SEPARATORS}
    return next((sign for sign in _SEPARATORS if 2 * counts[sign] > max(counts.values())), None)


def _workbook(data: bytes, chosen: int | None) -> Table:
    import openpyxl  # it is slow to import

    warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which are not read
    try:
        # zipfile unpacks no more than the size that the archive states.
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked > MAX_UNPACKED:
            raise TooBigError(
                "This workbook is too large: unpacked, the limit is {limit:,} bytes. Copy the "
                "names, and paste them.",
                limit=MAX_UNPACKED,
            )
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        # Exports often misstate a sheet's size, so it is not asked.
        filled = [
            list(
                islice(
                    filter(any, sheet.iter_rows(1, _EXCEL_ROWS, 1, MAX_COLUMNS, True)), MAX_ROWS + 1
                )
            )
            for sheet in sheets
        ]
        if chosen is None or chosen >= len(sheets):
            longest = max(map(len, filled))
            chosen = next(n for n, rows in enumerate(filled) if 2 * len(rows) >= longest)
        rows = _tidy_rows(map(_cell_text, row) for row in filled[chosen])
    except WarError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise _no_workbook() from error
    return Table(rows, sheets=tuple(sheet.title for sheet in sheets), sheet=chosen)


def _no_workbook() -> WarError:
    return WarError(
        "This file cannot be read as a list. Save it as .xlsx or CSV, with no password."
    )


def _cell_text(value: object) -> str:
    if isinstance(value, datetime):
        value = value.date()
    return "" if value is None else str(value)


def _tidy_rows(rows: Iterable[Iterable[str]]) -> list[list[str]]:
    """Tidy cells, without the rows and columns that are empty."""
    tidy = ([_tidy(cell) for cell in islice(row, MAX_ROWS)] for row in rows)
    filled = list(islice(filter(any, tidy), MAX_ROWS + 1))
    if len(filled) > MAX_ROWS:
        raise TooBigError("This list is too long. Most rows allowed: {most:,}.", most=MAX_ROWS)
    used = sorted({column for row in filled for column, cell in enumerate(row) if cell})
    # One line may hold a whole class.
    used = used if len(filled) <= _FEW_LINES else used[:MAX_COLUMNS]
    return [[row[column] if column < len(row) else "" for column in used] for row in filled]


def _tidy(cell: str) -> str:
    return cell and clean_name(cell[:_MAX_CELL], 4 * _MAX_CELL)

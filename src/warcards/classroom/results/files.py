"""Rows as a file that the browser saves: .csv or .xlsx."""

import codecs
import csv
import io
from collections.abc import AsyncIterator

from ...host.requests import Reply
from ...language import Language
from .workbook import MEDIA_TYPE, Rows, workbook

Sheet = AsyncIterator[Rows]  # a part at a time, since a year of a class is 700,000 answers
MEDIA_TYPES = {"csv": "text/csv", "xlsx": MEDIA_TYPE}
_AT_ONCE = 100_000  # bytes; the rest of a longer file is sent as it is written


async def file_of(kind: str, lang: Language, sheet: Sheet, name: str) -> Reply:
    rest, body = workbook(sheet) if kind == "xlsx" else _csv(lang, sheet), b""
    async for part in rest:
        body += part
        if len(body) > _AT_ONCE:
            return Reply(body, MEDIA_TYPES[kind], f"{name}.{kind}", rest=rest)
    return Reply(body, MEDIA_TYPES[kind], f"{name}.{kind}")


async def _csv(lang: Language, sheet: Sheet) -> AsyncIterator[bytes]:
    """As Excel opens it: with a byte order mark, and semicolons where the comma is decimal."""
    yield codecs.BOM_UTF8
    async for rows in sheet:
        text, delimiter = io.StringIO(), ";" if lang.point == "," else ","
        writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([_as_text(cell) for cell in row] for row in rows)
        yield text.getvalue().encode()


def _as_text(cell: object) -> object:
    """A spreadsheet would run these as formulas."""
    formula = isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r＝＋－＠"))
    return f"'{cell}" if formula else cell

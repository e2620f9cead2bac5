"""Files that the browser saves."""

import csv
import io
from collections.abc import Iterable, Sequence

from ..language import Language
from .requests import Reply


def download(text: str, media_type: str, file_name: str) -> Reply:
    return Reply(text.encode(), media_type, file_name)


def spreadsheet(lang: Language, rows: Iterable[Sequence[object]], file_name: str) -> Reply:
    """As Excel opens it: with a byte order mark, and semicolons where the comma is decimal."""
    text = io.StringIO()
    writer = csv.writer(
        text, delimiter=";" if lang.point == "," else ",", quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return download("\ufeff" + text.getvalue(), "text/csv", file_name)


def _as_text(cell: object) -> object:
    """A spreadsheet would run these as formulas."""
    formula = isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r＝＋－＠"))
    return f"'{cell}" if formula else cell

"""Files that the browser saves."""

import asyncio
import codecs
import csv
import io
import string
from collections.abc import AsyncIterator, Sequence
from typing import Any

from ..language import Language
from .requests import Reply

Rows = Sequence[Sequence[object]]
MOST_ROWS = 1_000_000  # on one sheet; Excel holds little more
_AT_ONCE = 1_000_000  # bytes; the rest of a longer file is sent as it is written
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def download(text: str, media_type: str, file_name: str) -> Reply:
    return Reply(text.encode(), media_type, file_name)


async def csv_file(lang: Language, parts: AsyncIterator[Rows], name: str) -> Reply:
    """As Excel opens it: with a byte order mark, and semicolons where the comma is decimal."""

    def written(rows: Rows) -> bytes:
        text, delimiter = io.StringIO(), ";" if lang.point == "," else ","
        writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([_as_text(cell) for cell in row] for row in rows)
        return text.getvalue().encode()

    rest, body = (written(rows) async for rows in parts), codecs.BOM_UTF8
    async for part in rest:
        body += part
        if len(body) > _AT_ONCE:
            return Reply(body, "text/csv", f"{name}.csv", rest=rest)
    return Reply(body, "text/csv", f"{name}.csv")


async def xlsx_file(parts: AsyncIterator[Rows], name: str) -> Reply:
    """Text stays text, whatever it looks like. The first part is the row of headings."""
    from openpyxl import Workbook  # the offline app has none
    from openpyxl.cell import WriteOnlyCell

    def cell(value: object) -> object:
        if not isinstance(value, str) or not value.startswith(("=", "#")):
            return value
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"  # and not a formula or an error
        return text

    [headings] = await anext(parts)
    book, file, count = Workbook(write_only=True), io.BytesIO(), 0

    def new_sheet() -> Any:
        made = book.create_sheet()
        made.freeze_panes = "A2"
        for letter, heading in zip(string.ascii_uppercase, headings, strict=False):
            made.column_dimensions[letter].width = max(len(str(heading)) + 2, 20)
        made.append(headings)
        return made

    sheet = new_sheet()
    try:
        async for rows in parts:
            for row in rows:
                if count and count % MOST_ROWS == 0:
                    sheet = new_sheet()
                sheet.append([*map(cell, row)])
                count += 1
    finally:
        # Saving deletes the library's temporary files, and takes seconds for a class's year.
        await asyncio.to_thread(book.save, file)
    return Reply(file.getvalue(), _XLSX, f"{name}.xlsx")


def _as_text(cell: object) -> object:
    """A spreadsheet would run these as formulas."""
    formula = isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r＝＋－＠"))
    return f"'{cell}" if formula else cell

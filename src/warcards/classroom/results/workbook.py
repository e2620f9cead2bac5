"""An .xlsx file that is sent while it is written.

The libraries for this format give nothing until the last row, which for a class's year is minutes.
"""

import html
import io
import re
from collections.abc import AsyncIterator, Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache
from string import ascii_uppercase
from zipfile import ZIP_DEFLATED, ZipFile

Rows = Sequence[Sequence[object]]
MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FULL_SHEET = 1_000_000  # rows; Excel holds 1,048,576, which leaves room for one more part
_DAY_ZERO, _DAY = datetime(1899, 12, 30), timedelta(1)
_NOT_XML = re.compile("[\0-\x1f\ud800-\udfff\ufffe\uffff]")
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
# Style 1 is a date, and style 2 a date and time, each as the reader's system writes it.
_STYLES = f"""<styleSheet {_MAIN}><fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill></fills><borders><border/></borders>
<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14" applyNumberFormat="1"/>
<xf numFmtId="22" applyNumberFormat="1"/></cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>"""
_SHEET_START = f"""<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<cols><col min="1" max="26" width="24" customWidth="1"/></cols><sheetData>"""


class _Outbox(io.RawIOBase):
    """A file that cannot be rewound, so what is written to it can be sent at once."""

    unsent = b""

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.unsent += data
        return len(data)

    def take(self) -> bytes:
        taken, self.unsent = self.unsent, b""
        return taken


async def workbook(parts: AsyncIterator[Rows]) -> AsyncIterator[bytes]:
    """The first part is the row of headings. Rows that do not fit go on further sheets."""
    headings, outbox, sheets = await anext(parts), _Outbox(), 0
    with ZipFile(outbox, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        rows = await anext(parts, None)
        while rows is not None or not sheets:
            sheets, count = sheets + 1, 1
            with archive.open(f"xl/sheet{sheets}.xml", "w") as sheet:
                sheet.write(_SHEET_START.encode() + _written(headings, 1))
                while rows is not None and count < FULL_SHEET:
                    sheet.write(_written(rows, count + 1))
                    count += len(rows)
                    yield outbox.take()
                    rows = await anext(parts, None)
                sheet.write(b"</sheetData></worksheet>")
        for name, text in _other_files(sheets).items():
            archive.writestr(name, text)
    yield outbox.take()


def _written(rows: Rows, first: int) -> bytes:
    lines = []
    for n, row in enumerate(rows, first):
        filled = zip(ascii_uppercase, row, strict=False)
        cells = [f'<c r="{x}{n}"{_cell(value)}</c>' for x, value in filled if value is not None]
        lines.append(f'<row r="{n}">{"".join(cells)}</row>')
    return "".join(lines).encode()


@lru_cache(maxsize=1000, typed=True)
def _cell(value: object) -> str:
    """Its type and content. Text stays text, whatever it looks like."""
    match value:
        case bool():
            return f' t="b"><v>{value:d}</v>'
        case int() | float():
            return f"><v>{value}</v>"
        case datetime():
            return f' s="2"><v>{(value - _DAY_ZERO) / _DAY}</v>'
        case date():
            return f' s="1"><v>{(value - _DAY_ZERO.date()).days}</v>'
        case "":
            return ">"
    return f' t="inlineStr"><is><t>{html.escape(_NOT_XML.sub(" ", str(value)))}</t></is>'


def _other_files(sheets: int) -> dict[str, str]:
    numbers = range(1, sheets + 1)
    linked = {f"sheet{n}": "worksheet" for n in numbers} | {"styles": "styles"}
    prefix = MEDIA_TYPE.removesuffix("sheet")
    types = "".join(
        f'<Override PartName="/xl/{name}.xml" ContentType="{prefix}{kind}+xml"/>'
        for name, kind in (linked | {"workbook": "sheet.main"}).items()
    )
    tabs = "".join(f'<sheet name="{n}" sheetId="{n}" r:id="sheet{n}"/>' for n in numbers)
    return {
        "[Content_Types].xml": f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default
            Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"
            /><Default Extension="xml" ContentType="application/xml"/>{types}</Types>""",
        "_rels/.rels": _links("xl/", {"workbook": "officeDocument"}),
        "xl/_rels/workbook.xml.rels": _links("", linked),
        "xl/styles.xml": _STYLES,
        "xl/workbook.xml": f"""<workbook {_MAIN} xmlns:r="{_LINKS}">
            <bookViews><workbookView/></bookViews><sheets>{tabs}</sheets></workbook>""",
    }


def _links(folder: str, kinds: dict[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="{name}" Type="{_LINKS}/{kind}" Target="{folder}{name}.xml"/>'
        for name, kind in kinds.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'

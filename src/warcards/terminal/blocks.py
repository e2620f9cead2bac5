"""Rectangles of styled text, and the colours of the table."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.style import Style
from rich.text import Text

Block = list[Text]

FELT = "#e8f3ec on #005f37"
NIGHT = "#e4e4e4 on #1c1c1c"
BAR = "#d0d0d0 on #303030"
FAINT_ON_FELT = "#9fd3b4"
FAINT = "#9e9e9e"
GOLD = "#ffd75f"
LIT = f"bold #1c1c1c on {GOLD}"
ALARM = "bold #ffffff on #af0000"

_MEASURER = Console()


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def fitted(line: Text, width: int, centred: bool = False) -> Text:
    """Cut or padded to exactly this width. The padding does not take the line's own style."""
    line = line.copy()
    if line.cell_len > width:
        line.truncate(max(width, 1), overflow="ellipsis")
    room = max(0, width - line.cell_len)
    left = room // 2 if centred else 0
    return Text.assemble(" " * left, line, " " * (room - left))


def sized(block: Block, width: int, height: int, centred: bool = False) -> Block:
    above = max(0, height - len(block)) // 2 if centred else 0
    lines = ([Text()] * above + block + [Text()] * height)[:height]
    return [fitted(line, width) for line in lines]


def centred(block: Block, width: int) -> Block:
    return [fitted(line, width, True) for line in sized(block, width_of(block), len(block))]


def beside(blocks: Sequence[Block], gap: int = 0) -> Block:
    height = max(map(len, blocks), default=0)
    columns = [sized(block, width_of(block), height) for block in blocks]
    return [Text(" " * gap).join(row) for row in zip(*columns, strict=True)]


def wrapped(text: str, width: int, style: str = "") -> Block:
    return list(Text(text, style).wrap(_MEASURER, max(1, width))) if text else []


def in_rows(widths: Iterable[int], width: int, gap: int) -> list[list[int]]:
    """Which of the things with these widths go in each row, as words go in lines."""
    rows: list[list[int]] = []
    used = width
    for index, own in enumerate(widths):
        if used + gap + own > width:
            rows.append([])
            used = -gap
        rows[-1].append(index)
        used += gap + own
    return rows


def flowed(items: Sequence[Text], width: int, gap: int = 2) -> Block:
    rows = in_rows((item.cell_len for item in items), width, gap)
    return [Text(" " * gap).join(items[index] for index in row) for row in rows]


def clickable(line: Text, key: str) -> Text:
    """A click on it counts as this key."""
    line.stylize(Style(meta={"key": key}))
    return line

"""Drawn cards, in four sizes, alone or spread out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rich.text import Text

from ..language import ENGLISH
from ..language.cards import card_label
from .blocks import FAINT_ON_FELT, Block, beside, flowed, width_of


class Size(NamedTuple):
    width: int
    height: int


LARGE, MEDIUM, SMALL, CHIP = Size(11, 7), Size(7, 5), Size(5, 3), Size(3, 1)

PAPER, LIT_PAPER, DULL_PAPER = "#ffffff", "#ffe787", "#8a8a8a"
_BACK, _ON_BACK = "#87afff on #00309f", "bold #ffffff on #00309f"
_LEAST_SHOWN = 3  # of a card under another: its edge and its rank


def printed(card: str) -> tuple[str, str]:
    """The rank and the suit's sign."""
    if card == "X":
        return "★", ""
    label = card_label(ENGLISH, card)
    rank = label.rstrip("♠♥♦♣")
    return rank, label[len(rank) :]


def ink(card: str, paper: str = PAPER) -> str:
    colour = "#8700af" if card == "X" else "#d70000" if card[-1] in "HD" else "#121212"
    return f"bold {colour} on {paper}"


def drawn(card: str | None, size: Size, paper: str = PAPER, count: int | None = None) -> Block:
    """A card, or its back with the `count` of its pile."""
    inner, rows = size.width - 2, size.height - 2
    if size == CHIP:
        if card is None:
            return [Text("▒" * 3, _BACK) if count is None else Text(f"{count:^3}", _ON_BACK)]
        return [Text(f"{''.join(printed(card)):^3}", ink(card, paper))]
    if card is None:
        inside = [Text("▒" * inner, _BACK)] * rows
        if count is not None:
            inside[rows // 2] = Text(
                f"{count:^{inner}}"[:inner] if count < 10**inner else "…" * inner, _ON_BACK
            )
        return _framed(inside, "╭─╮│╰╯", _BACK)
    rank, suit = printed(card)
    lines = [""] * rows
    if size == SMALL:
        lines[0] = rank + suit
    else:
        lines[rows // 2] = (suit or "JOKER" * (card == "X")).center(inner)
        lines[0], lines[-1] = rank + suit, (rank + suit).rjust(inner)
    inside = [Text(line.ljust(inner)[:inner], ink(card, paper)) for line in lines]
    edges = "┏━┓┃┗┛" if paper == LIT_PAPER else "╭─╮│╰╯"
    return _framed(inside, edges, f"#808080 on {paper}")


def empty_place(size: Size) -> Block:
    if size == CHIP:
        return [Text("┄" * 3, FAINT_ON_FELT)]
    return _framed([Text(" " * (size.width - 2))] * (size.height - 2), "╭┄╮┆╰╯", "#3f9468")


def spread(cards: Sequence[str | None], size: Size, room: int, lit: Collection[int] = ()) -> Block:
    """Side by side if there is room; else overlapping; else as chips."""
    papers = [LIT_PAPER if place in lit else PAPER for place in range(len(cards))]
    overlaps = range(min(size.width, 5), _LEAST_SHOWN - 1, -1) if size != CHIP else ()
    for step in (size.width + 1, *overlaps):
        if step * (len(cards) - 1) + size.width <= room:
            blocks = [drawn(card, size, paper) for card, paper in zip(cards, papers, strict=True)]
            if step > size.width:
                return beside(blocks, 1)
            covered = map(_left_part, blocks, cards[:-1], [step] * len(cards))
            return beside([*covered, blocks[-1]])
    chips = [drawn(card, CHIP, paper)[0] for card, paper in zip(cards, papers, strict=True)]
    most = max(1, (room + 1) // (max(chip.cell_len for chip in chips) + 1)) * size.height
    if len(chips) > most > 1:  # the last cards are the newest
        chips = [Text(f"+{len(chips) - most + 1}".ljust(3)), *chips[1 - most :]]
    return flowed(chips[-most:], room, 1)


def _left_part(block: Block, card: str | None, width: int) -> Block:
    """What shows of a covered card: its corner, without the sliced middle and far corner."""
    lines = [line[:width] for line in block]
    if card and len(block) > SMALL.height:
        rank, suit = printed(card)
        for row, line in enumerate(lines[1:-1]):
            shown = (rank, suit, "")[min(row, 2)]
            line.plain = line.plain[0] + shown.ljust(width - 1)[: width - 1]
    return lines


def _framed(inside: Block, edges: str, style: str) -> Block:
    top_left, across, top_right, down, bottom_left, bottom_right = list(edges)
    line = across * width_of(inside)
    return [
        Text(top_left + line + top_right, style),
        *(Text.assemble((down, style), row, (down, style)) for row in inside),
        Text(bottom_left + line + bottom_right, style),
    ]

"""Deal files: one pile a line, top card first."""

import re
from pathlib import Path
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.errors import WarError
from ..engine.game import Rules
from ..language.typed_cards import read_cards
from .reading import about, decode, on_line, read_file

MAX_DEAL_BYTES = 1_000_000

# "Ana:", "A =", "1." and "1)"; or "Player 1" with no mark after it, as in a spreadsheet's cell.
_LABEL = re.compile(
    r"[^:=]*[:=]"
    r"|\s*[1-8][.)](?=\s)"
    r"""|[\s"']*(?:player|seat|pile|hand|igra[cč]|hr[aá][cč]) ?[1-8]\b(?: [-–—])?""",
    re.IGNORECASE,
)
_BETWEEN_LISTS = re.compile(r"(?<=[\])}])[\s,;]*(?=[\[({])")
_SEAT_NUMBER = re.compile(r"\D*([1-8])\D*")


class Line(NamedTuple):
    label: str
    cards: list[Card]


def load_deal(path: Path, rules: Rules) -> list[list[Card]]:
    with about(path):
        return read_deal(read_file(path, MAX_DEAL_BYTES), rules)


def read_deal(data: bytes, rules: Rules) -> list[list[Card]]:
    """The piles of a deal file, checked against the rules."""
    typed = (line.partition("#")[0] for line in decode(data, MAX_DEAL_BYTES).split("\n"))
    texts = [(number, text) for number, text in enumerate(typed, 1) if text.strip()]
    if len(texts) == 1:  # a list of lists, as a program prints it
        number, text = texts[0]
        texts = [(number, part) for part in _BETWEEN_LISTS.split(text)]
    lines = []
    for number, text in texts:
        try:
            line = _read_line(text, bool(rules.options.get("numbered")))
        except WarError as error:
            raise on_line(number, error) from None
        if line.label or line.cards:
            lines.append(line)
    return rules.read_piles([pile.cards for pile in _in_seat_order(_piles(lines, rules.players))])


def _read_line(text: str, numbered: bool) -> Line:
    found = _LABEL.match(text)
    label = found[0] if found and not _is_several_cards(found[0][:-1], numbered) else ""
    return Line(label, read_cards(text.removeprefix(label), numbered))


def _is_several_cards(text: str, numbered: bool) -> bool:
    """Cards before a stray colon must not be dropped as a label."""
    try:
        return len(read_cards(text, numbered)) > 1
    except WarError:
        return False


def _piles(lines: list[Line], players: int) -> list[Line]:
    """With a label for each seat, a pile may run over several lines."""
    labels, filled = sum(bool(line.label) for line in lines), [one for one in lines if one.cards]
    labelled = labels == players or (labels > 1 and len(filled) != players)
    if not (labelled and lines[0].label):
        return filled
    piles: list[Line] = []
    for line in lines:
        if line.label:
            piles.append(line)
        else:
            piles[-1].cards.extend(line.cards)
    return piles


def _in_seat_order(piles: list[Line]) -> list[Line]:
    """Labels that number the seats are obeyed, whichever comes first."""
    numbers = [_SEAT_NUMBER.fullmatch(pile.label) for pile in piles]
    by_seat = {int(found[1]): pile for found, pile in zip(numbers, piles, strict=True) if found}
    seats = list(range(1, len(piles) + 1))
    return [by_seat[seat] for seat in seats] if sorted(by_seat) == seats else piles

"""The lines of a deal file, each as a label and cards; and which seat a label names."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...language.typed_cards import is_card_word, words_of

_SEAT_WORD = (
    r"(?:player|seat|pile|hand|deck|igra[cč]|hr[aá][cč]|joueur|spieler|jugador|игрок|p(?=\d\b))"
)
_SIDES = re.compile(rf"\W*(?:{_SEAT_WORD}|north|south|east|west)", re.IGNORECASE)
_SEAT = re.compile(rf"""[\s"']*{_SEAT_WORD}[ _]?#?(\d)\b(?: [-–—](?=\s|$))?""", re.IGNORECASE)
_MARKED = re.compile(r"""[^:=]*(?<!rank)(?<!suit)(?<!value)(?<!rank")(?<!suit")(?<!value")[:=]""")
_LISTED = re.compile(r"\s*[1-8][.)](?=\s)|\s*\[\[\d\]\]\s*$|\s*\[\d,\](?=\s+\S)")
_PLAIN_CARD = re.compile(r"[♠♥♦♣]?(?:\d{1,3}|[tjqkax]|jack|queen|king|ace|joker)[shdc♠♥♦♣]?", re.I)
_R_INDEX = re.compile(r"\s*\[(\d{1,5})\](?=\s+[^\s\[])")
_RULE = re.compile(r"\s*(?:[-–—_=*~+|:─━═]\s?){3,}\s*|\s*(?:\[,\d+\]\s*)+")
_ORNAMENT = re.compile(r"^\s*(?:[-*•]|[-=*]{2,80})\s|\s[-=*]{2,80}\s?$|\*\*")
_ARROW = re.compile("<-|[-=]>|→")
_NUMBER_SIGN = re.compile(r"([^\W\d]{2}[^#:=\d]{0,40})#(?= ?\d)")
_COUNT = re.compile(r"\d+ ?(?:card|kar[te]|carte|carta|карт)\w*", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\s[(\[]\d+[)\]]")
_ORDINALS = "one|first", "two|second", "three|third", "four|fourth"


class Row(NamedTuple):
    """A line of the file, or a pile made of lines. A `guessed` label had no mark after it."""

    line: int
    label: str
    text: str
    guessed: bool = False
    new_block: bool = False  # an empty line or a rule stands before it

    @property
    def words(self) -> list[str]:
        return words_of(self.text)

    @property
    def whole(self) -> str:
        return self.label + self.text

    @property
    def names_a_seat(self) -> bool:
        return bool(_SIDES.match(self.label))


def lines_of(text: str) -> Iterator[Row]:
    """The lines that are no comments or rules, with no label split off yet."""
    gap = False
    for number, line in enumerate(text.split("\n"), 1):
        sign = _NUMBER_SIGN.match(line.lstrip(" \t\"'"))
        if sign and not all(map(is_card_word, words_of(sign[1]))):  # as in "Player #1:"
            line = line.replace("#", "", 1)
        kept = line.partition("#")[0]
        if kept.strip() and not _RULE.fullmatch(kept):
            yield Row(number, "", _ARROW.sub("=", _ORNAMENT.sub("", kept)), new_block=gap)
            gap = False
        elif kept == line:
            gap = True


def labelled(line: Row) -> Row:
    """With its label split off: `Ana:`, `A =`, `1.`, `Player 1`, or a name before the cards."""
    text = line.text
    marked = _MARKED.match(text)
    if marked:
        words = words_of(marked[0][:-1])
        # Cards before a stray colon must not be dropped as a label.
        if len(words) < 2 or not all(map(_PLAIN_CARD.fullmatch, words)):
            return line._replace(label=marked[0], text=text[marked.end() :])
    if listed := _LISTED.match(text):
        return line._replace(label=listed[0], text=text[listed.end() :])
    end = seat.end() if (seat := _SEAT.match(text)) else _end_of_name(text)
    return line._replace(label=text[:end], text=text[end:], guessed=end > 0)


def _end_of_name(text: str) -> int:
    words = words_of(text)
    end = 0
    for word in words[:8]:
        is_name = re.fullmatch(r"\$?[^\W\d]{2,}\d?", word) and not is_card_word(word)
        if not is_name or re.fullmatch("[AKQJTX]+", word):
            break
        end = text.index(word, end) + len(word)
    return end


def without_r_indexes(lines: Sequence[Row]) -> list[Row]:
    """R starts each line of a vector with the place of its first item: `[1]`, then `[26]`."""
    found = [_R_INDEX.match(line.text) for line in lines]
    places = [int(index[1]) for index in found if index]
    if not places or places[0] > 1:
        return list(lines)
    kept: list[Row] = []
    are_seats = places == list(range(places[0], places[0] + len(places)))
    for line, index in zip(lines, found, strict=True):
        text = line.text[index.end() :] if index else line.text
        if index and int(index[1]) > 1 and not are_seats:
            kept[-1] = kept[-1]._replace(text=f"{kept[-1].text} {text}")
        else:
            kept.append(line._replace(text=text))
    return kept


def bare_seat_number(row: Row) -> int | None:
    """The 8 of `Hand 8 9 K`, which may be a seat or a card."""
    seat = _SEAT.fullmatch(row.label) if row.guessed else None
    return int(seat[1]) if seat else None


def are_seat_numbers(numbers: Sequence[int]) -> bool:
    ordered = sorted(numbers)
    return bool(ordered) and ordered[0] <= 1 and all(b == a + 1 for a, b in pairwise(ordered))


def in_seat_order(piles: Sequence[Row]) -> list[Row]:
    """Labels that number the seats are obeyed, whichever comes first."""
    numbers = [_numbers_in(pile) for pile in piles]
    for column in zip(*numbers, strict=False):
        if are_seat_numbers(column):
            return [pile for _, pile in sorted(zip(column, piles, strict=True))]
    return list(piles)


def _numbers_in(pile: Row) -> list[int]:
    """The number after a word such as `player`; or else all numbers that count no cards."""
    label = pile.label
    for number, ordinal in enumerate(_ORDINALS, 1):
        label = re.sub(rf"\b(?:{ordinal})\b", str(number), label, flags=re.IGNORECASE)
    label = _COUNT.sub("", label)
    seats = re.findall(rf"{_SEAT_WORD}\W{{0,3}}(\d)\b", _IN_BRACKETS.sub("", label), re.IGNORECASE)
    return [int(number) for number in seats or re.findall(r"\d{1,9}", label)]

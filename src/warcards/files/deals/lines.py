"""Cutting the text of a deal file into piles, and finding which seat each is for."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from ...engine.errors import WarError
from ..cards import is_card_word, plain_text, words_of

# Comments apart, these hold the largest deck: 6,408 cards, each written as "17 of spades".
_MOST_WORDS, _MOST_CHARACTERS = 20_000, 200_000
_MOST_COLUMNS = 20

# Labels with no colon: `Player 1`, R's `[[1]]` or `[1,]`, and a name.
_SEAT_WORD = r"(?:player|seat|pile|hand|deck|igra[cč]|hr[aá][cč]|joueur|spieler|jugador|игрок|\bp)"
_SEAT = re.compile(rf"""[\s"'$]*{_SEAT_WORD}[ _]?(\d)\b(?: [-–—](?=\s|$))?""", re.IGNORECASE)
_NUMBERED = re.compile(r"\s*(?:[1-8][.)]\s*$|\[\[\d\]\]\s*$|\[\d,?\](?=\s+[^\s\[]))")
_IN_BRACKETS = re.compile(r"[\[(](\d{1,4})[\])]")
_BRACKETED_LABEL = re.compile(r"(?<![^\s,;|/])[\[(](\d)[\])](?=\s+(?![\[(]\w+[\])])[^\s:=])")
_NAME = re.compile(r"\$?(?![AKQJTX]+$)[^\W\d]{2,}\d?")
_PLAIN_CARD = re.compile(r"[♠♥♦♣]?(?:\d{1,3}|[tjqkax]|jack|queen|king|ace|joker)[shdc♠♥♦♣]?", re.I)
_NUMBER_SIGN = re.compile(r"""[\s"']*([^\W\d]{2}[^#:=\d]{0,40})#( ?\d+)(\s*[:=])?""")
# What is not cards: `-----`, a list's dashes, the sign after a label, `3 cards`, `Card 1`.
_RULE = re.compile(r"\s*(?:[-–—_=*~+|:─━═]\s?){3,}\s*|\s*(?:\[,\d+\]\s*)+|sep=.")
_ORNAMENT = re.compile(r"^\s*(?:[-*•]|[-=*]{2,80})\s|\s[-=*]{2,80}\s?$|\*\*")
_MARK = re.compile("<-|[-=]>|[:=→]")
_COUNT = re.compile(r"\b\d{1,4} ?(?:card|kar[te]|cart[ea]|карт)\w*|\s[(\[]\d+[)\]]", re.IGNORECASE)
_HEADS_A_CARD = re.compile(r'[\s"]*(?:(?:card|kart\w)[ _]?\d*|rank|value|suit)[\s"]*', re.I)
_ORDINALS = "one|first", "two|second", "three|third", "four|fourth"
_DEPTH = dict.fromkeys("[({", 1) | dict.fromkeys("])}", -1)
_BETWEEN_LISTS = re.compile(r'(?<=[\])}])[\s,;]{0,200}[\[({]|(?<=\w")[\s,;]{1,200}"')
_BETWEEN_PILES = " vs ", " vs. ", " - ", " – ", "|", "/", ";", "\t"


class Line(NamedTuple):
    """A line of the file, or a pile made of lines."""

    number: int
    text: str
    label: str = ""
    marked: bool = False  # the label is surely one: a colon follows it, say
    after_gap: bool = False  # an empty line or a rule stands before it

    @property
    def words(self) -> list[str]:
        return words_of(self.text)


def lines_of(text: str) -> list[Line]:
    """The lines that are no comments or rules, with no label split off yet."""
    lines: list[Line] = []
    gap = False
    for number, line in enumerate(re.sub(" {3,}", "  ", text).split("\n"), 1):
        sign = _NUMBER_SIGN.match(line)
        if sign and not all(map(is_card_word, words_of(sign[1]))):  # as in "Player #1"
            line = f"{sign[1]}{sign[2]}:{line[sign.end() :]}"
        kept = plain_text(line.partition("#")[0])
        if kept.strip() and not _RULE.fullmatch(kept):
            lines.append(Line(number, _ORNAMENT.sub("", kept), after_gap=gap))
            gap = False
        elif "#" not in line:
            gap = True
    kept = " ".join(line.text for line in lines)
    if len(kept) > _MOST_CHARACTERS or max(len(lines), len(words_of(kept))) > _MOST_WORDS:
        raise WarError("The file holds more than one deal: no deck has so many cards.")
    return _without_r_indexes(_with_plain_labels(lines))


def _with_plain_labels(lines: list[Line]) -> list[Line]:
    """`[1] K Q [2] 5 6` becomes the lines `1: K Q` and `2: 5 6`, if the numbers are the seats."""
    cut = [_BRACKETED_LABEL.split(line.text) for line in lines]
    seats = [seat for parts in cut for seat in parts[1::2]]
    if len(seats) < 2 or not are_seats(seats) or any(words_of(p[0]) for p in cut if p[1:]):
        return lines
    plain = []
    for line, (_, *parts) in zip(lines, cut, strict=True):
        piles = zip(parts[::2], parts[1::2], strict=True)
        plain += [line._replace(text=f"{seat}:{pile.rstrip(' /')}") for seat, pile in piles]
        plain += [] if parts else [line]
    return plain


def number_in_brackets(pile: Line) -> str:
    """The `[2]` of `K Q [2] 5`, which is marked as the cards beside it are not. Empty if none."""
    found = _IN_BRACKETS.search(pile.text)
    return found[0] if found and words_of(re.sub(r"[\[(]\w+[\])]", " ", pile.text)) else ""


def _without_r_indexes(lines: list[Line]) -> list[Line]:
    """Without the `[1]` and `[26]` with which R starts each line of a vector."""
    found = [re.match(r"\s*\[(\d{1,5})\](?=\s+[^\s\[])", line.text) for line in lines]
    places = [int(index[1]) for index in found if index]
    if places[:1] != [1]:
        return lines
    wrapped = {line.number for line, at in zip(lines, found, strict=True) if at and at[1] != "1"}
    bare = [
        line._replace(text=line.text[index.end() :]) if index else line
        for line, index in zip(lines, found, strict=True)
    ]
    return _joined(bare, lambda line: line.number not in wrapped)


def rows(lines: Sequence[Line], players: int) -> list[Line]:
    """The piles: one after each label; or else one in each line, block, list or part of a line.

    If nothing gives a pile for each seat, the lines are returned.
    """
    found = _below_headings([part for line in lines for part in _labelled(line)])
    if sum(bool(line.label) for line in found) > 1 and found[0].label:
        # Beside labels with colons, a word that looks like a name is more likely a mistyped card.
        if any(line.marked and not bare_number(line) for line in found):
            found = list(map(_without_guess, found))
        return _joined(found, lambda line: line.label)
    if len(found) > 1 and not found[0].words:
        del found[0]
    filled = [line for line in map(_without_guess, found) if line.words]
    ways = [filled, _joined(list(map(_without_guess, found)), lambda line: line.after_gap)]
    if filled:
        whole = " ".join(_without_guess(line).text for line in found)
        signs = _BETWEEN_PILES if len(filled) == 1 else ()
        for texts in _outer_lists(whole), *map(whole.split, signs):
            ways.append([Line(filled[0].number, text) for text in texts])
    return next((way for way in ways if len(way) == players), filled)


def _below_headings(lines: list[Line]) -> list[Line]:
    """Without titles, and a table's first row. A label just above cards that have none is kept."""
    above = list(takewhile(lambda line: not line.words or _heads_cards(line), lines))
    below = lines[len(above) :]
    labels = [line for line in above if line.label and not line.words]
    return below if not below or below[0].label else labels[-1:] + below


def _heads_cards(line: Line) -> bool:
    return any(map(_HEADS_A_CARD.fullmatch, re.split("[,;\t]", line.label + line.text)))


def columns(lines: Sequence[Line], players: int) -> list[Line]:
    """A pile in each column, with or without headings and a column that numbers the rows."""
    mark = next((re.escape(mark) for mark in "\t;,|" if mark in lines[-1].text), r"\s+")
    filled = [line.text.strip(" ").strip("|") for line in lines if line.words]
    # A few words are a title, unless they stand apart as the cells of a table do.
    apart = [re.split(mark.replace("s+", r"s\s+"), text) for text in filled[:6]]
    above = list(takewhile(lambda cells: not any(map(_has_cards, cells)), apart))
    table = [re.split(mark, text) for text in filled[len(above) :]]
    headings = above[-1] if above else []
    if not above and table and [words_of(cell) for cell in table[0][-2:]] == [["A"], ["B"]]:
        headings = table.pop(0)
    if any(_HEADS_A_CARD.fullmatch(cell) or _MARK.search(cell) for cell in headings):
        return []
    found = [
        Line(lines[0].number, "\n".join(row[at] for row in table if len(row) > at), heading)
        for at in range(min(max(map(len, table), default=0), _MOST_COLUMNS))
        for heading in ["".join(headings[at : at + 1])]
    ]
    found = [column for column in found if column.words]
    if len(found) > players and are_seats(found[0].words):
        del found[0]
    if len(found) > players:
        found = [column for column in found if _SEAT.match(column.label)]
    return found if len(found) == players else []


def _has_cards(cell: str) -> bool:
    words = words_of(cell)
    return bool(words) and all(map(is_card_word, words))


def _labelled(line: Line) -> list[Line]:
    """With its label split off: `Ana:`, `A =`, `1.`, `Player 1`, or a name before the cards.

    A line with several labels becomes several lines.
    """
    text = line.text
    listed = re.match(r"[\s\[{]*[1-8]([.)])\s", text)
    if listed and not _MARK.search(text):  # `1. K Q | 2. 5 6` is `1: K Q | 2: 5 6`
        text = re.sub(rf"\b([1-8])[{listed[1]}](?=\s+\S)", r"\1:", text)
    label, *parts = _MARK.split(text, maxsplit=20)
    before, cards = words_of(label), label[: _next_label(label)].replace("/", "|")
    ends_a_pile = not listed and _has_cards(cards) and re.search(r"[,;|)\]]", cards)
    # Cards before a stray colon must not be dropped as a label.
    if parts and (ends_a_pile or len(before) < 2 or not all(map(_PLAIN_CARD.fullmatch, before))):
        found = []
        label, parts = ("", [label, *parts]) if ends_a_pile else (label + ":", parts)
        for part in parts[:-1]:
            start = _next_label(part)
            found.append(line._replace(label=label, text=part[:start].rstrip(' -–—/"')))
            label = part[start:] + ":"
        found.append(line._replace(label=label, text=parts[-1]))
        return [one._replace(marked=bool(one.label)) for one in found]
    if sure := _NUMBERED.match(line.text) or _SEAT.match(line.text):
        return [line._replace(label=sure[0], text=line.text[sure.end() :], marked=True)]
    end = 0
    for word in takewhile(lambda one: _NAME.fullmatch(one) and not is_card_word(one), before[:8]):
        end = line.text.index(word, end) + len(word)
    return [line._replace(label=line.text[:end], text=line.text[end:])]


def _next_label(text: str) -> int:
    """Where a label begins after cards: at the last word, or at a name just before it."""
    words = list(re.finditer(r"\w+", _COUNT.sub(lambda count: " " * len(count[0]), text)))[-2:]
    names = [word for word in words if not is_card_word(word[0])] or words[-1:]
    return names[0].start() if names else 0


def _without_guess(line: Line) -> Line:
    """A name that was only guessed to be a label goes back among the cards."""
    return line if line.marked else line._replace(label="", text=line.label + line.text)


def _outer_lists(text: str) -> list[str]:
    """The text, cut wherever one of the outermost lists ends and another begins."""
    depths = list(accumulate(_DEPTH.get(one, 0) for one in text))
    gaps = [gap.start() for gap in _BETWEEN_LISTS.finditer(text)]
    outermost = min((depths[gap - 1] for gap in gaps), default=0)
    cuts = [gap for gap in gaps if depths[gap - 1] == outermost]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _joined(lines: Sequence[Line], starts: Callable[[Line], object]) -> list[Line]:
    """The lines joined into one, except that a new one begins wherever `starts` says."""
    places = [place for place, line in enumerate(lines) if not place or starts(line)]
    return [
        lines[start]._replace(text=" ".join(line.text for line in lines[start:end]))
        for start, end in pairwise([*places, len(lines)])
    ]


def bare_number(line: Line) -> str:
    """The 8 of `Hand 8 9 K`, which may be a seat or a card. Empty for any other label."""
    found = re.fullmatch(r"\s*\w+ (\d)", line.label)
    return found[1] if found and re.match(r" \w", line.text) else ""


def are_seats(numbers: Sequence[int | str]) -> bool:
    """Whether these are 1, 2, 3… or 0, 1, 2…, in any order."""
    texts = sorted(map(str, numbers))
    return any(texts == sorted(str(first + n) for n in range(len(texts))) for first in (0, 1))


def seat_numbers(piles: Sequence[Line]) -> Sequence[str]:
    """Empty unless the labels number the seats."""
    places = zip(*(_numbers_in(pile.label) for pile in piles), strict=False)
    return next(filter(are_seats, places), ())


def in_seat_order(piles: Sequence[Line]) -> list[Line]:
    numbered = sorted(zip(seat_numbers(piles), piles, strict=False))
    return [pile for _, pile in numbered] or list(piles)


def _numbers_in(label: str) -> list[str]:
    """The number after a word such as `player`; or else all numbers that count no cards."""
    for number, ordinal in enumerate(_ORDINALS, 1):
        label = re.sub(rf"\b(?:{ordinal})\b", str(number), label, flags=re.IGNORECASE)
    label = _COUNT.sub("", label)
    seats = re.findall(rf"{_SEAT_WORD}\W{{0,3}}(\d)\b", label, re.IGNORECASE)
    return seats or re.findall(r"\d+", label)

"""Choosing how to read a deal file, and saying so where it could mean two things.

What can be read as it is written, is; another reading that fits too is named in a doubt. A line
such as `reading: counts` in the file settles the matter.
"""

import re
from collections.abc import Callable, Sequence
from typing import NoReturn

from ...engine.cards import Card
from ...engine.errors import WarError, quoted
from ...engine.game import Rules
from ...language.typed_cards import UnknownCardError, read_words, words_of
from ..reading import on_line
from . import layouts, numbers
from .numbers import Words, numbers_in
from .rows import Row, are_seat_numbers, bare_seat_number, without_r_indexes

Doubt = Callable[[WarError], None]

AS_WRITTEN = "as-written"
LAYOUTS: dict[str, layouts.Layout] = {
    "rows": layouts.rows,
    "columns": layouts.columns,
    "counts": layouts.counted,
    "alternate": layouts.alternate,
    "cut": layouts.cut,
}
RECODINGS: dict[str, numbers.Recoding] = {
    "rank-suit": numbers.rank_then_suit,
    "suit-rank": numbers.suit_then_rank,
    "ace-is-one": numbers.ace_is_one,
    "from-zero": numbers.from_zero,
}
_PLAIN_LAYOUTS = layouts.headed_columns, layouts.lists, layouts.rows, layouts.blocks
_STATEMENT = re.compile(r"\s*reading\s*[:=](.*)", re.IGNORECASE)
_BRACKETED_PAIRS = re.compile(r"[\[({]\s*\d+[\s,;]+\d+\s*[\])}][\s,;]*[\[({]")
_MOST_SEATS = 8


class Reading:
    def __init__(self, lines: Sequence[Row], rules: Rules, doubt: Doubt) -> None:
        statements = [_STATEMENT.fullmatch(line.text) for line in lines]
        self.stated = [word.lower() for one in statements if one for word in words_of(one[1])]
        others = [line for line, one in zip(lines, statements, strict=True) if not one]
        self.lines = without_r_indexes(others)
        self.rules, self.players = rules, rules.players
        self.numbered = int(rules.options.get("numbered") or 0)
        self.doubt: Doubt = (lambda _: None) if self.stated else doubt
        known = [AS_WRITTEN, *LAYOUTS, *RECODINGS]
        if unknown := [word for word in self.stated if word not in known]:
            raise WarError(
                "There is no reading {reading}. Use: {readings}.",
                reading=quoted(unknown[0]),
                readings=", ".join(known),
            )
        if not self.lines:
            raise WarError("The file holds no cards.")

    def piles(self) -> list[list[Card]]:
        rows = self._seats_or_cards(self._rows())
        words: Words = [row.words for row in rows]
        if not self.stated:
            words = self._recoded_if_sure(words, rows)
        for name in (name for name in RECODINGS if name in self.stated):
            words = RECODINGS[name](words, self.numbered) or self._misfit(name)
        try:
            cards = read_words(words, bool(self.numbered))
        except UnknownCardError as unknown:
            return self._in_own_notation(rows, unknown)
        return self.rules.read_piles(cards)

    # Which cards make which pile

    def _rows(self) -> list[Row]:
        lines, players = self.lines, self.players
        for name in (name for name in LAYOUTS if name in self.stated):
            found = LAYOUTS[name](lines, players)
            return found if len(found) == players else self._misfit(name)
        counted = [] if AS_WRITTEN in self.stated else layouts.counted(lines, players)
        for layout in _PLAIN_LAYOUTS:
            found = layout(lines, players)
            if len(found) != players:
                continue
            have_suits = all(layouts.has_suit(word) for row in counted for word in row.words)
            if counted and (have_suits or not self._fits(found)):
                return counted
            if counted:
                self.doubt(
                    WarError(
                        "The first number of each pile was read as a card. If it counts the "
                        "cards, add the line 'reading: counts'; if not, 'reading: as-written'."
                    )
                )
            return found
        if counted:
            return counted
        found = layouts.lists(lines, players) or layouts.rows(lines, players)
        if len(found) > _MOST_SEATS and self._fits(columns := layouts.columns(lines, players)):
            self.doubt(
                WarError("Each column was read as a pile. To say so, add 'reading: columns'.")
            )
            return columns
        raise self._wrong_count(found)

    def _wrong_count(self, found: Sequence[Row]) -> WarError:
        sizes = [len(row.words) for row in found]
        try:
            read_words([row.words for row in found], bool(self.numbered))
        except UnknownCardError as unknown:
            if not numbers_in([row.words for row in found]):
                return self._on_its_line(unknown)
        if len(found) == 1 or max(sizes, default=0) == 1:
            return WarError(
                "The file has one list of cards, but there must be one pile for each seat. If it "
                "is a whole deck, add the line 'reading: alternate' to deal it a card at a time, "
                "or 'reading: cut' to cut it into equal piles."
            )
        if self._fits(layouts.columns(self.lines, self.players)):
            return WarError(
                "The file could mean two things (lines: {piles}, players: {players}). If each "
                "column is a pile, add the line 'reading: columns'. Only if each line is a pile, "
                "set players={piles}.",
                piles=len(found),
                players=self.players,
            )
        return WarError(
            "There must be one pile for each seat (piles: {piles}, players: {players}). Take out "
            "lines that are no piles, and put a label such as 'Ana:' before a pile that runs over "
            "several lines. Only if there are really so many seats, set players={piles}.",
            piles=len(found),
            players=self.players,
        )

    def _seats_or_cards(self, rows: list[Row]) -> list[Row]:
        """Labels with no mark after them: is the 8 of `Hand 8 9 K` a seat, and `Ana` a name?"""
        bare = [(seat, bare_seat_number(row)) for seat, row in enumerate(rows, 1)]
        given = [number for _, number in bare if number is not None]
        in_place = all(number in (None, seat) for seat, number in bare)
        are_seats = in_place or (
            len(given) > 1 and are_seat_numbers([n - min(given) for n in given])
        )
        are_seats |= not self.numbered and min(given, default=2) < 2
        if not are_seats:
            rows = [
                row if number is None else row._replace(text=f"{number} {row.text}")
                for row, (_, number) in zip(rows, bare, strict=True)
            ]
        is_sure = (in_place or are_seat_numbers(given)) and not self.numbered
        for row, (_, number) in zip(rows, bare, strict=True):
            is_name = row.guessed and not row.names_a_seat
            if is_name or (number is not None and not is_sure and re.match(r" \w", row.text + " ")):
                self.doubt(on_line(row.line, _unmarked(row, is_label=is_name or are_seats)))
            elif number is not None and not are_seats:
                self.doubt(on_line(row.line, _unmarked(row, is_label=False)))
        if [row.words[:1] for row in rows[:2] if not row.label] == [["A"], ["B"]]:
            self.doubt(WarError("A and B were read as cards. If they are labels, add colons."))
        return rows

    # What the numbers mean

    def _recoded_if_sure(self, words: Words, rows: Sequence[Row]) -> Words:
        found = numbers_in(words)
        bracketed = any(_BRACKETED_PAIRS.search(row.text) for row in rows)
        could_be_pairs = bracketed or (sum(map(len, words)) >= 6 and max(found, default=0) > 4)
        pairs = [name for name in ("rank-suit", "suit-rank") if RECODINGS[name](words, 0)]
        if could_be_pairs and pairs:
            problem = WarError(
                "The numbers could be pairs of a rank and a suit. If they are, add the line "
                "'reading: {reading}'. If each number is a card, add 'reading: as-written'.",
                reading=pairs[0],
            )
            if not self._fits(rows):
                raise problem
            self.doubt(problem)
        elif 0 in found and self.numbered > max(found):
            self.doubt(WarError("The cards were read as counted from 0, and each raised by 1."))
            return numbers.from_zero(words, self.numbered)
        elif found and min(found) < 2 and not self.numbered and not self._fits(rows):
            raise _low_numbers(min(found), max(found))
        elif may_mean_the_ace(self.rules, found):
            self.doubt(one_is_lowest())
        return words

    def _in_own_notation(self, rows: Sequence[Row], unknown: WarError) -> list[list[Card]]:
        """A game may know ways of its own to write piles."""
        try:
            piles = self.rules.read_piles([row.text.strip() for row in rows])
        except WarError:
            raise self._on_its_line(unknown) from None
        if [len(pile) for pile in piles] == [len(row.words) for row in rows]:
            raise self._on_its_line(unknown)  # ordinary cards, but each pile in other letters
        return piles

    def _fits(self, rows: Sequence[Row]) -> bool:
        try:
            self.rules.read_piles(read_words([row.words for row in rows], bool(self.numbered)))
        except WarError:
            return False
        return True

    def _on_its_line(self, unknown: WarError) -> WarError:
        word = str(unknown.facts["card"])
        found = (line.line for line in self.lines if word in map(quoted, line.words))
        return on_line(next(found, self.lines[0].line), unknown)

    def _misfit(self, name: str) -> NoReturn:
        raise WarError("The cards do not fit the reading {reading}.", reading=quoted(name))


def may_mean_the_ace(rules: Rules, found: set[int]) -> bool:
    """Whoever asks for aces high in a deck of 1 to 13 most likely writes the ace as 1."""
    asked = "ranking" in rules.stated and rules.options["ranking"] == "ace-high"
    return asked and rules.options.get("numbered") == 13 and 1 in found


def one_is_lowest() -> WarError:
    return WarError(
        "A numbered deck has no ace, so 1 is its lowest card, even with ranking=ace-high. If 1 is "
        "meant as the ace, write A, J, Q and K and leave numbered out, or add the line "
        "'reading: ace-is-one' to the deal's file."
    )


def _low_numbers(lowest: int, highest: int) -> WarError:
    if highest > 14:
        return WarError(
            "The cards go up to {highest}, which is no rank. Write them as ranks; or, if the "
            "higher number always wins, use the option numbered.",
            highest=highest,
        )
    if lowest == 0:
        return WarError(
            "There is no card 0. If 0 is the two and 12 the ace, add the line 'reading: from-zero'."
        )
    return WarError(
        "The card 1 could mean two things. If it is the ace, add the line 'reading: ace-is-one'. "
        "Only if it is the lowest card, use the option numbered."
    )


def _unmarked(row: Row, is_label: bool) -> WarError:
    label = quoted(row.label.strip(" \t\"'"))
    if is_label:
        return WarError(
            "{label} was read as a label. To say so, put a colon after it.", label=label
        )
    return WarError(
        "The number in {label} was read as a card. If it names the seat, put a colon after it.",
        label=label,
    )

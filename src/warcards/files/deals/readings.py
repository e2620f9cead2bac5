"""The ways to read a deal file. If more than one gives a deal, a `reading:` line must choose."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from ...engine.cards import ACE, Card, rank_code
from ...engine.errors import WarError, quoted
from ...engine.game import Rules
from ..cards import UnknownCardError, read_words, words_of
from ..reading import on_line
from .lines import (
    Line,
    are_seats,
    bare_number,
    columns,
    in_seat_order,
    number_in_brackets,
    rows,
    seat_numbers,
)

Words = list[list[str]]  # of each pile

AS_WRITTEN = "as-written"
ADVICE = {
    AS_WRITTEN: WarError("If each card is meant as it is written, add 'reading: as-written'."),
    "rows": WarError("If each row is a pile, add 'reading: rows'."),
    "columns": WarError("If each column is a pile, add 'reading: columns'."),
    "labels": WarError("If each pile begins with its seat, add 'reading: labels'."),
    "counts": WarError("If a number before each pile counts its cards, add 'reading: counts'."),
    "alternate": WarError("To deal it as one deck, a card at a time, add 'reading: alternate'."),
    "cut": WarError("To cut it into equal piles, add 'reading: cut'."),
    "rank-suit": WarError("If each card is a rank and then a suit, add 'reading: rank-suit'."),
    "suit-rank": WarError("If each card is a suit and then a rank, add 'reading: suit-rank'."),
    "ace-is-one": WarError("If 1 is the ace, the highest card, add 'reading: ace-is-one'."),
    "from-zero": WarError("If 0 is the lowest card, add 'reading: from-zero'."),
}
_LAYOUTS = {"rows", "columns", "labels", "counts", "alternate", "cut"}
_EVIDENT = {"rows", "labels", "counts"}  # need no line where nothing else gives a deal
_STATEMENT = re.compile(r"""[\s"]*reading\s*[:=](.*)""", re.IGNORECASE)
_NUMBER = re.compile(r"(\D?)([0-9]{1,3})(\D?)")
_BRACKETED_PAIRS = re.compile(r"[\[({]\s*\d+[\s,;]+\d+\s*[\])}][\s,;]*[\[({]")
_MOST_SEATS = 8


class _Reading(NamedTuple):
    names: frozenset[str]
    piles: Words


class DealFile:
    def __init__(self, lines: Sequence[Line], rules: Rules) -> None:
        statements = [_STATEMENT.fullmatch(line.text) for line in lines]
        self.stated = {word.lower() for one in statements if one for word in words_of(one[1])}
        self.lines = [line for line, one in zip(lines, statements, strict=True) if not one]
        self.rules, self.players = rules, rules.players
        self.numbered = int(rules.options.get("numbered") or 0)
        if unknown := self.stated - ADVICE.keys():
            raise WarError(
                "There is no reading {reading}. Use: {readings}.",
                reading=quoted(min(unknown)),
                readings=", ".join(ADVICE),
            )
        self.rows = rows(self.lines, self.players)
        if not any(line.words for line in self.lines):
            raise WarError("The file holds no cards.")

    def piles(self) -> list[list[Card]]:
        deals: dict[frozenset[str], list[list[Card]]] = {}
        problems = []
        for names, words in self._readings():
            try:
                deal = self.rules.read_piles(read_words(words, bool(self.numbered)))
            except WarError as problem:
                problems.append(problem)
            else:
                deals |= {} if deal in deals.values() else {names - self.stated: deal}
        if not self.stated and not any(names & {"labels", "counts"} for names in deals):
            self._refuse_number_in_brackets()
        if len(deals) == 1 and all(names <= _EVIDENT for names in deals):
            return deals.popitem()[1]
        if deals:
            raise _unclear(list(deals))
        if problems and not isinstance(problems[0], UnknownCardError):
            raise problems[0]
        return self._in_own_notation(problems)

    def _refuse_number_in_brackets(self) -> None:
        for row in self.rows if len(self.rows) == self.players else ():
            if number := number_in_brackets(row):
                problem = WarError(
                    "{number} may be a card or a label. If it is a card, take its brackets away. "
                    "If not, take it out.",
                    number=quoted(number),
                )
                raise on_line(row.number, problem)

    def _readings(self) -> Iterator[_Reading]:
        """The readings that the file states, or else all that it could mean."""
        for layout, piles in self._allowed(self._layouts(), _LAYOUTS):
            if len(piles) != self.players:
                continue
            for pairing, cards in self._allowed(self._pairings(piles), {"rank-suit", "suit-rank"}):
                for ranks, last in self._allowed(self._ranks(cards), {"ace-is-one", "from-zero"}):
                    yield _Reading(frozenset({layout, pairing, ranks}) - {""}, last)

    def _allowed(self, ways: dict[str, Words], kind: set[str]) -> list[tuple[str, Words]]:
        """The ways that the file states, or else all. The way with no name is the plain one."""
        wanted = self.stated & kind or ({""} if AS_WRITTEN in self.stated else ways.keys())
        return [(name, piles) for name, piles in ways.items() if name in wanted and piles]

    # Which words make which pile

    def _layouts(self) -> dict[str, Words]:
        players, found = self.players, self.rows
        plain, table = _words(found), columns(self.lines, players)
        is_headed = all(words_of(column.label) for column in table) and bool(table)
        labelled = _by_first_word(found, self.numbered, "labels" in self.stated)
        bare = [bare_number(row) for row in found]
        # In `Hand 8 9 K` the 8 is a card or a seat. In `Hand 1 9 K` only a numbered deck has a 1.
        if any(bare) and (self.numbered or not seat_numbers(found)):
            labelled = plain
            plain = [[*number, *row.words] for number, row in zip(bare, found, strict=True)]
        deck = [word for row in rows(self.lines, 1) for word in row.words]
        is_one_list = len(found) in {1, len(deck)} - {players} and len(deck) >= players
        is_deck = is_one_list or self.stated & {"alternate", "cut"}
        ends = [-(-len(deck) * seat // players) for seat in range(players + 1)]
        ways = {
            "": plain,
            "labels": labelled,
            "counts": _after_counts([row.words for row in found], players),
            "columns": _words(table) if len(found) != players or "columns" in self.stated else [],
            "alternate": [deck[seat::players] for seat in range(players)] if is_deck else [],
            "cut": [deck[start:end] for start, end in pairwise(ends)] if is_deck else [],
            "rows": plain if "rows" in self.stated else [],
        }
        if is_headed or (table and len(found) > _MOST_SEATS):
            ways[""] = _words(table)
        for piles in (ways["labels"], ways["counts"]) if not self.stated else ():
            if len(piles) == players and _have_suits(piles):
                return {"": piles}  # a bare number among cards with suits is no card
        return ways

    # What the numbers mean

    def _pairings(self, piles: Words) -> dict[str, Words]:
        numbers = sorted(_numbers(piles))
        is_whole_deck = numbers == list(range(1, len(numbers) + 1))
        could_be = len(numbers) > 2 * len(piles) and numbers[-1] > 4 and not is_whole_deck
        could_be |= any(_BRACKETED_PAIRS.search(row.text) for row in self.rows)
        ways = {"": piles}
        for place, name in enumerate(("rank-suit", "suit-rank")):
            suits = {word for pile in piles for word in pile[1 - place :: 2]}
            are_pairs = suits <= set("01234") and not any(len(pile) % 2 for pile in piles)
            if are_pairs and (could_be or name in self.stated):
                ways[name] = [pile[place::2] for pile in piles]
        return ways

    def _ranks(self, piles: Words) -> dict[str, Words]:
        numbers, top = _numbers(piles), self.numbered
        ways = {"": piles}
        if "ace-is-one" in self.stated or (1 in numbers and (not top or asks_for_aces(self.rules))):
            aces = {n: (n - 1 or top) if top else (ACE if n == 1 else n) for n in range(1, 201)}
            ways["ace-is-one"] = _recoded(piles, aces, bool(top))
        if "from-zero" in self.stated or 0 in numbers:
            raised = {n: n + (1 if top else 2) for n in range(201)}
            ways["from-zero"] = _recoded(piles, raised, bool(top))
        return ways

    # When no reading gives a deal

    def _in_own_notation(self, unknown: Sequence[WarError]) -> list[list[Card]]:
        """A game may know ways of its own to write piles. If it does not, say what is wrong."""
        rows = in_seat_order(self.rows)
        try:
            read_words(_words(rows), bool(self.numbered))
        except UnknownCardError as problem:
            try:
                piles = self.rules.read_piles([row.text.strip() for row in rows])
            except WarError:
                piles = []
            # With a card for each word, the piles are only written in the letters of two countries.
            if piles and list(map(len, piles)) != [len(row.words) for row in rows]:
                return piles
            unknown = unknown or [problem]
        if unknown:
            word = str(unknown[0].facts["card"])
            found = (line.number for line in self.lines if word in map(quoted, line.words))
            raise on_line(next(found, self.lines[0].number), unknown[0])
        if self.stated:
            raise WarError(
                "The cards do not fit the reading {reading}.",
                reading=quoted(" ".join(sorted(self.stated))),
            )
        raise WarError(
            "There must be one pile for each seat (piles: {piles}, players: {players}). Take out "
            "lines that are no piles, and put a label such as 'Ana:' before a pile that runs over "
            "several lines. Only if there are really so many seats, set players={piles}.",
            piles=len(rows),
            players=self.players,
        )


def asks_for_aces(rules: Rules) -> bool:
    """Whether aces high is asked for in a deck of 1 to 13, so that 1 likely means the ace."""
    asked = "ranking" in rules.stated and rules.options["ranking"] == "ace-high"
    return asked and rules.options.get("numbered") == 13


def _unclear(readings: Sequence[frozenset[str]]) -> WarError:
    names = {name for one in readings for name in one or [AS_WRITTEN]}
    return reduce(
        lambda problem, advice: WarError("{problem} {advice}", problem=problem, advice=advice),
        (advice for name, advice in ADVICE.items() if name in names),
        WarError("The file could mean more than one thing, so it needs a line that says which."),
    )


def _words(piles: Sequence[Line]) -> Words:
    return [pile.words for pile in in_seat_order(piles)]


def _by_first_word(found: Sequence[Line], numbered: int, stated: bool) -> Words:
    """The piles if the rows begin with 1, 2… or A, B…, and a seat may have several rows."""
    by_seat: dict[str, list[str]] = {}
    for seat, *cards in (row.words for row in found if row.words and not row.label):
        by_seat.setdefault(seat, []).extend(cards)
    piles = [by_seat[seat] for seat in sorted(by_seat)]
    # In a numbered deck, piles that begin with 1 and 2 are too common to doubt.
    are_numbers = are_seats(list(by_seat)) and (not numbered or _have_suits(piles))
    return piles if stated or are_numbers or "ABCDEFGH".startswith("".join(by_seat)) else []


def _after_counts(lines: Words, players: int) -> Words:
    """The piles if numbers count the cards: one before each pile, or all in the first lines."""
    words = [word for line in lines for word in line]
    for skipped in (0, 1):  # a total, or the number of players, may come first
        piles: Words = []
        at = skipped
        while len(piles) < players and re.fullmatch("[0-9]{1,4}", "".join(words[at : at + 1])):
            piles.append(words[at + 1 : (at := at + 1 + int(words[at]))])
        first = words[:skipped] in ([], [str(sum(map(len, piles)))], [str(players)])
        crosses_lines = len(lines) == players and [line[1:] for line in lines][1:] != piles[1:]
        if len(piles) == players and at == len(words) and first and not crosses_lines:
            return piles
    above, piles = lines[:-players], lines[-players:]
    known = {str(number) for number in (*map(len, piles), sum(map(len, piles)), players)}
    counts = [word for line in above for word in line]
    return piles if 0 < len(counts) <= players + 2 and set(counts) <= known else []


def _have_suits(piles: Words) -> bool:
    words = [word for pile in piles for word in pile]
    return bool(words) and all(len(word) > 1 and not word.isdigit() for word in words)


def _numbers(piles: Words) -> list[int]:
    """Empty unless every card is a number."""
    found = [_NUMBER.fullmatch(word) for pile in piles for word in pile]
    return [int(number[2]) for number in found if number] if all(found) else []


def _recoded(piles: Words, ranks: dict[int, int], numbered: bool) -> Words:
    def recoded(word: str) -> str:
        found = _NUMBER.fullmatch(word)
        if not found or int(found[2]) not in ranks:
            return word
        return found[1] + rank_code(ranks[int(found[2])], numbered) + found[3]

    return [list(map(recoded, pile)) for pile in piles]

"""The ways in which lines make piles. Each gives the piles, or nothing if the file is not so."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, dropwhile, groupby, pairwise, takewhile

from ...language.typed_cards import is_card_word, words_of
from .rows import Row, are_seat_numbers, in_seat_order, labelled

Layout = Callable[[Sequence[Row], int], list[Row]]

_MOST_TITLES, _MOST_COLUMNS = 6, 20
_DEPTH = dict.fromkeys("[({", 1) | dict.fromkeys("])}", -1)
_BETWEEN_PILES = r"\s(?:vs\.?|[-–—])\s", "/", r"\|", ";", "\t"
_HEADS_A_CARD = re.compile(r'[\s"]*(?:(?:card|kart\w)[ _]?\d*|rank|value|suit)[\s"]*', re.I)


def rows(lines: Sequence[Row], players: int) -> list[Row]:
    """A pile a line. With a label for each seat, a pile may run over several lines."""
    found = _with_first_column([labelled(line) for line in lines], players)
    spare_labels = sum(bool(row.label) for row in found) - players
    headings = len(list(takewhile(_is_heading, found)))
    found = found[max(0, min(spare_labels, headings)) :]
    labels = [row.label for row in found if row.label]
    filled = [row for row in found if row.words]
    if len(filled) > players == len(set(labels)) and all(row.label for row in filled):
        by_label = groupby(sorted(filled, key=lambda row: labels.index(row.label)), _label)
        return in_seat_order([_joined(list(group)) for _, group in by_label])
    run_on = len(labels) == players or (len(labels) > 1 and len(filled) != players)
    if run_on and found[0].label:
        return in_seat_order(_split(found, _label))
    found = list(dropwhile(_is_heading, found))
    # Among lines without labels, a word that looks like a name is more likely a mistyped card.
    found = [_unlabelled(row) if row.guessed and not row.names_a_seat else row for row in found]
    return in_seat_order([row for row in found if row.words])


def lists(lines: Sequence[Row], players: int) -> list[Row]:
    """As programs print them: a list may run over several lines, and a line hold several piles."""
    depths = list(accumulate(sum(_DEPTH.get(one, 0) for one in line.text) for line in lines))
    if depths[-1] or min(depths) < 0:
        return []
    starts = {line.line for line, before in zip(lines, [0, *depths], strict=False) if not before}
    whole = _split(lines, lambda line: line.line in starts)
    filled = [line for line in whole if not _is_heading(labelled(line))]
    if len(filled) == 1:
        whole = [filled[0]._replace(text=text) for text in _parted(filled[0].text, players)]
    return rows(whole, players) if whole != lines else []


def blocks(lines: Sequence[Row], players: int) -> list[Row]:
    """Empty lines or rules part the piles."""
    return rows(_split(lines, lambda line: line.new_block), players)


def columns(lines: Sequence[Row], players: int) -> list[Row]:
    """A pile in each column, with or without a heading and a column that numbers the rows."""
    between = next((mark for mark in "\t;,|" if mark in lines[-1].text), "")
    filled = [line for line in lines if line.words]
    above = list(takewhile(lambda line: _has_no_cards(line, between), filled[:_MOST_TITLES]))
    # A few words are a title, unless they stand apart as the cells of a table do.
    heading = _cells(above[-1].text, between or r"\s\s+") if above else []
    if not _is_column_heading(heading):
        heading = _cells(filled[0].text, between or r"\s+") if filled and not above else []
        heading, above = (heading, filled[:1]) if _is_column_heading(heading) else ([], [])
    table = [_cells(line.text, between or r"\s+") for line in filled[len(above) :]]
    width = max(map(len, table), default=0)
    found = [
        Row(lines[0].line, "".join(heading[at : at + 1]), "\n".join(_column(table, at)))
        for at in range(min(width, _MOST_COLUMNS))
    ]
    found = [column for column in found if column.words]
    if len(found) > players and _count_up(found[0].words):
        del found[0]
    if len(found) > players:
        found = [column for column in found if column.names_a_seat]
    return in_seat_order(found) if len(found) == players and width <= _MOST_COLUMNS else []


def headed_columns(lines: Sequence[Row], players: int) -> list[Row]:
    piles = columns(lines, players)
    return piles if all(words_of(pile.label) for pile in piles) else []


def _has_no_cards(line: Row, between: str) -> bool:
    cells = map(words_of, _cells(line.text, between or r"\s\s+"))
    return not any(words and all(map(is_card_word, words)) for words in cells)


def _cells(text: str, between: str) -> list[str]:
    return re.split(between.replace("|", r"\|"), text.strip(" ").strip("|"))


def _is_column_heading(cells: Sequence[str]) -> bool:
    named = [words for cell in cells if (words := words_of(cell))]
    is_labelled = any(re.search("[:=]", cell) for cell in cells)
    if len(named) < 2 or is_labelled or any(map(_HEADS_A_CARD.fullmatch, cells)):
        return False
    is_lettered = [words[0] for words in named[-2:]] in (["A", "B"], ["0", "1"])
    return is_lettered or not any(all(map(is_card_word, words)) for words in named)


def counted(lines: Sequence[Row], players: int) -> list[Row]:
    """Numbers say how many cards follow: before each pile, or all together in the first lines."""
    piles = rows(lines, players)
    words = [word for pile in piles for word in pile.words]
    for skipped in (0, 1):
        found = _after_counts(words[skipped:], players)
        cards = sum(map(len, found))
        if found and words[:skipped] in ([], [str(cards)], [str(players)]):
            return [Row(piles[0].line, "", " ".join(pile)) for pile in found]
    above, piles = piles[:-players], piles[-players:]
    sizes = [len(pile.words) for pile in piles]
    known = {str(number) for number in (*sizes, sum(sizes), players)}
    return piles if above and all(set(row.words) <= known for row in above) else []


def alternate(lines: Sequence[Row], players: int) -> list[Row]:
    """One deck, dealt a card at a time."""
    deck = [word for row in rows(lines, 1) for word in row.words]
    return [Row(lines[0].line, "", " ".join(deck[seat::players])) for seat in range(players)]


def cut(lines: Sequence[Row], players: int) -> list[Row]:
    """One deck, cut into equal piles."""
    deck = [word for row in rows(lines, 1) for word in row.words]
    ends = [-(-len(deck) * seat // players) for seat in range(players + 1)]
    return [Row(lines[0].line, "", " ".join(deck[a:b])) for a, b in pairwise(ends)]


def _after_counts(words: Sequence[str], players: int) -> list[Sequence[str]]:
    piles: list[Sequence[str]] = []
    at = 0
    while len(piles) < players and re.fullmatch("[0-9]{1,4}", "".join(words[at : at + 1])):
        piles.append(words[at + 1 : (end := at + 1 + int(words[at]))])
        at = end
    return piles if len(piles) == players and at == len(words) else []


def _parted(text: str, players: int) -> list[str]:
    """The piles of one line: at each label, between the outermost lists, or at a sign."""
    row = labelled(Row(0, "", text))
    if row.label and (parts := list(_at_labels(row))) and len(parts) > 1:
        return parts
    depths = list(accumulate(_DEPTH.get(one, 0) for one in row.text))
    gaps = [gap.start() for gap in re.finditer(r"(?<=[\])}])[\s,;]{0,200}[\[({]", row.text)]
    if gaps:
        outermost = min(depths[gap - 1] for gap in gaps)
        cuts = [gap for gap in gaps if depths[gap - 1] == outermost]
        return [row.text[start:end] for start, end in pairwise([0, *cuts, len(row.text)])]
    splits = (re.split(sign, text) for sign in _BETWEEN_PILES)
    return next((parts for parts in splits if len(parts) == players), [text])


def _at_labels(row: Row) -> Iterator[str]:
    """Each further label starts at the first word that is no card, or is the word before it."""
    label, rest = row.label, row.text
    for _ in range(9):
        before = labelled(Row(0, "", "x_ " + rest))
        if before.guessed or not before.label:
            break
        body = before.label[3:]
        words = list(re.finditer(r"""[^\s,;|/\[\]{}()"':=>–—-]+""", body))
        if not words:
            break
        start = next((word for word in words if not is_card_word(word[0])), words[-1]).start()
        yield label + body[:start].rstrip(" -–—/")
        label, rest = body[start:], before.text
    yield label + rest


def _with_first_column(found: list[Row], players: int) -> list[Row]:
    """A first column of 1, 2… or A, B… beside cards with suits names the seats."""
    filled = [row.words for row in found if row.words]
    firsts = sorted({words[0] for words in filled})
    are_seats = len(firsts) == players and (_count_up(firsts) or "".join(firsts) in "ABCDEFGH")
    if not are_seats or any(row.label and row.words for row in found):
        return found
    if not all(len(words) > 1 and all(map(has_suit, words[1:])) for words in filled):
        return found
    return [
        row._replace(label=row.words[0], text=" ".join(row.words[1:])) for row in found if row.words
    ]


def has_suit(word: str) -> bool:
    return len(word) > 1 and not word.isdigit()


def _count_up(texts: Sequence[str]) -> bool:
    numbers = [int(text) for text in texts if re.fullmatch("[0-9]{1,5}", text)]
    return len(numbers) == len(texts) and numbers == sorted(numbers) and are_seat_numbers(numbers)


def _is_heading(row: Row) -> bool:
    cells = re.split("[,;\t]", row.whole)
    return not row.words or any(map(_HEADS_A_CARD.fullmatch, cells))


def _column(table: Sequence[Sequence[str]], seat: int) -> list[str]:
    return [cells[seat] for cells in table if len(cells) > seat]


def _label(row: Row) -> str:
    return row.label


def _unlabelled(row: Row) -> Row:
    return row._replace(label="", text=row.whole, guessed=False)


def _split(lines: Sequence[Row], starts: Callable[[Row], object]) -> list[Row]:
    """The lines joined into one, except that a new one begins wherever `starts` says."""
    places = [place for place, line in enumerate(lines) if not place or starts(line)]
    return [_joined(lines[start:end]) for start, end in pairwise([*places, len(lines)])]


def _joined(lines: Sequence[Row]) -> Row:
    return lines[0]._replace(text=" ".join(line.text for line in lines))

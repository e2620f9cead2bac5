"""Games as rows of a CSV file."""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TextIO

from ...files.writing import cannot_write, check_writable
from ..arguments import read_path, wrong_type
from ..played import OUTCOMES, Played
from ..setting import Setting

Target = str | os.PathLike[str] | TextIO


class Layout(NamedTuple):
    """How many columns of cards and of scores there are."""

    cards: int
    scores: int

    @classmethod
    def of(cls, settings: Sequence[Setting]) -> "Layout":
        games = [setting.rules.deal(0) for setting in settings]
        scores = max(len(game.scores() or []) for game in games)
        return cls(max(game.players for game in games), scores)

    def header(self, labelled: bool) -> str:
        names = ["rules"] if labelled else []
        names += ["game", "seed", "outcome", "winners", "rounds", "wars"]
        names += ["cycle_start", "cycle_length"]
        names += [f"cards_{seat + 1}" for seat in range(self.cards)]
        names += [f"score_{seat + 1}" for seat in range(self.scores)]
        return ",".join(names) + "\n"

    def rows(self, played: Played, first: int, label: str | None) -> list[str]:
        cards, scores = played.cards.T.tolist(), played.scores.T.tolist()
        pattern = "" if label is None else _text_cell(label).replace("%", "%%") + ","
        pattern += "%d,%#x,%s,%s,%d,%d,%s"
        pattern += ",%d" * len(cards) + "," * (self.cards - len(cards))
        pattern += ",%d" * len(scores) + "," * (self.scores - len(scores)) + "\n"
        seats = range(self.cards)
        winners = [
            " ".join(str(seat + 1) for seat in seats if bits >> seat & 1)
            for bits in range(1 << self.cards)
        ]
        cycles = zip(played.cycle_start.tolist(), played.cycle_length.tolist(), strict=True)
        columns = [
            range(first, first + played.games),
            played.seeds.tolist(),
            [OUTCOMES[code] for code in played.outcome.tolist()],
            [winners[bits] for bits in played.winners.tolist()],
            played.rounds.tolist(),
            played.wars.tolist(),
            [f"{start},{length}" if length else "," for start, length in cycles],
        ]
        return [pattern % row for row in zip(*columns, *cards, *scores, strict=True)]


def _text_cell(text: str) -> str:
    """Quoted, and never a formula to a spreadsheet."""
    guard = "'" if text.lstrip().startswith(("=", "+", "-", "@")) else ""
    return '"' + guard + text.replace('"', '""') + '"'


@contextlib.contextmanager
def writing(target: Target | None) -> Iterator[Callable[[str], object]]:
    if target is None:
        yield lambda _: None
    elif isinstance(target, str | os.PathLike):
        path = read_path("csv", target)
        check_writable(path)
        try:
            with path.open("w", encoding="utf-8", newline="") as file:
                yield file.write
        except OSError as error:
            raise cannot_write(path, error) from error
    else:
        try:
            target.write("")
        except (AttributeError, TypeError, ValueError):  # no file, a binary one, or a closed one
            raise wrong_type("csv", target, "str | Path | TextIO") from None
        yield target.write

"""A row for each game: as lines of CSV, or as arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...files.deals.arrays import Column
from ..played import OUTCOMES, Played
from ..setting import Setting
from .csv_file import text_cell


class Layout(NamedTuple):
    """How many columns of cards and of scores there are, and which of the deal."""

    cards: int
    scores: int
    piles: tuple[str, ...]

    @classmethod
    def of(cls, settings: Sequence[Setting], with_deals: bool) -> "Layout":
        games = [setting.rules.deal(0) for setting in settings]
        seats = max(game.players for game in games)
        piles = [f"pile_{seat + 1}" for seat in range(seats)]
        piles += [] if all(setting.compiled for setting in settings) else ["rest"]
        scores = max(len(game.scores() or []) for game in games)
        return cls(seats, scores, tuple(piles) if with_deals else ())

    @property
    def names(self) -> list[str]:
        names = ["game", "seed", "outcome", "winners", "rounds", "wars"]
        names += ["cycle_start", "cycle_length"]
        names += [f"cards_{seat + 1}" for seat in range(self.cards)]
        names += [f"score_{seat + 1}" for seat in range(self.scores)]
        return [*names, *self.piles]

    def header(self, labelled: bool = False) -> str:
        return ",".join(["rules"] * labelled + self.names) + "\n"

    def lines(
        self, setting: Setting, played: Played, first: int, label: str | None = None
    ) -> list[str]:
        """What a game lacks is left empty."""
        cards, scores = played.cards.T.tolist(), played.scores.T.tolist()
        pattern = "" if label is None else text_cell(label).replace("%", "%%") + ","
        pattern += "%d,%#x,%s,%s,%d,%d,%s"
        pattern += ",%d" * len(cards) + "," * (self.cards - len(cards))
        pattern += ",%d" * len(scores) + "," * (self.scores - len(scores))
        pattern += ",%s" * len(self.piles) + "\n"
        cycles = zip(played.cycle_start.tolist(), played.cycle_length.tolist(), strict=True)
        columns = [
            range(first, first + played.games),
            played.seeds.tolist(),
            *(column.tolist() for column in _outcomes_and_winners(played)),
            played.rounds.tolist(),
            played.wars.tolist(),
            [f"{start},{length}" if length else "," for start, length in cycles],
        ]
        piles = self._piles(setting, played)
        return [pattern % row for row in zip(*columns, *cards, *scores, *piles, strict=True)]

    def arrays(self, setting: Setting, played: Played) -> dict[str, Column]:
        """Counts are 64 bits wide, so that a user's arithmetic on them cannot overflow."""
        counts = played.rounds, played.wars, played.cycle_start, played.cycle_length
        columns = [
            np.arange(played.games),
            played.seeds,
            *_outcomes_and_winners(played),
            *(one.astype(np.int64) for one in (*counts, *played.cards.T, *played.scores.T)),
            *(np.array(texts, object) for texts in self._piles(setting, played)),
        ]
        return dict(zip(self.names, columns, strict=True))

    def _piles(self, setting: Setting, played: Played) -> list[list[str]]:
        if not self.piles or played.deals is None:
            return []
        own = Layout.of([setting], with_deals=True).piles
        return [
            played.deals.texts(own.index(name), setting.numbered)
            if name in own
            else [""] * played.games
            for name in self.piles
        ]


def _outcomes_and_winners(played: Played) -> tuple[Column, Column]:
    seats = range(played.cards.shape[1])
    winners = [
        " ".join(str(seat + 1) for seat in seats if bits >> seat & 1)
        for bits in range(1 << len(seats))
    ]
    return np.array(OUTCOMES, object)[played.outcome], np.array(winners, object)[played.winners]

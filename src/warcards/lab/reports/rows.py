"""A row for each game: for a CSV file, or as arrays."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ...files.deals.arrays import Column
from ..played import OUTCOMES, Played
from ..setting import Setting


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

    def cells(self, setting: Setting, played: Played, first: int) -> Iterator[tuple[object, ...]]:
        """A row for each game, numbered from `first`. What a game lacks is `None`."""
        columns = self.arrays(setting, played)
        columns["game"] += first
        for name in "cycle_start", "cycle_length":
            columns[name] = np.ma.masked_array(columns[name], played.cycle_length == 0)
        cells = {name: column.tolist() for name, column in columns.items()}
        cells["seed"] = map(hex, cells["seed"])
        return zip(*(cells.get(name, [None] * played.games) for name in self.names), strict=True)

    def arrays(self, setting: Setting, played: Played) -> dict[str, Column]:
        """Counts are 64 bits wide, so that a user's arithmetic on them cannot overflow.

        A game that did not end has no length: it is masked, so that no mean takes it in.
        """
        outcomes, winners = _outcomes_and_winners(played)
        columns = {"game": np.arange(played.games), "seed": played.seeds}
        columns |= {"outcome": outcomes, "winners": winners}
        for name in "rounds", "wars", "cycle_start", "cycle_length":
            columns[name] = getattr(played, name).astype(np.int64)
        for name in () if played.finished.all() else ("rounds", "wars"):
            columns[name] = np.ma.masked_array(columns[name], ~played.finished)
        for name, seats in ("cards", played.cards), ("score", played.scores):
            columns |= {f"{name}_{n}": one.astype(np.int64) for n, one in enumerate(seats.T, 1)}
        if self.piles and played.deals:
            for place, name in enumerate(Layout.of([setting], with_deals=True).piles):
                columns[name] = np.array(played.deals.texts(place, setting.numbered), object)
        return columns


def _outcomes_and_winners(played: Played) -> tuple[Column, Column]:
    seats = range(played.cards.shape[1])
    winners = [
        " ".join(str(seat + 1) for seat in seats if bits >> seat & 1)
        for bits in range(1 << len(seats))
    ]
    return np.array(OUTCOMES, object)[played.outcome], np.array(winners, object)[played.winners]

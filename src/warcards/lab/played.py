"""A run of games as columns, whichever engine played them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, get_args

import numpy as np

from ..engine.result import Cycle, Outcome, Result
from ..files.deals.arrays import Column, Deals
from .setting import Example

if TYPE_CHECKING:
    from .kernel import Games

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
WIN, DRAW, ENDLESS, STOPPED = range(4)


class Played(NamedTuple):
    seeds: Column
    outcome: Column
    winners: Column  # bit 0 is seat 1
    rounds: Column
    wars: Column
    cycle_start: Column
    cycle_length: Column
    cards: Column  # a column for each seat
    scores: Column  # likewise; no columns in a game without scores
    deals: Deals | None = None  # where they are asked for, or the seeds do not give them

    @classmethod
    def of_kernel(cls, games: "Games") -> "Played":
        *columns, _, _ = cls._fields
        return cls._make([*(getattr(games, name) for name in columns), games.cards[:, :0], None])

    @classmethod
    def of_results(cls, results: Sequence[Result]) -> "Played":
        rows = [
            (
                OUTCOMES.index(result.outcome),
                sum(1 << seat - 1 for seat in result.winners),
                result.rounds,
                result.wars,
                *(result.cycle or (0, 0)),
                result.cards,
                result.scores or [],
            )
            for result in results
        ]
        seeds = np.array([result.seed for result in results], np.uint64)
        columns = (np.array(column, np.int64) for column in zip(*rows, strict=True))
        return cls._make([seeds, *columns, None])

    @property
    def games(self) -> int:
        return len(self.seeds)

    @property
    def finished(self) -> Column:
        return self.outcome <= DRAW

    @classmethod
    def joined(cls, parts: Sequence["Played"]) -> "Played":
        *columns, deals = zip(*parts, strict=True)
        return cls._make([*map(np.concatenate, columns), deals[0] and Deals.joined(deals)])

    def only(self, games: slice | Column) -> "Played":
        return Played._make(None if column is None else column[games] for column in self)

    def example(self, game: int) -> Example:
        cycle = Cycle(int(self.cycle_start[game]), int(self.cycle_length[game]))
        seed = int(self.seeds[game])
        return Example(int(self.rounds[game]), seed, None, cycle if cycle.length else None)

"""What the kernel gives back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from warcards.lab.kernel.table import DRAW, ENDLESS, OUTCOMES, STOPPED

Piles = tuple[tuple[int, ...], ...]


@dataclass(frozen=True, eq=False)
class Games:
    """One entry for each game. An endless game's counts are those when its cycle first closes."""

    seeds: NDArray[np.uint64]
    outcome: NDArray[np.uint8]
    winners: NDArray[np.uint8]  # bit 0 is seat 1
    rounds: NDArray[np.int32]
    wars: NDArray[np.int32]
    cycle_start: NDArray[np.int32]
    cycle_length: NDArray[np.int32]
    cards: NDArray[np.int16]  # a column for each seat

    @classmethod
    def of(cls, seeds: NDArray[np.uint64], results: Any, players: int) -> Games:
        columns = {name: results[name] for name in results.dtype.names}
        columns["cards"] = columns["cards"][:, :players]
        return cls(seeds[: len(results)], **columns)

    def __len__(self) -> int:
        return len(self.seeds)


@dataclass(frozen=True, eq=False)
class Tally:
    """The totals of a range of deals. Rounds and wars are those of the games won or drawn."""

    wins: tuple[int, ...]
    deals: int = 0
    draws: int = 0
    endless: int = 0
    stopped: int = 0
    total_wars: int = 0
    lengths: NDArray[np.int64] = field(default_factory=lambda: np.zeros(1, np.int64))
    longest_deal: Piles | None = None
    endless_deal: Piles | None = None

    @classmethod
    def of(cls, games: Games, piles_of: Callable[[int], Piles]) -> Tally:
        outcomes = np.bincount(games.outcome, minlength=len(OUTCOMES)).tolist()
        by_winners = np.bincount(games.winners)
        seats = np.arange(games.cards.shape[1])[:, None]
        finished = games.outcome <= DRAW
        rounds = games.rounds * finished
        lengths = np.bincount(rounds)
        lengths[0] = 0
        return cls(
            wins=tuple(((np.arange(len(by_winners)) >> seats & 1) @ by_winners).tolist()),
            deals=len(games),
            draws=outcomes[DRAW],
            endless=outcomes[ENDLESS],
            stopped=outcomes[STOPPED],
            total_wars=int((games.wars * finished).sum(dtype=np.int64)),
            lengths=lengths,
            longest_deal=piles_of(int(rounds.argmax())) if len(lengths) > 1 else None,
            endless_deal=piles_of(int(np.argmax(games.outcome == ENDLESS)))
            if outcomes[ENDLESS]
            else None,
        )

    @property
    def longest(self) -> int:
        return len(self.lengths) - 1

    @property
    def total_rounds(self) -> int:
        return int(self.lengths @ np.arange(len(self.lengths)))

    def __add__(self, later: Tally) -> Tally:
        longer, shorter = (later, self) if later.longest > self.longest else (self, later)
        lengths = longer.lengths.copy()
        lengths[: len(shorter.lengths)] += shorter.lengths
        return Tally(
            wins=tuple(a + b for a, b in zip(self.wins, later.wins, strict=True)),
            deals=self.deals + later.deals,
            draws=self.draws + later.draws,
            endless=self.endless + later.endless,
            stopped=self.stopped + later.stopped,
            total_wars=self.total_wars + later.total_wars,
            lengths=lengths,
            longest_deal=longer.longest_deal,
            endless_deal=self.endless_deal or later.endless_deal,
        )

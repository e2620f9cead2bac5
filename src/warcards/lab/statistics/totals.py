"""What is kept of any number of games. All is in whole numbers, so chunks add up exactly."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ...files.deals.arrays import Column
from ..played import DRAW, ENDLESS, STOPPED, Played
from ..setting import Example


@dataclass
class Totals:
    """Lengths, wars and scores are of the games won or drawn. An example is the first such game."""

    games: int = 0
    wins: Counter[int] = field(default_factory=Counter)  # by seat
    draws: int = 0
    endless: int = 0
    stopped: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    wars: Counter[int] = field(default_factory=Counter)
    score_sums: Counter[int] = field(default_factory=Counter)  # by seat
    score_squares: Counter[int] = field(default_factory=Counter)
    longest: Example | None = None
    shortest: Example | None = None
    first_endless: Example | None = None
    first_stopped: Example | None = None

    @classmethod
    def of(cls, played: Played, example: Callable[[int], Example] | None = None) -> "Totals":
        example = example or played.example
        # The kernel's columns are strided, and NumPy is much quicker on a packed copy.
        outcome, winners = played.outcome.copy(), played.winners.copy()
        seats = range(played.cards.shape[1])
        wins = Counter({seat + 1: int(np.count_nonzero(winners & 1 << seat)) for seat in seats})
        others = [int(np.count_nonzero(outcome == code)) for code in (DRAW, ENDLESS, STOPPED)]
        totals = cls(played.games, wins, others[0], others[1], others[2])
        if totals.endless:
            totals.first_endless = example(int(np.argmax(outcome == ENDLESS)))
        if totals.stopped:
            totals.first_stopped = example(int(np.argmax(outcome == STOPPED)))
        if totals.finished:
            # Picking games out is a good part of the cost, and seldom needed.
            everyone = totals.finished == played.games
            finished = range(played.games) if everyone else np.flatnonzero(played.finished)
            which = slice(None) if everyone else finished
            rounds = played.rounds[which].astype(np.intp)
            totals.lengths, totals.wars = counts_of(rounds), counts_of(played.wars[which])
            totals.longest = example(int(finished[rounds.argmax()]))
            totals.shortest = example(int(finished[rounds.argmin()]))
            for seat, scores in enumerate(played.scores[which].T.tolist(), 1):
                totals.score_sums[seat] = sum(scores)
                totals.score_squares[seat] = sum(score * score for score in scores)
        return totals

    @property
    def finished(self) -> int:
        return self.games - self.endless - self.stopped

    def add(self, later: "Totals") -> None:
        self.games += later.games
        self.draws += later.draws
        self.endless += later.endless
        self.stopped += later.stopped
        self.wins.update(later.wins)
        self.lengths.update(later.lengths)
        self.wars.update(later.wars)
        self.score_sums.update(later.score_sums)
        self.score_squares.update(later.score_squares)
        self.longest = max(filter(None, [self.longest, later.longest]), key=_rounds, default=None)
        shortest = filter(None, [self.shortest, later.shortest])
        self.shortest = min(shortest, key=_rounds, default=None)
        self.first_endless = self.first_endless or later.first_endless
        self.first_stopped = self.first_stopped or later.first_stopped


def _rounds(example: Example) -> int:
    return example.rounds


def counts_of(column: Column) -> Counter[int]:
    return counts_in(np.bincount(column))


def counts_in(bins: Column) -> Counter[int]:
    seen = np.flatnonzero(bins)
    return Counter(dict(zip(seen.tolist(), bins[seen].tolist(), strict=True)))

"""What is kept of any number of games. All is in whole numbers, so chunks add up exactly."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from .played import DRAW, ENDLESS, OUTCOMES, STOPPED, Column, Played
from .setting import Example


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

    @classmethod
    def of(cls, played: Played, example: Callable[[int], Example] | None = None) -> "Totals":
        example = example or played.example
        outcomes = np.bincount(played.outcome, minlength=len(OUTCOMES)).tolist()
        totals = cls(played.games, Counter(), outcomes[DRAW], outcomes[ENDLESS], outcomes[STOPPED])
        for winners, times in counts_of(played.winners).items():
            seats = [seat for seat in range(winners.bit_length()) if winners >> seat & 1]
            totals.wins.update({seat + 1: times for seat in seats})
        if totals.endless:
            totals.first_endless = example(int(np.argmax(played.outcome == ENDLESS)))
        finished = np.flatnonzero(played.finished)
        if len(finished):
            # Picking games out is a good part of the cost, and seldom needed.
            which = finished if len(finished) < played.games else slice(None)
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


def _rounds(example: Example) -> int:
    return example.rounds


def counts_of(column: Column) -> Counter[int]:
    return counts_in(np.bincount(column))


def counts_in(bins: Column) -> Counter[int]:
    seen = np.flatnonzero(bins)
    return Counter(dict(zip(seen.tolist(), bins[seen].tolist(), strict=True)))

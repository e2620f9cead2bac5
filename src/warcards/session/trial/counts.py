"""What is kept of a trial's games."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ...engine.game import Rules

SEED = 1  # of the batch that every trial plays, so that a trial can be repeated
FEWEST_GAMES = 3  # to act on: if none of three ends, games hardly end
_FEWEST_ROUNDS, _MOST_ROUNDS = 500, 10_000

Winners = tuple[int, ...]  # none in a draw


def most_rounds(rules: Rules) -> int:
    """Where a trial gives a game up.

    A cycle can be too long to prove, and some rules hardly end without having one. But a game of n
    cards lasts some n²/6 rounds, so one that still goes on after 1.5 n² is as good as endless.
    """
    cards = sum(len(zone) for zone in rules.deal(0).table.zones.values())
    return min(max(_FEWEST_ROUNDS, 3 * cards**2 // 2), _MOST_ROUNDS)


@dataclass
class Outcomes:
    """How games ended, which the kernel can tell too.

    A *replay* gives each seat the cards that it had in a finished game, in another order.
    """

    lengths: Counter[int] = field(default_factory=Counter)  # of all games, given up or not
    winners: Counter[Winners] = field(default_factory=Counter)  # of the finished ones
    wars: int = 0
    replays: int = 0
    same_winners: int = 0  # among the replays

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def unfinished(self) -> int:
        return self.games - self.winners.total()

    def add(self, more: "Outcomes") -> None:
        self.lengths.update(more.lengths)
        self.winners.update(more.winners)
        self.wars += more.wars
        self.replays += more.replays
        self.same_winners += more.same_winners


class Course(NamedTuple):
    """How one game went, which only the reference engine can tell."""

    rounds: int  # that were watched for special rules
    finished: bool
    lead_changes: int
    uses: Counter[str]  # for each special rule, the rounds in which it made a difference
    out_by_winning: bool  # someone took a pot, and was out after that very round
    winner_was_dealt: frozenset[str] | None  # the deck's unique cards only; None if no one won


@dataclass
class Trial:
    """The games played so far. The kernel's stand in for the reference's, once they are more."""

    outcomes: Outcomes = field(default_factory=Outcomes)
    courses: list[Course] = field(default_factory=list)
    compiled: Outcomes = field(default_factory=Outcomes)
    broken_off_after: int = 0  # the rounds of a game for which there was no time

    @property
    def best_outcomes(self) -> Outcomes:
        return max(self.outcomes, self.compiled, key=lambda outcomes: outcomes.games)

    def add(self, more: "Trial") -> None:
        self.outcomes.add(more.outcomes)
        self.courses += more.courses
        self.compiled.add(more.compiled)
        self.broken_off_after = max(self.broken_off_after, more.broken_off_after)

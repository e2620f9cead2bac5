"""Which of the ranks shown are best. Every rule that depends on nothing else is here.

The kernel has none of these rules: it asks for the answer to each set of ranks, and keeps a table.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from ...engine.cards import JOKER, strengths
from .special_options import beats_named, ranks_named

Ranks = frozenset[int]


class Step(NamedTuple):
    """What one rule makes of the ranks shown."""

    rule: str  # its option's name
    cause: Ranks  # those that bring the rule into play
    best: Ranks  # none, if all must go to war


@dataclass(frozen=True, eq=False)
class Comparison:
    """The ladder of ranks, and the exceptions to it.

    >>> threes = comparison("ace-high", range(2, 15), beats="3:JQK", war_cards="2")
    >>> [sorted(threes.best(frozenset(shown))) for shown in ([3, 13], [3, 13, 14], [2, 14])]
    [[3], [14], []]
    """

    strength: Mapping[int, int]
    war_cards: Ranks
    reverse_cards: Ranks
    beats: frozenset[tuple[int, int]]  # the winner, then the loser
    upset: tuple[int, int] | None
    tie_within: int
    joker_starts_war: bool

    @property
    def is_plain(self) -> bool:
        """Whether the strongest rank is always the only best."""
        exceptions = self.war_cards, self.reverse_cards, self.beats, self.upset, self.tie_within
        return not (self.joker_starts_war or any(exceptions))

    def best(self, shown: Ranks) -> Ranks:
        *_, last = self.steps(shown)
        return last.best

    def steps(self, shown: Ranks) -> Iterator[Step]:
        """The rules that apply, in their order. The last has the last word."""
        ladder = sorted(shown, key=self.strength.__getitem__)
        yield Step("ranking", shown, frozenset(ladder[-1:]))
        if self.joker_starts_war and JOKER in shown:
            yield Step("joker", frozenset([JOKER]), frozenset())
            return
        if war_cards := shown & self.war_cards:
            yield Step("war_cards", war_cards, frozenset())
            return
        if reverse_cards := shown & self.reverse_cards:
            ladder.reverse()
            yield Step("reverse_cards", reverse_cards, frozenset(ladder[-1:]))
        leading = ladder[-1]
        for rank in reversed(ladder):
            if (rank, leading) in self.beats or (rank, leading) == self.upset:
                best = frozenset([rank])
                yield Step("beats" if (rank, leading) in self.beats else "upset", best, best)
                return
        if self.tie_within:
            rung = self.strength[leading]
            close = frozenset(r for r in shown if abs(self.strength[r] - rung) <= self.tie_within)
            yield Step("tie_within", close, close)


@lru_cache(maxsize=256)
def comparison(
    ranking: str,
    ranks: Sequence[int],
    joker: str = "high",
    upset: bool = False,
    beats: str | None = None,
    war_cards: str | None = None,
    reverse_cards: str | None = None,
    tie_within: int = 0,
) -> Comparison:
    """The comparison that these options give, in a deck with these ranks."""
    strength = strengths(ranking, ranks, joker)
    ladder = sorted(ranks, key=strength.__getitem__)
    pairs = [(winner, loser) for winner, losers in beats_named(beats).items() for loser in losers]
    return Comparison(
        strength,
        ranks_named(war_cards),
        ranks_named(reverse_cards),
        frozenset(pairs),
        (ladder[0], ladder[-1]) if upset and len(ladder) > 1 else None,
        tie_within,
        joker == "war",
    )

"""Which fact a child should meet next in an adaptive lesson."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from .lesson import Lesson
from .mastery import Fluency, Mastery, Tries
from .topics import Numbers

MOST_WEAK = 0.75  # of the questions; the rest are ones that the child is likely to get right
_SPACING = 3  # questions before a fact may come again


class Choice(NamedTuple):
    """A fact to ask, and why it was chosen."""

    fact: Numbers
    weak: bool = False  # the child is likely to miss it
    taught: bool = False  # it is new to the child, so it comes with its picture and its answer


class Needs:
    """What one child needs of one lesson today, after the questions `before`."""

    def __init__(
        self, lesson: Lesson, mastery: Mastery, today: date, before: Sequence[Choice]
    ) -> None:
        self._lesson, self._rule, self._today, self._before = lesson, mastery.rule, today, before
        self._tables = lesson.topic.tables
        self._met = {fact: tries for fact in lesson.facts() if (tries := mastery.at(fact)).asked}
        self._met_of_table = Counter(n for fact in self._met for n in self._tables(fact))
        self._weak = self._weak_or_suspect()

    def choose(self, facts: list[Numbers], chance: Random) -> Choice:
        latest = [choice.fact for choice in self._before[-_SPACING:]]
        weak = self._weak_is_due()
        if len(latest) == _SPACING:
            in_all = set.intersection(*map(self._tables, latest)) - set(self._lesson.tables)
            facts = preferring(facts, lambda fact: not self._tables(fact) & in_all)
        facts = preferring(facts, lambda fact: fact not in latest)
        facts = preferring(facts, lambda fact: (fact in self._weak) == weak)
        [fact] = chance.choices(facts, [self._weight(fact) for fact in facts])
        return Choice(fact, fact in self._weak)

    def _weak_or_suspect(self) -> set[Numbers]:
        """Where most of a table was missed, its other facts need not be missed first."""
        weak = {fact for fact, tries in self._met.items() if tries.weak}
        of_table = Counter(n for fact in weak for n in self._tables(fact))
        hard = {n for n, count in of_table.items() if 2 * count > self._met_of_table[n]}
        hard -= set(self._lesson.tables)
        unmet = self._lesson.facts().keys() - self._met.keys()
        return weak | {fact for fact in unmet if self._tables(fact) & hard}

    def _weak_is_due(self) -> bool:
        """Weak facts get a quarter of the questions, plus 1.5 times their share in a shuffle.
        A lesson never begins with one, and never has four running."""
        odds = self._lesson.facts()
        by_chance = sum(odds[fact] for fact in self._weak) / odds.total()
        share = min(0.25 + 1.5 * by_chance, MOST_WEAK)
        weak = [choice.weak for choice in self._before]
        return sum(weak) + 1 <= share * (len(weak) + 1) and not all(weak[-3:])

    def _weight(self, fact: Numbers) -> float:
        tries = self._met.get(fact)
        if tries is None:
            # Untried tables first, since that is the quickest way to find a weak one.
            untried = sum(n not in self._met_of_table for n in self._tables(fact))
            return 6 * 8.0**untried
        return urgency(tries, self._rule, self._today)


def urgency(tries: Tries, rule: Fluency, today: date) -> int:
    """How much a fact needs to come back, from 1 to 12."""
    if tries.weak:
        return 12
    return (1 if tries.state(rule) == "fluent" else 3) * (4 if tries.overdue(today) else 1)


def preferring(facts: list[Numbers], wanted: Callable[[Numbers], bool]) -> list[Numbers]:
    """Those that are wanted, or all of them if none is."""
    return list(filter(wanted, facts)) or facts

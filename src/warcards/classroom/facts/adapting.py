"""Which fact a child should meet next."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from .lesson import Lesson
from .mastery import Mastery, Record
from .topics import Numbers, key_of

MOST_REVIEW = 0.75  # of the questions; the rest are ones that the child is likely to get right
_SPACING = 3  # questions before a fact may come again


class Asked(NamedTuple):
    fact: Numbers
    review: bool  # it was dealt because it is weak


class Needs:
    """What one child needs of one lesson today, after the questions `before`."""

    def __init__(
        self, lesson: Lesson, mastery: Mastery, today: date, before: Sequence[Asked]
    ) -> None:
        self._lesson, self._rule, self._today, self._before = lesson, mastery.rule, today, before
        self._tables = lesson.topic.tables
        self._met: dict[Numbers, Record] = {
            fact: record for fact in lesson.facts() if (record := mastery.facts.get(key_of(fact)))
        }
        self._met_of_table = Counter(n for fact in self._met for n in self._tables(fact))
        self._review = self._weak_or_suspect()

    def choose(self, facts: list[Numbers], chance: Random) -> Asked:
        latest = [asked.fact for asked in self._before[-_SPACING:]]
        review = self._review_is_due()
        if len(latest) == _SPACING:
            in_all = set.intersection(*map(self._tables, latest)) - set(self._lesson.tables)
            facts = preferring(facts, lambda fact: not self._tables(fact) & in_all)
        facts = preferring(facts, lambda fact: fact not in latest)
        facts = preferring(facts, lambda fact: (fact in self._review) == review)
        [fact] = chance.choices(facts, [self._weight(fact) for fact in facts])
        return Asked(fact, fact in self._review)

    def _weak_or_suspect(self) -> set[Numbers]:
        """Where most of a table was missed, its other facts need not be missed first."""
        weak = {fact for fact, record in self._met.items() if record.weak}
        of_table = Counter(n for fact in weak for n in self._tables(fact))
        hard = {n for n, count in of_table.items() if 2 * count > self._met_of_table[n]}
        hard -= set(self._lesson.tables)
        unmet = self._lesson.facts().keys() - self._met.keys()
        return weak | {fact for fact in unmet if self._tables(fact) & hard}

    def _review_is_due(self) -> bool:
        """Weak facts get a quarter of the questions, and half as many again as a shuffle gives
        them. A lesson never begins with one, and never has four running."""
        odds = self._lesson.facts()
        by_chance = sum(odds[fact] for fact in self._review) / odds.total()
        share = min(0.25 + 1.5 * by_chance, MOST_REVIEW)
        reviews = [asked.review for asked in self._before]
        return sum(reviews) + 1 <= share * (len(reviews) + 1) and not all(reviews[-3:])

    def _weight(self, fact: Numbers) -> float:
        record = self._met.get(fact)
        if record is None:
            # Untried tables first, since that is the quickest way to find a weak one.
            untried = sum(n not in self._met_of_table for n in self._tables(fact))
            return 6 * 8.0**untried
        if record.weak:
            return 12
        weight = 1 if record.state(self._rule) == "fluent" else 3
        return weight * (4 if record.overdue(self._today) else 1)


def preferring(facts: list[Numbers], wanted: Callable[[Numbers], bool]) -> list[Numbers]:
    """Those that are wanted, or all of them if none is."""
    return list(filter(wanted, facts)) or facts

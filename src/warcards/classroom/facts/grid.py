"""Mastery as people read it: a grid of facts, progress by week, and who needs help with what."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict
from itertools import product
from typing import Any

from .mastery import Mastery, Week
from .topics import SIGNS, Numbers, Topic, fact_of, key_of

Json = dict[str, Any]
_MOST_HELP = 8  # facts that are named for one child


class Grid:
    """The facts of a topic up to 10, or as far as any of these children has come, and those of a
    path that they are on."""

    def __init__(
        self, topic: Topic, children: Sequence[Mastery], of_path: Collection[Numbers] = ()
    ) -> None:
        met = {fact_of(key) for child in children for key in child.facts} - set(of_path)
        largest = max([10, *(abs(n) for fact in met for n in fact)])
        self.topic = topic
        self.facts = sorted({*topic.facts(topic.numbers_up_to(largest)), *of_path})
        self._numbers = sorted({n for fact in self.facts for n in fact})
        self.keys = [key_of(fact) for fact in self.facts]
        self._index = {fact: index for index, fact in enumerate(self.facts)}

    def described(self) -> Json:
        """A cell is an index into `facts`. Three cards take a block for each smallest card."""
        topic = self.topic
        blocks = (
            [self._block((), self._numbers)]
            if topic.cards == 2
            else [self._block((n,), self._numbers[at:]) for at, n in enumerate(self._numbers)]
        )
        facts = [
            {"text": topic.written(fact), "result": topic.result(fact), "label": self._label(fact)}
            for fact in self.facts
        ]
        sign = SIGNS[topic.operation]
        return {"operation": topic.operation, "sign": sign, "facts": facts, "blocks": blocks}

    def child(self, mastery: Mastery) -> Json:
        """Its state in each fact, and what it needs help with."""
        all_tries = [mastery.facts.get(key) for key in self.keys]
        states = [tries.state(mastery.rule) if tries else "new" for tries in all_tries]
        missed = {
            index: tries.missed
            for index, tries in enumerate(all_tries)
            if tries and states[index] == "learning"
        }
        met = self._by_table([index for index, tries in enumerate(all_tries) if tries])
        tables = [n for n, weak in self._by_table([*missed]).items() if weak > max(met[n] / 2, 2)]
        worst = sorted(missed, key=missed.__getitem__, reverse=True)[:_MOST_HELP]
        return {"states": states, "help": {"tables": sorted(tables), "facts": worst}}

    def _by_table(self, indexes: list[int]) -> Counter[int]:
        return Counter(n for index in indexes for n in self.topic.tables(self.facts[index]))

    def _block(self, first: Numbers, numbers: list[int]) -> Json:
        both_ways = not first and self.topic.operation not in ("difference", "fraction")
        cells: dict[int, list[int | None]] = {row: [] for row in numbers}
        for row, column in product(numbers, repeat=2):
            hand = (*first, row, column)
            fact = self.topic.fact(hand)
            cells[row].append(self._index.get(fact) if both_ways or fact == hand else None)
        return {
            "first": first[0] if first else None,
            "numbers": numbers,
            "cells": [*cells.values()],
        }

    def _label(self, fact: Numbers) -> str:
        """What a printed table has in that cell."""
        if self.topic.operation == "fraction":
            return self.topic.written(fact)
        if self.topic.operation == "quotient":
            return str(self.topic.operands(fact)[0])
        return str(self.topic.result(fact)).replace("-", "−")


def weeks_of(children: Sequence[Mastery]) -> list[Json]:
    """Added up. A child who was away for a week keeps its fluent facts in that week."""
    fluent, weeks = [0] * len(children), []
    for monday in sorted({monday for child in children for monday in child.weeks}):
        total, present = Week(), 0
        for index, child in enumerate(children):
            if week := child.weeks.get(monday):
                present += 1
                total.asked += week.asked
                total.right += week.right
                total.quick += week.quick
                fluent[index] = week.fluent
        total.fluent = sum(fluent)
        weeks.append({"monday": monday.isoformat(), "children": present, **asdict(total)})
    return weeks

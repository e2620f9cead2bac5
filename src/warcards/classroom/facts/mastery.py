"""How well one child knows the facts of one topic. It is summed up from the child's tries, so
its size depends on the number of facts and weeks, and not on the number of answers."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ...engine.errors import WarError
from .topics import Numbers, key_of

State = Literal["new", "learning", "right", "fluent"]
MOST_TRIES = 10
LONGEST_REST = 32  # days
WRONG = -1


class Fluency(BaseModel):
    """A fact is fluent if it was right within `seconds` in `right` of the last `tries` tries."""

    model_config = ConfigDict(strict=True, frozen=True)

    seconds: Annotated[float, Field(ge=1, le=120)] = 6
    right: Annotated[int, Field(ge=1, le=MOST_TRIES)] = 2
    tries: Annotated[int, Field(ge=1, le=MOST_TRIES)] = 3

    def checked(self) -> "Fluency":
        if self.right > self.tries:
            raise WarError("A rule cannot ask for more right answers than tries.")
        return self

    def is_quick(self, ms: int | None) -> bool:
        """Whether one of `Tries.recent` was right and in time."""
        return ms is not None and 0 <= ms <= self.seconds * 1000


def rule_in(stored: str | None) -> Fluency:
    """The usual rule, unless a sound one is stored."""
    with suppress(ValidationError):
        return Fluency.model_validate_json(stored or "{}")
    return Fluency()


@dataclass
class Tries:
    """At one fact. A try is the first answer to a question; those after a hint do not count."""

    asked: int = 0
    missed: int = 0
    # The latest tries: milliseconds if right, WRONG, or None if right but not timed.
    recent: list[int | None] = field(default_factory=list)
    day: date = date.min  # of the latest try
    good_days: int = 0  # on which it was right, since the last miss

    def state(self, rule: Fluency) -> State:
        if not self.recent:
            return "new"
        if sum(map(rule.is_quick, self.recent[-rule.tries :])) >= rule.right:
            return "fluent"
        return "learning" if self.recent[-1] == WRONG else "right"

    @property
    def weak(self) -> bool:
        """It stays so until it has been right twice running."""
        return WRONG in self.recent[-2:]

    def overdue(self, today: date) -> bool:
        """Each further day on which a fact is right doubles the days that it may rest."""
        rest: int = min(2 ** max(self.good_days - 1, 0), LONGEST_REST)
        return (today - self.day).days >= rest


@dataclass
class Week:
    asked: int = 0
    right: int = 0
    quick: int = 0  # right within the rule's seconds
    fluent: int = 0  # facts, after the week's last try


class Mastery(BaseModel):
    """It is stored as it stands, so a new field needs a default."""

    rule: Fluency = Fluency()
    facts: dict[str, Tries] = {}
    weeks: dict[date, Week] = {}  # by their Mondays
    fluent: int = 0

    def at(self, fact: Numbers) -> Tries:
        """The tries at a fact, which may be none."""
        return self.facts.get(key_of(fact)) or Tries()

    def add(self, fact: str, right: bool, ms: int | None, day: date) -> None:
        """One more try. They must come in the order in which they were made."""
        tries = self.facts.setdefault(fact, Tries())
        was_fluent = tries.state(self.rule) == "fluent"
        tries.asked += 1
        tries.missed += not right
        tries.recent = [*tries.recent[1 - MOST_TRIES :], ms if right else WRONG]
        tries.good_days = max(tries.good_days + (day > tries.day), 1) if right else 0
        tries.day = day
        self.fluent += (tries.state(self.rule) == "fluent") - was_fluent

        week = self.weeks.setdefault(day - timedelta(day.weekday()), Week())
        week.asked += 1
        week.right += right
        week.quick += self.rule.is_quick(tries.recent[-1])
        week.fluent = self.fluent

"""A child's place on a path: how it is found, how it moves on, and what is asked there."""

from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

from pydantic import BaseModel

from .adapting import Choice, preferring, urgency
from .mastery import WRONG, Mastery
from .steps import PATHS, facts_before
from .topics import Numbers, key_of

_DECIDING = 2  # in the first game, so many quick answers pass a step, and so many others stop there
_AT_A_TIME = 5  # facts of a step that are being learnt together
_REVIEW = 0.25  # the share of the questions that go to facts which the child has passed
_SPACING = 2  # questions before a fact may come again
_STUCK_AFTER = 3  # days of practice that bring no more fluent facts


class Place(BaseModel):
    """Where one child is on the path of one game. It is stored, so a new field needs a default."""

    step: int = 0  # how many are behind it
    placing: bool = True  # the first game is still looking for its step
    quick: int = 0  # answers of the first game at this step
    not_quick: int = 0
    # The step's facts that were fluent when last tried. It starts empty, so that a child who is
    # moved back does the step again.
    fluent: list[str] = []
    most_fluent: int = 0
    days_without_gain: int = 0
    day: date = date.min  # of the latest try
    moved: float = 0  # when an adult last put the child here

    @property
    def stuck(self) -> bool:
        return self.days_without_gain >= _STUCK_AFTER

    def is_through(self, game: str) -> bool:
        return self.step >= len(PATHS[game])

    def to_learn(self, game: str) -> list[Numbers]:
        """The facts that stand between the child and its next step."""
        facts = () if self.is_through(game) else PATHS[game][self.step].facts
        return [fact for fact in facts if key_of(fact) not in self.fluent]

    def add(self, game: str, fact: Numbers, mastery: Mastery, today: date) -> None:
        """Take in a try, which `mastery` has already."""
        is_new_day, self.day = today > self.day, today
        if self.is_through(game):
            return
        self.days_without_gain += is_new_day
        if fact not in PATHS[game][self.step].facts:
            return
        tries, key = mastery.at(fact), key_of(fact)
        self.fluent = [other for other in self.fluent if other != key]
        # The rule forgives one miss in three, but nobody should move on straight after a miss.
        if tries.state(mastery.rule) == "fluent" and mastery.rule.is_quick(tries.recent[-1]):
            self.fluent.append(key)
        if len(self.fluent) > self.most_fluent:
            self.most_fluent, self.days_without_gain = len(self.fluent), 0
        if self.placing:
            quick = mastery.rule.is_quick(tries.recent[-1])
            self.quick, self.not_quick = self.quick + quick, self.not_quick + (not quick)
            self.placing = self.not_quick < _DECIDING
        if not self.to_learn(game) or (self.placing and self.quick >= _DECIDING):
            self._move_on(game)

    def _move_on(self, game: str) -> None:
        """The first game stops short of the last step, in which every fact must be shown fluent."""
        self.step, self.fluent = self.step + 1, []
        self.quick = self.not_quick = self.most_fluent = self.days_without_gain = 0
        self.placing = self.placing and self.step < len(PATHS[game]) - 1


def game_for_today(places: Mapping[str, Place]) -> str:
    """The first of these paths that is unfinished, unless an adult has moved the child to another.
    Once all are finished, they take turns."""
    if unfinished := [game for game, place in places.items() if not place.is_through(game)]:
        return max(unfinished, key=lambda game: places[game].moved)
    return min(places, key=lambda game: places[game].day)


def next_fact(
    game: str,
    place: Place,
    mastery: Mastery,
    today: date,
    before: Sequence[Choice],
    chance: Random,
) -> Choice:
    """What to ask a child at this place, after the questions `before` of the same practice."""
    asked, to_learn = [choice.fact for choice in before], place.to_learn(game)
    if place.placing:
        harder = to_learn[-max(len(to_learn) // 2, 2 * _DECIDING - 1) :]
        return Choice(chance.choice(preferring(harder, lambda fact: fact not in asked)))

    def is_new(fact: Numbers) -> bool:
        return not mastery.at(fact).asked and fact not in asked

    def rested(facts: list[Numbers]) -> list[Numbers]:
        return [fact for fact in facts if fact not in asked[-_SPACING:]]

    def need_of_review(fact: Numbers) -> int:
        """The facts with 0 follow from one rule, so they need little until one is missed."""
        tries = mastery.at(fact)
        by_rule = 0 in fact and not tries.weak
        need = urgency(tries, mastery.rule, today)
        return need * (1 if by_rule else 10) * (1 if fact in asked else 10)

    teaches = place.step < len(PATHS[game]) - 1
    learning = rested(sorted(to_learn, key=is_new)[:_AT_A_TIME] if teaches else to_learn)
    passed = rested([fact for fact in facts_before(game, place.step + 1) if fact not in to_learn])
    if passed and (not learning or chance.random() < _REVIEW):
        return Choice(chance.choices(passed, [*map(need_of_review, passed)])[0])
    fact = chance.choice(learning)
    # A fact is taught when it is new and after each miss, and then asked without help.
    just_taught = {choice.fact: choice.taught for choice in before}.get(fact)
    is_unknown = mastery.at(fact).recent[-1:] in ([], [WRONG])
    return Choice(fact, taught=teaches and is_unknown and not just_taught)

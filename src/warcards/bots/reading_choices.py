"""Learning how a rival chooses, by weighing each habit against what the seat has seen it do."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from math import fsum
from random import Random
from typing import NamedTuple

from ..engine.events import Event
from ..engine.knowledge.view import Recalled, View
from ..engine.questions import Answer, Order, Question
from ..engine.sample import WhatIf
from .advice import advice_for
from .candidates import MOST, distinct, gist, ranked
from .habits import CHOOSING, Situation, situation

ADVICE, CARELESS, NO_HABIT = "advice", "any answer at all", "no habit"
Belief = dict[str, float]  # the chance that a seat answers by each habit, or by none (`NO_HABIT`)
# Before any evidence: the weight of each guess that a rival keeps to a habit so much of the time.
_PRIOR = {
    (ADVICE, 0.98): 0.68,
    (ADVICE, 0.8): 0.14,
    (ADVICE, 0.5): 0.04,
    (CARELESS, 1.0): 0.05,
    **{(habit, 0.95): 0.07 / len(CHOOSING) for habit in CHOOSING},
    **{(habit, 0.6): 0.02 / len(CHOOSING) for habit in CHOOSING},
}
_FLOOR = 1e-4  # of the prior comes back after each clue, so that a change of habit is noticed


class Clue(NamedTuple):
    """One answer of a rival: how many times likelier each habit makes it than chance does."""

    seat: int
    situation: Situation
    support: Mapping[str, float]


class ChoiceReader:
    """What one seat expects of the others' choices.

    `skill` is how often a rival that follows no habit is taken to follow the game's advice.
    """

    def __init__(self, view: View, skill: float = 0) -> None:
        self._advice, self._skill = advice_for(view), skill
        self._clues: dict[tuple[int, Situation], list[Clue]] = defaultdict(list)
        for recollection in view.recollections():
            for clue in _clues(recollection):
                self._clues[clue.seat, clue.situation].append(clue)
        self._beliefs: dict[tuple[int, Situation], Belief] = {}

    def belief(self, question: Question, view: View) -> Belief:
        """About the seat of this view, when it is asked such a question."""
        key = view.seat, situation(question, view)
        if key not in self._beliefs:
            self._beliefs[key] = _belief(self._clues[key])
        return self._beliefs[key]

    def answer(self, question: Question, view: View, rng: Random) -> Answer:
        """One that the seat of this view might give."""
        habit, drawn = NO_HABIT, rng.random()
        for name, chance in self.belief(question, view).items():
            if (drawn := drawn - chance) < 0:
                habit = name
                break
        if habit == ADVICE or (habit == NO_HABIT and rng.random() < self._skill):
            return self._advice.answer(question, view, rng)
        if habit in (CARELESS, NO_HABIT):
            return question.random(rng)
        return rng.choice(CHOOSING[habit](question, ranked(question, view), view))

    def forecast(self, question: Question, view: View, rng: Random) -> list[tuple[float, Answer]]:
        """The answers of the seat's likely habits. Otherwise it is careless, or has no habit."""
        answers, forecast = ranked(question, view), []
        for habit, chance in self.belief(question, view).items():
            if habit not in (CARELESS, NO_HABIT) and chance > 0.02:
                picks = _picks(habit, question, answers, view, rng)
                if len(picks) < len(answers):  # any answer at all is no habit to build on
                    forecast += [(chance / len(picks), pick) for pick in picks]
        return forecast


def _belief(clues: Sequence[Clue]) -> Belief:
    weights = list(_PRIOR.values())
    for clue in clues:
        weights = [
            weight * (kept * clue.support.get(habit, 1) + 1 - kept)
            for weight, (habit, kept) in zip(weights, _PRIOR, strict=True)
        ]
        total = fsum(weights)
        weights = [w / total + _FLOOR * p for w, p in zip(weights, _PRIOR.values(), strict=True)]
    chances: Belief = defaultdict(float)
    for weight, (habit, kept) in zip(weights, _PRIOR, strict=True):
        chances[habit] += weight * kept
        chances[NO_HABIT] += weight * (1 - kept)
    return chances


def _picks(
    habit: str, question: Question, answers: Sequence[Answer], view: View, rng: Random
) -> Sequence[Answer]:
    if habit != ADVICE:
        return CHOOSING[habit](question, answers, view)
    advice = advice_for(view)
    picks = [advice.answer(question, view, rng) for _ in range(3)]
    # Advice that mixes is taken to be any answer.
    return picks[:1] if len(distinct(question, picks)) == 1 else answers


@lru_cache(maxsize=256)  # it depends on the recollection alone
def _clues(recollection: Recalled) -> list[Clue]:
    """Try each answer in a sample of that moment, and keep those that lead to what was seen."""
    rng = Random(recollection.step)
    sample = recollection.sample(rng)
    what_if = WhatIf(sample)
    given = {seat: question.first() for seat, question in what_if.questions.items()}
    clues = []
    for seat, question in what_if.questions.items():
        if isinstance(question, Order):
            continue
        view = sample.view(seat)
        answers = ranked(question, view)
        tried = distinct(question, answers)
        if not 1 < len(tried) <= 2 * MOST:
            continue
        fits = [_agreement(what_if, given | {seat: one}, recollection) for one in tried]
        given[seat] = tried[fits.index(max(fits))]
        fitting = {
            gist(question, one) for one, fit in zip(tried, fits, strict=True) if fit == max(fits)
        }
        if len(fitting) < len(tried):
            by_chance = _share_fitting(question, answers, fitting)
            support = {
                habit: _share_fitting(
                    question, _picks(habit, question, answers, view, rng), fitting
                )
                / by_chance
                for habit in (ADVICE, *CHOOSING)
            }
            clues.append(Clue(seat, situation(question, view), support))
    return clues


def _share_fitting(question: Question, answers: Sequence[Answer], fitting: set[Hashable]) -> float:
    return sum([gist(question, answer) in fitting for answer in answers]) / len(answers)


def _agreement(what_if: WhatIf, answers: Mapping[int, Answer], recollection: Recalled) -> int:
    """For how many events these answers look to the seat like the real ones, suits aside."""
    events: list[Event] = []
    what_if.play(answers, None, 1, events)
    for count, (event, real) in enumerate(zip(events, recollection.seen, strict=False)):
        if _plain(event.seen_by(recollection.seat)) != _plain(real):
            return count
    return min(len(events), len(recollection.seen))


def _plain(seen: object) -> object:
    """An event with ranks for its cards, and without places, which differ with the suits."""
    if isinstance(seen, dict):
        return [_plain(value) for key, value in seen.items() if key != "places"]
    if isinstance(seen, list):
        return [_plain(value) for value in seen]
    return getattr(seen, "rank", seen)

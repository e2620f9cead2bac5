"""A family of simple strategies for any game: one habit in some situations, `sensible` otherwise.

`expert` looks for the habits of `bots/habits.py`. It knows nothing of those that are defined here.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import ClassVar, NamedTuple

from ...bots.advice import advice_for, cards_of
from ...bots.base import Bot
from ...bots.candidates import gist, ranked
from ...bots.habits import ARRANGING, CHOOSING, Arranging, Choosing, Situation, order_for, situation
from ...bots.sensible import Sensible
from ...engine.game import Rules
from ...engine.knowledge.view import View
from ...engine.questions import Answer, OneOf, Order, Question
from ...engine.run import Run

_GAMES_WATCHED, _ROUNDS_WATCHED, _QUESTIONS_KEPT = 6, 150, 40


def _up(share: float, answers: Sequence[Answer]) -> Sequence[Answer]:
    return [answers[round(share * (len(answers) - 1))]]


def _in_turn(
    shares: Sequence[float], question: Question, answers: Sequence[Answer], view: View
) -> Sequence[Answer]:
    return _up(shares[view.rounds % len(shares)], answers)


def _by_standing(
    ahead: float, behind: float, question: Question, answers: Sequence[Answer], view: View
) -> Sequence[Answer]:
    standing = view.scores() or [view.held(seat) for seat in view.seats]
    return _up(ahead if standing[view.seat - 1] == max(standing) else behind, answers)


def _nearest(
    step: int, question: Question, answers: Sequence[Answer], view: View
) -> Sequence[Answer]:
    cards = cards_of(question) if isinstance(question, OneOf) else []
    gaps = {index: abs(view.strength(card) - step) for index, card in enumerate(cards) if card}
    return [min(gaps, key=gaps.__getitem__)] if gaps else _up(step / 13, answers)


def _stepping(
    step: int, question: Question, answers: Sequence[Answer], view: View
) -> Sequence[Answer]:
    return [answers[step * view.rounds % len(answers)]]


def _dealt(ways: int, falling: bool, strengths: Sequence[int]) -> Sequence[int]:
    order = sorted(strengths, reverse=falling)
    return [step for way in range(ways) for step in order[way::ways]]


def _spaced(every: int, strengths: Sequence[int]) -> Sequence[int]:
    rising = sorted(strengths)
    return [rising.pop(0 if (n + 1) % every else -1) for n in range(len(strengths))]


def _from_the_middle(outwards: bool, strengths: Sequence[int]) -> Sequence[int]:
    middle = sorted(strengths)[len(strengths) // 2]
    return sorted(strengths, key=lambda step: abs(step - middle), reverse=not outwards)


def _hill(strengths: Sequence[int]) -> Sequence[int]:
    rising = sorted(strengths)
    return rising[::2] + rising[1::2][::-1]


HELD_OUT_CHOOSING: Mapping[str, Choosing] = {
    "the weakest and the strongest in turn": partial(_in_turn, (0, 1)),
    "weak, middling and strong in turn": partial(_in_turn, (0, 0.5, 1)),
    "the strongest in every fourth round, else the weakest": partial(_in_turn, (0, 0, 0, 1)),
    "the weakest in every third round, else the strongest": partial(_in_turn, (1, 1, 0)),
    "the strongest when ahead, else the weakest": partial(_by_standing, 1, 0),
    "the weakest when ahead, else the strongest": partial(_by_standing, 0, 1),
    "the weakest or the strongest, at random": lambda question, answers, view: [
        answers[0],
        answers[-1],
    ],
    "the second weakest": lambda question, answers, view: answers[1:2] or answers,
    "the second strongest": lambda question, answers, view: answers[-2:-1] or answers,
    "one further up in each round": partial(_stepping, 1),
    "one further down in each round": partial(_stepping, -1),
    **{f"the nearest to strength {step}": partial(_nearest, step) for step in (4, 7, 10, 12)},
}
HELD_OUT_ARRANGING: Mapping[str, Arranging] = {
    **{f"{n} falling runs": partial(_dealt, n, True) for n in (2, 3, 5)},
    **{f"{n} rising runs": partial(_dealt, n, False) for n in (2, 3, 5)},
    **{f"a strong card in every {n} places": partial(_spaced, n) for n in (2, 3, 4, 5)},
    "from the middle ranks outwards": partial(_from_the_middle, True),
    "from the outer ranks inwards": partial(_from_the_middle, False),
    "up and then down": _hill,
}


class Part(NamedTuple):
    name: str
    choosing: Mapping[str, Choosing]
    arranging: Mapping[str, Arranging]


PARTS = (
    Part("modelled", CHOOSING, ARRANGING),
    Part("held out", HELD_OUT_CHOOSING, HELD_OUT_ARRANGING),
)
_CHOOSING, _ARRANGING = {**CHOOSING, **HELD_OUT_CHOOSING}, {**ARRANGING, **HELD_OUT_ARRANGING}
Strategy = Mapping[Situation, str]  # a habit's name for some situations


class Habitual(Sensible):
    strategy: ClassVar[Strategy] = {}

    def answer(self, question: Question, view: View) -> Answer:
        habit = self.strategy.get(situation(question, view))
        answer = None if habit is None else _answer(habit, question, view, self.rng)
        return super().answer(question, view) if answer is None else answer


def _answer(habit: str, question: Question, view: View, rng: Random) -> Answer | None:
    """None where the habit is for another kind of question."""
    if isinstance(question, Order):
        strengths = [view.strength(card) for card in question.cards]
        arranging = _ARRANGING.get(habit)
        return order_for(arranging(strengths), strengths, rng) if arranging else None
    choosing = _CHOOSING.get(habit)
    return rng.choice(choosing(question, ranked(question, view), view)) if choosing else None


def bot_of(strategy: Strategy) -> type[Bot]:
    return type("Habitual", (Habitual,), {"strategy": strategy})


def described(strategy: Strategy) -> str:
    def where(topic: str, at_war: bool) -> str:
        return f"{topic} once a card is laid" if at_war else topic

    return "; ".join(f"{where(*found)}: {habit}" for found, habit in strategy.items())


def strategies(rules: Rules, part: Part) -> list[Strategy]:
    """Each habit in each situation of the game, and in all, less those that act alike."""
    acts = _acts(rules, [*part.choosing, *part.arranging])
    single = {
        (found, tuple(acted)): {found: habit}
        for found, by_habit in acts.items()
        for habit, acted in reversed(by_habit.items())
    }
    everywhere = {
        tuple(tuple(acts[found][habit]) for found in where): dict.fromkeys(where, habit)
        for habit in (*part.choosing, *part.arranging)
        if len(where := [found for found in acts if habit in acts[found]]) > 1
    }
    return [*single.values(), *everywhere.values()]


def _acts(rules: Rules, habits: Sequence[str]) -> dict[Situation, dict[str, list[object]]]:
    """What each habit would have done at the real choices of a few games."""
    acts: dict[Situation, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    counts: dict[Situation, int] = defaultdict(int)
    rng = Random(0)

    def player(question: Question, view: View) -> Answer:
        found = situation(question, view)
        is_choice = isinstance(question, Order) or len(ranked(question, view)) > 1
        if is_choice and counts[found] < _QUESTIONS_KEPT:
            counts[found] += 1
            for habit in habits:
                if (answer := _answer(habit, question, view, Random(counts[found]))) is not None:
                    acts[found][habit].append(gist(question, answer))
        return advice_for(view).answer(question, view, rng)

    for seed in range(_GAMES_WATCHED):
        Run(rules, seed, stop_after=_ROUNDS_WATCHED).play_out(dict.fromkeys(rules.chairs, player))
    return acts

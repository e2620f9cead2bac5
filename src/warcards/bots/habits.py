"""Simple ways of choosing and of arranging in any game. `expert` looks for them in its rivals."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random

from ..engine.knowledge.view import View
from ..engine.questions import Answer, OneOf, Question
from .advice import at_war, cards_of

# From a question and its ranked answers to those among which the habit picks evenly.
Choosing = Callable[[Question, Sequence[Answer], View], Sequence[Answer]]
# From the strengths of some cards as they lie to the strength that is wanted at each position.
Arranging = Callable[[Sequence[int]], Sequence[float]]
Situation = tuple[str, bool]


def situation(question: Question, view: View) -> Situation:
    """A player may have another habit for each topic, and another once its first card is laid."""
    return question.topic, at_war(view)


def _between(
    low: float, high: float, question: Question, answers: Sequence[Answer], view: View
) -> Sequence[Answer]:
    """The answers from this share of the way up to that one."""
    last = len(answers) - 1
    return answers[int(low * last + 0.25) : int(high * last + 0.75) + 1]


def _just_enough(question: Question, answers: Sequence[Answer], view: View) -> Sequence[Answer]:
    """The weakest card that beats the strongest other one in sight, or else the weakest."""
    if isinstance(question, OneOf):
        mine = cards_of(question)
        in_sight = [card for _, _, cards in view.glance() for card in cards if card not in mine]
        to_beat = max(map(view.strength, in_sight), default=0)
        for answer in answers:
            if isinstance(answer, int) and (card := mine[answer]) and view.strength(card) > to_beat:
                return [answer]
    return answers[:1]


CHOOSING: Mapping[str, Choosing] = {
    "the first choice": lambda question, answers, view: [question.first()],
    "the last choice": lambda question, answers, view: [question.last()],
    "the weakest": partial(_between, 0, 0),
    **{f"{n}/12 of the way up": partial(_between, n / 12, n / 12) for n in range(1, 12)},
    "the strongest": partial(_between, 1, 1),
    "any of the weakest third": partial(_between, 0, 1 / 3),
    "any of the middle third": partial(_between, 1 / 3, 2 / 3),
    "any of the strongest third": partial(_between, 2 / 3, 1),
    "just enough to win": _just_enough,
}


def _sorted(falling: bool, moved: float, strengths: Sequence[int]) -> Sequence[int]:
    """A sorted order with its last cards moved to the front: a number of them, or a share."""
    order = sorted(strengths, reverse=falling)
    count = int(moved * len(order) if moved < 1 else moved) % len(order)
    return order[-count:] + order[:-count]


_SHARES = {"quarter": 1 / 4, "third": 1 / 3, "half": 1 / 2, "two thirds": 2 / 3}
_MOVED = {"card": 1, "2 cards": 2, "4 cards": 4, **_SHARES}
STRONGEST_FIRST = "strongest first"
ARRANGING: Mapping[str, Arranging] = {
    "as they lie": lambda strengths: strengths,
    "turned round": lambda strengths: strengths[::-1],
    STRONGEST_FIRST: partial(_sorted, True, 0),
    "weakest first": partial(_sorted, False, 0),
    **{
        f"the weakest {name}, then from the strongest down": partial(_sorted, True, moved)
        for name, moved in _MOVED.items()
    },
    **{
        f"the strongest {name}, then from the weakest up": partial(_sorted, False, moved)
        for name, moved in _MOVED.items()
    },
    **{
        f"weakest first, but the weakest {name} last": partial(_sorted, False, -moved)
        for name, moved in (("2 cards", 2), ("third", 1 / 3))
    },
}


def order_for(
    wanted: Sequence[float], strengths: Sequence[int], rng: Random, blur: float = 0
) -> list[int]:
    """The places of these cards in the order that is nearest to the wanted strengths.

    `blur` is how far off a wanted strength may be, in steps of rank.
    """
    keys = [strength + (blur + 0.01) * (rng.random() - rng.random()) for strength in wanted]
    rising = sorted(range(len(strengths)), key=strengths.__getitem__)
    order = [0] * len(rising)
    for position, place in zip(sorted(range(len(keys)), key=keys.__getitem__), rising, strict=True):
        order[position] = place
    return order

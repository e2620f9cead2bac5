"""The few answers that are worth playing out, from a question that may have very many."""

from collections.abc import Hashable, Iterator
from random import Random

from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from ..engine.view import View
from .advice import weakest_first

MOST = 8


def candidates(question: Question, advised: Answer, view: View, rng: Random) -> list[Answer]:
    """The advised answer first, then others that differ in more than suits."""
    distinct = {_gist(question, advised): advised}
    for answer in _answers(question, view, rng):
        if len(distinct) == MOST:
            break
        distinct.setdefault(_gist(question, answer), answer)
    return list(distinct.values())


def _answers(question: Question, view: View, rng: Random) -> Iterator[Answer]:
    """The likeliest first, where there is a way to tell."""
    if isinstance(question, OneOf):
        yield from rng.sample(range(len(question.choices)), len(question.choices))
    elif isinstance(question, SomeCards):
        yield question.last()  # a pass, if there is one
        yield from map(list, rng.sample(question.sets, len(question.sets)))
    elif isinstance(question, Order):
        # A sorted order, moved along a little, meets another sorted order one step ahead.
        rising = weakest_first(question.cards, view)
        for shift in (0, 2, len(rising) // 3):
            order = rising[shift:] + rising[:shift]
            yield order
            yield order[::-1]
    elif isinstance(question, Amount):
        yield from (question.first(), question.low, question.last())
    for _ in range(MOST):
        yield question.random(rng)


def _gist(question: Question, answer: Answer) -> Hashable:
    if isinstance(answer, list):
        return tuple(answer)
    if isinstance(question, OneOf) and (choice := question.choices[answer]).card:
        return choice.name, choice.zone, choice.card.rank
    return answer

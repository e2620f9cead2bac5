"""The few answers that are worth playing out, from a question that may have very many."""

from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import TypeVar

from ..engine.knowledge.view import View
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from .advice import weakest_first

MOST = 14  # the advised answer, and a card of each rank
_AMOUNTS = 5
T = TypeVar("T")


def ranked(question: Question, view: View) -> list[Answer]:
    """The answers from weakest to strongest, or from least to most. Those with no card come first.

    An order has too many answers for this.
    """
    if isinstance(question, OneOf):
        steps = [view.strength(choice.card) if choice.card else -1 for choice in question.choices]
        return [index for _, index in sorted(zip(steps, range(len(steps)), strict=True))]
    if isinstance(question, SomeCards):
        steps = [view.strength(card) for card in question.cards]
        sets = sorted(question.sets, key=lambda places: sum([steps[place] for place in places]))
        return [list(places) for places in sets]
    assert isinstance(question, Amount)
    amounts = spread(question.amounts, _AMOUNTS)
    return [0, *amounts] if question.zero else [*amounts]


def candidates(question: Question, view: View, rng: Random, most: int) -> list[Answer]:
    """Up to `most` answers that differ in more than suits, and span the range."""
    if not isinstance(question, Order):
        return spread(distinct(question, ranked(question, view)), most)
    # A sorted order that is moved along a little meets another sorted order one step ahead.
    falling = weakest_first(question.cards, view)[::-1]
    shifts = [0, *(int(len(falling) * (n + rng.random()) / (most - 1)) for n in range(most - 1))]
    return distinct(question, (falling[-shift:] + falling[:-shift] for shift in shifts))


def distinct(question: Question, answers: Iterable[Answer]) -> list[Answer]:
    by_gist: dict[Hashable, Answer] = {}
    for answer in answers:
        by_gist.setdefault(gist(question, answer), answer)
    return list(by_gist.values())


def gist(question: Question, answer: Answer) -> Hashable:
    """The same for answers that differ only in suits."""
    if isinstance(answer, list):
        assert isinstance(question, SomeCards | Order)
        ranks = [question.cards[place].rank for place in answer]
        return tuple(ranks if isinstance(question, Order) else sorted(ranks))
    if isinstance(question, OneOf) and (choice := question.choices[answer]).card:
        return choice.name, choice.zone, choice.card.rank
    return answer


def spread(items: Sequence[T], most: int) -> list[T]:
    """Up to `most` of the items at even steps, from the first to the last."""
    count = min(most, len(items))
    return [items[n * (len(items) - 1) // max(1, count - 1)] for n in range(count)]

"""One set of actions for all games: an answer is made of single picks.

The first 53 actions are the cards. The others are slots, for what is not a card.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any

from ..engine.cards import Card, fresh_deck
from ..engine.errors import WarError, quoted
from ..engine.game import Rules
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards

CARDS = fresh_deck(jokers=1)
ACTION_OF = {card: action for action, card in enumerate(CARDS)}
FIRST_SLOT, SLOTS = len(CARDS), 64
ACTIONS = FIRST_SLOT + SLOTS


def refuse_other_cards(rules: Rules) -> None:
    dealt = (card for zone in rules.deal(0).table.zones.values() for card in zone.cards)
    if other := next((card for card in dealt if card not in ACTION_OF), None):
        raise WarError(
            "An environment has actions for the usual cards and the joker, but not for {card}.",
            card=quoted(other),
        )


class Picking(ABC):
    """A question on its way to an answer."""

    legal: Collection[int]
    picked: Sequence[Card] = ()

    def __init__(self, question: Question) -> None:
        self.question = question

    @abstractmethod
    def pick(self, action: int) -> Answer | None:
        """Take a legal action. Returns the answer once it is whole."""

    def take(self, action: Any) -> Answer | None:
        """Take a policy's action and those that it forces. Returns the answer once it is whole."""
        number = number_of(action)
        if number is None or number not in self.legal:
            raise WarError(
                "The action {action} is not legal now. The action mask allows: {legal}.",
                action=quoted(action),
                legal=sorted(self.legal),
            )
        answer = self.pick(number)
        return self.take_forced() if answer is None else answer

    def take_forced(self) -> Answer | None:
        """A policy is asked only when it has more than one action."""
        answer = None
        while answer is None and len(self.legal) == 1:
            answer = self.pick(*self.legal)
        return answer


class _One(Picking):
    """A choice that shows a card is that card. The others take the slots, in order."""

    def __init__(self, question: OneOf) -> None:
        super().__init__(question)
        self._index: dict[int, int] = {}
        others, twins = [], []
        for index, choice in enumerate(question.choices):
            if choice.card is None:
                others.append(index)
            elif self._index.setdefault(ACTION_OF[choice.card], index) != index:
                twins.append(index)  # a second joker
        if len(others) + len(twins) > SLOTS:
            raise WarError(
                "An environment has room for {most} choices that are not cards, and the question "
                "{topic} has more.",
                most=SLOTS,
                topic=quoted(question.topic),
            )
        self._index.update(enumerate(others + twins, FIRST_SLOT))
        self.legal = self._index

    def pick(self, action: int) -> int:
        return self._index[action]


class _InOrder(Picking):
    """Card by card, from the one that is to come first."""

    def __init__(self, question: Order) -> None:
        super().__init__(question)
        self._cards = question.cards
        self._order: list[int] = []
        self._left: dict[int, list[int]] = {}
        for place, card in enumerate(question.cards):
            self._left.setdefault(ACTION_OF[card], []).append(place)
        self.legal = self._left

    def pick(self, action: int) -> list[int] | None:
        self._order.append(self._left[action].pop(0))
        if not self._left[action]:
            del self._left[action]
        self.picked = [*self.picked, CARDS[action]]
        return None if self._left else self._order


class _Some(Picking):
    """Card by card. The first slot ends the set, which at the start is a pass."""

    def __init__(self, question: SomeCards) -> None:
        super().__init__(question)
        self._cards = question.cards
        self._places: list[int] = []
        self._narrow(question.sets)

    def _narrow(self, sets: Sequence[tuple[int, ...]]) -> None:
        self._sets = sets
        open_places = sorted(set().union(*sets).difference(self._places), reverse=True)
        self._place = {ACTION_OF[self._cards[place]]: place for place in open_places}
        whole = tuple(sorted(self._places)) in sets
        self.legal = [*self._place, FIRST_SLOT] if whole else self._place

    def pick(self, action: int) -> list[int] | None:
        if action == FIRST_SLOT:
            return self._places
        place = self._place[action]
        self._places.append(place)
        self.picked = [*self.picked, CARDS[action]]
        self._narrow([places for places in self._sets if place in places])
        return None


class _HowMuch(Picking):
    """The first slot is the named zero. The others rise from least to most.

    Where there are more amounts than slots, the steps between them grow.
    """

    def __init__(self, question: Amount) -> None:
        super().__init__(question)
        self._amounts = question.amounts
        last = FIRST_SLOT + min(len(self._amounts), SLOTS - 1)
        self.legal = range(FIRST_SLOT + (question.zero is None), last + 1)

    def pick(self, action: int) -> int:
        if action == FIRST_SLOT:
            return 0
        step = action - FIRST_SLOT - 1
        skipped = max(0, len(self._amounts) - (SLOTS - 1))
        return self._amounts[step + int((skipped + 1) ** (step / (SLOTS - 2))) - 1]


def begin_picking(question: Question) -> Picking:
    if isinstance(question, OneOf):
        return _One(question)
    if isinstance(question, Order):
        return _InOrder(question)
    if isinstance(question, SomeCards):
        return _Some(question)
    assert isinstance(question, Amount)
    return _HowMuch(question)


def number_of(action: Any) -> int | None:
    """A whole number, also alone in an array or a tensor, as policies give it."""
    if type(action) is int:
        return action
    try:
        return operator.index(action.item() if hasattr(action, "item") else action)
    except (TypeError, ValueError, RuntimeError):  # the last is PyTorch's, for several numbers
        return None

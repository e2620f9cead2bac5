"""What a round asks of people: to turn up cards, or to answer one of four kinds of question."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from .cards import Card
from .errors import WarError, quoted

Answer = int | list[int]


class Choice(NamedTuple):
    """One option of a question. A zone, and a place in it, say where on the table to point.

    >>> OneOf("ace", [Choice("high"), Choice("low")]).meaning(1).name
    'low'
    """

    name: str
    card: Card | None = None
    zone: str | None = None
    place: int | None = None
    seat: int | None = None
    rank: int | None = None


@dataclass
class Question(ABC):
    """What a seat is asked: a `OneOf`, `SomeCards`, `Order` or `Amount`.

    `first`, `last` and `random` each give a legal answer.

    >>> import warcards
    >>> question = warcards.Match("psycho", seed=7).question(1)
    >>> question.kind, question.topic, question.first(), question.last()
    ('one', 'attack', 0, 25)
    """

    kind: ClassVar[str]
    topic: str
    facts: Mapping[str, Any] = field(default_factory=dict, kw_only=True)

    @abstractmethod
    def check(self, answer: object) -> Answer:
        """The answer in its plain form, or a `WarError` that says why it is not legal."""

    def meaning(self, answer: Any) -> Any:
        """What the rules are sent for a legal answer."""
        return answer

    def checked_meaning(self, answer: object) -> Any:
        return self.meaning(self.check(answer))

    @abstractmethod
    def first(self) -> Answer: ...

    @abstractmethod
    def last(self) -> Answer: ...

    @abstractmethod
    def random(self, rng: Random) -> Answer: ...

    @abstractmethod
    def _details(self) -> dict[str, Any]: ...

    def copy(self) -> Self:
        """An equal question whose lists and facts are its own."""
        twin = object.__new__(type(self))
        vars(twin).update(
            (name, value.copy() if isinstance(value, list | dict) else value)
            for name, value in vars(self).items()
        )
        return twin

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "topic": self.topic, "facts": {**self.facts}, **self._details()}


@dataclass
class OneOf(Question):
    """One of several choices. The answer is its index.

    >>> question = OneOf("ace", [Choice("high"), Choice("low")])
    >>> question.first(), question.last()
    (0, 1)
    """

    kind = "one"
    choices: Sequence[Choice]

    def check(self, answer: object) -> int:
        index = _whole(answer)
        if index is None or not 0 <= index < len(self.choices):
            raise WarError(
                "{answer} is not one of the choices: give a number from 0 to {last}.",
                answer=quoted(answer),
                last=self.last(),
            )
        return index

    def meaning(self, answer: int) -> Choice:
        return self.choices[answer]

    def checked_meaning(self, answer: object) -> Choice:
        if type(answer) is int and 0 <= answer < len(self.choices):
            return self.choices[answer]
        return self.choices[self.check(answer)]

    def first(self) -> int:
        return 0

    def last(self) -> int:
        return len(self.choices) - 1

    def random(self, rng: Random) -> int:
        return _below(len(self.choices), rng)

    def _details(self) -> dict[str, Any]:
        return {"choices": [choice._asdict() for choice in self.choices]}


@dataclass
class SomeCards(Question):
    """Some cards of a zone. The answer is one of the legal `sets` of places; no cards is a pass.

    >>> SomeCards("pair", "hand:1", ["2S", "KH", "2D"], sets=[(0, 2), ()]).check([2, 0])
    [0, 2]
    """

    kind = "some"
    zone: str
    cards: Sequence[Card]
    sets: Sequence[tuple[int, ...]]

    def check(self, answer: object) -> list[int]:
        places = _wholes(answer)
        if places is None or tuple(sorted(places)) not in self.sets:
            raise WarError(
                "{answer} is not a set of cards that may be laid.", answer=quoted(answer)
            )
        return sorted(places)

    def first(self) -> list[int]:
        return list(self.sets[0])

    def last(self) -> list[int]:
        return list(self.sets[-1])

    def random(self, rng: Random) -> list[int]:
        return list(self.sets[_below(len(self.sets), rng)])

    def _details(self) -> dict[str, Any]:
        return {"zone": self.zone, "cards": list(self.cards), "sets": list(map(list, self.sets))}


@dataclass
class Order(Question):
    """An order for the cards of a zone. The answer lists their places, the new first card first.

    >>> Order("arrange-pile", "hand:1", ["2S", "KH", "2D"]).last()
    [2, 1, 0]
    """

    kind = "order"
    zone: str
    cards: Sequence[Card]

    def check(self, answer: object) -> list[int]:
        places = _wholes(answer)
        if places is None or sorted(places) != self.first():
            raise WarError(
                "{answer} is not an order: list each place from 0 to {last} once.",
                answer=quoted(answer),
                last=len(self.cards) - 1,
            )
        return places

    def first(self) -> list[int]:
        return list(range(len(self.cards)))

    def last(self) -> list[int]:
        return self.first()[::-1]

    def random(self, rng: Random) -> list[int]:
        places, order = self.first(), []
        while places:
            drawn = _below(len(places), rng)
            order.append(places[drawn])
            places[drawn] = places[-1]
            del places[-1]
        return order

    def _details(self) -> dict[str, Any]:
        return {"zone": self.zone, "cards": list(self.cards)}


@dataclass
class Amount(Question):
    """A number from `low` to `high`, or 0 for the choice that `zero` names, such as to leave.

    >>> list(Amount("stake", 10, 16, step=2).amounts)
    [10, 12, 14, 16]
    """

    kind = "amount"
    low: int
    high: int
    step: int = 1
    zero: str | None = None
    scripted: tuple[int, int] | None = None  # for `first` and `last`, where a game names them

    @property
    def amounts(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def check(self, answer: object) -> int:
        amount = _whole(answer)
        if amount is None or not (amount in self.amounts or (amount == 0 and self.zero)):
            raise WarError(
                "{answer} is not an amount from {low} to {high} in steps of {step}.",
                answer=quoted(answer),
                low=self.low,
                high=self.high,
                step=self.step,
            )
        return amount

    def checked_meaning(self, answer: object) -> int:
        if type(answer) is int and answer in range(self.low, self.high + 1, self.step):
            return answer
        return self.check(answer)

    def first(self) -> int:
        if self.scripted:
            return self.scripted[0]
        return 0 if self.zero else self.low

    def last(self) -> int:
        return self.scripted[1] if self.scripted else self.amounts[-1]

    def random(self, rng: Random) -> int:
        amounts = self.amounts
        index = _below(len(amounts) + bool(self.zero), rng)
        return amounts[index] if index < len(amounts) else 0

    def _details(self) -> dict[str, Any]:
        return {"low": self.low, "high": self.high, "step": self.step, "zero": self.zero}


def _below(bound: int, rng: Random) -> int:
    """What `rng.randrange(bound)` gives, without its checks."""
    bits = bound.bit_length()
    while (drawn := rng.getrandbits(bits)) >= bound:
        if not bound:
            raise ValueError("a question has no choices")
    return drawn


def _whole(value: Any) -> int | None:
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


def _wholes(values: object) -> list[int] | None:
    if not isinstance(values, (list, tuple, range)):
        return None
    if {*map(type, values)} <= {int}:
        return list(values)
    numbers = [number for value in values if (number := _whole(value)) is not None]
    return numbers if len(numbers) == len(values) else None


class Turn(tuple[int, ...]):
    """These seats are about to turn up cards. It is no choice, but people like to do it.

    >>> import warcards.kit
    >>> class Polite(warcards.kit.War):
    ...     def play_round(self):
    ...         yield Turn([2])
    ...         yield from super().play_round()
    >>> warcards.Match(Polite).turning
    (2,)
    """

    __slots__ = ()


@dataclass(slots=True)
class Ask:
    """A sealed question for each of these seats; the round is sent the answers by seat.

    Who is asked must be public. The questions are made on demand, from the table as it then is,
    because a sample changes the hidden cards while the round waits.

    >>> import warcards.kit
    >>> class Truce(warcards.kit.War):
    ...     has_choices = True
    ...     def play_round(self):
    ...         choices = [Choice("fight"), Choice("peace")]
    ...         votes = yield Ask(self.seats, lambda seat: OneOf("truce", choices))
    ...         if all(vote.name == "peace" for vote in votes.values()):
    ...             raise warcards.kit.GameOver
    ...         yield from super().play_round()
    >>> warcards.run(Truce, bots=["last"]).outcome
    'draw'
    """

    seats: Sequence[int]
    question: Callable[[int], Question]


T = TypeVar("T")
Play = Generator[Turn | Ask, Any, T]


def ask(seat: int, question: Callable[[int], Question]) -> Play[Any]:
    """Ask a single seat, with `yield from`. `question` is given the seat, and makes its question.

    It gives the `Choice` of a `OneOf`, the places of `SomeCards` and `Order`, or the amount.

    >>> import warcards.kit
    >>> class Gift(warcards.kit.War):
    ...     has_choices = True
    ...     def play_round(self):
    ...         count = yield from ask(1, lambda seat: Amount("gift", 1, 5))
    ...         self.table.move(self.pile[1], self.pile[2], count)
    >>> warcards.run(Gift, bots=["last"], stop_after=1).cards
    [21, 31]
    """
    answers = yield Ask((seat,), question)
    return answers[seat]

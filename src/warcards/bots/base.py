"""What a bot is, and the three that need to know nothing."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar

from ..engine.knowledge.view import View
from ..engine.questions import Answer, Question


class Bot(ABC):
    """One seat's player for one game. Draw only from `self.rng`, so that runs repeat.

    >>> import warcards
    >>> class Anything(Bot):
    ...     def answer(self, question, view):
    ...         return question.random(self.rng)
    >>> warcards.run("psycho", seed=7, bots=[Anything], stop_after=3).rounds
    3
    """

    remembers: ClassVar[bool] = True  # False if it needs no history or samples, which is quicker

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    @abstractmethod
    def answer(self, question: Question, view: View) -> Answer: ...


class First(Bot):
    remembers = False

    def answer(self, question: Question, view: View) -> Answer:
        return question.first()


class Last(Bot):
    remembers = False

    def answer(self, question: Question, view: View) -> Answer:
        return question.last()


class RandomBot(Bot):
    remembers = False

    def answer(self, question: Question, view: View) -> Answer:
        return question.random(self.rng)

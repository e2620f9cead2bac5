"""The bots that look ahead, by playing out samples that agree with what their seat has seen."""

from functools import partial
from math import isqrt
from random import Random
from typing import ClassVar

from ..engine.knowledge.view import View
from ..engine.questions import Answer, Order, Question
from .advice import advice_for
from .base import Bot
from .candidates import MOST, candidates, distinct
from .mixing import mix
from .play_outs import PlayOuts, Policy, Verdict, level
from .racing import FEWEST_SAMPLES, race

LONG = 12  # rounds; a longer play-out takes more of the budget
PLANS, SORTED_ORDERS = 2, 6  # the candidates for an order
PATIENCE = 300  # rounds, over which `Gentle` goes from holding level to giving the game up


class Expert(Bot):
    """Learns its rivals' habits, and plays its answers out against them in samples of the game.

    Where choices are sealed it mixes, so that it cannot be read. `playouts` is its budget.

    >>> import warcards
    >>> class Hasty(warcards.Expert):
    ...     playouts = 16
    >>> warcards.run("fire", seed=7, bots=[Hasty, "random"], stop_after=3).rounds
    3
    """

    playouts: ClassVar[int] = 192  # at most, for one answer
    _wary: ClassVar[bool] = True  # it guards against being read
    _respect: ClassVar[float] = 0.75  # how often it takes an unread answer for a good one

    def answer(self, question: Question, view: View) -> Answer:
        return self.weigh(question, view).answer

    def weigh(self, question: Question, view: View) -> Verdict:
        """Its answer, with the estimates that led to it."""
        advice, policy = advice_for(view), self._policy(view)
        if not advice.horizon:
            return Verdict(advice.answer(question, view, self.rng))
        advised = policy(question, view, self.rng)
        if question.topic in advice.settled_topics:
            return Verdict(advised)
        if not isinstance(question, Order) and len(candidates(question, view, self.rng, 2)) == 1:
            return Verdict(advised)

        value_of = partial(self.value, view=view)
        play_outs = PlayOuts(question, view, policy, value_of, self._respect, self.rng)
        cost = advice.slowness * max(1, play_outs.rounds / LONG) * max(1, len(view.seats) / 2)
        budget = max(2, int(self.playouts / cost))
        mixes = self._wary and bool(play_outs.sealed)
        most = max(2, min(MOST, isqrt(budget) if mixes else budget // FEWEST_SAMPLES))
        answers = distinct(question, [advised, *self._others(question, play_outs, most)])
        if len(answers) == 1:
            return Verdict(advised)
        return (mix if mixes else race)(play_outs, answers, budget)

    def value(self, lead: float, view: View) -> float:
        """Of ending a play-out with this lead, from -1 (lost) to 1 (won)."""
        return lead

    def _policy(self, view: View) -> Policy:
        """How it answers where search shows nothing better, and later in a play-out."""
        return advice_for(view).in_play_out

    def _others(self, question: Question, play_outs: PlayOuts, most: int) -> list[Answer]:
        """The answers to weigh beside that of its policy."""
        if not isinstance(question, Order):
            return candidates(question, play_outs.view, self.rng, most)
        plans = [play_outs.planned(question) for _ in range(PLANS)]
        most = max(2, min(most - PLANS, SORTED_ORDERS))
        return [*plans, *candidates(question, play_outs.view, self.rng, most)]


class Gentle(Expert):
    """Searches for a level game. It gives way little by little, so that the game does end."""

    playouts = 20
    _wary = False
    _respect = 0

    def value(self, lead: float, view: View) -> float:
        return -abs(lead - level(view) + view.rounds / PATIENCE)

    def _policy(self, view: View) -> Policy:
        return _at_random

    def _others(self, question: Question, play_outs: PlayOuts, most: int) -> list[Answer]:
        if isinstance(question, Order):  # any sorted order is too good against a child's
            return [question.random(self.rng) for _ in range(most)]
        return super()._others(question, play_outs, most)


def _at_random(question: Question, view: View, rng: Random) -> Answer:
    return question.random(rng)

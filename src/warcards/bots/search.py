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
from .play_outs import Decision, PlayOuts, Policy, even_lead
from .racing import FEWEST_SAMPLES, race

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
    _mixes: ClassVar[bool] = True  # it varies its sealed answers, so that it cannot be read
    rival_skill: ClassVar[float] = 0.75  # how often a rival with no habit is taken to play well

    def answer(self, question: Question, view: View) -> Answer:
        return self.decide(question, view).answer

    def decide(self, question: Question, view: View) -> Decision:
        """Its answer, and the one that came second."""
        advice, policy = advice_for(view), self._policy(view)
        if not advice.horizon:
            return Decision(advice.answer(question, view, self.rng))
        advised = policy(question, view, self.rng)
        if question.topic in advice.settled_topics:
            return Decision(advised)
        if not isinstance(question, Order) and len(candidates(question, view, self.rng, 2)) == 1:
            return Decision(advised)

        value_of = partial(self.value, view=view)
        play_outs = PlayOuts(question, view, policy, value_of, self.rival_skill, self.rng)
        budget = max(2, int(self.playouts / play_outs.price))
        mixes = self._mixes and bool(play_outs.sealed)
        most = max(2, min(MOST, isqrt(budget) if mixes else budget // FEWEST_SAMPLES))
        answers = distinct(question, [advised, *self._others(question, play_outs, most)])
        if len(answers) == 1:
            return Decision(advised)
        return (mix if mixes else race)(play_outs, answers, budget)

    def value(self, lead: float, view: View) -> float:
        """What it is worth to end a play-out with this lead, from -1 (lost) to 1 (won)."""
        return lead

    def _policy(self, view: View) -> Policy:
        """How it answers where search shows nothing better, and later in a play-out."""
        return advice_for(view).in_play_out

    def _others(self, question: Question, play_outs: PlayOuts, most: int) -> list[Answer]:
        """The answers to weigh beside that of its policy."""
        return promising_answers(question, play_outs, most)


class Gentle(Expert):
    """Searches for a level game. It gives way little by little, so that the game does end."""

    playouts = 20
    _mixes = False
    rival_skill = 0

    def value(self, lead: float, view: View) -> float:
        return -abs(lead - even_lead(view) + view.rounds / PATIENCE)

    def _policy(self, view: View) -> Policy:
        return _at_random

    def _others(self, question: Question, play_outs: PlayOuts, most: int) -> list[Answer]:
        if isinstance(question, Order):  # any sorted order is too good against a child's
            return [question.random(self.rng) for _ in range(most)]
        return super()._others(question, play_outs, most)


def promising_answers(question: Question, play_outs: PlayOuts, most: int) -> list[Answer]:
    """About `most` answers to play out. For an order, some are planned against the rivals."""
    if not isinstance(question, Order):
        return candidates(question, play_outs.view, play_outs.rng, most)
    plans = [play_outs.planned(question) for _ in range(PLANS)]
    most = max(2, min(most - PLANS, SORTED_ORDERS))
    return [*plans, *candidates(question, play_outs.view, play_outs.rng, most)]


def _at_random(question: Question, view: View, rng: Random) -> Answer:
    return question.random(rng)

"""Playing a question's answers out in samples, against rivals that keep to their habits."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from ..engine.events import Event
from ..engine.game import Game
from ..engine.knowledge.view import View
from ..engine.questions import Answer, Order, Question
from ..engine.sample import TrustedPlayer, WhatIf
from .advice import advice_for
from .planning import opposition, plan
from .reading_choices import ChoiceReader
from .reading_orders import OrderReader

Policy = Callable[[Question, View, Random], Answer]
_PLANNED_AGAINST = 4  # samples
_LONG = 12  # rounds; a longer play-out takes more of the budget


class Decision(NamedTuple):
    """A bot's answer, and the one that came second if several were played out."""

    answer: Answer
    runner_up: Answer | None = None
    mixed: bool = False  # it was drawn among several, so that it cannot be read


class PlayOuts:
    """Tries answers to one question, in one sample at a time.

    After its answer the seat follows `policy`. A play-out ends with a lead, from -1 (lost) to 1
    (won), and `value_of` says what that is worth to the seat. The lead comes from the game's
    advice, or from `chances` if that is given. `rival_skill` is as in `ChoiceReader`.
    """

    def __init__(
        self,
        question: Question,
        view: View,
        policy: Policy,
        value_of: Callable[[float], float],
        rival_skill: float,
        rng: Random,
        chances: Callable[[Game], Sequence[float]] | None = None,
    ) -> None:
        self.view, self.rng, self._value_of, self._chances = view, rng, value_of, chances
        self._advice = advice_for(view)
        self.rounds = self._advice.horizon
        if isinstance(question, Order):  # until its last card has been played
            self.rounds = max(self.rounds, len(question.cards))
        # How much of a budget one play-out takes.
        self.price = (
            self._advice.slowness * max(1, self.rounds / _LONG) * max(1, len(view.seats) / 2)
        )
        self.sample = view.sample(rng)
        self._worths = self._advice.worths(self.sample.game, self.rounds)
        self.choices, self.orders = ChoiceReader(view, rival_skill), OrderReader(view, self.sample)
        self._own_luck, self._other_luck = Random(0), Random(0)
        self._players: dict[int, TrustedPlayer] = dict.fromkeys(view.seats, self.rival_answer)
        self._players[view.seat] = lambda question, view: policy(question, view, self._own_luck)
        self._begin_sample()

    def next_sample(self) -> None:
        self.sample = self.view.sample(self.rng)
        self._begin_sample()

    def _begin_sample(self) -> None:
        self.orders.rearrange(self.sample, self.rng)
        self._what_if = WhatIf(self.sample)
        self._seed = self.rng.getrandbits(31)
        self._other_luck.seed(self._seed + 2)
        # The rivals that answer at the same time, and what they are asked.
        self.sealed = {s: q for s, q in self._what_if.questions.items() if s != self.view.seat}
        self._expected = {
            seat: self.rival_answer(question, self.sample.view(seat))
            for seat, question in self.sealed.items()
        }

    def change_luck(self) -> None:
        """Let the players draw their later answers otherwise, in the same sample."""
        self._seed += 3

    def rival_answer(self, question: Question, view: View) -> Answer:
        if isinstance(question, Order):
            return self.orders.answer(question, view, self._other_luck)
        return self.choices.answer(question, view, self._other_luck)

    def value(self, answers: Mapping[int, Answer]) -> float:
        """The value of these answers, by seat. In one sample, all answers meet the same luck."""
        return self._value_of(self._lead(answers))

    def _lead(self, answers: Mapping[int, Answer], events: list[Event] | None = None) -> float:
        """From -1 (lost) to 1 (won)."""
        self._own_luck.seed(self._seed)
        self._other_luck.seed(self._seed + 1)
        answers = {**self._expected, **answers}
        winners = self._what_if.play(answers, self._players, self.rounds, events)
        game, seat = self._what_if.game, self.view.seat
        if winners is not None and not self._chances:
            return 1 if seat in winners else -1 if winners else even_lead(self.view)
        if winners is not None:
            chance = shares_of(game, winners)[seat - 1]
        elif self._chances:
            chance = self._chances(game)[seat - 1]
        else:
            chance = _chance(self._advice.fortunes(game, self._worths), game, seat)
        return round(2 * chance - 1, 9)  # sums of floats differ a little between Pythons

    def planned(self, question: Order) -> list[int]:
        """An order that suits the cards which the rivals laid in a few play-outs."""
        start, expected = self._advice.arrange(question, self.view, self.rng), []
        for _ in range(_PLANNED_AGAINST):
            events: list[Event] = []
            self._lead({self.view.seat: start}, events)
            expected.append(opposition(events, self.sample.game, self.view.seat, self._worths))
            self.next_sample()
        return plan(question, start, expected, self.sample.game, self._worths, self.rng)


def even_lead(view: View) -> float:
    """The lead of a seat whose chances are as good as any other's."""
    return 2 / len(view.seats) - 1


def shares_of(game: Game, winners: Sequence[int]) -> list[float]:
    """Each seat's share of a finished game. A draw is shared by those who were still in it."""
    sharing = winners or game.seats_in or game.seats
    return [1 / len(sharing) if seat in sharing else 0.0 for seat in game.seats]


def _chance(fortunes: Sequence[float], game: Game, seat: int) -> float:
    """The curve is nearly the logistic, but still tells better from worse in a lopsided game."""
    if seat not in game.seats_in:
        return 0
    odds_against = 0.0
    for other in game.seats_in:
        if other != seat:
            half = (fortunes[other - 1] - fortunes[seat - 1]) / 2
            root = half + sqrt(1 + half * half)
            odds_against += root * root
    return 1 / (1 + odds_against)

"""The bots that look ahead, by playing out samples that agree with what their seat has seen."""

from collections.abc import Sequence
from math import fsum, isqrt, sqrt
from random import Random
from statistics import fmean
from typing import ClassVar, NamedTuple

from ..engine.questions import Answer, Order, Question
from ..engine.view import View
from .advice import advice_for
from .base import Bot
from .candidates import MOST, candidates, distinct, gist
from .mixing import mix
from .play_outs import PlayOuts, Policy, level

LONG = 12  # rounds; a longer play-out takes more of the budget
FEWEST_SAMPLES = 5  # before a candidate may be dropped
MOST_MATRICES = 6  # samples, for a sealed choice
SURE = 1.3  # standard errors by which a candidate must trail to be dropped
SLIGHT = 0.006  # a lead that is not worth more search
DOUBT = 0.5  # standard errors by which a candidate must beat the advised answer
WARY = 0.1  # the least weight of a rival that sees through every habit of ours
PATIENCE = 300  # rounds, over which `Gentle` goes from holding level to giving the game up


class Verdict(NamedTuple):
    """An answer, with its estimated value and that of the next best, where they were played out."""

    answer: Answer
    value: float | None = None
    next_best: float | None = None
    mixed: bool = False  # it was drawn among several, so that it cannot be read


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

    def answer(self, question: Question, view: View) -> Answer:
        return self.weigh(question, view).answer

    def weigh(self, question: Question, view: View) -> Verdict:
        """Its answer, with the estimates that led to it."""
        advice, policy = advice_for(view), self._policy(view)
        if not advice.horizon:
            return Verdict(advice.answer(question, view, self.rng))
        advised = policy(question, view, self.rng)
        if not isinstance(question, Order) and len(candidates(question, view, self.rng, 2)) == 1:
            return Verdict(advised)

        play_outs = PlayOuts(question, view, policy, self.rng)
        budget = max(2, self.playouts * LONG // max(LONG, play_outs.rounds))
        mixes = bool(play_outs.sealed) and self._mixes
        most = max(2, min(MOST, isqrt(budget) if mixes else budget // FEWEST_SAMPLES))
        answers = [advised]
        if isinstance(advised, list) and isinstance(question, Order) and self._mixes:
            answers += [play_outs.planned(advised) for _ in range(2)]
            most = max(2, min(most - 2, 6))
        answers = distinct(question, answers + candidates(question, view, self.rng, most))
        if len(answers) == 1:
            return Verdict(advised)
        return (self._mix if mixes else self._race)(play_outs, answers, budget)

    def value(self, lead: float, view: View) -> float:
        """Of ending a play-out with this lead, from -1 (lost) to 1 (won)."""
        return lead

    _mixes: ClassVar[bool] = True

    def _policy(self, view: View) -> Policy:
        """How it answers where search shows nothing better, and later in a play-out."""
        return advice_for(view).in_play_out

    def _race(self, play_outs: PlayOuts, answers: Sequence[Answer], budget: int) -> Verdict:
        """Play all on the same samples, and drop those that fall behind. The first is advised."""
        view = play_outs.view
        values: list[list[float]] = [[] for _ in answers]
        running, leader = list(range(len(answers))), 0
        while True:
            for index in running:
                values[index].append(self.value(play_outs.lead({view.seat: answers[index]}), view))
            budget -= len(running)
            leader = max(running, key=lambda index: fsum(values[index]))
            if len(values[leader]) >= FEWEST_SAMPLES:
                running = [
                    index
                    for index in running
                    if index == leader or _gain(values[index], values[leader], SURE) > SLIGHT
                ]
            if len(running) == 1 or budget < len(running):
                break
            play_outs.next_sample()
        if len(values[0]) == len(values[leader]) and _gain(values[leader], values[0], -DOUBT) <= 0:
            leader = 0
        value = fmean(values[leader])
        gaps = [_gain(other, values[leader], 0) for other in values if other is not values[leader]]
        return Verdict(answers[leader], value, value + max(gaps))

    def _mix(self, play_outs: PlayOuts, answers: Sequence[Answer], budget: int) -> Verdict:
        """Meet a rival's habits as far as it keeps to them, and its best reply for the rest."""
        view = play_outs.view
        rival = max(play_outs.sealed, key=view.held)
        width = max(2, min(MOST, budget // len(answers)))
        against_habits: list[list[float]] = []
        matrices: list[list[list[float]]] = []
        while True:
            question, rival_view = play_outs.sealed[rival], play_outs.sample.view(rival)
            if isinstance(question, Order):
                read = 1 - max(WARY, play_outs.orders.unread(rival))
                forecast = [
                    (read / 3, play_outs.rival_answer(question, rival_view)) for _ in range(3)
                ]
                replies = candidates(question, rival_view, self.rng, max(2, width - 3))
            else:
                forecast = play_outs.choices.forecast(question, rival_view, self.rng)
                forecast = [(chance * (1 - WARY), reply) for chance, reply in forecast]
                replies = candidates(question, rival_view, self.rng, width)
            columns = {
                gist(question, reply): [
                    self.value(play_outs.lead({view.seat: answer, rival: reply}), view)
                    for answer in answers
                ]
                for reply in distinct(question, [*replies, *(reply for _, reply in forecast)])
            }
            unread = 1 - fsum(chance for chance, _ in forecast)
            expected = [(chance, columns[gist(question, reply)]) for chance, reply in forecast]
            rows = range(len(answers))
            against_habits.append([fsum(p * column[row] for p, column in expected) for row in rows])
            # The rival's cards differ from sample to sample, so a column is a place in its range.
            if not matrices:
                count = len(replies)
            stretched = [replies[n * len(replies) // count] for n in range(count)]
            matrices.append(
                [[unread * columns[gist(question, r)][row] for r in stretched] for row in rows]
            )
            spent = len(columns) * len(answers)
            budget -= spent
            if budget < spent or len(matrices) == MOST_MATRICES or matrices[-1:] == matrices[-2:-1]:
                break
            play_outs.next_sample()
        payoffs = [[fmean(cell) for cell in zip(*row)] for row in zip(*matrices)]
        shares, values = mix(payoffs, [fmean(row) for row in zip(*against_habits)])
        [chosen] = self.rng.choices(range(len(answers)), shares)
        next_best = max(value for row, value in enumerate(values) if row != chosen)
        return Verdict(answers[chosen], values[chosen], next_best, mixed=shares[chosen] < 0.9)


def _gain(these: Sequence[float], those: Sequence[float], errors: float) -> float:
    """The mean gain on the samples that both have met, plus so many standard errors."""
    gains = [this - that for this, that in zip(these, those, strict=False)]
    mean = fmean(gains)
    return mean + errors * sqrt(fsum([(gain - mean) * (gain - mean) for gain in gains])) / len(
        gains
    )


class Gentle(Expert):
    """Searches for a level game. It gives way little by little, so that the game does end."""

    playouts = 20
    _mixes = False

    def value(self, lead: float, view: View) -> float:
        return -abs(lead - level(view) + view.rounds / PATIENCE)

    def _policy(self, view: View) -> Policy:
        return _at_random


def _at_random(question: Question, view: View, rng: Random) -> Answer:
    return question.random(rng)

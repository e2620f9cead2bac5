"""The bots that look ahead, by playing out samples that agree with what their seat has seen."""

from collections.abc import Callable, Sequence
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import ClassVar

from ..engine.questions import Answer, Question
from ..engine.view import Playable, Player, View
from .advice import Advice, advice_for
from .base import Bot
from .candidates import candidates

Habit = Callable[[Question, View, Random], Answer]

ERRATIC = 4  # in one sample of this many, the other seats play at random
MIXING = 0.005  # a sealed answer whose value is this much lower is chosen e times less often
DOUBT = 1.0  # standard errors by which a rival must beat the advised answer
PATIENCE = 300  # rounds, over which `Gentle` goes from holding level to giving the game up


class Expert(Bot):
    """Determinized Monte Carlo: plays out each candidate answer on the same samples.

    It leaves the advised answer only for one that does better by more than luck would explain.
    """

    playouts: ClassVar[int] = 32  # for one answer

    def answer(self, question: Question, view: View) -> Answer:
        advice = advice_for(view)
        if not advice.horizon:
            return advice.answer(question, view, self.rng)
        habit = self._habit(advice)
        answers = candidates(question, habit(question, view, self.rng), view, self.rng)
        if len(answers) == 1:
            return answers[0]

        play_outs = PlayOuts(view, advice, habit, self.rng)
        gains = self._gains(play_outs, answers, view)
        merits = {0: 0.0} | {rival: _at_least(gains[rival]) for rival in gains}
        best = max(merits, key=merits.__getitem__)
        if play_outs.sealed:  # a sure habit could be read and beaten
            weights = [exp((merit - merits[best]) / MIXING) for merit in merits.values()]
            [best] = self.rng.choices(list(merits), weights)
        return answers[best]

    def value(self, lead: float, view: View) -> float:
        """Of ending a play-out with this lead, from -1 (lost) to 1 (won)."""
        return lead

    def _habit(self, advice: Advice) -> Habit:
        """How it answers where search shows nothing better, and later in a play-out."""
        return advice.answer

    def _gains(
        self, play_outs: "PlayOuts", answers: Sequence[Answer], view: View
    ) -> dict[int, list[float]]:
        """What the best rivals gain over the first answer, sample by sample.

        Each stage has an equal share of the budget, and half the rivals of the one before.
        """
        gains: dict[int, list[float]] = {rival: [] for rival in range(1, len(answers))}
        stages = len(gains).bit_length()
        for stage in range(stages):
            if stage:
                ranked = sorted(gains, key=lambda rival: -fmean(gains[rival]))
                gains = {rival: gains[rival] for rival in ranked[: len(ranked) // 2]}
            for _ in range(max(1, self.playouts // (stages * (len(gains) + 1)))):
                leads = play_outs.on_a_new_sample([answers[index] for index in (0, *gains)])
                advised, *values = (self.value(lead, view) for lead in leads)
                for rival, value in zip(gains, values, strict=True):
                    gains[rival].append(value - advised)
        return gains


def _at_least(gains: Sequence[float]) -> float:
    """The mean, less an allowance for luck."""
    mean = fmean(gains)
    squares = sum((gain - mean) ** 2 for gain in gains)
    return mean - DOUBT * sqrt(squares) / len(gains)


class Gentle(Expert):
    """Searches for a level game. It gives way little by little, so that the game does end."""

    playouts = 16

    def value(self, lead: float, view: View) -> float:
        return -abs(lead + view.rounds / PATIENCE)

    def _habit(self, advice: Advice) -> Habit:
        return _at_random


def _at_random(question: Question, view: View, rng: Random) -> Answer:
    return question.random(rng)


class PlayOuts:
    """The play-outs for one question. After its answer, the seat follows its habit."""

    def __init__(self, view: View, advice: Advice, habit: Habit, rng: Random) -> None:
        self._view = view
        self._advice = advice
        self._habit = habit
        self._rng = rng
        self._samples = 0
        first = view.sample(rng)
        self.sealed = len(first.waiting) > 1
        self._worths = advice.worths(first.game)

    def on_a_new_sample(self, answers: Sequence[Answer]) -> list[float]:
        """The lead after each answer. All meet the same luck, so that the answer alone differs."""
        self._samples += 1
        seed = self._rng.getrandbits(64)
        return [self._play(answer, seed) for answer in answers]

    def _play(self, answer: Answer, seed: int) -> float:
        seat, luck = self._view.seat, Random(seed)
        sample = self._view.sample(luck, self._advice.horizon)
        others = self._advice.answer if self._samples % ERRATIC else _at_random
        own_luck = Random(seed + 1)
        players: dict[int, Player] = dict.fromkeys(
            self._view.seats, lambda question, view: others(question, view, luck)
        )
        players[seat] = lambda question, view: self._habit(question, view, own_luck)
        sample.answer(seat, answer)
        sample.play_out(players)
        return self._lead(sample)

    def _lead(self, sample: Playable) -> float:
        seat, result = self._view.seat, sample.result
        assert result is not None
        if result.outcome != "stopped":
            return 1 if seat in result.winners else -bool(result.winners)
        fortunes = list(self._advice.fortunes(sample.game, self._worths))
        total = sum(map(abs, fortunes)) or 1
        own = fortunes.pop(seat - 1)
        return (own - max(fortunes)) / total

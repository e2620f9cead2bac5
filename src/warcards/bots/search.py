"""The bots that look ahead, by playing out samples that agree with what their seat has seen."""

from collections.abc import Sequence
from functools import partial
from math import exp
from random import Random
from statistics import fmean
from typing import ClassVar

from ..engine.match import Match, Player
from ..engine.questions import Answer, Question
from ..engine.view import View
from .advice import Advice, advice_for
from .base import Bot, RandomBot
from .candidates import candidates

ERRATIC = 4  # in one sample of this many, the other seats play at random
MIXING = 0.1  # a candidate this far down, from best to worst, is chosen e times less often
PATIENCE = 300  # rounds, over which `Gentle` goes from holding level to giving the game up


class Expert(Bot):
    """Determinized Monte Carlo: plays each candidate out on the same samples, and takes the best.

    After each stage the worse half of the candidates is dropped.
    """

    playouts: ClassVar[int] = 32  # for one answer

    def answer(self, question: Question, view: View) -> Answer:
        advice = advice_for(view.game)
        advised = advice.answer(question, view, self.rng)
        if not advice.horizon:
            return advised
        answers = candidates(question, advised, view, self.rng)
        if len(answers) == 1:
            return advised

        play_outs = PlayOuts(view, advice, self.rng)
        values: list[list[float]] = [[] for _ in answers]
        running = list(range(len(answers)))
        stages = (len(answers) - 1).bit_length()
        for stage in range(stages):
            if stage:
                running = running[: (len(running) + 1) // 2]
            for _ in range(max(1, self.playouts // (stages * len(running)))):
                leads = play_outs.on_a_new_sample([answers[index] for index in running])
                for index, lead in zip(running, leads, strict=True):
                    values[index].append(self.value(lead, view))
            running.sort(key=lambda index: (-fmean(values[index]), index))

        if play_outs.sealed:
            return answers[self._mix(running, [fmean(values[index]) for index in running])]
        return answers[running[0]]

    def value(self, lead: float, view: View) -> float:
        """Of ending a play-out with this lead, from -1 (lost) to 1 (won)."""
        return lead

    def _mix(self, running: Sequence[int], means: Sequence[float]) -> int:
        """Where others choose at the same time, a sure habit could be read and beaten."""
        weights = [exp((mean - means[0]) / 0.002) for mean in means]
        return self.rng.choices(running, weights)[0]


class Gentle(Expert):
    """Searches for a level game. It gives way little by little, so that the game does end."""

    playouts = 16

    def value(self, lead: float, view: View) -> float:
        return -abs(lead + view.rounds / PATIENCE)


class PlayOuts:
    """The play-outs for one question. In them, the seat follows the advice after its answer."""

    def __init__(self, view: View, advice: Advice, rng: Random) -> None:
        self._view = view
        self._advice = advice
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
        other: Player = partial(self._advice.answer, rng=luck)
        if self._samples % ERRATIC == 0:
            other = RandomBot(luck).answer
        players = dict.fromkeys(self._view.seats, other)
        players[seat] = partial(self._advice.answer, rng=Random(seed + 1))
        sample.answer(seat, answer)
        sample.play_out(players)
        return self._lead(sample)

    def _lead(self, sample: Match) -> float:
        seat, result = self._view.seat, sample.result
        assert result is not None
        if result.outcome != "stopped":
            return 1 if seat in result.winners else -bool(result.winners)
        fortunes = list(self._advice.fortunes(sample.game, self._worths))
        total = sum(map(abs, fortunes)) or 1
        own = fortunes.pop(seat - 1)
        return (own - max(fortunes)) / total

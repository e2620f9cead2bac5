"""Finding the best answer where nobody answers at the same time."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean

from ..engine.questions import Answer
from .play_outs import Decision, PlayOuts

FEWEST_SAMPLES = 6  # before a candidate may be dropped
_ERRORS_TO_DROP = 1.5  # standard errors by which a candidate must trail to be dropped
_SLIGHT_GAIN = 0.005  # a gain that is not worth more search
_ERRORS_TO_WIN = 0.5  # standard errors by which a candidate must beat the first answer


def race(play_outs: PlayOuts, answers: Sequence[Answer], budget: int) -> Decision:
    """Play all the answers on the same samples, and drop those that fall behind.

    The first answer wins unless another is clearly better.
    """
    values: list[list[float]] = [[] for _ in answers]
    running = list(range(len(answers)))
    while True:
        for index in running:
            values[index].append(play_outs.value({play_outs.view.seat: answers[index]}))
        budget -= len(running)
        best = max(running, key=lambda index: fsum(values[index]))
        if len(values[best]) >= FEWEST_SAMPLES:
            hopes = {
                index: _gain(values[index], values[best], _ERRORS_TO_DROP) for index in running
            }
            running = [index for index in running if index == best or hopes[index] > _SLIGHT_GAIN]
        if len(running) == 1 or budget < len(running):
            break
        play_outs.next_sample()
    if len(values[0]) == len(values[best]) and _gain(values[best], values[0], -_ERRORS_TO_WIN) <= 0:
        best = 0
    others = [index for index in range(len(answers)) if index != best]
    second = max(others, key=lambda index: _gain(values[index], values[best], 0))
    return Decision(answers[best], answers[second])


def _gain(these: Sequence[float], those: Sequence[float], errors: float) -> float:
    """The mean gain on the samples that both have met, plus so many standard errors."""
    gains = [this - that for this, that in zip(these, those, strict=False)]
    mean = fmean(gains)
    error = sqrt(fsum([(gain - mean) * (gain - mean) for gain in gains])) / len(gains)
    return mean + errors * error

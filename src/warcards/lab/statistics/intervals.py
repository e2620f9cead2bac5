"""Estimates with 95% intervals. A `Counts` tells how often each whole number was seen."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from itertools import accumulate
from statistics import NormalDist
from typing import NamedTuple

Counts = Mapping[int, int]

Z = NormalDist().inv_cdf(0.975)
_FEW = 3  # so few hits or misses that Wilson's bound is too tight
FEWEST = 30  # games behind the interval of a mean, or a verdict
_USUAL_SKEW = 3  # a sample understates the skew of lengths, whose true value is about 2


class Estimate(NamedTuple):
    """A bound is `None` where the games give none."""

    value: float
    low: float | None = None
    high: float | None = None

    def to_dict(self) -> dict[str, float | None]:
        return self._asdict()


def wilson(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's interval for a share, made wider where there are few trials, hits or misses."""
    if not trials:
        return 0.0, 1.0
    return _least_share(hits, trials), 1 - _least_share(trials - hits, trials)


def _least_share(hits: float, trials: int) -> float:
    if hits <= 0:
        return 0.0
    if trials < FEWEST:
        return _exact_least_share(math.floor(hits), trials)
    spread = Z * math.sqrt(hits * (trials - hits) / trials + Z * Z / 4)
    bound = (hits + Z * Z / 2 - spread) / (trials + Z * Z)
    if hits <= _FEW:
        # The Poisson means that give at least 1, 2 or 3 hits one time in forty.
        bound = min(bound, (0.0253, 0.2422, 0.6187)[math.ceil(hits) - 1] / trials)
    return bound


def _exact_least_share(hits: int, trials: int) -> float:
    """Clopper and Pearson's bound: the share that gives so many hits or more one time in forty."""

    def is_likely(millionths: int) -> bool:
        p, counts = millionths / 1e6, range(hits, trials + 1)
        return sum(math.comb(trials, n) * p**n * (1 - p) ** (trials - n) for n in counts) >= 0.025

    return bisect_left(range(10**6), True, key=is_likely) / 1e6


def share(hits: float, trials: int) -> Estimate:
    return Estimate(hits / trials if trials else 0.0, *wilson(hits, trials))


def total(counts: Counts) -> int:
    return sum(value * times for value, times in counts.items())


def variance(counts: Counts) -> float | None:
    size = sum(counts.values())
    if size < 2:
        return None
    squares = sum(value * value * times for value, times in counts.items())
    return (size * squares - total(counts) ** 2) / (size * (size - 1))


def mean(counts: Counts) -> Estimate | None:
    size, spread = sum(counts.values()), variance(counts) or 0
    if not size:
        return None
    middle = total(counts) / size
    third = sum((value - middle) ** 3 * times for value, times in counts.items()) / size
    return around(middle, spread / size, size, third / spread**1.5 if spread else 0)


def around(value: float, squared_error: float, size: int, skew: float = 0) -> Estimate:
    """A mean's interval. Student's is too narrow for values with a long tail, so this is wider.

    The two terms are Student's and the skew's, from the Edgeworth series of the t statistic.
    """
    if size < FEWEST:
        return Estimate(value)
    widened = Z * (1 + (1.21 + 1.08 * max(abs(skew), _USUAL_SKEW) ** 2) / size)
    margin = widened * math.sqrt(max(squared_error, 0))
    return Estimate(value, value - margin, value + margin)


def percentiles(counts: Counts, percents: Iterable[float]) -> list[int]:
    """For each percent, the least value that so many of the sample do not exceed."""
    size = sum(counts.values())
    return _ranked(counts, [math.ceil(round(size * percent / 100, 6)) for percent in percents])


def median(counts: Counts) -> Estimate | None:
    """With the interval from order statistics, which assumes nothing of the distribution."""
    size = sum(counts.values())
    if not size:
        return None
    outer = math.floor((size + 1 - Z * math.sqrt(size)) / 2)
    bounds = [outer, size + 1 - outer] if outer >= 1 else []
    return Estimate(*_ranked(counts, [(size + 1) // 2, *bounds]))


def _ranked(counts: Counts, ranks: Iterable[int]) -> list[int]:
    values = sorted(counts)
    seen = list(accumulate(counts[value] for value in values))
    return [values[bisect_left(seen, rank)] for rank in ranks]


def round_width(span: float, bins: int) -> int:
    """The least round number that covers the span in so many bins.

    It is never 5: lengths are mostly even or mostly odd, so odd bins would look like a saw.
    """
    widths = [1, 2, 4, *(step * 10**power for power in range(1, 20) for step in (1, 2, 5))]
    return int(next(width for width in widths if width * bins >= span))

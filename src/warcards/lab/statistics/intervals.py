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
_SMALL_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(NamedTuple):
    """The bounds are `None` where the sample is too small to give any."""

    value: float
    low: float | None = None
    high: float | None = None

    def to_dict(self) -> dict[str, float | None]:
        return self._asdict()


def wilson(hits: float, trials: int) -> tuple[float, float]:
    """Wilson's interval for a share, made wider where there are very few hits or misses."""
    if not trials:
        return 0.0, 1.0
    return _least_share(hits, trials), 1 - _least_share(trials - hits, trials)


def _least_share(hits: float, trials: int) -> float:
    if hits <= 0:
        return 0.0
    spread = Z * math.sqrt(hits * (trials - hits) / trials + Z * Z / 4)
    bound = (hits + Z * Z / 2 - spread) / (trials + Z * Z)
    if hits <= _FEW:
        # The Poisson means that give at least 1, 2 or 3 hits one time in forty.
        bound = min(bound, (0.0253, 0.2422, 0.6187)[math.ceil(hits) - 1] / trials)
    return bound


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
    """With Student's interval."""
    size, spread = sum(counts.values()), variance(counts)
    if spread is None:
        return Estimate(total(counts)) if size else None
    return around(total(counts) / size, spread / size, size)


def around(value: float, squared_error: float, size: int) -> Estimate:
    margin = _student(size - 1) * math.sqrt(max(squared_error, 0))
    return Estimate(value, value - margin, value + margin)


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher series, to within 0.1%.

    Only SciPy has it ready, and where SciPy is installed Numba loads it: 0.2 s on every command.
    """
    terms = 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3 + 1.5895 / freedom**4
    return _SMALL_T.get(freedom, Z + terms)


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

"""Numbers and tables as plain text. An estimate has as many digits as its interval warrants."""

import io
import math
from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..statistics.intervals import Estimate

Facts = dict[str, Any]  # a finding's `to_dict()`, or a part of it


def number(estimate: Estimate | None, sign: str = "") -> str:
    """
    >>> number(Estimate(311.7387, 311.2667, 312.2107))
    '311.74 (311.27 to 312.21)'
    """
    if estimate is None:
        return "-"
    value, low, high = estimate
    if low is None or high is None:
        return f"{value:{sign},g} (too few games for an interval)"
    digits = 0 if isinstance(value, int) else _digits(high - low)
    return "{} ({} to {})".format(*(f"{one:{sign},.{digits}f}" for one in estimate))


def percent(estimate: Estimate) -> str:
    """
    >>> percent(Estimate(0.500368, 0.499388, 0.501348))
    '50.037% (49.939 to 50.135)'
    """
    value, low, high = (100 * (one or 0) for one in estimate)
    digits = _digits(high - low)
    if low == high:
        return f"{value:g}%"
    shown = f"{value:.{0 if value in (0, 100) else digits}f}"
    return f"{shown}% ({low:.{digits if low else 0}f} to {high:.{digits}f})"


def estimate(facts: Facts) -> Estimate:
    return Estimate(facts["value"], facts["low"], facts["high"])


def mean(facts: Facts, key: str) -> str:
    """A batch's `mean_rounds`, `median_rounds` or `mean_wars`, with its interval."""
    if facts[key] is None:
        return "-"
    value, (low, high) = facts[key], facts["intervals"][key]
    if not facts["lower_bounds"]:
        return number(Estimate(value, low, high))
    digits = 0 if isinstance(value, int) else 1
    sure = "too few games for an interval" if low is None else f"{low:,.{digits}f} or more"
    return f"at least {value:,.{digits}f} ({sure})"


def _digits(width: float) -> int:
    """Enough to give the margin two figures."""
    return max(0, 1 - math.floor(math.log10(width / 2))) if width > 1e-12 else 1


def table(rows: Sequence[Sequence[object]], align: str = "<") -> str:
    """The last sign of `align` goes for any further columns. Whole numbers get commas."""
    grid = Table.grid(padding=(0, 2))
    for column in range(len(rows[0])):
        grid.add_column(justify="left" if align[min(column, len(align) - 1)] == "<" else "right")
    for row in rows:
        grid.add_row(*(Text(f"{cell:,}" if isinstance(cell, int) else str(cell)) for cell in row))
    out = io.StringIO()
    Console(file=out, width=10_000, color_system=None, force_jupyter=False).print(grid)
    return "\n".join(line.rstrip() for line in out.getvalue().splitlines())


def span(low: int, high: int) -> str:
    return f"{low:,}" if low == high else f"{low:,}-{high:,}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    for unit, size in ("days", 86_400), ("hours", 3_600), ("minutes", 60):
        if seconds >= 2 * size:
            return f"{seconds / size:.0f} {unit}"
    return f"{seconds:.{0 if seconds >= 10 else 1 if seconds >= 1 else 2}f} s"


def huge(count: int) -> str:
    """
    >>> huge(63_063_000), huge(92 * 10**48)
    ('63,063,000', '9.2 x 10^49')
    """
    if count < 10**18:
        return f"{count:,}"
    power, rest = divmod(math.log10(count), 1)
    return f"{10**rest:.1f} x 10^{power:.0f}"

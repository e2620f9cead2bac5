"""How the lengths of games are spread."""

from collections import Counter
from typing import Any

from . import intervals
from .intervals import Counts

PERCENTILES = (1, 10, 25, 50, 75, 90, 99, 99.9)
BINS = 60


def percentiles_of(lengths: Counts) -> dict[str, int]:
    values = intervals.percentiles(lengths, PERCENTILES) if lengths else []
    return dict(zip(map(str, PERCENTILES), values, strict=False))


def bin_width(lengths: Counts, bins: int = BINS) -> int:
    """For a histogram that shows 99.5% of the games."""
    return intervals.round_width(intervals.percentiles(lengths, [99.5])[0], bins) if lengths else 1


def histogram_of(lengths: Counts, width: int | None = None, bins: int = BINS) -> dict[str, Any]:
    """`counts[i]` games took from `i * width + 1` to `(i + 1) * width` rounds; `longer`, more."""
    width = width or bin_width(lengths, bins)
    binned: Counter[int] = Counter()
    for rounds, games in lengths.items():
        binned[min(max(rounds - 1, 0) // width, bins)] += games
    longer = binned.pop(bins, 0)
    counts = [binned[place] for place in range(max(binned, default=-1) + 1)]
    return {"width": width, "counts": counts, "longer": longer}

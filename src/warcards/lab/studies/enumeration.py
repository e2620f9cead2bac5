"""`enumerate`: every deal of a small deck."""

import math
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from ...engine.errors import WarError
from ...games.catalogue import GameSpec
from ..kernel import Kernel, Tally
from ..reports import exact_text
from ..reports.finding import Finding
from ..reports.formatting import duration, huge
from ..setting import Example, Setting
from ..statistics import intervals
from ..statistics.histogram import histogram_of, percentiles_of
from ..statistics.totals import counts_in
from ..workers.pool import Progress, Workers
from ..workers.running import Run

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_SECONDS = 7 * 24 * 3600
_MOST_DEALS = 10**18  # hopeless without timing it
_PROBES, _PROBE_DEALS, _PROBE_SECONDS = 8, 20_000, 0.02


def enumerate(
    game: GameSpec,
    *,
    options: Mapping[str, Any] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Enumeration":
    """Play every deal. Suits are ignored, and mirrored deals are counted apart.

    >>> enumerate("classic", options={"ranks": 4, "suits": 1}).deals
    24
    """
    return play_every_deal(Setting.of(game, options), workers, scheduler, progress)


def play_every_deal(
    setting: Setting,
    workers: object,
    scheduler: str | None,
    progress: Progress | None,
    announce: Callable[[int, float], None] | None = None,
) -> "Enumeration":
    """Before it starts, `announce` is told the number of deals and the seconds they may take."""
    setting.require_flip_game("enumerate")
    job = _Walk(Kernel(setting.rules.options))
    deals = job.kernel.count_deals()
    if deals > _MOST_DEALS:
        raise _hopeless(deals)
    pool = Workers(workers, threads=True, scheduler=scheduler, largest_chunk=_MOST_DEALS)
    run, tally = Run(pool, progress), Tally(wins=(0,) * setting.rules.players)

    def look_ahead() -> None:
        seconds = deals * job.seconds_a_deal(deals) / pool.count
        if seconds > MOST_SECONDS:
            raise _hopeless(deals)
        if announce:
            announce(deals, seconds)

    def take(more: Tally) -> None:
        nonlocal tally
        tally += more

    run.gather(job, job.warm, range(deals), take, look_ahead)
    longest = endless = None
    if tally.longest_deal:
        longest = setting.confirm(Example(tally.longest, 0, tally.longest_deal))
    if tally.endless_deal:
        endless = setting.prove_endless(tally.endless_deal)
    return run.answer(Enumeration(setting, deals, tally, longest, endless, run.seconds))


def _hopeless(deals: int) -> WarError:
    return WarError(
        "This deck has {deals} deals, which would take more than {time}. "
        "Choose a smaller one, as with --set ranks=4, or use 'simulate'.",
        deals=huge(deals),
        time=duration(MOST_SECONDS),
    )


@dataclass
class _Walk:
    kernel: Kernel

    def warm(self) -> None:
        self.kernel.walk(0, 1)

    def __call__(self, first: int, count: int, seconds: float) -> tuple[int, Tally]:
        tally = self.kernel.walk(first, count, seconds)
        return tally.deals, tally

    def seconds_a_deal(self, deals: int) -> float:
        """Measured at several places, as neighbouring deals are much alike."""
        self.warm()
        times = []
        for probe in range(_PROBES):
            began, first = time.perf_counter(), deals * (2 * probe + 1) // (2 * _PROBES)
            played, _ = self(first, _PROBE_DEALS, _PROBE_SECONDS)
            times.append((time.perf_counter() - began) / played)
        return math.fsum(times) / _PROBES


@dataclass(frozen=True, repr=False)
class Enumeration(Finding):
    """Lengths and wars are those of the games won or drawn."""

    setting: Setting
    all_deals: int
    tally: Tally
    longest_game: Example | None
    endless_game: Example | None
    seconds: float

    @property
    def deals(self) -> int:
        return self.tally.deals

    @property
    def wins(self) -> list[int]:
        return list(self.tally.wins)

    @property
    def draws(self) -> int:
        return self.tally.draws

    @property
    def endless(self) -> int:
        return self.tally.endless

    @property
    def longest(self) -> int:
        return self.tally.longest

    def _paragraphs(self) -> Iterable[str]:
        return exact_text.enumeration(self.to_dict())

    def _draw(self, figure: "Figure") -> None:
        from ..reports import plots

        plots.enumeration(figure, self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        tally, lengths = self.tally, counts_in(self.tally.lengths)
        mean = Fraction(intervals.total(lengths), lengths.total()) if lengths else None
        return {
            **self.setting.to_dict(),
            "deals": self.deals,
            "all_deals": self.all_deals,
            "complete": self.deals == self.all_deals,
            "wins": self.wins,
            "draws": self.draws,
            "endless": self.endless,
            "stopped": tally.stopped,
            "longest": self.longest,
            "total_rounds": tally.total_rounds,
            "total_wars": tally.total_wars,
            "mean_rounds": None if mean is None else float(mean),
            "mean_rounds_fraction": None if mean is None else str(mean),
            "percentiles": percentiles_of(lengths),
            "histogram": histogram_of(lengths),
            "longest_game": self.setting.describe(self.longest_game),
            "endless_game": self.setting.describe(self.endless_game),
            "seconds": self.seconds,
        }

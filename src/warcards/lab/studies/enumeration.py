"""`enumerate`: every deal of a small deck."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from ...engine.errors import WarError
from ...files.deals.arrays import Column
from ...games.catalogue import GameSpec
from ..kernel import Games, Kernel, Tally
from ..played import Played
from ..reports import exact_text
from ..reports.csv_file import Target, csv_lines, writing
from ..reports.finding import Finding
from ..reports.formatting import counted, duration, huge
from ..setting import Example, Setting
from ..statistics import intervals
from ..statistics.histogram import histogram_of, percentiles_of
from ..statistics.totals import counts_in
from ..workers.pool import Progress, Workers
from ..workers.supervisor import Supervisor
from .exact_chances import ExactChances, columns_for, count_positions, solve
from .kept_games import KeptGames
from .recording import Recorded, Recording

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_CYCLES = 1_000_000  # that are told apart
MOST_SECONDS = 7 * 24 * 3600
_MOST_DEALS = 10**18  # hopeless without timing it
_PROBES, _PROBE_DEALS, _PROBE_SECONDS = 8, 20_000, 0.02


def enumerate(
    game: GameSpec,
    *,
    options: Mapping[str, Any] | None = None,
    rows: bool = False,
    csv: Target | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Enumeration | ExactChances":
    """Play every deal of a small deck. Mirrored deals are counted apart.

    Deals that differ only in suits count once, unless the rules look at suits.
    With `pickup=random` it returns exact chances in place of counts. `rows=True` keeps each deal
    in the result, and `csv` writes each to a file.

    >>> every = enumerate("classic", options={"ranks": 4, "suits": 1})
    >>> every.deals, every.wins, every.longest
    (24, [12, 12], 6)
    """
    return study_every_deal(game, options, csv, workers, scheduler, progress, rows)


def study_every_deal(
    game: GameSpec,
    options: Mapping[str, Any] | None,
    csv: Target | None,
    workers: object,
    scheduler: str | None,
    progress: Progress | None,
    rows: bool = False,
    announce: Callable[[str], None] = lambda _: None,
) -> "Enumeration | ExactChances":
    """As `enumerate`. Before it starts, `announce` is told how much work is ahead."""
    pool = Workers(workers, threads=True, scheduler=scheduler, largest_chunk=_MOST_DEALS)
    setting, supervisor = Setting.of(game, options), Supervisor(pool, progress)
    setting.require_flip_game("enumerate")
    kernel = setting.kernel()
    if not kernel.has_chance and not setting.flip_game().bury_jokers:
        return _play_every_deal(setting, kernel, supervisor, csv, rows, announce)
    with writing(csv, columns_for(setting.rules.players)) as write:
        announce(f"A Markov chain of up to {counted(count_positions(setting), 'position')}.")
        exact = solve(setting, progress or (lambda *_: None))
        if csv is not None:
            deals = zip(*(column.tolist() for column in exact.rows.values()), strict=True)
            supervisor.attempt(lambda: write(csv_lines(deals)))
    return supervisor.answer(exact)


def _play_every_deal(
    setting: Setting,
    kernel: Kernel,
    supervisor: Supervisor,
    csv: Target | None,
    rows: bool,
    announce: Callable[[str], None],
) -> "Enumeration":
    deals = kernel.count_deals()
    if deals > _MOST_DEALS:
        raise _hopeless(deals)
    job = _Walk(kernel, Recording.of([setting], deals, csv, csv is not None, rows))
    tally = Tally(wins=(0,) * setting.rules.players)
    cycles: dict[bytes, int] = {}
    kept: list[Played] = []

    def look_ahead() -> None:
        seconds = deals * job.seconds_a_deal(deals) / supervisor.workers.count
        if seconds > MOST_SECONDS:
            raise _hopeless(deals)
        time = "under a second" if seconds < 1 else f"about {duration(seconds)}"
        announce(f"{counted(deals, 'deal')}, which will take {time}.")

    def take(chunk: _Chunk) -> None:
        nonlocal tally
        write("".join(part.lines for part in chunk.recorded))
        kept.extend(played for part in chunk.recorded for played in part.kept if played)
        tally += chunk.tally
        if job.names_cycles:
            cycles.update(chunk.cycles)
            job.names_cycles = len(cycles) <= MOST_CYCLES

    with writing(csv, job.recording.columns) as write:
        supervisor.gather(job, job.warm, range(deals), take, look_ahead)
    longest = endless = None
    if tally.longest_deal:
        longest = setting.confirm(Example(tally.longest, 0, tally.longest_deal))
    if tally.endless_deal:
        endless = setting.prove_endless(tally.endless_deal)
    by_length = dict(sorted(Counter(cycles.values()).items())) if job.names_cycles else None
    found = Enumeration(
        setting, deals, tally, by_length, longest, endless, supervisor.seconds, kept=kept
    )
    return supervisor.answer(found)


def _hopeless(deals: int) -> WarError:
    return WarError(
        "This deck has {deals} deals, which would take more than {time}. "
        "Choose a smaller one, as with --set ranks=4, or use 'simulate'.",
        deals=huge(deals),
        time=duration(MOST_SECONDS),
    )


class _Chunk(NamedTuple):
    tally: Tally
    cycles: dict[bytes, int]  # the length of each, by its name
    recorded: list[Recorded]


@dataclass
class _Walk:
    kernel: Kernel
    recording: Recording
    names_cycles: bool = True

    def warm(self) -> None:
        self.kernel.walk(0, 1, cycles={})

    def __call__(self, first: int, count: int, seconds: float) -> tuple[int, _Chunk]:
        cycles: dict[bytes, int] = {}
        recorded: list[Recorded] = []

        def record(games: Games, numbers: Column) -> None:
            nonlocal first
            deals = self.recording.settings[0].deals_of(numbers, self.kernel.sizes)
            recorded.append(
                self.recording.record([Played.of_kernel(games)._replace(deals=deals)], first)
            )
            first += len(games)

        see = record if self.recording.needs_deals else None
        tally = self.kernel.walk(first, count, seconds, see, cycles if self.names_cycles else None)
        return tally.deals, _Chunk(tally, cycles, recorded)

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
class Enumeration(KeptGames, Finding):
    """What `enumerate` finds: counts of deals. Lengths and wars are of the games won or drawn.

    `deals` is how many were played, `wins` has a count for each seat, and `longest` is in rounds.

    >>> five = {"numbered": 5, "suits": 1, "deal": "all"}
    >>> every = enumerate("classic", options=five)
    >>> every.deals, every.wins, every.draws, every.endless, every.longest
    (120, [57, 33], 0, 30, 8)
    """

    all_deals: int
    tally: Tally
    cycles_by_length: dict[int, int] | None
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
        """The rounds of the longest game that ends.

        >>> enumerate("classic", options={"ranks": 3, "suits": 2}).longest
        6
        """
        return self.tally.longest

    @property
    def cycles(self) -> int | None:
        """How many distinct cycles the endless deals lead into; `None` if over a million.

        >>> five = enumerate("classic", options={"numbered": 5, "suits": 1, "deal": "all"})
        >>> five.cycles, five.cycles_by_length
        (4, {6: 4})
        """
        return None if self.cycles_by_length is None else sum(self.cycles_by_length.values())

    def _paragraphs(self) -> Iterable[str]:
        return exact_text.enumeration(self.to_dict())

    def _draw(self, figure: "Figure") -> None:
        from ..reports import plots

        plots.enumeration(figure, self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        tally, lengths = self.tally, counts_in(self.tally.lengths)
        by_length = self.cycles_by_length
        mean = Fraction(intervals.total(lengths), lengths.total()) if lengths else None
        return {
            **self.setting.to_dict(),
            "deals": self.deals,
            "all_deals": self.all_deals,
            "complete": self.deals == self.all_deals,
            "wins": self.wins,
            "draws": self.draws,
            "endless": self.endless,
            "cycles": self.cycles,
            "cycles_by_length": by_length and {str(n): count for n, count in by_length.items()},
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

"""`search`, and what it returns."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ...engine.errors import WarError, quoted
from ...games.catalogue import GameSpec
from ..amounts import read_number, read_seconds
from ..arguments import check_progress, read_path, wrong_type
from ..reports.finding import Finding
from ..setting import Example, Setting
from ..workers.interrupts import Interrupted, Unfinished
from ..workers.pool import Progress, Workers
from . import report
from .schedule import Schedule
from .state import State, StateFile
from .tries import Searcher

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TARGETS = ("longest", "endless")


def search(
    game: GameSpec,
    *,
    target: str = "longest",
    seconds: float = 10,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    piles: Sequence[str | Sequence[str | int]] | None = None,
    state: str | os.PathLike[str] | None = None,
    sample_only: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> "Search":
    """Look for the deal with the longest game, or for an endless one.

    It starts from `piles` if they are given, and goes on from the `state` file if that exists.
    With such a file, 0 seconds only report it. The `seconds` include the time in which the
    reference engine checks the finds. `target` is "longest" or "endless"; `to_dict()` of
    the answer has each find's piles.

    >>> import warcards
    >>> small = {"numbered": 3, "hostages": 0, "pickup": "last-first"}
    >>> found = warcards.search("classic", options=small, target="endless", seed=1)
    >>> found.to_dict()["endless_game"]["cycle"]["length"]
    19
    """
    setting = Setting.of(game, options)
    setting.require_flip_game("search")
    _check_target(target, setting)
    check_progress(progress)
    if not isinstance(sample_only, bool):
        raise wrong_type("sample_only", sample_only, "bool")
    searcher, pool = Searcher(setting), Workers(workers, threads=True, scheduler=scheduler)
    file = None if state is None else StateFile(read_path("state", state))
    only_reports = file is not None and file.exists() and read_number(seconds) == 0
    budget = 0 if only_reports else read_seconds(seconds)
    with file.held() if file and budget else nullcontext():
        so_far = (
            file.load(setting, searcher) if file and file.exists() else State.new(setting, seed)
        )
        schedule = Schedule(setting, searcher, so_far, target, sample_only)
        if piles is not None:
            schedule.start_from(piles)
        return _run(schedule, pool, budget, file, progress)


def _run(
    schedule: Schedule,
    pool: Workers,
    budget: float,
    file: StateFile | None,
    progress: Progress | None,
) -> "Search":
    state, begun = schedule.state, False
    finds = schedule.records, schedule.endless, schedule.checked
    answer = Search(schedule.setting, schedule.target, state, *finds)
    try:
        with pool:
            pool.prepare(schedule.searcher.warm)
            schedule.begin(budget)
            if begun := budget > 0:
                try:
                    schedule.run(pool, file, progress)
                finally:
                    if file:
                        file.save(state)
    except KeyboardInterrupt:
        raise Interrupted(answer) from None
    except WarError as error:
        if not (begun and state.tries):
            raise
        raise Unfinished.of(error, answer) from error
    return answer


def _check_target(target: str, setting: Setting) -> None:
    if target not in TARGETS:
        raise WarError("Search for 'longest' or 'endless', not {value}.", value=quoted(target))
    game = setting.flip_game()
    if target == "endless" and (game.round_limit or not game.can_repeat()):
        raise WarError(
            "No game can be proved endless under these rules. "
            "Leave out pickup=random, won=shuffled and round_limit."
        )


@dataclass(frozen=True, repr=False)
class Search(Finding):
    """Counts and times include those of the earlier runs with the same state file."""

    setting: Setting
    target: str
    state: State
    records: list[Example]
    endless_games: list[Example]  # the first, if any
    checked: set[Example]  # by the reference engine, in this run

    @property
    def longest(self) -> int:
        return self.state.record

    def _paragraphs(self) -> Iterable[str]:
        return report.paragraphs(self.to_dict())

    def _draw(self, figure: "Figure") -> None:
        from .plot import draw

        draw(figure, self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        state, describe = self.state, self.setting.describe
        finds = [
            {**(describe(record) or {}), "method": find.method, "seconds": find.seconds}
            for find, record in zip(state.finds, self.records, strict=True)
        ]
        endless = describe(next(iter(self.endless_games), None))
        return {
            **self.setting.to_dict(),
            "target": self.target,
            "seed": state.seed,
            "longest": self.longest,
            "longest_game": finds[-1] if finds else None,
            "endless_game": endless and endless | {"method": state.endless_method},
            "checked": self.checked.issuperset([*self.records[-1:], *self.endless_games]),
            "finds": finds,
            "deals": state.deals,
            "positions": state.positions,
            "seconds": state.seconds,
            "cpu_seconds": state.cpu_seconds,
        }

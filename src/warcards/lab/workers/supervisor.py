"""The loop that every study shares: take chunks in order until all are done or time is up."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from ...engine.errors import Failure, WarError
from ...engine.time_limit import OutOfTime
from ..amounts import read_seconds
from ..arguments import check_progress
from .interrupts import Interrupted, Unfinished, uninterrupted
from .pool import Job, Part, Progress, Workers, games_end_within

Found = TypeVar("Found")


@dataclass
class Supervisor:
    """Keeps a study's workers to its time limit, shows progress, and notes what cut it short."""

    workers: Workers
    progress: Progress | None = None
    limit: object = None  # seconds
    seconds: float = 0.0
    interrupted: bool = False
    error: WarError | None = None  # that cut it short

    def __post_init__(self) -> None:
        check_progress(self.progress)
        self._done = 0
        self._limit = math.inf if self.limit is None else read_seconds(self.limit)

    def holds_in_time(self, check: Callable[[], bool]) -> bool:
        """The answer of a check that plays games. If they outlast the limit, the time is up."""
        began = time.perf_counter()
        try:
            with games_end_within(self._limit):
                return check()
        except OutOfTime:
            self.seconds = time.perf_counter() - began
            return False

    def gather(
        self,
        job: Job[Part],
        warm: Callable[[], None],
        pieces: range,
        take: Callable[[Part], None],
        ready: Callable[[], None] = lambda: None,
    ) -> None:
        """Do the pieces, and hand `take` each chunk's result in order, until it is cut short."""

        def work() -> None:
            with self.workers:
                self.workers.prepare(warm)
                ready()
                began = time.perf_counter()
                try:
                    for count, part in self.workers.spread(
                        job, pieces.stop, pieces.start, self._limit
                    ):
                        with uninterrupted():
                            take(part)
                            self._done += count
                            self.seconds = time.perf_counter() - began
                        self._show(self._done, len(pieces))
                        if self.seconds >= self._limit:
                            break
                except OutOfTime:
                    self.seconds = time.perf_counter() - began

        if self.seconds < self._limit:
            self.attempt(work)

    def attempt(self, work: Callable[[], object]) -> None:
        """Do the work, and keep a Ctrl-C or an error for `answer`. Bad input is raised at once."""
        try:
            work()
        except KeyboardInterrupt:
            self.interrupted = True
        except WarError as error:
            if not self._done and not isinstance(error, Failure):
                raise
            self.error = error

    def _show(self, done: int, total: int) -> None:
        if self.progress is None:
            return
        if self.seconds / self._limit > done / total:
            self.progress(min(self.seconds, self._limit), self._limit)
        else:
            self.progress(done, total)

    def answer(self, answer: Found) -> Found:
        """Return it, or raise it in an exception if the work was interrupted or failed."""
        if self.error:
            raise Unfinished.of(self.error, answer) from self.error
        if self.interrupted:
            raise Interrupted(answer)
        return answer

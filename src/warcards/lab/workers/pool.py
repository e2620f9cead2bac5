"""Spreading numbered pieces of work, in chunks, over threads, processes or a cluster."""

import contextlib
import math
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

import loky

from ...engine.errors import Failure, WarError, quoted
from ...engine.time_limit import time_limit
from ..amounts import MOST_WORKERS, read_count

Part = TypeVar("Part")
# Called with the first piece, how many to do and the seconds allowed. It does at least one, and
# returns how many it did and what came of them.
Job = Callable[[int, int, float], tuple[int, Part]]
Progress = Callable[[float, float], None]  # done, of how many

CHUNK_SECONDS = 0.1  # what a chunk is sized for; it is cut off at three times that
LARGEST_CHUNK = 1 << 16  # its columns stay in the cache
_LARGEST_SENT = 1 << 19  # a cluster needs longer chunks, to be worth the messages
_CHUNKS_AHEAD = 4  # for each worker
_GRACE = 1.0  # seconds in which a chunk may end its game, even when the time is up
_WORTH_PROCESSES = 1.0  # seconds of work left, below which starting them would cost more


@runtime_checkable
class Divisible(Protocol):
    """A job with data for each piece, of which a worker needs only its own."""

    def only(self, pieces: range) -> Job[Any]: ...


class _Done(NamedTuple, Generic[Part]):
    pieces: int
    part: Part
    seconds: float


class Workers:
    """Threads, processes or a cluster, for a `with`. Threads suit only compiled code.

    With no `count`, all cores are used, unless the work is too short to be worth processes.
    """

    def __init__(
        self,
        count: object = None,
        *,
        threads: bool = False,
        scheduler: str | None = None,
        largest_chunk: int = LARGEST_CHUNK,
    ) -> None:
        self.count = (
            loky.cpu_count() if count is None else read_count("workers", count, MOST_WORKERS)
        )
        self._threads, self._scheduler, self._largest_chunk = threads, scheduler, largest_chunk
        self._may_stay_here = count is None and not threads and scheduler is None
        self._pool: Executor | None = None
        self._closing = contextlib.ExitStack()

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def prepare(self, warm: Callable[[], None]) -> None:
        """Run `warm` where the work will be done, so that a timing can leave compiling out."""
        if self._scheduler is None:
            _result_of(_in_background(warm))
            return
        from .cluster import connect

        self._largest_chunk = max(self._largest_chunk, _LARGEST_SENT)
        self._pool, self.count = self._closing.enter_context(connect(self._scheduler, warm))

    def spread(
        self, job: Job[Part], total: int, first: int = 0, seconds: float = math.inf
    ) -> Iterator[tuple[int, Part]]:
        """Do the pieces from `first` up to `total`, and yield each chunk's result, in order.

        A game that is still going well after `seconds` is given up, with `OutOfTime`.
        """
        self._deadline = time.time() + seconds  # a clock that other processes share
        size, began = 1, time.monotonic()
        while first < total and self._pool is None and (self.count == 1 or self._may_stay_here):
            done = _timed(job, first, min(size, total - first), self._deadline)
            yield done.pieces, done.part
            first, size = first + done.pieces, self._next_size(done)
            left = (total - first) * done.seconds / done.pieces
            if left > _WORTH_PROCESSES and time.monotonic() - began > CHUNK_SECONDS:
                self._may_stay_here = False
        try:
            yield from self._spread_over_pool(job, total, first, size)
        except pickle.PicklingError as error:
            raise WarError(
                "A bot or a game cannot be sent to other processes ({reason}). Use one worker.",
                reason=quoted(error, 200),
            ) from error
        except BrokenExecutor as error:
            raise Failure(
                "A worker process died, or could not load a bot or a game. Try with one worker."
            ) from error

    def map(self, tasks: Sequence[Callable[[], Part]]) -> Iterator[Part]:
        """Do short tasks side by side, and yield their results in order."""
        if self._pool is None and self.count == 1:
            return (task() for task in tasks)
        return map(_result_of, [self._submit(task) for task in tasks])

    def _submit(self, task: Callable[[], Part]) -> Future[Part]:
        self._pool = self._pool or self._start_pool()
        return self._pool.submit(task)

    def _spread_over_pool(
        self, job: Job[Part], total: int, first: int, size: int
    ) -> Iterator[tuple[int, Part]]:
        def start(pieces: range) -> tuple[range, Future[_Done[Part]]]:
            sent = job.only(pieces) if isinstance(job, Divisible) else job
            task = partial(_timed, sent, pieces.start, len(pieces), self._deadline)
            return pieces, self._submit(task)

        queue: deque[tuple[range, Future[_Done[Part]]]] = deque()
        while queue or first < total:
            while first < total and len(queue) < _CHUNKS_AHEAD * self.count:
                # Chunks shrink towards the end, so that all workers finish together.
                count = min(size, max((total - first) // self.count, size // 16, 1), total - first)
                queue.append(start(range(first, first + count)))
                first += count
            pieces, future = queue.popleft()
            done = _result_of(future)
            if left := pieces[done.pieces :]:
                step = -(-len(left) // self.count)
                queue.extendleft(start(left[at:][:step]) for at in range(0, len(left), step)[::-1])
            size = self._next_size(done)
            yield done.pieces, done.part

    def _next_size(self, done: _Done[Part]) -> int:
        fitting = int(done.pieces * CHUNK_SECONDS / done.seconds)
        return max(1, min(fitting, 64 * done.pieces, self._largest_chunk))

    def _start_pool(self) -> Executor:
        if self._threads:
            threads = ThreadPoolExecutor(self.count)
            self._closing.callback(threads.shutdown, cancel_futures=True)
            return threads
        from . import processes

        return self._closing.enter_context(processes.start(self.count))


def _in_background(task: Callable[[], None]) -> Future[None]:
    """Do a task in a thread that nobody need wait for: the compiler can swallow a Ctrl-C."""
    future: Future[None] = Future()

    def run() -> None:
        try:
            task()
            future.set_result(None)
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def _result_of(future: Future[Part]) -> Part:
    while not future.done():
        wait([future], CHUNK_SECONDS)  # On Windows, Ctrl-C does not end a wait without a timeout.
    return future.result()


def games_end_within(seconds: float) -> contextlib.AbstractContextManager[None]:
    return time_limit(max(seconds, _GRACE))


def _timed(job: Job[Part], first: int, count: int, deadline: float) -> _Done[Part]:
    began = time.perf_counter()
    with games_end_within(deadline - time.time()):
        pieces, part = job(first, count, 3 * CHUNK_SECONDS)
    return _Done(pieces, part, max(time.perf_counter() - began, 1e-6))

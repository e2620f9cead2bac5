"""The jobs port on a server: each lane has threads or processes of its own."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any, TypeVar

from ..engine.errors import WarError
from ..host.errors import FullError
from ..host.jobs import Lane
from ..session.steps import Steps, run_all, run_for

T = TypeVar("T")
_SLICE = 0.002  # seconds

HAS_LEFT: ContextVar[Callable[[], Awaitable[bool]]] = ContextVar("has_left")
"""Asks whether the client of this request has gone. Its job is then not begun."""


class ServerJobs:
    def __init__(self) -> None:
        self._lanes: dict[Lane, _Threads | _Processes] = {
            "turn": _Threads(8),  # a step may be a long search for a cycle
            "load": _Threads(2),
            "skip": _Threads(1),
            "think": _Processes(count=2, niceness=5, most_jobs=64),
            "request": _Processes(count=1, niceness=10, most_jobs=32, for_requests=True),
            "lab": _Processes(count=1, niceness=19, most_jobs=6, for_requests=True),
        }

    async def run(self, lane: Lane, work: Callable[..., Steps[T]], *arguments: Any) -> T:
        return await self._lanes[lane].run(work, *arguments)

    def close(self) -> None:
        """Jobs hold nothing that needs saving, so nobody waits for them."""
        for process in multiprocessing.active_children():
            process.terminate()
        for lane in self._lanes.values():
            lane.close()


class _Threads:
    """Jobs take turns a slice at a time, so a short one never waits for a long one to end."""

    def __init__(self, count: int) -> None:
        self._pool = ThreadPoolExecutor(count)

    async def run(self, work: Callable[..., Steps[T]], *arguments: Any) -> T:
        steps, loop = work(*arguments), asyncio.get_running_loop()
        while not (done := await loop.run_in_executor(self._pool, _slice, steps)):
            pass
        return done[0]

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _slice(steps: Steps[T]) -> list[T]:
    if not (done := run_for(_SLICE, steps)):
        time.sleep(_SLICE / 2)  # the event loop has the interpreter to itself
    return done


class _Processes:
    """They start when first needed, and end with the server even if it is killed."""

    def __init__(self, count: int, niceness: int, most_jobs: int, for_requests: bool = False):
        self._count = count
        self._niceness = niceness
        self._most_jobs = most_jobs
        self._for_requests = for_requests
        self._jobs = 0
        self._free = asyncio.Semaphore(count)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., Steps[T]], *arguments: Any) -> T:
        if self._jobs >= self._most_jobs:
            raise FullError("The server is busy. Try again in a moment.")
        self._jobs += 1
        try:
            async with self._free:
                has_left = HAS_LEFT.get(None) if self._for_requests else None
                if has_left and await has_left():
                    raise WarError("The server could not finish that. Try again.")
                return await self._submit(work, *arguments)
        finally:
            self._jobs -= 1

    async def _submit(self, work: Callable[..., Steps[T]], *arguments: Any) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), _start_worker, (self._niceness,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(_whole, work, *arguments))
        except BrokenExecutor as error:
            if self._pool is pool:
                self._pool = None
            raise WarError("The server could not finish that. Try again.") from error

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _whole(work: Callable[..., Steps[T]], *arguments: Any) -> T:
    return run_all(work(*arguments))


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        import ctypes

        below_normal = 0x4000
        system = ctypes.windll.kernel32
        system.SetPriorityClass(ctypes.c_void_p(system.GetCurrentProcess()), below_normal)
    else:
        os.nice(niceness)
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)

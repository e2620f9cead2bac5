"""Where long work is done, so that the event loop stays free for play."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, Protocol, TypeVar

from ..engine.errors import WarError
from .errors import FullError

T = TypeVar("T")
_SLICE = 0.002


class Asker(Protocol):
    async def is_disconnected(self) -> bool: ...


class Workers:
    """Processes that start when first needed, and end with the server even if it is killed."""

    def __init__(self, count: int, niceness: int, most_jobs: int) -> None:
        self._count = count
        self._niceness = niceness
        self._most_jobs = most_jobs
        self._jobs = 0
        self._free = asyncio.Semaphore(count)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *arguments: Any, asker: Asker | None = None) -> T:
        """The work is dropped if its `asker` has left by the time that its turn comes."""
        if self._jobs >= self._most_jobs:
            raise FullError("The server is busy. Try again in a moment.")
        self._jobs += 1
        try:
            async with self._free:
                if asker and await asker.is_disconnected():
                    raise WarError("The server could not finish that. Try again.")
                return await self._submit(work, *arguments)
        finally:
            self._jobs -= 1

    async def _submit(self, work: Callable[..., T], *arguments: Any) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), _start_worker, (self._niceness,)
        )
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor as error:
            if self._pool is pool:
                self._pool = None
            raise WarError("The server could not finish that. Try again.") from error

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def stop_workers(*all_workers: Workers) -> None:
    """They hold nothing that needs saving, so nobody waits for their work."""
    for process in multiprocessing.active_children():
        process.terminate()
    for workers in all_workers:
        workers.close()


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


class Breather:
    """For a thread that works on a live match: it lets the event loop have the interpreter."""

    def __init__(self) -> None:
        self._since = time.perf_counter()

    def __call__(self) -> None:
        if time.perf_counter() - self._since > _SLICE:
            time.sleep(_SLICE / 2)
            self._since = time.perf_counter()

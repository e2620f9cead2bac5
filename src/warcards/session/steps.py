"""Long work in steps, so that whoever runs it can do other things in between."""

import time
from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]
"""A generator that yields whenever it may be paused, and returns its result."""


def run_for(seconds: float, steps: Steps[T]) -> list[T]:
    """Go on with the work for about this long. The list holds the result, once there is one."""
    deadline = time.perf_counter() + seconds
    try:
        while True:
            next(steps)
            if time.perf_counter() >= deadline:
                return []
    except StopIteration as done:
        return [done.value]


def run_all(steps: Steps[T]) -> T:
    return run_for(float("inf"), steps)[0]


class Stopwatch:
    """The time that some work has taken, without its pauses."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._began = time.perf_counter()

    def pause(self) -> Steps[None]:
        self.seconds += time.perf_counter() - self._began
        yield
        self._began = time.perf_counter()

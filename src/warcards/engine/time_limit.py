"""A limit on the time for play, which holds in the middle of a long game too."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


class OutOfTime(BaseException):
    """Like Ctrl-C, it is no fault of a game or a bot, so `except Exception` must let it pass."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Games that are played in this block raise `OutOfTime` once the seconds are spent."""
    earlier = _deadline.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _deadline.reset(earlier)


def check_time() -> None:
    if (deadline := _deadline.get()) is not None and time.monotonic() > deadline:
        raise OutOfTime

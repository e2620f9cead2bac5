"""The port through which the host runs anything long, so that it never delays play."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeVar

from ..session.steps import Steps, run_for

T = TypeVar("T")

Lane = Literal["turn", "load", "skip", "think", "request", "lab"]
"""A job waits only for others in its lane.

Those of "turn", "load" and "skip" work on a live match, and run in the host's own process. The
others may run in another process, so their function, arguments and result must pickle.
"""


class Jobs(Protocol):
    async def run(self, lane: Lane, work: Callable[..., Steps[T]], *arguments: Any) -> T:
        """Take all the steps of `work(*arguments)`, and return its result."""


class SlicedJobs:
    """Jobs on the event loop itself, a slice at a time, for a host that has no threads."""

    def __init__(self, seconds: float = 0.01) -> None:
        self._seconds = seconds
        self._turn = asyncio.Lock()  # however many jobs there are, play waits for one slice

    async def run(self, lane: Lane, work: Callable[..., Steps[T]], *arguments: Any) -> T:
        steps = work(*arguments)
        while True:
            async with self._turn:
                await self.pause()
                if done := run_for(self._seconds, steps):
                    return done[0]

    async def pause(self) -> None:
        """Let messages in and out."""
        await asyncio.sleep(0)

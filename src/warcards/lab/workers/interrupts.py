"""Long work that is cut short, by Ctrl-C or by a failure: what was found is kept."""

import contextlib
import signal
import threading
from collections.abc import Iterator
from typing import Any

from ...engine.errors import WarError


class Interrupted(KeyboardInterrupt):
    """Ctrl-C in a study. `result` is what the study returns, made of the work that was finished.

    >>> import warcards
    >>> def press_ctrl_c(done, total):
    ...     raise KeyboardInterrupt
    >>> try:
    ...     warcards.simulate("classic", games=10**9, progress=press_ctrl_c)
    ... except warcards.Interrupted as interrupted:
    ...     interrupted.result.to_dict()["complete"]
    False
    """

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


class Unfinished(WarError):  # noqa: N818 - a pair with `Interrupted`
    """An error in the middle of a study, such as a full disk or a worker that died.

    Its message is that error's. `result` is made of the work that was finished before it.

    >>> import io, warcards
    >>> class Small(io.StringIO):
    ...     def write(self, text):
    ...         if self.tell() > 1000:
    ...             raise OSError("no room")
    ...         return super().write(text)
    >>> try:
    ...     warcards.simulate("classic", games=10**9, csv=Small())
    ... except warcards.Unfinished as unfinished:
    ...     unfinished.result.games > 0
    True
    """

    result: Any = None

    @classmethod
    def of(cls, error: WarError, result: Any) -> "Unfinished":
        unfinished = cls(error.template, **error.facts)
        unfinished.result = result
        return unfinished


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and SIGTERM until the block is over, so that its updates stay in step."""
    held = []

    def hold(number: int, _: object) -> None:
        held.append(number)

    with handling(signal.SIGINT, hold), handling(signal.SIGTERM, hold):
        yield
    if held:
        signal.raise_signal(held[0])


@contextlib.contextmanager
def handling(number: int, handler: Any) -> Iterator[None]:
    """Use another handler for a signal, unless it is ignored or this thread gets no signals."""
    usual = signal.getsignal(number)
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or usual in (signal.SIG_IGN, None):
        yield
        return
    signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, usual)

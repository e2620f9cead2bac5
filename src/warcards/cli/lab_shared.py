"""What the commands that do long work share: their flags, the progress bar and Ctrl-C."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from . import shared

Progress = Callable[[float, float], None]

Games = Annotated[
    str | None,
    typer.Option(
        "--games", metavar="N", help="How many. Default: 100,000 of a flip game, 1,000 of others."
    ),
]
WorkerCount = Annotated[
    str | None, typer.Option("--workers", metavar="W", help="Cores to use. Default: all.")
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Work on this Dask scheduler's workers."),
]
TimeLimit = Annotated[
    str | None,
    typer.Option("--seconds", metavar="T", help="Stop then, and report the games finished."),
]
StopAfter = Annotated[
    str | None,
    typer.Option("--stop-after", metavar="N", help="Stop each game after N rounds, with no proof."),
]
Plot = Annotated[
    Path | None, typer.Option("--plot", metavar="FILE", help="Draw it, in a .png or .svg file.")
]
Csv = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE", help="Write one row for each game.")
]
WithDeals = Annotated[bool, typer.Option("--with-deals", help="Put each game's deal in its row.")]
DealsPath = Annotated[
    Path | None,
    typer.Option("--deals", metavar="FILE", help="Play these: one deal a line, or a .npy array."),
]

_QUIET_SECONDS = 0.7  # quick work needs no bar
_LINE_EVERY = 10  # seconds, where there is no terminal to draw a bar on


def report_study(
    study: Callable[..., Any], game: object, as_json: bool, plot: Path | None, **typed: Any
) -> None:
    """Print what a study finds, or had found when a signal or a failure cut it short.

    The lab reads numbers as people type them, so the arguments are passed on as they are.
    """
    from ..lab.arguments import picture_format
    from ..lab.workers.interrupts import Interrupted, Unfinished, handling

    if plot:  # before the work, which may be long
        picture_format(plot)
    ending: BaseException | None = None

    def terminate(number: int, _: object) -> None:
        nonlocal ending
        if ending is None:  # `timeout` sends it twice
            ending = typer.Exit(128 + number)
            raise KeyboardInterrupt

    with handling(signal.SIGTERM, terminate):
        try:
            with _progress_bar() as progress:
                result = study(game, progress=progress, **typed)
        except Interrupted as interrupted:
            result, ending = interrupted.result, ending or KeyboardInterrupt()
        except Unfinished as unfinished:
            result, ending = unfinished.result, ending or unfinished.__cause__
        try:
            if as_json:
                shared.print_json(result.to_dict())
            else:
                print(result, flush=True)
        finally:  # The plot is drawn even if nobody reads the report to its end.
            if plot:
                result.plot(plot)
    if ending:
        raise ending


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    began: float | None = None
    show: Progress | None = None

    def progress(done: float, total: float) -> None:
        nonlocal began, show
        began = began or time.monotonic()
        if show is None and time.monotonic() - began > _QUIET_SECONDS:
            show = _bar(closing) if sys.stderr.isatty() else _lines()
        if show:
            show(done, total)

    with ExitStack() as closing:
        yield progress


def _bar(closing: ExitStack) -> Progress:
    from rich import progress as rich
    from rich.console import Console

    columns = rich.BarColumn(24), rich.TaskProgressColumn(), rich.TimeRemainingColumn()
    bar = rich.Progress(
        *columns,
        "left. Ctrl-C reports what is done.",
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
    )
    task = closing.enter_context(bar).add_task("")
    return lambda done, total: bar.update(task, completed=done, total=total)


def _lines() -> Progress:
    last = time.monotonic()

    def show(done: float, total: float) -> None:
        nonlocal last
        if time.monotonic() - last >= _LINE_EVERY:
            last = time.monotonic()
            print(f"{done / total:.0%} done", file=sys.stderr, flush=True)

    return show

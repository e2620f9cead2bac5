"""Running a command: its language, its console, and how it ends when something is wrong."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

from ..engine.errors import Failure, WarError
from ..language import ENGLISH, language
from ..terminal.console import STAND_INS
from .app import app
from .shared import LANGUAGE

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(args: Sequence[str] | None = None) -> NoReturn:
    # Loading Numba makes many objects and little garbage. Sweeping them, on the way in and again
    # on the way out, would take a good part of a short simulation's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=STAND_INS)
    try:
        try:
            _run(list(sys.argv[1:] if args is None else args))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except WarError as error:
        print(LANGUAGE.get().error(error), file=sys.stderr)
        sys.exit(FAILED if isinstance(error, Failure) else BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Python flushes again as it exits, and would complain a second time.
        with suppress(OSError, AttributeError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(FAILED if isinstance(error, BrokenPipeError) else f"war: {error}")
    sys.exit(0)


def _run(args: list[str]) -> None:
    LANGUAGE.set(language())
    code, args = _take_language(args)
    LANGUAGE.set(language(code))
    try:
        app(args, prog_name="war")
    except SystemExit as ended:
        if ended.code == BAD_INPUT and LANGUAGE.get() is not ENGLISH:  # Typer speaks only English
            raise WarError("The command was not understood. 'war --help' explains it.") from None
        raise


def _take_language(args: list[str]) -> tuple[str | None, list[str]]:
    """`--lang` may stand anywhere, and must be known before any other argument is refused."""
    code, others = None, []
    words = iter(args)
    for word in words:
        if word == "--lang":
            code = next(words, "?")
        elif word.startswith("--lang="):
            code = word.partition("=")[2]
        else:
            others.append(word)
    return code, others

"""CSV files, which hold only whole rows however the writing ends."""

import contextlib
import csv
import io
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO

from ...files.writing import check_writable, failed_write
from ..arguments import read_path, wrong_type

Target = str | os.PathLike[str] | TextIO
Write = Callable[[str], object]


def text_cell(text: str) -> str:
    """A user's text, which a spreadsheet must not take for a formula."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    """`None` is an empty cell."""
    lines = io.StringIO()
    csv.writer(lines, lineterminator="\n").writerows(rows)
    return lines.getvalue()


@contextlib.contextmanager
def writing(target: Target | None, columns: Sequence[str]) -> Iterator[Write]:
    """A function that writes some rows, all or none; it raises `Failure` if it cannot.

    A file is checked at once, but keeps its old content until there are rows to write.
    """
    header = csv_lines([columns])
    with contextlib.ExitStack() as closing:
        put = _writer_to(target, closing)

        def write(rows: str) -> None:
            nonlocal header
            try:
                put(header + rows)
            except OSError as error:
                name = target if isinstance(target, str | os.PathLike) else "csv"
                raise failed_write(Path(name), error) from error
            header = ""

        yield write


def _writer_to(target: Target | None, closing: contextlib.ExitStack) -> Write:
    if target is None:
        return lambda _: None
    if isinstance(target, str | os.PathLike):
        return closing.enter_context(contextlib.closing(_File(read_path("csv", target)))).put
    try:
        target.write("")
    except (AttributeError, TypeError, ValueError):  # no file, a binary one, or a closed one
        raise wrong_type("csv", target, "str | Path | TextIO") from None
    return target.write


class _File:
    def __init__(self, path: Path) -> None:
        check_writable(path)
        self._path, self._size = path, 0
        self._file: io.FileIO | None = None

    def put(self, text: str) -> None:
        self._file = self._file or io.FileIO(self._path, "w")
        data = text.encode("utf-8", "backslashreplace")
        left = memoryview(data)
        try:
            while left:
                left = left[self._file.write(left) :]
        except OSError:
            with contextlib.suppress(OSError):  # a pipe or a device cannot take it back
                self._file.truncate(self._size)
            raise
        self._size += len(data)

    def close(self) -> None:
        if self._file:
            self._file.close()

"""Writing a file so that a crash or a full disk leaves the old one whole."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from ..engine.errors import Failure, WarError, quoted
from .reading import reason_of


def write_file(path: Path, content: str | bytes) -> None:
    data = content if isinstance(content, bytes) else content.encode("utf-8", "backslashreplace")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except (OSError, ValueError) as error:
        raise failed_write(path, error) from None


def check_writable(path: Path) -> None:
    """Refuse a file that cannot be written, and leave it as it is."""
    if str(path) == "-":
        raise WarError("Give a file's name in place of '-'.")
    try:
        if not path.parent.exists():
            raise WarError(
                "There is no folder {folder}. Make it, or choose another.",
                folder=quoted(path.parent, 300),
            )
        if not path.exists():
            tempfile.TemporaryFile(dir=path.parent).close()
        elif path.is_file() or path.is_dir():  # a pipe's reader would take a trial for the end
            path.open("ab").close()
    except OSError as error:
        raise cannot_write(path, error) from None


def refuse_same_file(kept: object, output: object) -> None:
    """Refuse an output that is the file `kept` under any name. Either may be no path at all."""
    if not (isinstance(kept, str | os.PathLike) and isinstance(output, str | os.PathLike)):
        return
    try:
        same = os.path.realpath(kept) == os.path.realpath(output) or Path(kept).samefile(output)
    except (OSError, ValueError):  # a file that is missing or misnamed is told of when it is used
        same = False
    if same:
        raise WarError("This would replace {file}. Name another file.", file=quoted(kept, 300))


def cannot_write(path: Path, error: Exception) -> WarError:
    return WarError(
        "The file {file} cannot be written: {reason}.",
        file=quoted(path, 300),
        reason=reason_of(error),
    )


def failed_write(path: Path, error: Exception) -> Failure:
    """As `cannot_write`, once there was something to write."""
    problem = cannot_write(path, error)
    return Failure(problem.template, **problem.facts)


def to_disk(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # where fsync leaves it in the drive's cache
        import fcntl

        with suppress(OSError):  # a network share cannot do it
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            to_disk(file)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()

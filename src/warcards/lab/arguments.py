"""Checks of the lab's arguments that are not numbers: paths, flags and callbacks."""

import os
from pathlib import Path

from ..engine.errors import WarError, quoted
from ..files.writing import cannot_write


def wrong_type(name: str, value: object, kind: str) -> WarError:
    return WarError(
        "{name} cannot be {value}. Give a value of the type {kind}.",
        name=name,
        value=quoted(value),
        kind=kind,
    )


def read_path(name: str, value: object) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise wrong_type(name, value, "str | Path")
    if "\0" in str(value):
        raise cannot_write(Path(value), ValueError("embedded null byte"))
    return Path(value)


def picture_format(path: str | os.PathLike[str]) -> str:
    ending = Path(path).suffix.lower()
    if ending not in (".png", ".svg"):
        raise WarError("A plot's file name ends in .png or .svg, unlike {file}.", file=quoted(path))
    return ending[1:]


def check_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise wrong_type("progress", progress, "Callable[[float, float], None]")

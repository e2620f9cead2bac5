"""What the answers to all the lab's questions have in common."""

import os
from pathlib import Path
from typing import Any, ClassVar

from ...engine.errors import WarError, quoted
from ..arguments import read_path


class Finding:
    """What every question's result can do."""

    kind: ClassVar[str]  # names its report and its plot

    def to_dict(self) -> dict[str, Any]:
        raise NotImplementedError

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draw it, in a PNG or SVG file."""
        from .plots import save

        save(self, read_path("path", path))

    def __str__(self) -> str:
        from .text import report

        return report(self)

    __repr__ = __str__  # what a notebook shows


def picture_format(path: str | os.PathLike[str]) -> str:
    ending = Path(path).suffix.lower()
    if ending not in (".png", ".svg"):
        raise WarError("A plot's file name ends in .png or .svg, unlike {file}.", file=quoted(path))
    return ending[1:]

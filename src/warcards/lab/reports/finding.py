"""What the results of all studies have in common."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..arguments import picture_format, read_path
from .formatting import Facts

if TYPE_CHECKING:  # Matplotlib is slow to import, so each `_draw` imports its own plot
    from matplotlib.figure import Figure


class Finding(ABC):
    """What a study found. It prints as its report, in a notebook too."""

    @abstractmethod
    def to_dict(self) -> Facts:
        """All its figures as JSON data: what the command prints with `--json`.

        >>> import warcards
        >>> warcards.simulate("classic", games=100, seed=1).to_dict()["complete"]
        True
        """

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draw it in a 16:9 picture. The name's ending, `.png` or `.svg`, gives the format.

        >>> import tempfile, warcards
        >>> with tempfile.TemporaryDirectory() as folder:
        ...     warcards.simulate("classic", games=100).plot(f"{folder}/lengths.svg")
        """
        from . import plot_style

        file = read_path("path", path)
        picture_format(file)
        figure = plot_style.new_figure()
        self._draw(figure)
        plot_style.write(figure, file)

    @abstractmethod
    def _paragraphs(self) -> Iterable[str]: ...

    @abstractmethod
    def _draw(self, figure: "Figure") -> None: ...

    def __repr__(self) -> str:
        return "\n\n".join(filter(None, self._paragraphs()))

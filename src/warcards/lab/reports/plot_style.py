"""The look that all plots share: size, colours, headings and axes."""

import io
import os
import textwrap
import unicodedata
import warnings
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from ...files.writing import write_file
from ..arguments import picture_format

# Okabe and Ito's colours, which stay apart for the colour-blind.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999")
BLUE, RED = COLOURS[:2]
GREY = "#555555"
TEXT = 14  # points


def new_figure() -> Figure:
    layout = ConstrainedLayoutEngine(w_pad=0.16, h_pad=0.12)
    return Figure(figsize=(12.8, 7.2), dpi=125, layout=layout)


def write(figure: Figure, path: str | os.PathLike[str]) -> None:
    picture = io.BytesIO()
    with warnings.catch_warnings():
        # A letter that the font lacks is drawn as a box, which says as much.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(picture, format=picture_format(path))
    write_file(Path(path), picture.getvalue())


def plain(text: str, width: int) -> str:
    """Text for a plot: wrapped, never a formula, and with names for emoji that the font lacks."""
    font = get_font(findfont(FontProperties()))
    text = "".join(
        f"[{unicodedata.name(one).lower()}]"
        if unicodedata.category(one) == "So" and not font.get_char_index(ord(one))
        else one
        for one in text
    )
    return textwrap.fill(text, width, break_on_hyphens=False).replace("$", r"\$")


def head(figure: Figure, title: str, note: str) -> None:
    """Put a title above the figure, and a note below it."""
    figure.suptitle(plain(title, 70), x=0.012, ha="left", fontsize=21, fontweight="bold")
    figure.supxlabel(plain(note, 135), x=0.012, ha="left", fontsize=12, color=GREY)


def dress(axes: Axes, across: str, up: str, title: str = "") -> None:
    """Label the axes, and give them the common look."""
    axes.set_title(title, loc="left", fontsize=TEXT + 1)
    axes.set_xlabel(across, fontsize=TEXT)
    axes.set_ylabel(up, fontsize=TEXT)
    axes.tick_params(labelsize=TEXT - 1)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e6e6e6")
    axes.set_axisbelow(True)
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))

"""A search as a picture."""

from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from ..reports.formatting import Facts, counted, duration
from ..reports.plot_style import COLOURS, GREY, TEXT, dress, head


def draw(figure: Figure, facts: Facts) -> None:
    note = f"{facts['deals']:,} deals in {duration(facts['seconds'])}, seed {facts['seed']}."
    endless = "An endless deal was found." if facts["endless_game"] else "None was endless."
    head(figure, f"The longest game found: {facts['label']}", f"{note} {endless}")
    axes = figure.subplots()
    draw_records(axes, facts, GREY)
    methods = dict.fromkeys(find["method"] for find in facts["finds"])
    for method, colour in zip(methods, cycle(COLOURS), strict=False):
        points = [(f["seconds"], f["rounds"]) for f in facts["finds"] if f["method"] == method]
        axes.plot(*zip(*points, strict=True), "o", color=colour, markersize=9, label=method)
    if facts["finds"]:
        axes.legend(title="Found by", fontsize=TEXT, title_fontsize=TEXT, loc="lower right")


def draw_records(axes: Axes, facts: Facts, colour: str, label: str | None = None) -> None:
    """The best length of a search, over time."""
    dress(axes, "Seconds", "Rounds")
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,.10g}"))
    if not facts["finds"]:
        return
    end = facts["seconds"], facts["longest"]
    points = [*((find["seconds"], find["rounds"]) for find in facts["finds"]), end]
    axes.step(*zip(*points, strict=True), where="post", color=colour, linewidth=2.2, label=label)
    style: Facts = {
        "textcoords": "offset points",
        "ha": "right",
        "fontsize": TEXT + 2,
        "color": colour,
    }
    axes.annotate(counted(end[1], "round"), end, xytext=(0, 10), **style)
    axes.margins(y=0.12)
    axes.update_datalim([(0, points[0][1])])
    axes.autoscale_view()

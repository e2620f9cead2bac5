"""Each answer as a picture for a slide."""

import os
from collections.abc import Callable
from itertools import cycle
from typing import TYPE_CHECKING, Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from ..statistics.intervals import Estimate
from ..studies.house_edge import BETS, SHOES, ExactOdds
from .finding import Finding
from .formatting import counted, duration, number, percent
from .plot_style import BLUE, COLOURS, GREY, RED, TEXT, dress, head, new_figure, plain, write
from .text import strength_unit

if TYPE_CHECKING:  # they bring Numba with them
    from ..search.searching import Search
    from ..studies.comparison import Comparison
    from ..studies.enumeration import Enumeration
    from ..studies.odds import Odds

Facts = dict[str, Any]

_UNFINISHED = ("endless", "stopped")
_FEWEST = 30  # games behind a point of a table


def save(answer: Finding, path: str | os.PathLike[str]) -> None:
    figure = new_figure()
    _PLOTS[answer.kind](figure, answer)
    write(figure, path)


def _batch_note(facts: Facts) -> str:
    deal = " from a given deal" if "piles" in facts else ""
    return f"{counted(facts['games'], 'game')}{deal}, seed {facts['seed']}."


def _left_out(facts: Facts) -> str:
    if not facts["endless"] and not facts["stopped"]:
        return "None was endless or stopped."
    return f"Left out: {facts['endless']:,} endless and {facts['stopped']:,} stopped."


def _histogram(axes: Axes, facts: Facts) -> None:
    width, counts, longer = facts["histogram"].values()
    dress(
        axes,
        "Length in rounds" + f", in steps of {width:,}" * (width > 1),
        "Share of the games won or drawn",
    )
    if not counts:
        axes.text(0.5, 0.5, "No game was won or drawn.", ha="center", fontsize=TEXT + 4)
        return
    finished = sum(counts) + longer
    middles = [at * width + (width + 1) / 2 for at in range(len(counts))]
    axes.bar(middles, [count / finished for count in counts], 0.92 * width, color=BLUE)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    mean, median = facts["mean_rounds"], facts["percentiles"]["50"]
    words = f"{mean:,.2f}"
    if "intervals" in facts:
        words = number(Estimate(mean, *facts["intervals"]["mean_rounds"]))
    axes.axvline(median, color="black", linestyle="--", label=f"Median {median:,}")
    axes.axvline(mean, color=RED, linewidth=2, label=f"Mean {words}")
    axes.plot([], [], " ", label=f"99% end within {facts['percentiles']['99']:,}")
    axes.plot([], [], " ", label=f"Longest {facts['longest_game']['rounds']:,}")
    axes.set_xlim(0, max(min(len(counts) * width, 1.1 * facts["percentiles"]["99.9"]), mean) + 1)
    axes.legend(fontsize=TEXT, edgecolor="white", framealpha=1)


def _summary(figure: Figure, summary: Finding) -> None:
    facts = summary.to_dict()
    bots = f" Bots: {', '.join(facts['bots'])}." if facts["bots"] else ""
    note = f"{_batch_note(facts)}{bots} {_left_out(facts)} In brackets: the 95% interval."
    head(figure, f"How long a game lasts: {facts['label']}", note)
    _histogram(figure.subplots(), facts)


def _enumeration(figure: Figure, enumeration: "Enumeration") -> None:
    facts = enumeration.to_dict()
    which = "All" if facts["complete"] else "Only the first"
    note = f"{which} {counted(facts['deals'], 'deal')}, suits ignored. {_left_out(facts)}"
    head(figure, f"Every deal: {facts['label']}", note)
    _histogram(figure.subplots(), facts)


def _comparison(figure: Figure, comparison: "Comparison") -> None:
    facts = comparison.to_dict()
    note = f"The same {_batch_note(facts['variants'][0])} Lengths are of the games won or drawn."
    head(figure, f"Which ends sooner: {comparison.title}", f"{note} Whiskers: 95% intervals.")
    means, curves = figure.subplots(1, 2, width_ratios=(1.15, 1))
    dress(means, "Rounds", "", "Mean length")
    dress(curves, "Rounds", "Share of all games", "Games that are not over yet")
    names, size = [], min(TEXT - 1, 200 / len(comparison.labels))
    for place, (one, summary) in enumerate(
        zip(facts["variants"], comparison.summaries, strict=True)
    ):
        colour = COLOURS[place % len(COLOURS)]
        unfinished = [
            f"{100 * one[kind] / one['games']:.3g}% {kind}" for kind in _UNFINISHED if one[kind]
        ]
        names.append("\n".join([plain(one["label"], 26), *(f"({text})" for text in unfinished)]))
        _still_going(curves, summary.totals.lengths, summary.games, colour)
        if one["mean_rounds"] is not None:
            mean, high = one["mean_rounds"], one["intervals"]["mean_rounds"][1]
            bars = means.barh(place, mean, 0.7, xerr=(high or mean) - mean, color=colour, capsize=4)
            means.bar_label(bars, [f"{mean:,.1f}"], padding=6, fontsize=size)
    means.set_yticks(range(len(names)), names, fontsize=size)
    for name, colour in zip(means.get_yticklabels(), cycle(COLOURS), strict=False):
        name.set_color(colour)  # the key to the curves, also where there is no bar
    means.set_ylim(len(names) - 0.4, -0.6)
    means.margins(x=0.22)
    means.grid(False, axis="y")
    means.locator_params(axis="x", nbins=5)
    ends = [one["percentiles"].get("90", 1) for one in facts["variants"]]
    curves.set(xlim=(0, 1.25 * max(ends)), ylim=(0, 1.02))
    curves.locator_params(axis="x", nbins=5)
    curves.yaxis.set_major_formatter(PercentFormatter(1))


def _still_going(axes: Axes, lengths: dict[int, int], games: int, colour: str) -> None:
    rounds, shares, left = [0], [1.0], games
    for length in sorted(lengths):
        left -= lengths[length]
        if shares[-1] - left / games > 0.002 or not left:  # finer steps cannot be seen
            rounds.append(length)
            shares.append(left / games)
    axes.step([*rounds, 10**7], [*shares, shares[-1]], where="post", color=colour, linewidth=2.2)


def _odds(figure: Figure, odds: "Odds") -> None:
    facts = odds.to_dict()
    held = f"{odds.holds} among " if odds.holds else ""
    note = f"{_batch_note(facts)} Whiskers and brackets: 95% intervals."
    tables = {
        f"Top cards ({odds.top_rank}) in seat 1's pile": facts["by_top_cards"],
        "Strength of seat 1's pile": facts["by_strength"],
    }
    tables = {
        name: [row for row in rows if row["games"] >= _FEWEST] for name, rows in tables.items()
    }
    tables = {name: rows for name, rows in tables.items() if len(rows) > 1}
    first, *others = figure.subplots(
        1, 1 + len(tables), squeeze=False, width_ratios=[0.9, *[1.2] * len(tables)]
    )[0]
    _outcomes(first, facts, in_full=not tables)
    for axes, (name, rows) in zip(others, tables.items(), strict=True):
        _chances(axes, name, rows)
    if tables:
        note += f" Points need {_FEWEST} games. Strength is the sum of {strength_unit(odds)}."
    head(
        figure,
        f"Seat 1's chances with {held}{counted(odds.sizes[0], 'card')}: {facts['label']}",
        note,
    )


def _outcomes(axes: Axes, facts: Facts, in_full: bool) -> None:
    shares = {f"Seat {seat}": share for seat, share in enumerate(facts["shares"]["wins"], 1)}
    shares |= {key.title(): facts["shares"][key] for key in ("draws", *_UNFINISHED) if facts[key]}
    estimates = [Estimate(**share) for share in shares.values()]
    dress(axes, "", "Share of games", "Who wins")
    values, errors = _with_errors(list(shares.values()))
    bars = axes.bar(range(len(shares)), values, 0.6, yerr=errors, color=COLOURS, capsize=4)
    labels = [percent(one) if in_full else f"{one.value:.1%}" for one in estimates]
    style: Facts = {"fontsize": TEXT - 1, "rotation": 90 if len(shares) > 3 + in_full else 0}
    axes.bar_label(bars, labels, padding=4, **style)
    axes.set_xticks(range(len(shares)), list(shares), **style)
    _percent_axis(axes)


def _chances(axes: Axes, name: str, rows: list[Facts]) -> None:
    dress(axes, name, "", "Seat 1 wins")
    places, (values, errors) = [(row["from"] + row["to"]) / 2 for row in rows], _with_errors(rows)
    axes.errorbar(places, values, errors, fmt="o-", color=BLUE, capsize=4, linewidth=2)
    axes.margins(x=0.2 if len(rows) <= 6 else 0.06)
    axes.locator_params(axis="x", nbins=6)
    if len(rows) <= 6:
        axes.set_xticks(places)
        for point in zip(places, values, strict=True):
            style: Facts = {"textcoords": "offset points", "ha": "center", "fontsize": TEXT - 1}
            axes.annotate(f"{point[1]:.1%}", point, xytext=(-16, 12), **style)
    _percent_axis(axes)


def _with_errors(shares: list[Facts]) -> tuple[list[float], list[list[float]]]:
    errors = [[abs(share[end] - share["value"]) for share in shares] for end in ("low", "high")]
    return [share["value"] for share in shares], errors


def _percent_axis(axes: Axes) -> None:
    axes.set_ylim(0, 1.06)
    axes.grid(False, axis="x")
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _house(figure: Figure, odds: ExactOdds) -> None:
    note = f"Exact, from a full shoe. In orange: {counted(odds.decks, 'deck')}."
    head(figure, f"The house's edge: {odds.setting.label}", note)
    for axes, (bet, name) in zip(figure.subplots(1, len(BETS)), BETS.items(), strict=True):
        edges = [float(100 * getattr(odds.edge_with(decks), bet)) for decks in SHOES]
        dress(axes, "Decks in the shoe", "% of the bet", f"{name}: {edges[odds.decks - 1]:.2f}%")
        colours = [RED if decks == odds.decks else BLUE for decks in SHOES]
        axes.bar_label(axes.bar(SHOES, edges, color=colours), fmt="%#.3g", fontsize=10)
        axes.set_xticks(SHOES)
        axes.set_ylim(0, 40 if max(edges) > 4 else 4)
        axes.grid(False, axis="x")


def _search(figure: Figure, search: "Search") -> None:
    facts = search.to_dict()
    note = f"{facts['deals']:,} deals in {duration(facts['seconds'])}, seed {facts['seed']}."
    endless = "An endless deal was found." if facts["endless_game"] else "None was endless."
    head(figure, f"The longest game found: {facts['label']}", f"{note} {endless}")
    axes = figure.subplots()
    draw_records(axes, facts, GREY)
    for method, colour in zip(
        ("sampling", "swapping", "unplaying", "given"), COLOURS, strict=False
    ):
        points = [(f["seconds"], f["rounds"]) for f in facts["finds"] if f["method"] == method]
        if points:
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


_PLOTS: dict[str, Callable[[Figure, Any], None]] = {
    "simulate": _summary,
    "compare": _comparison,
    "odds": _odds,
    "house": _house,
    "enumerate": _enumeration,
    "search": _search,
}

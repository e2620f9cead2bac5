"""Findings as pictures for a slide, made from their `to_dict()`."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from ..statistics.intervals import Counts, Estimate
from .formatting import Facts, counted, mean, percent
from .plot_style import BLUE, COLOURS, RED, TEXT, dress, head, plain
from .text import at_least, by_outcome

_UNFINISHED = ("endless", "stopped")
_FEWEST = 30  # games behind a point of a table


def _batch_note(facts: Facts) -> str:
    deal = " from a given deal" if "piles" in facts else ""
    deal += " from given deals" if facts["own_deals"] else ""
    return f"{counted(facts['games'], 'game')}{deal}, seed {facts['seed']}."


def _left_out(facts: Facts) -> str:
    if not facts["endless"] and not facts["stopped"]:
        return "None was endless or stopped."
    kinds = [f"{facts[kind]:,} {kind}" for kind in _UNFINISHED if facts[kind]]
    return f"Left out: {' and '.join(kinds)}."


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
    average, percentiles, least = facts["mean_rounds"], facts["percentiles"], at_least(facts)
    words = mean(facts, "mean_rounds") if "intervals" in facts else f"{least}{average:,.2f}"
    median = percentiles["50"]
    axes.axvline(median, color="black", linestyle="--", label=f"Median {least}{median:,}")
    axes.axvline(average, color=RED, linewidth=2, label=f"Mean {words}")
    if not least:
        axes.plot([], [], " ", label=f"99% end within {percentiles['99']:,}")
    if "longest_game" in facts:
        axes.plot([], [], " ", label=f"Longest {least}{facts['longest_game']['rounds']:,}")
    axes.set_xlim(0, max(min(len(counts) * width, 1.1 * percentiles["99.9"]), average) + 1)
    axes.legend(fontsize=TEXT, edgecolor="white", framealpha=1)


def batch(figure: Figure, facts: Facts) -> None:
    bots = f" Bots: {', '.join(facts['bots'])}." if facts["bots"] else ""
    note = f"{_batch_note(facts)}{bots} {_left_out(facts)} In brackets: the 95% interval."
    head(figure, f"How long a game lasts: {facts['label']}", note)
    _histogram(figure.subplots(), facts)


def enumeration(figure: Figure, facts: Facts) -> None:
    which = "All" if facts["complete"] else "Only the first"
    note = f"{which} {counted(facts['deals'], 'deal')}. {_left_out(facts)}"
    head(figure, f"Every deal: {facts['label']}", note)
    _histogram(figure.subplots(), facts)


def exact_chances(figure: Figure, facts: Facts) -> None:
    outcomes = by_outcome(facts["chances"]).items()
    note = " ".join(f"{name}: {chance:.4%}." for name, chance in outcomes)
    size = counted(facts["positions"], "position")
    head(figure, f"Exact chances: {facts['label']}", f"A Markov chain of {size}. {note}")
    _histogram(figure.subplots(), facts)


def comparison(figure: Figure, facts: Facts, lengths: Sequence[Counts]) -> None:
    note = f"The same {_batch_note(facts['variants'][0])} Lengths are of the games won or drawn."
    head(figure, f"Which ends sooner: {facts['title']}", f"{note} Whiskers: 95% intervals.")
    means, curves = figure.subplots(1, 2, width_ratios=(1.15, 1))
    dress(means, "Rounds", "", "Mean length")
    dress(curves, "Rounds", "Share of all games", "Games that are not over yet")
    names, size = [], min(TEXT - 1, 200 / len(lengths))
    for place, one in enumerate(facts["variants"]):
        colour = COLOURS[place % len(COLOURS)]
        unfinished = [
            f"{100 * one[kind] / one['games']:.3g}% {kind}" for kind in _UNFINISHED if one[kind]
        ]
        names.append("\n".join([plain(one["label"], 26), *(f"({text})" for text in unfinished)]))
        _still_going(curves, lengths[place], one["games"], colour)
        if one["mean_rounds"] is not None:
            value, high = one["mean_rounds"], one["intervals"]["mean_rounds"][1]
            error = high and high - value
            bars = means.barh(place, value, 0.7, xerr=error, color=colour, capsize=4)
            means.bar_label(bars, [f"{at_least(one)}{value:,.1f}"], padding=6, fontsize=size)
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


def _still_going(axes: Axes, lengths: Counts, games: int, colour: str) -> None:
    rounds, shares, left = [0], [1.0], games
    for length in sorted(lengths):
        left -= lengths[length]
        if shares[-1] - left / games > 0.002 or not left:  # finer steps cannot be seen
            rounds.append(length)
            shares.append(left / games)
    axes.step([*rounds, 10**7], [*shares, shares[-1]], where="post", color=colour, linewidth=2.2)


def odds(figure: Figure, facts: Facts, strength_unit: str) -> None:
    held = f"{facts['holds']} among " if facts["holds"] else ""
    note = f"{_batch_note(facts)} Whiskers and brackets: 95% intervals."
    tables = {
        f"Top cards ({facts['top_rank']}) in seat 1's pile": facts["by_top_cards"],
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
        note += f" Points need {_FEWEST} games. Strength is the sum of {strength_unit}."
    head(
        figure,
        f"Seat 1's chances with {held}{counted(facts['sizes'][0], 'card')}: {facts['label']}",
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


def house_edge(figure: Figure, facts: Facts, shoes: Mapping[int, Mapping[str, Fraction]]) -> None:
    """`shoes` has each bet's edge for some numbers of decks."""
    note = f"Exact, from a full shoe. In orange: {counted(facts['decks'], 'deck')}."
    head(figure, f"The house's edge: {facts['label']}", note)
    bets = facts["house_edge"]
    colours = [RED if decks == facts["decks"] else BLUE for decks in shoes]
    for axes, bet in zip(figure.subplots(1, len(bets), squeeze=False)[0], bets, strict=True):
        edges = [float(100 * shoe[bet]) for shoe in shoes.values()]
        title = f"{bets[bet]['name']}: {bets[bet]['percent']:.2f}%"
        dress(axes, "Decks in the shoe", "% of the bet", title)
        axes.bar_label(axes.bar(list(shoes), edges, color=colours), fmt="%#.3g", fontsize=10)
        axes.set_xticks(list(shoes))
        axes.set_ylim(min(0, *edges), 4 if max(edges) <= 4 else 1.1 * max(edges))
        axes.grid(False, axis="x")

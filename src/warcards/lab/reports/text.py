"""Each answer as plain text."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from ...engine.chance import seed_text
from ..setting import Example
from ..statistics import intervals
from ..statistics.intervals import Estimate
from ..studies.house_edge import BETS, ExactOdds
from ..studies.summary import Summary, histogram_of
from .finding import Finding
from .formatting import counted, duration, number, percent, table

if TYPE_CHECKING:  # they bring Numba with them
    from ..search.searching import Search
    from ..studies.comparison import Comparison
    from ..studies.enumeration import Enumeration
    from ..studies.odds import Odds

Facts = dict[str, Any]

_BAR, _BARS = 40, 12
_INTERVALS = "In brackets: 95% intervals."


def report(answer: Finding) -> str:
    return "\n\n".join(filter(None, _REPORTS[answer.kind](answer)))


def _summary(summary: Summary) -> Iterator[str]:
    if summary.setting.certain and summary.games:
        yield from _certain([summary.setting.label], [summary])
        return
    yield _heading(summary.setting.label, summary)
    if summary.games:
        yield _outcomes(summary)
        yield from _lengths(summary)
        yield _bars(summary.totals.lengths)
        yield _examples(summary.to_dict())


def _certain(labels: Sequence[str], summaries: Sequence[Summary]) -> Iterator[str]:
    """One game under each rule set, which needs no statistics."""
    yield "Nothing is left to chance, so the given deal always goes the same way."
    for label, summary in zip(labels, summaries, strict=True):
        totals = summary.totals
        game = totals.first_endless or totals.longest or Example(0)
        if game.cycle:
            end = f"endless; {_repeats(*game.cycle)}"
        elif totals.stopped:
            end = f"stopped after {_bound(summary)}"
        else:
            seats = [str(seat) for seat, wins in enumerate(summary.wins, 1) if wins]
            end = f"won by seat {' and '.join(seats)}" if seats else "drawn"
            end += f" in {counted(game.rounds, 'round')}, with {counted(max(totals.wars), 'war')}"
        yield f"{label}: {end}\n  {summary.setting.command(game)}"


def _repeats(start: int, length: int) -> str:
    return f"after {counted(start, 'round')} it repeats every {counted(length, 'round')}"


def _bound(summary: Summary) -> str:
    setting = summary.setting
    proof = ", and no proof of endlessness was tried" if setting.stop_after else ""
    return counted(setting.stop_after or setting.rules.game.max_rounds, "round") + proof


def _heading(what: str, summary: Summary, each: str = "") -> str:
    games = counted(summary.games, "game") + each
    lines = [f"{what}: {games}, seed {seed_text(summary.seed)}, in {duration(summary.seconds)}"]
    if summary.setting.bot_names:
        lines.append(f"Bots: {', '.join(summary.setting.bot_names)}")
    if piles := summary.setting.piles:
        lines.append(f"Every game starts from: {' | '.join(summary.setting.typed_piles(piles))}")
    if summary.games < summary.asked:
        lines.append(f"Cut short: these are the first of the {summary.asked:,} asked for.")
    return "\n".join([*lines, _INTERVALS])


def _outcome_counts(facts: Facts) -> dict[str, int]:
    counts = {f"Seat {seat} wins": wins for seat, wins in enumerate(facts["wins"], 1)}
    counts |= {"Draws": facts["draws"], "Endless": facts["endless"]}
    return counts | ({"Stopped": facts["stopped"]} if facts["stopped"] else {})


def _outcomes(summary: Summary) -> str:
    counts = _outcome_counts(summary.to_dict())
    lines = [table([(name, n, percent(summary.share(n))) for name, n in counts.items()], "<><")]
    if summary.stopped:
        lines.append(f"A stopped game was not over after {_bound(summary)}.")
    return "\n".join(lines)


def _lengths(summary: Summary) -> Iterator[str]:
    totals, facts = summary.totals, summary.to_dict()
    if not totals.finished:
        yield "No game was won or drawn, so there are no lengths."
        return
    rows = [
        ("Mean rounds", number(intervals.mean(totals.lengths))),
        ("Median rounds", number(intervals.median(totals.lengths))),
        ("Standard deviation", "-" if facts["sd_rounds"] is None else f"{facts['sd_rounds']:,.1f}"),
        ("Wars a game", number(intervals.mean(totals.wars))),
    ]
    for seat, score in enumerate(summary.mean_scores(), 1):
        rows.append((f"Mean score, seat {seat}", number(score)))
    yield f"Of the {counted(totals.finished, 'game')} won or drawn:\n{table(rows)}"
    yield _percentiles(facts)


def _percentiles(facts: Facts) -> str:
    rounds = facts["percentiles"]
    return table([("Percentile", *rounds), ("Rounds", *rounds.values())], "<>")


def _bars(lengths: intervals.Counts) -> str:
    histogram = histogram_of(lengths, bins=_BARS)
    width, counts = histogram["width"], histogram["counts"]
    bins = [(_span(at * width + 1, (at + 1) * width), games) for at, games in enumerate(counts)]
    if 0 in lengths:  # a game may end before its first round
        bins[0] = _span(0, width), counts[0]
    while bins and not bins[0][1]:
        del bins[0]
    if histogram["longer"]:
        bins.append(("more", histogram["longer"]))
    if len(bins) < 2:
        return ""
    most = max(games for _, games in bins)
    rows = [(span, games, "#" * round(_BAR * games / most)) for span, games in bins]
    return table([("Rounds", "Games", ""), *rows], ">><")


def _span(low: int, high: int) -> str:
    return f"{low:,}" if low == high else f"{low:,}-{high:,}"


def _examples(facts: Facts) -> str:
    lines = []
    for name in "longest", "shortest":
        if game := facts.get(f"{name}_game"):
            lines.append(f"The {name} game, {counted(game['rounds'], 'round')}:")
            lines.append(f"  {game['command']}")
    if game := facts["endless_game"]:
        lines.append(f"An endless game; {_repeats(**game['cycle'])}:")
        lines.append(f"  {game['command']}")
    return "\n".join(lines)


def _odds(odds: "Odds") -> Iterator[str]:
    facts = odds.to_dict()
    yield _heading(odds.setting.label, odds)
    held = f", among them {odds.holds}" if odds.holds else ""
    others = ", ".join(map(str, odds.sizes[1:]))
    yield f"Seat 1 starts with {counted(odds.sizes[0], 'card')}{held}, against {others}."
    if not odds.games:
        return
    yield _outcomes(odds)
    yield next(_lengths(odds))
    yield _chances(f"Top cards ({odds.top_rank})", facts["by_top_cards"])
    if strengths := _chances("Strength", facts["by_strength"]):
        yield f"{strengths}\nStrength is the sum over seat 1's pile of {strength_unit(odds)}."
    yield _examples(facts)


def strength_unit(odds: Summary) -> str:
    if odds.setting.rules.options["attack"] == "card":
        return "each card's place in the ranking, from 1"
    return "each card's number"


def _chances(name: str, rows: list[Facts]) -> str:
    cells = [(_span(row["from"], row["to"]), row["games"], percent(_estimate(row))) for row in rows]
    return table([(name, "Games", "Seat 1 wins"), *cells], ">><") if len(rows) > 1 else ""


def _estimate(facts: Facts) -> Estimate:
    return Estimate(facts["value"], facts["low"], facts["high"])


def _comparison(comparison: "Comparison") -> Iterator[str]:
    first, labels = comparison.summaries[0], comparison.labels
    if first.games and all(one.setting.certain for one in comparison.summaries):
        yield from _certain(labels, comparison.summaries)
        return
    yield _heading(comparison.title, first, " each")
    if not first.games:
        return
    named = list(zip(labels, comparison.summaries, strict=True))
    means = [
        (label, number(intervals.mean(one.totals.lengths)), number(less, sign="+"))
        for (label, one), less in zip(named, comparison.differences(), strict=True)
    ]
    yield table([("Games won or drawn", "Mean rounds", "Less the first"), *means])
    spreads = [(label, *_spread(one.to_dict())) for label, one in named]
    yield table([("Games won or drawn", "Median", "99% within", "Wars a game"), *spreads], "<>")
    ended = [(label, *_shares(one, one.wins[0], one.draws)) for label, one in named]
    yield table([("All games", "Seat 1 wins", "Draws"), *ended])
    unended = [(label, *_shares(one, one.endless, one.stopped)) for label, one in named]
    yield table([("All games", "Endless", "Stopped"), *unended])
    none = percent(intervals.share(0, first.games))
    yield f"'none' stands for {none}. The differences are paired by seed."


def _spread(facts: Facts) -> tuple[object, ...]:
    if facts["mean_wars"] is None:
        return "-", "-", "-"
    return facts["median_rounds"], facts["percentiles"]["99"], f"{facts['mean_wars']:,.1f}"


def _shares(summary: Summary, *counts: int) -> list[str]:
    return [percent(summary.share(count)) if count else "none" for count in counts]


def _house(odds: ExactOdds) -> Iterator[str]:
    shoe = counted(odds.decks, "deck")
    yield f"{odds.setting.label}: the house's exact edge, from a full shoe of {shoe}"
    edges = odds.to_dict()["house_edge"].items()
    yield table([(BETS[bet], e["fraction"], f"{e['percent']:.4f}%") for bet, e in edges], "<>")
    yield "The edge is the share of the first stake, or of the tie bet, that the house keeps."


def _enumeration(enumeration: "Enumeration") -> Iterator[str]:
    facts, deals = enumeration.to_dict(), enumeration.deals
    which = f"all {counted(deals, 'deal')}, exactly,"
    if not facts["complete"]:
        which = (
            f"cut short, the first {deals:,} of {enumeration.all_deals:,} deals (no fair sample),"
        )
    yield f"{facts['label']}: {which} in {duration(facts['seconds'])}"
    if deals:
        counts = _outcome_counts(facts).items()
        yield table([(name, count, f"{count / deals:.4%}") for name, count in counts], "<>")
    if facts["percentiles"]:
        mean = f"{facts['mean_rounds_fraction']} = {facts['mean_rounds']:,.4f}"
        yield f"Mean rounds of the games won or drawn: {mean}"
        yield _percentiles(facts)
    yield _examples(facts)


def _search(search: "Search") -> Iterator[str]:
    facts = search.to_dict()
    work = counted(facts["deals"], "deal") + " played"
    if facts["positions"]:
        work += f" and {facts['positions']:,} rounds taken back"
    times = f"{duration(facts['seconds'])} ({facts['cpu_seconds']:,.1f} s of processor time)"
    yield f"{facts['label']}: a search with the seed {facts['seed']}\n{work}, in {times}"
    if facts["target"] == "longest":
        yield "\n".join(
            f"{counted(find['rounds'], 'round')}, after {duration(find['seconds'])}, "
            f"{'as given' if find['method'] == 'given' else 'by ' + find['method']}:\n"
            f"  {find['command']}"
            for find in facts["finds"]
        )
        if facts["finds"]:
            yield f"The longest game is the last of these: {counted(facts['longest'], 'round')}."
    elif not facts["endless_game"]:
        yield "No endless deal was found, which does not prove that there is none."
    if facts["target"] == "longest" or facts["endless_game"]:
        facts["longest_game"] = None
    yield _examples(facts)
    if facts["finds"] or facts["endless_game"]:
        yield "The reference engine has checked each of these games."


_REPORTS: dict[str, Callable[[Any], Iterator[str]]] = {
    "simulate": _summary,
    "compare": _comparison,
    "odds": _odds,
    "house": _house,
    "enumerate": _enumeration,
    "search": _search,
}

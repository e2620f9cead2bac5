"""The figures that people read are the ones that were found."""

import re
import statistics

import pytest

import warcards
from warcards.lab.reports import plot_style


def figures_after(label, report):
    """For each line that starts so, the numbers in it."""
    lines = re.findall(rf"^{label} +(.*)", str(report), re.MULTILINE)
    return [list(map(float, re.findall(r"-?[\d.]+", line.replace(",", "")))) for line in lines]


def test_a_report_gives_each_mean_with_its_interval():
    options = {"hands": 8, "decks": 1}
    summary = warcards.simulate("casino", games=400, seed=1, options=options, rows=True, workers=1)
    for label, column in ("Wars a game", "wars"), ("Mean score, seat 1", "score_1"):
        values = summary.rows[column].tolist()
        mean, margin = statistics.mean(values), 2.01 * statistics.stdev(values) / 400**0.5
        expected = pytest.approx([mean, mean - margin, mean + margin], abs=margin / 15)
        assert figures_after(label, summary) == [expected]


def test_a_comparison_gives_each_rule_set_its_own_figures():
    both = warcards.compare(["classic", "rat"], games=200, seed=1)
    first, second = both.summaries
    means, spread, ended, _ = figures_after("rat", both)
    assert means[0] == pytest.approx(second.mean_rounds, abs=0.5)
    assert means[3] == pytest.approx(second.mean_rounds - first.mean_rounds, abs=0.5)
    assert spread[0] == second.to_dict()["median_rounds"]
    assert ended[0] == second.wins[0] / 2 != second.wins[1] / 2


def test_a_shared_win_counts_in_the_tables_of_odds():
    options = {"players": 3, "goal": "survive"}
    facts = warcards.odds("classic", options=options, games=200, seed=1).to_dict()
    assert sum(row["wins"] for row in facts["by_top_cards"]) == facts["wins"][0] > 100


@pytest.mark.parametrize(
    "ask",
    [
        lambda options: warcards.simulate("classic", options=options, games=500, seed=1),
        lambda options: warcards.enumerate("classic", options=options),
    ],
)
def test_the_bars_of_a_plot_are_the_shares_of_the_games(ask, monkeypatch):
    drawn = []
    monkeypatch.setattr(plot_style, "write", lambda figure, _: drawn.append(figure))
    found = ask({"ranks": 3, "suits": 2, "pickup": "random"})
    found.plot("unwritten.png")
    bars = {bar.get_center()[0]: bar.get_height() for bar in drawn[0].axes[0].patches}
    assert sum(bars.values()) == pytest.approx(1, abs=0.005)
    assert sum(x * y for x, y in bars.items()) == pytest.approx(found.mean_rounds, rel=0.03)

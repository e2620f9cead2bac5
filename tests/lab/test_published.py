"""Other people's figures, reproduced."""

from fractions import Fraction

import pytest

import warcards

BATAILLE = {"hostages": 0, "pickup": "last-first"}


# jouets.ababsurdo.fr, "bataille", a million games each.
@pytest.mark.parametrize(("ranks", "mean", "median"), [(13, 441.4, 334), (8, 126.5, 96)])
def test_the_published_lengths(ranks, mean, median):
    options = {"pickup": "random", "ranks": ranks}
    facts = warcards.simulate("classic", options=options, games=1_000_000, seed=1).to_dict()
    error_of_both = facts["sd_rounds"] * (2 / 1_000_000) ** 0.5
    assert abs(facts["mean_rounds"] - mean) < 3 * error_of_both + 0.05
    assert abs(facts["median_rounds"] - median) <= 2


# Counted with Clément Courbet's engine, github.com/legrosbuffle/bataille_cpp.
@pytest.mark.parametrize(
    ("numbered", "suits", "deals", "endless", "longest"),
    [
        (5, 1, 120, 30, 8),
        (7, 1, 5_040, 2_304, 15),
        pytest.param(4, 4, 63_063_000, 17_090, 145, marks=pytest.mark.full),
    ],
)
def test_every_deal_of_a_small_deck(numbered, suits, deals, endless, longest):
    options = BATAILLE | {"deal": "all", "numbered": numbered, "suits": suits}
    facts = warcards.enumerate("classic", options=options).to_dict()
    assert (facts["deals"], facts["endless"], facts["longest"]) == (deals, endless, longest)
    assert sum(facts["wins"]) + facts["draws"] + endless == deals
    if suits == 4:  # as Delahaye and Mathieu found, github.com/cristal-smac/bataille
        assert facts["cycles_by_length"] == {"24": 4}


# Courbet met none in 11.7 billion.
def test_no_shuffled_bataille_is_endless():
    assert warcards.simulate("classic", options=BATAILLE, games=1_000_000, seed=1).endless == 0


# Michael Spivey, mathoverflow.net/revisions/40777/3: "over 30,000" battles.
@pytest.mark.full
def test_the_search_builds_a_cycle_like_spiveys():
    options = {"numbered": 52, "suits": 1}
    found = warcards.search("classic", options=options, target="endless", seconds=120, seed=1)
    endless = found.to_dict()["endless_game"]
    assert endless["cycle"]["length"] > 30_000
    assert warcards.run("classic", options=options, piles=endless["piles"]).outcome == "endless"


# i-online-casinos.com/games/casino-war-odds.php
@pytest.mark.parametrize(
    ("decks", "war", "with_bonus", "surrender", "tie_bet"),
    [(1, 2.42, 2.06, 2.94, 35.29), (6, 2.88, 2.33, 3.70, 18.65), (8, 2.90, 2.34, 3.73, 17.83)],
)
def test_the_house_edge(decks, war, with_bonus, surrender, tie_bet):
    def edges(**options):
        facts = warcards.odds("casino", options={"decks": decks, **options}).to_dict()
        exact = {bet: Fraction(edge["fraction"]) for bet, edge in facts["house_edge"].items()}
        return {bet: round(float(100 * edge), 2) for bet, edge in exact.items()}

    assert edges() == {"war": war, "surrender": surrender, "tie_bet": tie_bet}
    assert edges(war_tie_bonus=True)["war"] == with_bonus


# Delahaye and Mathieu's longest, at github.com/cristal-smac/bataille, has 5,610 rounds.
def test_our_record_beats_the_published_one():
    piles = [
        "3 J 8 4 9 A 9 J K 4 A 7 6 9 8 9 Q 2 4 4 5 5 T Q Q K",
        "6 J T 2 7 8 3 5 6 3 3 7 2 K Q A K 7 5 A J 6 8 T T 2",
    ]
    result = warcards.run("classic", options=BATAILLE, piles=piles)
    assert (result.outcome, result.rounds, sum(result.cards)) == ("win", 5990, 52)

import csv
import io
from itertools import permutations

import numpy as np
import pytest

import warcards
from warcards.lab.setting import Setting
from warcards.lab.studies.chain import most_positions

RANDOM = {"pickup": "random"}


def test_the_chain_agrees_with_equations_written_from_the_rules():
    """Five different cards: the higher takes both, in either order."""
    positions = [(o[:n], o[n:]) for o in permutations(range(1, 6)) for n in range(1, 5)]
    number = {position: at for at, position in enumerate(positions)}
    equations, wins = np.eye(len(positions)), np.zeros(len(positions))
    for (one, two), row in number.items():
        for pot in permutations([one[0], two[0]]):
            after = (one[1:] + pot, two[1:]) if one[0] > two[0] else (one[1:], two[1:] + pot)
            if all(after):
                equations[row, number[after]] -= 0.5
            else:
                wins[row] += 0.5 * bool(after[0])
    deals = [number[order[:3], order[3:]] for order in permutations(range(1, 6))]
    chances = np.linalg.solve(equations, wins)[deals]
    rounds = np.linalg.solve(equations, np.ones(len(positions)))[deals]

    options = RANDOM | {"numbered": 5, "suits": 1, "deal": "all"}
    exact = warcards.enumerate("classic", options=options)
    assert exact.chances == pytest.approx([chances.mean(), 1 - chances.mean()], abs=1e-10)
    assert exact.mean_rounds == pytest.approx(rounds.mean(), abs=1e-9)
    assert exact.rows["chance_1"] == pytest.approx(chances, abs=1e-10)
    assert exact.rows["mean_rounds"] == pytest.approx(rounds, abs=1e-9)
    assert exact.rows["pile_1"][1] == "1 2 3"


@pytest.mark.parametrize(
    "options",
    [
        {"ranks": 3, "suits": 2},
        {"ranks": 2, "suits": 4, "hostages": 0, "short": "draw"},
        {"ranks": 3, "suits": 2, "jokers": 1, "deal": "all", "upset": True, "short": "last-card"},
        {"ranks": 2, "suits": 4, "players": 3, "hostages": 0, "fighters": "tied"},
        {"ranks": 3, "suits": 2, "players": 3, "goal": "avoid-all", "short": "equalise"},
        {"ranks": 2, "suits": 4, "goal": "wars", "wars_to_win": 2, "hostages": 0},
        {"numbered": 3, "suits": 2, "attack": "sum", "hostages": 0, "goal": "shed"},
        {"numbered": 5, "suits": 1, "deal": "all", "pickup": "random/high-first"},
        {"numbered": 6, "suits": 1, "players": 3, "pickup": "random/seat-order/seat-order"},
        {"numbered": 4, "suits": 1, "ranking": [2, 4, 1, 3], "upset": True},
        {"ranks": 3, "suits": 2, "beats": "Q:A", "underdog": "K", "war_cards": "Q"},
        {"ranks": 4, "suits": 2, "without": "Q", "reverse_cards": "K"},
        {"ranks": 3, "suits": 2, "trumps": "H", "reverse_cards": "Q"},
        {"ranks": 2, "suits": 3, "ties": "suits", "beats": "K:A", "war_cards": "K", "hostages": 0},
        {"ranks": 3, "suits": 2, "ransom": 1, "short": "last-card"},
        {"ranks": 3, "suits": 2, "bounty": "K:1 Q:-2"},
        {"ranks": 3, "suits": 2, "bounty": "Q:-1", "players": 3, "hostages": 0},
    ],
)
def test_exact_chances_are_those_that_the_kernel_samples(options):
    options, games = RANDOM | options, 100_000
    exact = warcards.enumerate("classic", options=options).to_dict()
    sample = warcards.simulate(
        "classic", options=options, games=games, seed=1, stop_after=400
    ).to_dict()
    chances = [*exact["chances"]["wins"], exact["chances"]["draws"], exact["chances"]["endless"]]
    counts = [*sample["wins"], sample["draws"], sample["stopped"]]
    assert chances == pytest.approx([count / games for count in counts], abs=2 / games**0.5)
    assert (exact["chances"]["endless"] > 0) == ("seat-order" in options["pickup"])
    error = 4 * sample["sd_rounds"] / games**0.5
    assert exact["mean_rounds"] == pytest.approx(sample["mean_rounds"], abs=error)
    assert exact["sd_rounds"] == pytest.approx(sample["sd_rounds"], rel=0.02)
    assert abs(exact["percentiles"]["90"] - sample["percentiles"]["90"]) <= 1
    assert exact["positions"] <= most_positions(Setting.of("classic", options))


def test_ties_that_go_home_make_games_endless():
    """A seat with an ace never loses it, and two seats part the aces in 3 deals of 5."""
    exact = warcards.enumerate("classic", options=RANDOM | {"ranks": 3, "suits": 2, "ties": "home"})
    assert exact.to_dict()["chances"] == {"wins": [0.2, 0.2], "draws": 0, "endless": 0.6}


def test_the_csv_has_each_deal_with_its_weight():
    """With two cards left out, a deal that lacks a pair is half as likely as any other."""
    options = RANDOM | {"ranks": 4, "suits": 2, "players": 3}
    exact = warcards.enumerate("classic", options=options, csv=(file := io.StringIO()))
    rows = list(csv.DictReader(file.getvalue().splitlines()))
    assert len(rows) == exact.deals
    assert {round(2520 * float(row["weight"])) for row in rows} == {1, 2}
    chance = sum(float(row["weight"]) * float(row["chance_2"]) for row in rows)
    assert chance == pytest.approx(exact.chances[1])

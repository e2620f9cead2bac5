import csv
import io

import pytest
from cli.helpers import war
from lab.helpers import replayed

import warcards

PILES = "--pile", "4 2", "--pile", "3 5"


@pytest.mark.parametrize(
    ("options", "piles"),
    [
        ({"pickup": "random"}, ["A 2 5 K 3 9", "K 4 5 3 A 7 Q"]),
        ({"won": "shuffled", "jokers": 2, "bury_jokers": True}, ["X 2h 3 9 Q", "AS 5 4 K 2 X"]),
        ({"pickup": "random", "numbered": 200, "players": 3}, ["200 1", "3 150 9", "7 4"]),
    ],
)
def test_each_game_from_given_piles_is_the_one_that_run_plays(options, piles):
    file = io.StringIO()
    summary = warcards.simulate("classic", options=options, piles=piles, games=40, seed=1, csv=file)
    rows = list(csv.DictReader(io.StringIO(file.getvalue())))
    runs = [warcards.run("classic", options=options, piles=piles, seed=row["seed"]) for row in rows]
    assert [int(row["rounds"]) for row in rows] == [run.rounds for run in runs]
    assert len({run.rounds for run in runs}) > 1
    assert replayed(summary.to_dict()["longest_game"])["rounds"] == max(r.rounds for r in runs)


def test_pick_up_orders_are_compared_on_one_deal_without_statistics(tmp_path):
    asked = "compare", "classic", "--vary", "pickup=winner-first,seat-order", *PILES
    told = war(*asked, "--plot", tmp_path / "plot.svg").out
    assert "pickup=winner-first: won by seat 2 in 6 rounds, with 0 wars" in told
    assert "pickup=seat-order: endless; after 0 rounds it repeats every 4 rounds" in told
    ends, endless = war(*asked, "--json").json["variants"]
    assert (ends["games"], ends["piles"]) == (1, ["4 2", "3 5"])
    assert endless["shares"]["endless"] == {"value": 1, "low": 1, "high": 1}
    assert replayed(endless["endless_game"])["outcome"] == "endless"


def test_a_deal_file_is_read_under_the_rules_compared(tmp_path):
    (tmp_path / "deal.txt").write_text("[[1, 14], [3, 5], [2, 9]]")
    deck = "--set", "numbered=14", "--set", "players=3", "--deal", tmp_path / "deal.txt"
    facts = war("compare", "classic", "--vary", "pickup=seat-order,random", *deck, "--json").json
    assert facts["games"] > 1
    assert facts["variants"][1]["piles"] == ["1 14", "3 5", "2 9"]


def test_a_stopped_deal_says_that_no_proof_was_tried():
    told = war("simulate", "classic", *PILES, "--stop-after", 2).out
    assert "stopped after 2 rounds, and no proof of endlessness was tried" in told

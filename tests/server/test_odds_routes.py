"""What the odds page asks of the host."""

import pytest

from warcards import simulate
from warcards.games.catalogue import read_record
from warcards.host.odds.study import Study

ACES = "A A A A", 4


def replayed_rounds(side):
    return read_record(side["longest_game"]["record"]).replay().result.rounds


@pytest.mark.parametrize(("game", "games"), [("classic", 500), ("steal", 10)])
def test_the_odds_are_the_labs_and_the_longest_game_can_be_watched(ana, game, games):
    odds = ana.post("/odds", {"game": game, "games": games, "seed": 1})
    expected = simulate(game, games=games, seed=1, bots=["sensible"], workers=1).to_dict()
    assert replayed_rounds(odds) == expected.pop("longest_game")["rounds"]
    del expected["seconds"]
    assert {key: odds[key] for key in expected} == expected


def test_a_hand_is_picked_from_the_deck_of_the_rules(ana):
    rules = {"game": "rat", "options": {"ranks": 13, "suits": 2, "jokers": 1, "players": 3}}
    deck = ana.post("/odds/deck", rules)["deck"]
    assert deck["ranks"][:3] == [["X", 1], ["2", 2], ["A", 2]]
    assert (deck["share"], deck["range"]) == (9, [1, 25])
    odds = ana.post("/odds", rules | {"holds": "X 2", "cards": 25, "games": 50})
    assert (odds["sizes"], odds["complete"]) == ([25, 1, 1], True)
    assert replayed_rounds(odds) == odds["longest_game"]["rounds"]
    assert ana.post("/odds/deck", {"game": "casino"}) == {"deck": None}
    for refused in (
        rules | {"holds": "X", "against": {"game": "casino"}},
        rules | {"holds": "X X"},
        rules | {"cards": 0},
        rules | {"games": 10**7},
    ):
        assert ana.http.post("/odds", json=refused).status_code == 400


def test_where_time_runs_out_both_sides_have_played_the_same_games(monkeypatch):
    monkeypatch.setattr("warcards.host.odds.study._SECONDS", 0.3)
    first, second = Study(1, None, False).of([("classic", {}), ("steal", {})], 10**6)["variants"]
    assert 0 < first["games"] == second["games"] < first["asked"] == 10**6
    assert first["wins"] == simulate("classic", games=first["games"], seed=1).wins
    assert first["histogram"]["width"] == second["histogram"]["width"]


@pytest.mark.parametrize("hand", [None, ACES])
def test_while_the_kernel_is_compiled_the_answer_does_without_it(hand, monkeypatch):
    monkeypatch.delattr("warcards.lab.kernel.Kernel")
    found = Study(1, hand, warming=True).of([("classic", {})], 12)
    assert found["warming"] and replayed_rounds(found) == found["longest_game"]["rounds"]
    if hand:
        assert found["longest_game"]["piles"][0].count("A") == found["sizes"][0] == 4

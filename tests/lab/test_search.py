import json
import shutil
from itertools import permutations
from pathlib import Path

import pytest
from lab.helpers import replayed

import warcards
from warcards.lab.search.tries import Hunter
from warcards.lab.search.unplaying import Walk, walk_on
from warcards.lab.setting import Example, Setting

BATAILLE = {"hostages": 0, "pickup": "last-first"}
STORED = Path(__file__).parents[1] / "released" / "search-1.json"


def walked(hunter, deal, rounds, steps):
    walk, best = Walk(deal, rounds), deal
    while True:
        better, walk, _ = walk_on(hunter.pots, hunter.kernel.sizes[0], walk, steps)
        best = better or best
        if not walk.path:
            return best, walk.gain


@pytest.mark.parametrize(
    "options",
    [
        BATAILLE,
        {},
        {"pickup": "loser-first", "upset": True},
        {"pickup": "as-played", "hostages": 2, "repeat_hostages": 0},
        {"pickup": "seat-order", "ranking": "reversed", "jokers": 1, "joker": "war", "deal": "all"},
    ],
)
def test_unplaying_gains_what_it_claims_and_can_pause(options):
    hunter = Hunter(Setting.of("classic", options | {"ranks": 6}))
    deals = hunter.kernel.deal(range(150))
    games, gains = hunter.kernel.play_deals(deals), 0
    for deal, rounds in zip(
        deals[games.outcome == 0], games.rounds[games.outcome == 0], strict=True
    ):
        best, gain = walked(hunter, deal.tobytes(), 8, steps=10**7)
        assert hunter.kernel.play_deals([list(best)]).rounds[0] == rounds + gain
        assert walked(hunter, deal.tobytes(), 8, steps=5000) == (best, gain)
        gains += gain
    assert gains > 0


def test_it_finds_the_longest_game_of_a_small_deck():
    options = BATAILLE | {"numbered": 8, "suits": 1}
    hunter = Hunter(Setting.of("classic", options))
    games = hunter.kernel.play_deals(list(permutations(range(1, 9))))
    found = warcards.search("classic", options=options, seconds=1, seed=1)
    assert found.longest == games.rounds[games.outcome == 0].max()


def test_swapping_beats_as_many_shuffles():
    hunter = Hunter(Setting.of("three-wars"))
    parents, deals, number, best = hunter.judge("given", hunter.kernel.deal([1])).best, 0, 0, 0
    while deals < 2_000_000:
        catch = hunter.swap(parents, 1, number)
        parents, deals, number = catch.best, deals + catch.deals, number + 1
        best = max(best, parents[0].rounds)
    shuffled = warcards.simulate("three-wars", games=deals, seed=1).to_dict()
    assert best > shuffled["longest_game"]["rounds"]


@pytest.mark.parametrize(("game", "options"), [("classic", BATAILLE), ("pyanitsa", {"players": 3})])
def test_each_find_is_longer_and_replays(game, options):
    finds = warcards.search(game, options=options, seconds=0.6, seed=1).to_dict()["finds"]
    lengths = [replayed(find)["rounds"] for find in finds]
    assert lengths == [find["rounds"] for find in finds] == sorted(set(lengths))
    assert lengths


def test_a_wrong_find_is_caught():
    with pytest.raises(AssertionError, match="disagrees"):
        Setting.of("classic").confirm(Example(2, 0, ((14,), (2,))))


def test_it_weaves_an_endless_deal_of_the_ordinary_deck():
    options = {"pickup": "loser-first"}
    found = warcards.search("classic", options=options, target="endless", seconds=120, seed=1)
    assert replayed(found.to_dict()["endless_game"])["outcome"] == "endless"


def test_it_starts_from_given_piles():
    long = warcards.simulate("classic", games=1000, seed=1).totals.longest
    deal = Hunter(Setting.of("classic")).kernel.deal([long.seed])[0].tolist()
    piles = [Setting.of("classic").typed(pile) for pile in (deal[:26], deal[26:])]
    first = warcards.search("classic", piles=piles, seconds=0.01).to_dict()["finds"][0]
    assert (first["method"], first["rounds"], first["piles"]) == ("given", long.rounds, piles)


def test_it_goes_on_from_a_stored_search(tmp_path):
    state, stored = shutil.copy(STORED, tmp_path), json.loads(STORED.read_text())
    first, second = (
        warcards.search("classic", options=BATAILLE, seconds=0.3, state=state).to_dict()
        for _ in range(2)
    )
    assert first["finds"][len(stored["finds"]) - 1]["rounds"] == stored["finds"][-1][0]
    assert second["finds"][: len(first["finds"])] == first["finds"]
    assert second["seconds"] > first["seconds"] > stored["seconds"]
    assert second["seed"] == stored["seed"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer release"),
        ({"format": "other"}, "damaged"),
        ({"deals": "many"}, "damaged"),
        ({"options": {}}, "other rules: classic"),
        ({"endless": "0e" * 52}, "damaged"),
        ({"parents": [[5, "0e02"]]}, "damaged"),
        ({"finds": [[9999, bytes([*range(2, 15)] * 4).hex(), "given", 0]]}, "damaged"),
    ],
)
def test_a_bad_state_is_refused_and_left_alone(tmp_path, change, message):
    state, text = tmp_path / "state.json", json.dumps(json.loads(STORED.read_text()) | change)
    state.write_text(text)
    with pytest.raises(warcards.WarError, match=message):
        warcards.search("classic", options=BATAILLE, seconds=0.1, state=state)
    assert state.read_text() == text


def test_no_seconds_only_report_a_stored_search(tmp_path):
    state, stored = shutil.copy(STORED, tmp_path), json.loads(STORED.read_text())
    facts = warcards.search("classic", options=BATAILLE, seconds=0, state=state).to_dict()
    assert (facts["deals"], facts["longest"]) == (stored["deals"], stored["finds"][-1][0])

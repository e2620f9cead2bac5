"""A pick-up order for each seat, and a ranking of one's own."""

import numpy as np
import pytest

import warcards
from warcards.files.house_rules import read_house_rules
from warcards.games.catalogue import GAMES, find_rules
from warcards.games.flip.rules import Flip
from warcards.language import language
from warcards.language.pages import rules_page

TWO_HIGH = "3-4-5-6-7-8-9-10-J-Q-K-A-2"
OURS = {"pickup": "low-first/last-first", "ranking": "2-3-4-5-6-8-9-10-J-Q-K-A-7"}


def played(game, **options):
    result = warcards.run(game, seed=3, options=options, stop_after=60)
    return result.rounds, result.wars, result.cards


def test_the_takers_order_applies():
    # Seat 1 takes 9 and 2, then seat 2 takes 8 and 3. Whoever put the higher first wins round 3.
    for pickup, cards in ("high-first/low-first", [3, 1]), ("low-first/high-first", [1, 3]):
        result = warcards.run(
            "classic", piles=["9 3", "2 8"], options={"pickup": pickup}, stop_after=3
        )
        assert list(result.cards) == cards


@pytest.mark.parametrize("game", [name for name in GAMES if "ranking" in find_rules(name).options])
def test_a_list_plays_as_the_ranking_that_it_spells_out(game):
    assert played(game, ranking=TWO_HIGH) == played(game, ranking="two-high")


@pytest.mark.parametrize(
    "typed",
    [
        "3 4 5 6 7 8 9 T j q k a 2",
        "3,4,5,6,7,8,9,10,J,Q,K,A,2",
        "2 > A > K > Q > J > 10 > 9 > 8 > 7 > 6 > 5 > 4 > 3",
        [*range(3, 11), *"JQKA", 2],
        np.array(TWO_HIGH.split("-")),
    ],
)
def test_a_ranking_as_people_write_it(typed):
    assert find_rules("classic", {"ranking": typed}).options["ranking"] == TWO_HIGH


def test_a_numbered_deck_takes_a_ranking():
    options = {"numbered": 3, "ranking": [3, 1, 2]}
    assert list(warcards.run("classic", piles=["1", "3"], options=options).winners) == [1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"pickup": "random/high-first", "players": 3}, "orders: 2, seats: 3"),
        ({"pickup": "random/"}, "cannot be ''"),
        ({"pickup": "random/best"}, "cannot be 'best'"),
        ({"ranking": "2 3 4 5 6 7 8 9 10 J Q"}, "leaves out K A"),
        ({"ranking": f"{TWO_HIGH}-T"}, "lists 10 twice"),
        ({"ranking": f"{TWO_HIGH}-X"}, "'X' in the ranking is no rank"),
        ({"ranking": "2 < 3 > 4"}, "not with both"),
        ({"ranking": []}, "cannot be"),
        ({"ranking": "aces-high"}, "It takes: ace-high"),
        ({"hostages": [1, 2]}, "a single value, not a list"),
    ],
)
def test_what_is_refused(options, message):
    with pytest.raises(warcards.WarError, match=message):
        find_rules("classic", options)


@pytest.mark.parametrize(
    "lines",
    [
        'pickup = ["low-first", "last-first"]\nranking = [2,3,4,5,6,8,9,10,"J","Q","K","A",7]',
        "pickup: low first / last first\nranking = [2, 3, 4, 5, 6, 8, 9, 10, J, Q, K, A, 7]",
    ],
)
def test_house_rules_files(lines):
    house_rules = read_house_rules(f'game = "classic"\n{lines}'.encode())
    assert house_rules.rules.house_rules == OURS
    assert read_house_rules(house_rules.to_toml().encode()) == house_rules


def test_a_record_and_a_class_keep_them():
    class Ours(Flip):
        pickup = ("low-first", "last-first")
        ranking = "2 3 4 5 6 8 9 T J Q K A 7"

    match = warcards.Match("classic", seed=3, options=OURS)
    for _ in range(30):
        match.turn()
    assert warcards.Match.from_record(match.record()).events(1) == match.events(1)
    assert played(Ours) == played("classic", **OURS) != played("classic")


@pytest.mark.parametrize(
    ("code", "seat_2"),
    [("en", "Player 2 picks"), ("cs", "Hráč 2 sbírá"), ("hr", "Igrač 2"), ("sr", "Igrač 2")],
)
def test_the_rules_page_tells_both(code, seat_2):
    page = str(rules_page(language(code), find_rules("classic", OURS)))
    assert "2 3 4 5 6 8 9 10 J Q K A 7" in page
    assert seat_2 in page
    assert "low-first" not in page

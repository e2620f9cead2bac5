import pytest

from warcards import WarError
from warcards.games.catalogue import GAMES, find_game, find_rules


@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("Válka", "classic"),
        ("valka", "classic"),
        ("WAR", "classic"),
        ("Пьяница", "pyanitsa"),
        ("P’yanitsa", "pyanitsa"),
        ("Rat", "rat"),
        ("Războ\u0069", "razboi"),
        ("Three Down", "three-down"),
        ("zivot a smrt", "tod-und-leben"),
    ],
)
def test_names(name, game):
    assert find_game(name).id == game


def test_every_other_name_finds_its_game_unless_it_is_an_id():
    for game in GAMES.values():
        for name in game.other_names:
            assert find_game(name) is GAMES.get(name.lower(), game)


@pytest.mark.parametrize(("typed", "meant"), [("clasic", "classic"), ("bataile", "classic")])
def test_a_near_miss_gets_a_suggestion(typed, meant):
    with pytest.raises(WarError, match=f"Did you mean {meant}"):
        find_game(typed)


@pytest.mark.parametrize("name", [None, "", 10**5000, ["classic"]], ids=type)
def test_what_is_no_name_finds_no_game(name):
    with pytest.raises(WarError, match="no game called"):
        find_game(name)


def test_a_name_is_quoted_as_text():
    with pytest.raises(WarError, match=r"'\\x1b\[2J\{0\}'"):
        find_game("\x1b[2J{0}")


def test_options_are_read_as_people_type_them():
    typed = {"Round-Limit": " 40 ", "upset": "Yes", "pickup": "Seat_Order", "decks": 2.0}
    meant = {"round_limit": 40, "upset": True, "pickup": "seat-order", "decks": 2}
    assert find_rules("classic", typed).house_rules == meant


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_measured_length(game):
    short, median, long = GAMES[game].typical_length
    assert 0 < short <= median <= long

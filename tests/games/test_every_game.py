"""Every game in the catalogue passes the generic test, which `test_testing.py` shows can fail."""

import json
from pathlib import Path

import pytest

from warcards.games.catalogue import GAMES, find_rules
from warcards.testing import CHECKS, check_game
from warcards.testing.description import rounds_of_games

MEASURED = json.loads(Path(__file__).with_name("measured-lengths.json").read_bytes())
LENGTH = "typical_length_is_true"


@pytest.mark.parametrize("game", GAMES.built_in)
def test_the_generic_test(game):
    check_game(game, leave_out=[LENGTH])


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES.built_in)
def test_the_typical_length_fits_200_games(game):
    check_game(game, leave_out=set(CHECKS) - {LENGTH})


@pytest.mark.parametrize("game", GAMES.built_in)
def test_the_typical_length_was_measured_on_the_games_that_are_played_today(game):
    length, first_games = MEASURED[game]["length"], MEASURED[game]["first_games"]
    today = list(GAMES[game].typical_length), rounds_of_games(find_rules(game), 12)
    assert today == (length, first_games), f"run scripts/measure-lengths {game}"

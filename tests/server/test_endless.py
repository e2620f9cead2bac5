"""Games that people set up come to an end."""

import pytest
from cli.helpers import war
from terminal.helpers import data_folder  # noqa: F401

import warcards
from warcards.files.records import load_record
from warcards.games.catalogue import GAMES, find_rules
from warcards.session.endless import ANY_ORDER, TOO_OFTEN, known_share
from warcards.session.steps import run_all
from warcards.session.trial.counts import SEED
from warcards.session.trial.pace import short_limit
from warcards.session.trial.playing import play


def tables(game):
    counts = [option.numbers for option in GAMES[game].options if option.name == "players"]
    return [{"players": count} for count in counts[0]] if counts else [{}]


@pytest.mark.parametrize("game", GAMES.built_in)
def test_any_order_is_preselected_just_where_games_are_too_often_endless(ana, game):
    for options in tables(game):
        known = known_share(find_rules(game, options))
        assert known is not None, "run scripts/measure-endless"
        share = known.value
        found = ana.post("/preselected", {"game": game, "options": options})
        assert found["options"] == (ANY_ORDER if share > TOO_OFTEN else {})
        assert ("never end" in found["reason"]) == (share > TOO_OFTEN)
        assert known_share(find_rules(game, options | found["options"])).value <= TOO_OFTEN


@pytest.mark.full
@pytest.mark.parametrize("game", GAMES.built_in)
def test_the_noted_shares_are_true(game):
    for options in tables(game):
        rules = find_rules(game, options)
        if rules.new_game().can_repeat():
            share, games = known_share(rules).value, 60
            endless = run_all(play(rules, 10**6, games=games)).outcomes.unfinished
            room = 4 * (games * share * (1 - share)) ** 0.5 + 2
            assert abs(endless - games * share) <= room, options


@pytest.mark.parametrize(
    ("options", "least", "most"),
    [
        ({}, 0, 0.001),
        ({"players": 3}, 0.5, 0.6),
        ({"players": 7}, 0.41, 0.51),
        ({"players": 3, "pickup": "random"}, 0, 0),
        ({"players": 3, "round_limit": 50}, 0, 0),
    ],
)
def test_the_length_says_how_often_the_rules_in_force_never_end(ana, options, least, most):
    length = ana.post("/length", {"game": "classic", "options": options})
    assert least <= length["endless"] <= most
    assert ("never end" in length["text"]) == (least > 0)


def test_a_trial_agrees_with_proofs():
    options = {"ranks": 4, "pickup": "seat-order"}
    endless = run_all(play(find_rules("classic", options), 0, games=60)).outcomes.unfinished
    proved = warcards.simulate("classic", games=60, seed=SEED, options=options, workers=1)
    assert 0 < endless == proved.to_dict()["endless"]


def test_programs_keep_the_released_default(ana):
    assert ana.post("/rules", {"game": "classic", "options": {"players": 3}})["changed"] == {
        "players": 3
    }


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_short_game_gives_every_seat_as_many_turns_and_enough(players):
    turns, left_over = divmod(
        short_limit(find_rules("hundred-years", {"players": players})), players
    )
    assert (turns >= 10, left_over) == (True, 0)


@pytest.mark.parametrize(
    ("arguments", "pickup"),
    [
        (["--seats", "Ana,Ben,Cy"], "random"),
        (["--set", "players=3"], "random"),
        (["--seats", "Ana,Ben,Cy", "--set", "pickup=winner-first"], "winner-first"),
        (["--seats", "Ana,Ben"], "winner-first"),
    ],
)
def test_the_terminal_preselects_it_and_says_why(arguments, pickup, tmp_path):
    told = war("play", "classic", *arguments, "--save", tmp_path / "game.json", typed="q\n").out
    assert load_record(tmp_path / "game.json").rules.options["pickup"] == pickup
    assert ("never end" in told and "pickup=winner-first" in told) == (pickup == "random")


def test_war_rules_says_how_often():
    assert "% of games never end" in war("rules", "classic", "--set", "players=3").out
    assert 0.5 < war("rules", "classic", "--set", "players=3", "--json").json["endless"] < 0.6

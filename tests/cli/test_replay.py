import shlex

import pytest
from cli.helpers import war


@pytest.mark.parametrize("asked", ["classic --set hostages=2", "fire --bots first,random"])
def test_replay_shows_the_longest_game_of_a_batch(asked):
    longest = war("simulate", *asked.split(), "--games", 5, "--seed", 1, "--json").json
    words = shlex.split(longest["longest_game"]["command"])[2:]
    assert war("replay", *words, "--json").json == war("run", *words, "--json").json
    assert f"Played: {longest['longest_game']['rounds']} round" in war("replay", *words).out


def test_replay_takes_piles():
    told = war("replay", "classic", "--pile", "4 2", "--pile", "3 5", "--set", "pickup=seat-order")
    assert told.code == 0
    assert "takes 2 cards" in told.out


@pytest.mark.parametrize("words", [[], ["classic", "--set", "hostages=2"]])
def test_rules_without_a_seed_are_refused(words):
    ran = war("replay", *words)
    assert ran.code == 2
    assert "--seed" in ran.err


def test_saved_games_are_listed_in_json(tmp_path, monkeypatch):
    monkeypatch.setenv("WARCARDS_DATA", str(tmp_path))
    war("play", "classic", typed="q\n")
    listed = war("resume", "--list", "--json").json
    assert listed["finished"] == []
    assert war("replay", listed["in_progress"][0]["file"], "--json").json["rounds"] == 0

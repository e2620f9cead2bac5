"""`war games`, `rules` and `run`, and what all commands share."""

import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from cli.helpers import war
from terminal.helpers import data_folder  # noqa: F401

import warcards
from warcards.games.catalogue import GAMES

EXAMPLES = Path(__file__).parents[2] / "examples"


def run_piles(first, second, *more):
    return war("run", "three-down", "--pile", first, "--pile", second, *more)


@pytest.mark.parametrize(
    ("first", "second", "message"),
    [
        ("10", "9", "Player 1 wins!"),
        ("K", "A", "Player 2 wins!"),
        ("AH", "AC", "The game is a draw."),
        ("7", "7", "The game is a draw."),
        ("7", "7 2 3 4 5", "Player 2 wins!"),
        ("7 2 3 4 5", "7", "Player 1 wins!"),
    ],
)
def test_cases_that_other_programs_get_wrong(first, second, message):
    assert run_piles(first, second).out.splitlines()[0] == message


def test_the_winner_of_a_war_holds_exactly_its_cards():
    lines = run_piles("5 2 3 4 K", "5 6 7 8 9", "--trace").out.splitlines()
    assert lines[:3] == [
        "0 | pile:1 = 5 2 3 4 K | pile:2 = 5 6 7 8 9",
        "1 | pile:1 = 5 2 3 4 K 5 6 7 8 9",
        "Player 1 wins!",
    ]


def test_an_endless_game_is_proved_unless_the_run_is_stopped():
    endless = ("4 2", "3 5", "--set", "pickup=seat-order")
    assert "would never end" in run_piles(*endless).out
    trace = run_piles(*endless, "--trace", "--json").json["trace"]
    assert [position["round"] for position in trace] == [0, 1, 2, 3, 4]
    assert trace[4]["zones"] == trace[0]["zones"]
    assert "No proof was tried" in run_piles(*endless, "--stop-after", 9).out


def test_seeds():
    assert (
        war("run", "classic", "--json").json["seed"] != war("run", "classic", "--json").json["seed"]
    )
    told = war("run", "classic", "--seed", "0xffffffffffffffff").out
    assert "Player 1 wins!\nPlayed: 70 rounds" in told


def test_json_is_the_result_of_the_python_call():
    ran = war("run", "Psycho War", "--seed", 7, "--bots", "first, random", "--json")
    assert ran.json == warcards.run("psycho", seed=7, bots=["first", "random"]).to_dict()


def test_a_trace_stays_inside_the_json():
    trace = run_piles("A", "K", "--trace", "--json").json["trace"]
    assert trace[-1] == {"round": 1, "zones": {"pile:1": "A K"}}


def test_games_lists_them_all():
    assert [entry["id"] for entry in war("games", "--json").json["games"]] == list(GAMES)
    assert [line.split()[0] for line in war("games").out.splitlines()[1:-2]] == list(GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_explained_run_saved_and_replayed(game, tmp_path):
    assert "How to play" in war("rules", game).out
    save = tmp_path / "game.json"
    ran = war("run", game, "--seed", 3, "--set", "round_limit=12", "--save", save, "--json")
    assert war("replay", save, "--json").json == ran.json
    assert "Seed: 0x3" in war("replay", save).out


def test_a_game_is_found_by_the_title_that_is_listed():
    for entry in war("games", "--json").json["games"]:
        assert war("rules", entry["title"], "--json").json["game"] == entry["id"]


def test_set_goes_over_the_file_and_the_file_over_the_game():
    rules = war(
        "rules", "--rules", EXAMPLES / "grandmas.toml", "--set", "Jokers = 1", "--json"
    ).json
    assert (rules["game"], rules["name"]) == ("classic", "Grandma's rules")
    assert (rules["options"]["jokers"], rules["options"]["hostages"]) == (1, 3)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.name)
def test_the_examples_play(path):
    assert war("run", "--rules", path, "--seed", 1, "--json").json["rounds"] > 0


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["run"], "Name a game"),
        (["run", "clasic"], "Did you mean classic?"),
        (["run", "classic", "--set", "hostages"], "not KEY=VALUE"),
        (["run", "classic", "--set", "hostage=1"], "Did you mean hostages?"),
        (["run", "classic", "--set", "hostages=99"], "cannot be '99'"),
        (["run", "classic", "--seed", "-1"], "The seed '-1'"),
        (["run", "classic", "--stop-after", "soon"], "'soon'"),
        (["run", "psycho", "--bots", "clever"], "'clever'"),
        (["run", "classic", "--pile", "A A A", "--pile", "A A"], "given 5 times"),
        (["run", "classic", "--pile", "A", "--pile", "Z"], "Unknown card 'Z'"),
        (["run", "classic", "--pile", "A", "--deal", "x"], "not with both"),
        (["run", "classic", "--deal", "nowhere.txt"], "'nowhere.txt': There is no such file"),
        (["run", "classic", "--deal", EXAMPLES], "cannot be read"),
        (["run", "classic", "--save", "no/such/folder.json"], "no folder"),
        (["run", "rat", "--rules", EXAMPLES / "bedtime.toml"], "for the game razboi"),
        (["run", "classic", "--lang", "xx"], "no language 'xx'"),
        (["run", "classic", "--colour"], "No such option"),
        (["replay", EXAMPLES / "deal.txt"], "not a saved game"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(args, message):
    ran = war(*args)
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize(
    "command",
    [
        "run classic --save",
        "play classic --save",
        "simulate classic --games 2 --csv",
        "compare classic rat --games 2 --csv",
        "odds casino --csv",
        "odds casino --plot",
        "enumerate classic --set ranks=1 --csv",
        "search classic --seconds 0.01 --plot",
        "ladder fire --games 2 --bots first,last --workers 1 --csv",
    ],
)
def test_no_file_is_replaced_unasked(command, tmp_path):
    mine, rules = tmp_path / "mine.svg", tmp_path / "rules.svg"
    mine.write_text("mine")
    refused = war(*command.split(), mine)
    assert (refused.code, mine.read_text()) == (2, "mine") and "--force" in refused.err
    if "search" not in command:  # whose work is slow
        assert war(*command.split(), mine, "--force").code == 0
        assert mine.read_text() != "mine"
    rules.write_text("round_limit = 9")
    own_input = war(*command.split(), rules, "--rules", rules, "--force")
    assert own_input.code == 2 and "would replace" in own_input.err


def test_the_language_is_taken_anywhere_on_the_line():
    before, after = war("--lang", "cs", "run"), war("run", "--lang=cs")
    assert before == after
    assert "Name a game" in war("run").err and "Name a game" not in after.err


def process(*args, python=(), **environment):
    command = [sys.executable, *python, "-m", "warcards", *args]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env={**os.environ, "LANGUAGE": "en", **environment}, **pipes)


def test_version():
    assert war("--version").out == f"warcards {version('warcards')}\n"


def test_an_ascii_console_gets_stand_ins(tmp_path):
    args = "play", "razboi", "--auto", "--pile", "10h", "--pile", "9s"
    out, err = process(*args, PYTHONIOENCODING="ascii", WARCARDS_DATA=str(tmp_path)).communicate()
    assert err == b""
    assert out.startswith(b"Razboi")
    assert b"10H" in out


LONG_TRACE = "run", "three-down", "--pile", "4 2", "--pile", "3 5", "--set", "pickup=seat-order"


def test_a_closed_pipe_ends_a_command_quietly():
    with process(*LONG_TRACE, "--trace", "--stop-after", "1000000") as running:
        running.stdout.readline()
        running.stdout.close()
        assert running.stderr.read() == b""


@pytest.mark.parametrize(
    ("args", "unwanted"),
    [
        (["--help"], {"numba", "numpy", "rich", "textual", "fastapi", "babel"}),
        (["play", "psycho", "--auto", "--set", "round_limit=2"], {"numba", "fastapi"}),
    ],
)
def test_slow_imports_wait_until_they_are_needed(args, unwanted, tmp_path):
    _, err = process(*args, python=["-X", "importtime"], WARCARDS_DATA=str(tmp_path)).communicate()
    imported = {line.rpartition("|")[2].strip() for line in err.decode().splitlines()}
    assert "typer" in imported
    assert not imported & unwanted


def test_ctrl_c_ends_a_command_quietly(monkeypatch):
    def interrupt(*args, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("warcards.cli.run.play_game", interrupt)
    assert war("run", "classic") == (130, "", "")

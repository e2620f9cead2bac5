"""Games from outside: classes, files on the command line, and installed plug-ins."""

import json
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from beggar_my_neighbour import BeggarMyNeighbour

import warcards
from warcards import WarError, kit, testing
from warcards.files.records import load_record
from warcards.games import own
from warcards.games.catalogue import GAMES, Catalogue, MissingGame, find_game, read_record
from warcards.games.variants import only_sets_options
from warcards.kit import CardGame, Flip, War
from warcards.language import LANGUAGES
from warcards.language.languages import add_translations

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "beggar-my-neighbour"

RULES = """
from warcards.kit import Flip, find_game

class Threes(Flip):
    def best(self, seats):
        ranks = {seat: self.attack_of(seat)[0].rank for seat in seats}
        threes = [seat for seat in seats if ranks[seat] == 3]
        return threes if threes and 10 < max(ranks.values()) < 14 else super().best(seats)

class Bold(find_game("psycho")):
    hostages = 0
    upset = False
"""
SCRIPT = """
import warcards, warcards.rl
from warcards.engine.chance import game_seed

if __name__ == "__main__":
    one_by_one = [warcards.run(Threes, seed=game_seed(1, k), stop_after=99) for k in range(40)]
    asked = dict(games=40, seed=1, stop_after=99)
    found = warcards.simulate(Threes, workers=2, **asked).to_dict()
    assert found["draws"] + sum(found["wins"]) == sum(r.outcome != "stopped" for r in one_by_one)
    assert found["wins"] == [sum(r.winners == [seat] for r in one_by_one) for seat in (1, 2)]
    assert found["wins"] != warcards.simulate("classic", **asked).to_dict()["wins"]
    assert "threes" in str(warcards.compare([Threes, Bold], workers=2, **asked))
    assert "bold" in str(warcards.ladder(Bold, bots=["random", "first"], games=4, workers=2))
    env = warcards.rl.env(Bold)
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmax())
"""


def python(folder, *words, path=(), typed=""):
    paths = os.pathsep.join([*map(str, path), *sys.path])
    env = {"PYTHONPATH": paths, "WARCARDS_DATA": str(folder), "LANGUAGE": "en", "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, *words],
        cwd=folder,
        env=os.environ | env,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        timeout=400,
    )


def war(folder, *words, **how):
    return python(folder, "-m", "warcards", *words, **how)


def install(folder, name, target):
    """What pip would leave, as far as entry points go."""
    info = folder / f"{name.replace('-', '_')}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[warcards.games]\n{name} = {target}\n")


class Lowest(War):
    ranking = "reversed"


def test_a_class_of_a_script_works_everywhere_and_on_several_workers(tmp_path):
    done = python(tmp_path, "-c", RULES + SCRIPT)
    assert done.returncode == 0, done.stderr


def test_a_match_of_a_class_pickles_and_replays_but_its_id_finds_nothing():
    match = warcards.Match(Lowest, seed=3)
    match.turn()
    for again in (pickle.loads(pickle.dumps(match)), warcards.Match.from_record(match.record())):
        assert again.events(1) == match.events(1)
    assert match.record()["game"] == "lowest"
    with pytest.raises(WarError, match="no game called"):
        find_game("lowest")


def test_a_variant_is_not_taken_for_its_parent():
    class Fiery(find_game("fire")):
        pass

    assert (Fiery.id, Fiery.other_names, Fiery.typical_length) == ("fiery", (), None)
    assert Fiery.words.title == "Fiery"
    assert Fiery.words.prompts == find_game("fire").words.prompts


class Mixin:
    def worth(self, seat):
        return 0


@pytest.mark.parametrize(
    ("bases", "body", "compiled"),
    [
        ((Flip,), {"hostages": 2, "pickup": "random", "cover": "2S 3S"}, True),
        ((GAMES["peace"],), {"players": 3, "round_limit": 9}, True),
        ((Flip,), {"best": lambda self, seats: seats}, False),
        ((Flip,), {"__init__": lambda self, options, table: None}, False),
        ((Flip,), {"hostages": 20}, False),
        ((Flip,), {"hostages": property(lambda self: 2)}, False),
        ((Flip,), {"max_rounds": 5}, False),
        ((Flip,), {"options": ()}, False),
        ((Mixin, Flip), {}, False),
        ((War,), {}, False),
    ],
)
def test_the_kernel_is_for_subclasses_that_only_set_options(bases, body, compiled):
    game = type("Variant", bases, body)
    assert only_sets_options(game, Flip) == compiled
    assert only_sets_options(type("Child", (game,), {}), Flip) == compiled


def test_the_presets_are_compiled_and_a_changed_casino_has_no_exact_edge():
    class Generous(GAMES["casino"]):
        def settle(self, gain, bet):
            super().settle(abs(gain), bet)

    assert sum(only_sets_options(game, Flip) for game in GAMES.built_in.values()) == 14
    with pytest.raises(WarError, match="Use 'simulate'"):
        warcards.odds(Generous)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (dict, "'dict' is not a game"),
        (warcards.Match("classic").game, "not an instance"),
        (type("Empty", (CardGame,), {}), "lacks a method: play_round"),
        (type("Poker", (War,), {}), "Two games have the id 'poker'"),
        (type("Mine", (War,), {"id": "classic"}), "Two games have the id 'classic'"),
        (type("Mine", (War,), {"id": "../up"}), "wrong 'id'"),
        (type("Mine", (War,), {"other_names": "Mine"}), "wrong 'other_names'"),
        (type("Mine", (War,), {"cover": "ace"}), "wrong 'cover'"),
        (type("Mine", (War,), {"advice": kit.Advice}), "wrong 'advice'"),
    ],
)
def test_what_is_no_sound_game_is_refused(game, reason):
    with pytest.raises(WarError, match=reason):
        warcards.run(game)


def test_two_built_in_games_cannot_share_an_id():
    with pytest.raises(WarError, match="Two games have the id 'lowest'"):
        Catalogue([Lowest, type("Lowest", (War,), {})])


@pytest.mark.full
def test_the_command_line_plays_saves_and_resumes_a_class_in_a_file(tmp_path):
    (tmp_path / "random.py.d").mkdir()
    (tmp_path / "random.py.d" / "random.py").write_text(RULES)
    game = "random.py.d/random.py:Threes"
    ran = war(tmp_path, "run", game, "--pile", "3", "--pile", "K", "--json")
    assert json.loads(ran.stdout)["winners"] == [1]
    asked = "--games", "8", "--workers", "2", "--stop-after", "2000", "--seed", "1"
    assert f"war run {game} --seed" in war(tmp_path, "simulate", game, *asked).stdout

    played = war(tmp_path, "play", game, "--plain", typed="\n")
    again = re.search(r"war (resume .*)", played.stdout)[1].split()
    assert war(tmp_path, *again, "--plain").returncode == 0
    refused = war(tmp_path, *again[:2], "--plain")
    assert refused.returncode == 2
    assert "'threes', which is not installed" in refused.stderr


def test_no_name_in_a_record_or_a_file_runs_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("trap.py").write_text("open('ran', 'w').close()\n" + RULES)
    Path("rules.toml").write_text('game = "trap.py:Threes"')
    with pytest.raises(WarError, match="no game called"):
        find_game("trap.py:Threes")
    with pytest.raises(MissingGame):
        read_record(warcards.Match("classic").record() | {"game": "trap.py:Threes"})
    for command in (["run", "--rules", "rules.toml"], ["compare", "classic", "rules.toml"]):
        assert "no game called" in war(tmp_path, *command).stderr
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("source", "name", "reason"),
    [
        ("x = 1\n1 / 0", "Threes", r"ZeroDivisionError.*\(mine.py:2\)"),
        ("class Threes(", "Threes", "SyntaxError"),
        (RULES, "Fours", "no class 'Fours'"),
        (RULES, "find_game", "is not a game"),
        (None, "Threes", "FileNotFoundError"),
    ],
)
def test_a_file_that_gives_no_game_says_why(tmp_path, source, name, reason):
    if source:
        (tmp_path / "mine.py").write_text(source)
    with pytest.raises(WarError, match=reason):
        own.game_in_file(f"{tmp_path / 'mine.py'}:{name}")


def test_a_plug_in_is_listed_translated_and_saved_with_its_version(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    install(site, "beggar-my-neighbour", "beggar_my_neighbour:BeggarMyNeighbour")
    listed = war(tmp_path, "games", "--json", "--lang", "cs", path=[site])
    assert json.loads(listed.stdout)["games"][-1]["title"] == "Ožebrač souseda"
    piles = "--pile", "-J-", "--pile", "7H 2 3"
    played = war(tmp_path, "play", "beggar", *piles, "--plain", path=[site], typed="\n")
    assert played.returncode == 0, played.stderr

    [save] = (tmp_path / "saves").glob("*.json")
    saved = save.read_text("utf-8")
    assert json.loads(saved)["rules_version"] == 1
    assert "not installed" in war(tmp_path, "resume", "--plain").stderr
    assert save.read_text("utf-8") == saved
    save.write_text(saved.replace('"rules_version": 1', '"rules_version": 2'), "utf-8")
    listed = war(tmp_path, "resume", "--list", path=[site])
    assert listed.returncode == 0
    assert "version 2 of its rules, and version 1 is installed" in listed.stdout


def test_a_broken_or_doubled_plug_in_is_left_out_with_its_reason(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    modules = {
        "sound": "class Game(War): id = 'sound'",
        "crashes": "raise SystemExit(3)",
        "unset": "class Game(War): options = (Option('lives'),)",
        "untitled": "class Game(War): words = Words('{oops}')",
        "usurper": "class Game(War): id = 'classic'",
        "one": "class Game(War): id = 'twin'",
        "other": "class Game(War): id = 'twin'",
    }
    for name, source in modules.items():
        (tmp_path / f"plug_in_{name}.py").write_text(f"from warcards.kit import *\n{source}")
        install(tmp_path, name, f"plug_in_{name}:Game")
    games = Catalogue(GAMES.built_in.values())
    assert "sound" in games
    assert games["classic"] is GAMES["classic"]
    assert games.refused.keys() == {"crashes", "unset", "untitled", "classic", "twin"}
    assert not {"crashes", "twin", "game"} & games.keys()
    with pytest.raises(WarError, match=r"plug_in_crashes:Game.*SystemExit"):
        games.named("crashes")
    with pytest.raises(WarError, match="Two games have the id 'twin'"):
        games.named("twin")


def test_a_faulty_translation_falls_back_on_english(tmp_path):
    (tmp_path / "cs.po").write_text(
        'msgid "Sound {x}"\nmsgstr "Dobry {x}"\n\nmsgid "Faulty {x}"\nmsgstr "Spatny {y}"\n\n'
        'msgid "Pile"\nmsgstr "Kopa"\n'
    )
    (tmp_path / "hr.po").write_bytes(b'msgid "Sound {x}"\nmsgstr "\xff"\n')
    add_translations(tmp_path)
    told = [LANGUAGES["cs"].t(text, x=1) for text in ("Sound {x}", "Faulty {x}", "Pile")]
    assert told == ["Dobry 1", "Faulty 1", "Hromádka"]
    with pytest.warns(UserWarning, match="hr.po cannot be read"):
        assert LANGUAGES["hr"].t("Sound {x}", x=1) == "Sound 1"


def test_the_example_uses_the_kit_alone():
    sources = [path.read_text("utf-8") for path in EXAMPLE.glob("beggar_my_neighbour/*.py")]
    assert set(re.findall(r"(?:from|import) (warcards\S*)", "".join(sources))) == {"warcards.kit"}


@pytest.mark.parametrize("module", [kit, testing])
def test_every_public_class_and_function_has_an_example(module):
    public = {name: getattr(module, name) for name in module.__all__}
    own_code = {
        name: one
        for name, one in public.items()
        if getattr(one, "__module__", "").startswith("warcards") and hasattr(one, "__name__")
    }
    assert own_code
    assert [name for name, one in own_code.items() if ">>> " not in (one.__doc__ or "")] == []


def test_the_released_record_of_a_plug_in_opens():
    find_game(BeggarMyNeighbour)
    match = load_record(ROOT / "tests" / "released" / "record-1-plug-in.json").replay()
    assert (match.game.rounds, match.game.holdings()) == (5, [34, 16])

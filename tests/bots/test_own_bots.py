import runpy
import sys
from pathlib import Path

import pytest

import warcards
from warcards import WarError

EXAMPLE = Path(__file__).parents[2] / "examples" / "my_bot.py"
MODULE = """\
import warcards

class Lazy(warcards.Bot):
    def answer(self, question, view):
        return question.last()

class Cheat(warcards.Bot):
    def answer(self, question, view):
        return 99

class Silent(warcards.Bot):
    def answer(self, question, view):
        pass

class Clumsy(warcards.Bot):
    def answer(self, question, view):
        return view.cards("no such zone")

class Quitter(warcards.Bot):
    def answer(self, question, view):
        raise SystemExit

class Needy(warcards.Bot):
    def __init__(self, rng, more):
        pass

    def answer(self, question, view):
        return 0

class Unfinished(warcards.Bot):
    pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "homemade.py").write_text(MODULE)
    (tmp_path / "misspelt.py").write_text("import warcards\nwarcards.Bott\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield
    sys.modules.pop("homemade", None)


@pytest.mark.parametrize("name", ["homemade:Lazy", " homemade.py:Lazy", "./homemade.py:Lazy"])
def test_a_bot_is_found_in_the_current_folder(name):
    mine = warcards.run("duel-of-kings", seed=1, bots=[name, "first"])
    assert mine == warcards.run("duel-of-kings", seed=1, bots="Last, first")


def test_other_processes_find_it_too():
    mine, same = (
        warcards.ladder("fire", games=6, seed=1, bots=[bot, "random"], workers=workers)
        for bot, workers in (("homemade:Lazy", 2), ("last", 1))
    )
    assert mine.pairings[0].bot == "homemade:Lazy"
    assert mine.pairings[0].counts == same.pairings[0].counts


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Cheat", "illegal answer.*'99' is not one of the choices"),
        ("Silent", "illegal answer.*'None'"),
        ("Clumsy", r"KeyError.*no such zone.*\(homemade.py:17\)"),
        ("Quitter", "SystemExit"),
        ("Needy", "TypeError"),
    ],
)
def test_a_mistake_is_reported_with_the_seed(name, words):
    with pytest.raises(WarError, match=words) as caught:
        warcards.run("arneson", seed=255, bots=["random", f"homemade:{name}"])
    assert f"'{name}' in seat 2" in str(caught.value)
    assert "round 1 of the game with seed 0xff" in str(caught.value)


def test_the_seed_from_a_batch_repeats_the_mistake():
    with pytest.raises(WarError) as in_batch:
        warcards.simulate("fire", games=5, seed=1, bots=["homemade:Clumsy"], workers=1)
    with pytest.raises(WarError) as alone:
        warcards.run("fire", seed=in_batch.value.facts["seed"], bots=["homemade:Clumsy"])
    assert str(alone.value) == str(in_batch.value)
    assert isinstance(alone.value.__cause__, KeyError)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("clever", "no bot 'clever'.*sensible"),
        ("nowhere:Bot", "could not be imported.*nowhere"),
        (":", "could not be imported"),
        ("misspelt:Bot", r"Bott.*\(misspelt.py:2\)"),
        ("homemade:Lazi", "no class 'Lazi' in .*homemade.py"),
        ("homemade:warcards", "is not a bot"),
        ("homemade:Unfinished", "has an answer method"),
        (warcards.Sensible(None), "not an instance"),
        (dict, "is not a bot"),
    ],
)
def test_what_is_no_bot_is_refused(bot, words):
    with pytest.raises(WarError, match=words):
        warcards.run("arneson", bots=[bot])


def test_the_example_runs_and_beats_random(capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert "'outcome': 'win'" in capsys.readouterr().out
    table = warcards.ladder("duel-of-kings", games=200, seed=1, bots=[f"{EXAMPLE}:Miser", "random"])
    assert table.pairings[0].verdict == "better"

"""Finished work is reported whatever ends it, and no worker is left behind."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from cli.helpers import war
from lab.helpers import totals

import warcards
from warcards.kit import Flip, Turn
from warcards.lab.workers import pool

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and limits")

WAR = sys.executable, "-c", "from warcards.cli import main; main()"


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("victim", "sent", "status"),
    [("worker", "SIGKILL", 1), ("parent", "SIGTERM", 143), ("parent", "SIGKILL", -9)],
)
def test_a_killed_process(tmp_path, victim, sent, status):
    rows = tmp_path / "games.csv"
    arguments = "simulate", "casino", "--games", "1e9", "--workers", "2", "--json", "--csv", rows
    with subprocess.Popen(
        [*WAR, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        children = []
        try:
            wait_until(lambda: rows.exists() and rows.stat().st_size)
            children = psutil.Process(run.pid).children()
            workers = [one for one in children if "LokyProcess" in " ".join(one.cmdline())]
            assert len(workers) == 2
            os.kill(workers[0].pid if victim == "worker" else run.pid, getattr(signal, sent))
            out, err = run.communicate(timeout=120)
            wait_until(lambda: all(map(is_gone, children)))
        finally:
            for process in run, *(one for one in children if not is_gone(one)):
                process.kill()
    assert run.returncode == status
    if status > 0:
        assert b"Traceback" not in err
        assert (b"worker process died" in err) == (victim == "worker")
        facts = json.loads(out)
        assert not facts["complete"]
        assert facts["games"] == len(rows.read_text().splitlines()) - 1 > 0


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        ("simulate classic --games 1e9", "games"),
        ("odds classic --holds A --games 1e9", "games"),
        ("enumerate classic --set ranks=3", "deals"),
    ],
)
def test_a_full_disk_leaves_whole_rows_and_a_report_of_them(tmp_path, arguments, key):
    import resource

    assert war(*arguments.replace("1e9", "1").split()).code == 0  # compiled before the limit
    rows, usual = tmp_path / "games.csv", resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500_001, usual[1]))
    try:
        ran = war(*arguments.split(), "--csv", rows, "--json")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert ran.code == 1
    assert "cannot be written" in ran.err
    text = rows.read_text()
    assert text.endswith("\n")
    assert json.loads(ran.out)[key] == text.count("\n") - 1 > 0


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")  # noqa: PTH110
@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("odds casino --csv /dev/full", "58/311"),
        ("enumerate pyanitsa --set ranks=2 --csv /dev/full", "Expected rounds"),
        ("ladder casino --games 1 --bots first --csv /dev/full", "chips lost"),
        ("simulate classic --games 9 --plot FULL.svg", "9 games"),
    ],
)
def test_a_failed_write_exits_with_1_after_the_report(tmp_path, arguments, told):
    (tmp_path / "full.svg").symlink_to("/dev/full")
    ran = war(*arguments.replace("FULL", str(tmp_path / "full")).split())
    assert ran.code == 1
    assert told in ran.out
    assert "No space left" in ran.err


def test_a_bot_that_fails_late_leaves_the_games_before():
    class Tires(warcards.Bot):
        answers = 0

        def answer(self, question, view):
            Tires.answers += 1
            return question.first() if Tires.answers < 3000 else "no answer"

    with pytest.raises(warcards.Unfinished, match="Tires") as caught:
        warcards.simulate("casino", games=10**6, seed=1, bots=[Tires], workers=1)
    done = totals(caught.value.result)
    whole = warcards.simulate("casino", games=done["games"], seed=1, bots=["first"], workers=1)
    assert done["total_rounds"] == whole.total_rounds > 0


def test_a_refused_study_leaves_the_old_csv(tmp_path):
    (tmp_path / "old.csv").write_text("mine")
    assert war("enumerate", "classic", "--set", "ranks=6", "--csv", tmp_path / "old.csv").code == 2
    assert (tmp_path / "old.csv").read_text() == "mine"


@pytest.mark.parametrize("piles", [None, ["2 3", "4 5"]])
def test_a_time_limit_ends_a_game_that_would_go_on(monkeypatch, piles):
    class Forever(Flip):
        max_rounds = 10**12

        def play_round(self):
            yield Turn([1])
            self.table.shuffle(self.pile[1])

    monkeypatch.setattr(pool, "_GRACE", 0)
    found = warcards.simulate(Forever, piles=piles, seconds=0.1, workers=1)
    assert (found.games, found.to_dict()["complete"]) == (0, False)
    assert "no game ended in that time" in str(found)

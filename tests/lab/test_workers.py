"""Real processes: scripts, Ctrl-C and a cluster."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time

import pytest
from lab.helpers import totals

import warcards
from warcards.lab.workers import cluster
from warcards.lab.workers.interrupts import uninterrupted
from warcards.lab.workers.pool import Workers

UNGUARDED_SCRIPT = """
import os, pathlib, warcards

class Mine(warcards.Bot):
    def answer(self, question, view):
        pathlib.Path(f"{os.getpid()}.pid").touch()
        return question.last()

print(warcards.simulate("casino", games=12, seed=1, bots=[Mine], workers=2).total_rounds)
"""


def python(*arguments, **how):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **how)


def test_chunks_that_run_out_of_time_are_finished_in_order():
    def job(first, count, seconds):
        done = min(count, 1 + first % 7)
        return done, range(first, first + done)

    with Workers(3, threads=True) as workers:
        pieces = [piece for _, part in workers.spread(job, 2000) for piece in part]
    assert pieces == list(range(2000))


@pytest.mark.parametrize("as_file", [True, False], ids=["script", "notebook"])
def test_own_bots_reach_workers_with_no_main_guard(tmp_path, as_file):
    (tmp_path / "script.py").write_text(UNGUARDED_SCRIPT)
    ran = python(*(["script.py"] if as_file else ["-c", UNGUARDED_SCRIPT]), cwd=tmp_path)
    expected = warcards.simulate("casino", games=12, seed=1, bots=["last"], workers=1)
    assert (ran.stdout, ran.stderr) == (f"{expected.total_rounds}\n", "")
    assert list(tmp_path.glob("*.pid"))


def test_no_thread_outlives_a_pool_of_processes():
    """One that did could be cut off as Python exits, and loky would warn of a leak."""
    before = set(threading.enumerate())
    for _ in range(3):
        warcards.simulate("casino", games=4, seed=1, bots=["last"], workers=2)
        assert set(threading.enumerate()) <= before


def test_a_worker_that_dies_is_reported():
    class Fatal(warcards.Bot):
        def answer(self, question, view):
            os._exit(1)

    with pytest.raises(warcards.WarError, match="worker process died"):
        warcards.simulate("casino", games=4, bots=[Fatal], workers=2)


def test_only_flip_games_import_numba():
    code = (
        "import sys, warcards; print('numpy' in sys.modules);"
        "warcards.simulate('speed', games=1); warcards.odds('casino');"
        "print('numba' in sys.modules)"
    )
    assert python("-c", code).stdout.split() == ["False", "False"]


def test_ctrl_c_in_python_carries_the_result():
    def press_ctrl_c(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as caught:
        warcards.simulate("classic", games=10**12, progress=press_ctrl_c)
    assert isinstance(caught.value, warcards.Interrupted)
    assert 0 < caught.value.result.games < 10**12


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
@pytest.mark.parametrize("game", ["classic", "casino"])
def test_ctrl_c_reports_the_games_finished(tmp_path, game):
    rows = tmp_path / "games.csv"
    arguments = ["simulate", game, "--games", "1e9", "--workers", "2", "--json", "--csv", rows]
    with subprocess.Popen(
        [sys.executable, "-c", "from warcards.cli import main; main()", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not (rows.exists() and rows.stat().st_size):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    facts = json.loads(out)
    assert (process.returncode, facts["complete"]) == (130, False)
    assert b"Traceback" not in err
    assert facts["games"] == len(rows.read_text().splitlines()) - 1 > 0


@pytest.fixture(scope="module")
def local_cluster():
    import dask
    from distributed import LocalCluster

    # Dask would look at its threads and its clock many times a second.
    quiet = {"distributed.worker.profile.enabled": False, "distributed.admin.tick.interval": "1s"}
    how = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with dask.config.set(quiet), LocalCluster(**how) as started:
        yield started


def test_a_cluster_gives_the_local_totals(local_cluster):
    address, deck = local_cluster.scheduler_address, {"numbered": 9, "suits": 1, "deal": "all"}
    for question, game, how in [
        (warcards.simulate, "casino", {"games": 100, "seed": 1}),
        (warcards.odds, "classic", {"games": 50_000, "seed": 1, "holds": "A A"}),
        (warcards.enumerate, "classic", {"options": deck}),
        (warcards.simulate, "classic", {"deals": [["4 2", "3 5"], ["A", "K 2"]] * 99, "seed": 1}),
    ]:
        assert totals(question(game, scheduler=address, **how)) == totals(question(game, **how))
    assert warcards.search("classic", seconds=1, scheduler=address).longest > 1000


@pytest.mark.full
def test_a_worker_may_be_killed_midway(local_cluster):
    how, killed = {"games": 5_000_000, "seed": 2}, []

    def kill_a_worker(done, total):
        if total / 20 < done < total / 2 and not killed:
            killed.append(next(iter(local_cluster.workers.values())).pid)
            os.kill(killed[0], getattr(signal, "SIGKILL", signal.SIGTERM))

    address = local_cluster.scheduler_address
    spread = warcards.simulate("classic", scheduler=address, progress=kill_a_worker, **how)
    assert killed
    assert totals(spread) == totals(warcards.simulate("classic", **how))


def test_a_scheduler_that_is_not_there(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.3)
    with contextlib.closing(socket.socket()) as ours:
        ours.bind(("127.0.0.1", 0))  # so that the port is nobody else's
        with pytest.raises(warcards.WarError, match="No Dask scheduler answers"):
            warcards.simulate("casino", scheduler=f"tcp://127.0.0.1:{ours.getsockname()[1]}")


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(warcards.WarError, match=r'pip install -e "\.\[cluster\]"'):
        warcards.simulate("casino", scheduler="unused")


def test_ctrl_c_waits_for_a_chunk_to_be_counted():
    counted = []
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt), uninterrupted():
            signal.raise_signal(signal.SIGINT)
            counted.append(1)
    finally:
        signal.signal(signal.SIGINT, usual)
    assert counted


def test_a_worker_with_other_source_is_refused(local_cluster, monkeypatch):
    def change_source():
        cluster.source_digest.cache_clear()
        cluster.usual_digest, cluster.source_digest = cluster.source_digest, lambda: "other"

    def restore_source():
        cluster.source_digest = cluster.usual_digest

    address = local_cluster.scheduler_address
    with local_cluster.get_client() as client:
        client.run(change_source)
        try:
            with pytest.raises(warcards.WarError, match=r"worker 'tcp:.*other warcards code"):
                warcards.simulate("casino", games=10, scheduler=address)
            # One that joins after the start is caught by its first task.
            monkeypatch.setattr(cluster, "_require_same_source", lambda client: None)
            with pytest.raises(warcards.WarError, match="other warcards code"):
                warcards.simulate("casino", games=10, scheduler=address)
        finally:
            client.run(restore_source)


def test_tls_without_certificates_is_named():
    with pytest.raises(warcards.WarError, match="needs certificates"):
        warcards.simulate("casino", scheduler="tls://127.0.0.1:9")

"""Long jobs hold up nobody, and thinking costs the same however long the game has been."""

import asyncio
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from server.running import server_in_this_process
from server.visitors import Visitor

from warcards.engine.knowledge.memory import Memory
from warcards.engine.record import Chair
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import find_rules
from warcards.host.jobs import SlicedJobs
from warcards.host.rooms import match_jobs as thinking
from warcards.language import ENGLISH
from warcards.session.hints import hint
from warcards.session.names import seat_names
from warcards.session.session import Session
from warcards.session.steps import run_all


def test_skips_that_do_not_end_hold_up_no_new_room_long_game_or_short_skip(tmp_path, monkeypatch):
    skip, enough = Session.skip, threading.Event()

    def endless_with_eight_decks(session):
        while session.match.rules.options["decks"] == 8 and not enough.is_set():
            yield
        yield from skip(session)

    monkeypatch.setattr(Session, "skip", endless_with_eight_decks)
    with server_in_this_process(tmp_path) as server, ThreadPoolExecutor(12) as pool:
        ana = Visitor(server)
        long_game = ana.play(options={"decks": 7}, seed=1)
        while long_game.view["rounds"] < 30:
            long_game.step()
        skippers = [ana.play(options={"decks": 8, "round_limit": 5}) for _ in range(12)]
        skips = [pool.submit(table.vote, "skip") for table in skippers]
        try:
            for table in skippers:
                while not server.host.rooms.open[table.code].skipping:
                    ana.get("/app")
            assert long_game.at != long_game.step().at
            assert ana.play(options={"round_limit": 5}).vote("skip").update["end"]
            assert not any(each.done() for each in skips)
        finally:
            enough.set()
        assert all(each.result().update["end"] for each in skips)


def test_a_skip_that_takes_too_long_stops_and_the_game_goes_on(tmp_path, monkeypatch):
    with server_in_this_process(tmp_path) as server:
        table = Visitor(server).play("psycho", seed=1, options={"round_limit": 20})
        with monkeypatch.context() as patch:
            patch.setattr(thinking, "LONGEST_SKIP_SECONDS", 0)
            table.vote("skip")
        assert (table.room["phase"], table.room["skip_stopped"]) == ("playing", True)
        assert table.at != table.step().at
        assert table.vote("skip").view["result"]["cut_short"] != "finish"
        assert not table.room["skip_stopped"]
        assert table.visitor.get("/history")["games"][0]["tallied"]


def test_without_threads_jobs_take_turns():
    def count(name, times):
        for _ in range(times):
            order.append(name)
            yield
        return name

    async def both():
        jobs = SlicedJobs(seconds=0)
        long, short = jobs.run("skip", count, "long", 4), jobs.run("load", count, "short", 2)
        return await asyncio.gather(long, short)

    order = []
    assert asyncio.run(both()) == ["long", "short"]
    assert order == ["long", "short", "long", "short", "long", "long"]


@pytest.mark.parametrize("loaded", [False, True], ids=["played", "loaded"])
def test_a_hint_reads_and_is_sent_no_more_in_a_longer_game(monkeypatch, loaded):
    def work_for_a_hint(rounds):
        rules = find_rules("casino", {"chips": 1_000_000, "hands": 100_000})
        session = Session(RecordedRun(rules, 1), [Chair()], {})
        while session.match.game.rounds < rounds or not session.asked:
            session.move_on()
        if loaded:
            session.match = run_all(thinking.replayed(session.record())).match
        read.clear()
        sent = pickle.dumps(session.match.excerpt(1))
        verdict, events_read = run_all(thinking.hint_verdict(pickle.loads(sent), 1)), sum(read)
        assert verdict == hint(session.match, 1)
        return events_read, len(sent)

    def counted(memory, events):
        events = list(events)
        read.append(len(events))
        really_read(memory, events)

    read, really_read = [], Memory.read
    monkeypatch.setattr(Memory, "read", counted)
    for short, long in zip(work_for_a_hint(340), work_for_a_hint(1340), strict=True):
        assert 0 < long < 1.5 * short


def test_bots_and_namesakes_are_told_apart():
    chairs = [Chair("Ana"), Chair(bot="expert"), Chair(bot="expert"), Chair("ana")]
    names = seat_names(ENGLISH, find_rules("psycho", {"players": 4}), chairs)
    assert names == ["Ana 1", "Expert bot 2", "Expert bot 3", "ana 4"]

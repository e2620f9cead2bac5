"""Trying rules out finds what is so, and is no surer than its games allow."""

import asyncio
import re
from collections import Counter
from types import SimpleNamespace

import pytest
from cli.helpers import war
from terminal.helpers import data_folder  # noqa: F401

from warcards.engine.chance import game_seed
from warcards.engine.run import Run
from warcards.files.records import load_record
from warcards.games.catalogue import find_rules
from warcards.host.catalogue import trials
from warcards.lab.statistics.intervals import Estimate
from warcards.language import ENGLISH, LANGUAGES
from warcards.session import endless
from warcards.session.steps import run_all
from warcards.session.trial import figures
from warcards.session.trial.compiled import play_compiled
from warcards.session.trial.counts import Outcomes, Trial
from warcards.session.trial.measures import measure
from warcards.session.trial.playing import play
from warcards.session.trial_report import findings, report

SMALL = {"ranks": 5, "pickup": "random"}  # 10 to ace: a game has some 50 rounds


def found(games, **options):
    rules = find_rules("classic", SMALL | options)
    measures = measure(rules, run_all(play(rules, 0, games=games)))
    return {one.rule or one.topic: one for one in findings(ENGLISH, rules, measures)}


def test_it_finds_that_the_ace_of_spades_wins_and_that_there_are_no_wars():
    said = found(70, ties="suits")
    assert said["deal"].warning and "dealt the A♠" in said["deal"].text
    assert said["wars"].warning


def test_it_counts_each_rule_and_names_those_that_never_apply():
    said = found(120, beats="T:A K:Q", underdog="J", hostages=0, bounty="Q:-5", war_cards="J")
    assert re.search("once in .*[0-9]+ rounds", said["beats T"].text)
    assert "can put a player out" in said["bounty Q"].text
    assert {key for key, one in said.items() if one.warning} == {"beats K", "underdog"}
    assert "never" in said["underdog"].text


def test_a_rule_comes_up_as_often_as_its_cards_meet():
    rules = find_rules("classic", {"beats": "3:JQK", "round_limit": 26, "hostages": 0})
    share = measure(rules, run_all(play(rules, 0, games=150))).uses["beats 3"].share
    assert share.low < 2 * 4 * 12 / (52 * 51) < share.high < 2 * share.low


def test_it_finds_uneven_seats_and_takes_no_luck_for_an_edge():
    uneven = found(300, ranks=4, suits=1, players=3, deal="all")["seats"]
    assert uneven.warning and uneven.text.startswith("No. Player 1 wins")
    assert "None has shown an edge" in found(40)["seats"].text


def test_lead_changes_are_those_of_the_cards_held():

    rules, leads = find_rules("classic", SMALL), []
    Run(rules, game_seed(1, 4), on_round=lambda game: leads.append(game.held(1) - 10)).play_out({})
    signs = "".join("+" if lead > 0 else "-" for lead in leads if lead)
    changes = signs.count("+-") + signs.count("-+")
    assert run_all(play(rules, 4, games=1)).courses[0].lead_changes == changes > 0


def test_a_first_answer_waits_for_no_whole_game_and_counts_no_broken_one(monkeypatch):
    ticks = iter(range(10**9))  # one for each round
    monkeypatch.setattr("warcards.session.trial.playing.perf_counter", lambda: next(ticks))
    rules = find_rules("classic", {"decks": 8, "beats": "3:JQK"})
    measures = measure(rules, run_all(play(rules, 0, seconds=50, games=0)))
    length, *others = (one.text for one in findings(ENGLISH, rules, measures))
    assert (measures.games, measures.longest_rounds) == (0, 51)
    assert "has reached 51 rounds" in length
    assert [text[:7] for text in others] == ["Too few"] * 5


def test_the_kernel_plays_the_same_games_and_finds_what_a_short_trial_misses(monkeypatch):
    monkeypatch.setattr("warcards.session.trial.compiled._MOST_GAMES", 200)
    for options in ({"ranks": 5, "beats": "T:A"}, {"ranks": 5, "ties": "suits"}):
        compiled = run_all(play_compiled("classic", options, 60)).compiled
        plain = run_all(play(find_rules("classic", options), 0, games=200)).outcomes
        assert (compiled.lengths, compiled.winners) == (plain.lengths, plain.winners)
    assert compiled.same_winners == compiled.replays > 0  # the ace of spades stays with its seat

    monkeypatch.setattr("warcards.session.trial.compiled._MOST_GAMES", 20_000)
    outcomes = run_all(play_compiled("razboi", {"players": 3}, 60)).compiled
    assert 1 / 1000 < outcomes.unfinished / outcomes.games < 1 / 100


@pytest.mark.parametrize("game", ["classic", "casino", "psycho", "tod-und-leben", "hundred-years"])
def test_any_number_of_games_can_be_told_in_any_language(game):
    rules, trial = find_rules(game, {"round_limit": 5}), Trial()
    for more in (0, 1, 1, 4, 6, 20):
        trial.add(run_all(play(rules, len(trial.courses), games=more)))
        for lang in LANGUAGES.values():
            told = report(lang, rules, measure(rules, trial))
            assert all(one["text"] and "{" not in one["text"] for one in told["findings"])


@pytest.mark.parametrize(
    ("estimate", "words"),
    [
        (Estimate(0.5, 0.49, 0.51), "about 50%"),
        (Estimate(0.5, 0.442, 0.551), "44–56%"),
        (Estimate(0.002, 0.0011, 0.0036), "0.1–0.4%"),
        (Estimate(0.002, 0.0018, 0.0023), "about 0.2%"),
    ],
)
def test_a_range_is_rounded_outwards_until_it_is_sharp(estimate, words):
    assert figures.share(ENGLISH, estimate) == words


def test_requests_sharpen_a_trial_and_never_wait_for_the_kernel(monkeypatch):
    for name, value in {"_FIRST_SECONDS": 0, "_SLICE_SECONDS": 0, "_MOST_SLICES": 2}.items():
        monkeypatch.setattr(trials, name, value)
    monkeypatch.setattr(trials, "_WAIT_SECONDS", 0)

    async def follow():
        compiled = asyncio.Event()

        async def run(lane, work, *arguments):
            if lane == "request":
                return run_all(work(*arguments))
            await compiled.wait()
            return Trial(compiled=Outcomes(Counter({9: 1000})))

        site = SimpleNamespace(
            settings=SimpleNamespace(can=["odds"]), jobs=SimpleNamespace(run=run)
        )
        kept, seen = trials.Trials(site), []
        for step in (0, 0, 1, 2, 2):
            progress = await kept.after(find_rules("classic", SMALL), step)
            seen.append((progress.trial.best_outcomes.games, progress.wants_kernel))
            if len(seen) == 4:
                compiled.set()
        return seen

    assert asyncio.run(follow()) == [(0, True), (0, True), (1, True), (1, True), (1000, False)]


def test_rules_that_hardly_end_are_not_cured_by_any_order_but_by_a_short_game(ana, tmp_path):
    rules = {"game": "classic", "options": {"ranks": 5, "ties": "home"}}
    assert ana.post("/preselected", rules)["options"] == {}
    assert ana.post("/trial", rules)["length"]["hardly_ends"]
    arguments = "--set", "ranks=5", "--set", "ties=home", "--set", "pickup=random"
    told = war("play", "classic", *arguments, "--save", tmp_path / "game.json", typed="q\n").out
    assert "short game" in told
    assert load_record(tmp_path / "game.json").rules.options["round_limit"] == 85


def test_a_trial_too_short_to_tell_yields_to_the_games_own_share():
    rules = find_rules("addition", {"players": 3, "hostages": 2})
    assert endless.may_need_any_order(rules, Estimate(0, 0, 0.1))
    assert not endless.may_need_any_order(rules, Estimate(0, 0, 0.0001))


def test_war_try_tells_the_same_measures():
    arguments = "try", "steal", "--seconds", "0.01"
    assert "How often does the lead change?" in war(*arguments).out
    assert war(*arguments, "--json").json["measures"]["games"] >= 3
    assert "above 0" in war("try", "steal", "--seconds", "nan").err

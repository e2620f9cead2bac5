"""The built-in bots play legally, repeatably and in character."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

import pytest
from bots.helpers import WITH_CHOICES, questions

import warcards
from warcards import Amount, Expert, Order, Sensible
from warcards.bots import advice
from warcards.bots.candidates import candidates
from warcards.bots.search import Gentle
from warcards.bots.seating import ask_bot, play_between
from warcards.engine.game import options_of
from warcards.engine.knowledge.view import View
from warcards.engine.recorded_run import RecordedRun
from warcards.engine.sample import WhatIf
from warcards.games.catalogue import GAMES, find_rules


def fullest_table(game):
    for option in options_of(GAMES[game]):
        if option.name == "players":
            return {"players": max(option.numbers)}
    return {}


@pytest.mark.parametrize("game", WITH_CHOICES)
@pytest.mark.parametrize("bot", ["sensible", "expert", "gentle"])
def test_games_repeat_at_the_fullest_table(game, bot):
    rounds = 200 if bot == "sensible" else 20 if game == "kingdom" else 2
    first, second = (
        warcards.run(game, seed=3, bots=[bot], options=fullest_table(game), stop_after=rounds)
        for _ in range(2)
    )
    assert first == second
    assert first.rounds > 0


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_a_game_without_advice_still_has_bots(game, monkeypatch):
    monkeypatch.setattr(GAMES[game], "advice", advice.Advice())
    for match, seat in islice(questions(game, 1), 0, 40, 20):
        question = match.question(seat)
        for kind in (Sensible, Expert, Gentle):
            answer = ask_bot(kind, match, seat)
            assert question.check(answer) == answer


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_sensible_bots_finish_their_games(game):
    outcomes = {warcards.run(game, seed=seed, bots="sensible").outcome for seed in range(15)}
    assert outcomes <= {"win", "draw"}


def test_sensible_answers_with_the_least_card_that_is_enough():
    checked = 0
    for match, seat in questions("duel-of-kings", 1):
        question, view = match.question(seat), match.view(seat)
        if question.topic == "answer":
            led = view.strength(view.cards("laid", 3 - seat)[-1])
            held = [view.strength(choice.card) for choice in question.choices]
            wanted = min([step for step in held if step >= led] or held)
            assert held[ask_bot(Sensible, match, seat)] == wanted
            checked += 1
    assert checked > 10


@pytest.mark.parametrize("bot", ["sensible", "expert"])
def test_in_the_casino_they_make_the_least_bad_bets(bot):
    match = play_between(RecordedRun(find_rules("casino"), 1), {1: warcards.bots.seating.BOTS[bot]})
    chips = [event for event in match.events(1) if event.get("kind") == "chips"]
    assert {event["bet"] for event in chips} == {"stake", "war"}
    assert {abs(event["gain"]) for event in chips} == {10, 20}


def test_expert_mixes_its_sealed_choices():
    match = RecordedRun(find_rules("psycho"), 1)
    question, view = match.question(1), match.view(1)
    chosen = Counter(Expert(Random(n)).answer(question, view) for n in range(20))
    assert len({question.choices[index].card.rank for index in chosen}) >= 4
    assert max(chosen.values()) <= 10


@pytest.mark.parametrize("playouts", [32, 200])
@pytest.mark.parametrize("game", ["psycho", "hundred-years", "duel-of-kings"])
def test_expert_keeps_to_its_budget(game, playouts):
    played = []

    class Counting(Expert):
        def value(self, lead, view):
            played.append(lead)
            return lead

    Counting.playouts = playouts
    match, seat = next(questions(game, 1))
    ask_bot(Counting, match, seat)
    assert 10 < len(played) <= 1.3 * playouts


def test_candidates_are_few_legal_and_span_the_range():
    match = RecordedRun(find_rules("napoleon"), 1)
    view, order, stake = match.view(1), match.question(1), Amount("stake", 10, 10**9, 2)
    assert isinstance(order, Order) and isinstance(view, View)
    for question in (order, stake):
        found = candidates(question, view, Random(1), 4)
        assert len({str(question.check(answer)) for answer in found}) == len(found) == 4
    assert (found[0], found[-1]) == (10, 10**9)


def test_gentle_keeps_the_game_close():
    def mean_gap(bot, games):
        results = [
            warcards.run("hundred-years", seed=seed, bots=[bot, "random"], stop_after=30)
            for seed in range(games)
        ]
        return fmean(abs(result.scores[0] - result.scores[1]) for result in results)

    assert mean_gap("gentle", 8) < 0.6 * mean_gap("sensible", 60)


def test_gentle_picks_the_capture_that_keeps_the_game_close():
    """In `fire` luck swamps the final gap. So this takes the choices that are known to matter."""
    rng, chose_the_closer = Random(1), []
    anyhow = dict.fromkeys((1, 2), lambda question, view: question.random(rng))

    def mean_gap(what_if, answers):
        gaps = []
        for _ in range(5):
            what_if.play(answers, anyhow, 12)
            gaps.append(abs(what_if.game.held(1) - what_if.game.held(2)))
        return fmean(gaps)

    for seed in range(45):
        for match, seat in islice(questions("fire", seed), 12, 20):  # all cards have been seen
            what_if = WhatIf(match.sample(seat, rng))
            gaps = [mean_gap(what_if, {seat: n}) for n in range(len(match.question(seat).choices))]
            if len(gaps) == 2 and abs(gaps[0] - gaps[1]) >= 14:
                chose_the_closer.append(gaps[ask_bot(Gentle, match, seat)] == min(gaps))
    assert len(chose_the_closer) >= 20 and fmean(chose_the_closer) >= 0.75

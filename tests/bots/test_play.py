"""The built-in bots play legally, repeatably and in character."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from bots.helpers import WITH_CHOICES, questions

import warcards
from warcards import Amount, Expert, Order, Sensible, WarError
from warcards.bots import advice
from warcards.bots.candidates import MOST, candidates
from warcards.bots.search import Gentle
from warcards.bots.seating import ask_bot, hint, play_between
from warcards.engine.game import options_of
from warcards.engine.match import Match
from warcards.engine.record import Chair, Record
from warcards.engine.sample import Sample
from warcards.engine.view import View
from warcards.games.catalogue import GAMES, find_rules, read_record


def fullest_table(game):
    for option in options_of(GAMES[game]):
        if option.name == "players":
            return {"players": max(option.numbers)}
    return {}


@pytest.mark.parametrize("game", WITH_CHOICES)
@pytest.mark.parametrize("bot", ["sensible", "expert", "gentle"])
def test_games_repeat_at_the_fullest_table(game, bot):
    rounds = 200 if bot == "sensible" or game == "kingdom" else 6
    first, second = (
        warcards.run(game, seed=3, bots=[bot], options=fullest_table(game), stop_after=rounds)
        for _ in range(2)
    )
    assert first == second
    assert first.rounds > 0


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_a_game_without_advice_still_has_bots(game, monkeypatch):
    monkeypatch.setattr(GAMES[game], "advice", advice.Advice())
    for match, seat in islice(questions(game, 1), 0, 40, 5):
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
    match = play_between(Match(find_rules("casino"), 1), {1: warcards.bots.seating.BOTS[bot]})
    chips = [event for event in match.events(1) if event.get("kind") == "chips"]
    assert {event["bet"] for event in chips} == {"stake", "war"}
    assert {abs(event["gain"]) for event in chips} == {10, 20}


def test_expert_mixes_its_sealed_choices():
    match = Match(find_rules("psycho"), 1)
    question, view = match.question(1), match.view(1)
    chosen = Counter(Expert(Random(n)).answer(question, view) for n in range(40))
    assert len({question.choices[index].card.rank for index in chosen}) >= 6
    assert max(chosen.values()) <= 12


@pytest.mark.parametrize("playouts", [32, 200])
def test_expert_keeps_to_its_budget(playouts, monkeypatch):
    played = []
    play_out = Sample.play_out
    monkeypatch.setattr(Sample, "play_out", lambda *given: played.append(play_out(*given)))
    match = Match(find_rules("psycho"), 1)
    ask_bot(type("Budgeted", (Expert,), {"playouts": playouts}), match, 1)
    assert playouts * 0.75 <= len(played) <= playouts


def test_candidates_are_few_legal_and_start_with_the_advice():
    match = Match(find_rules("napoleon"), 1)
    view, order = match.view(1), match.question(1)
    assert isinstance(order, Order) and isinstance(view, View)
    for question, advised in ((order, order.first()), (Amount("stake", 10, 10**9, 2), 12)):
        found = candidates(question, advised, view, Random(1))
        assert found[0] == advised
        assert len({str(question.check(answer)) for answer in found}) == len(found) == MOST


@pytest.mark.parametrize(("game", "rounds"), [("fire", 20), ("hundred-years", 30)])
def test_gentle_keeps_the_game_close(game, rounds):
    def mean_gap(bot, games):
        results = [
            warcards.run(game, seed=seed, bots=[bot, "random"], stop_after=rounds)
            for seed in range(games)
        ]
        standings = [result.scores or result.cards for result in results]
        return sum(abs(own - other) for own, other in standings) / games

    assert mean_gap("gentle", 8) < 0.6 * mean_gap("sensible", 60)


def test_a_hint_is_experts_answer_and_survives_resuming():
    for match, seat in islice(questions("duel-of-kings", 2), 0, 30, 5):
        before = match.view(seat).to_dict(), match.event_count
        advised = hint(match, seat)
        assert advised == ask_bot(Expert, match, seat)
        assert (match.view(seat).to_dict(), match.event_count) == before
        saved = Record.of(match, [Chair(), Chair()]).to_dict()
        assert hint(read_record(saved).replay(), seat) == advised


def test_no_hint_without_a_question():
    with pytest.raises(WarError, match="no question"):
        hint(Match(find_rules("classic"), 1), 1)

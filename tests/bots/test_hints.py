"""A hint is the expert's answer, wherever it is worked out, with a reason."""

import pickle
from itertools import islice

import pytest
from bots.helpers import questions

from warcards import Expert, WarError
from warcards.bots.seating import ask_bot, play_between
from warcards.bots.sensible import Sensible
from warcards.coach.positions import chances_seen_by
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import find_rules, read_record
from warcards.language import language
from warcards.session.hints import Hint, hint, why


@pytest.mark.parametrize(("game", "first"), [("duel-of-kings", 0), ("arneson", 80), ("kingdom", 3)])
def test_a_hint_is_the_same_in_a_worker_and_after_resuming(game, first):
    asked = 0
    for match, seat in islice(questions(game, 2), first, first + 4, 2):
        before = match.view(seat).to_dict(), match.event_count
        verdict = hint(match, seat)
        assert verdict.answer == ask_bot(Expert, match, seat)
        assert (match.view(seat).to_dict(), match.event_count) == before
        saved = Record.of(match, [Chair(), Chair()]).to_dict()
        assert hint(read_record(saved).replay(), seat) == verdict
        assert hint(pickle.loads(pickle.dumps(match.excerpt(seat))), seat) == verdict
        asked += 1
    assert asked == 2


def test_expert_answers_in_a_run_as_it_does_at_a_table():
    rules = find_rules("arneson")
    run = play_between(RecordedRun(rules, 4, stop_after=8), {1: Expert, 2: Sensible})
    table = RecordedRun(rules, 4)
    for seat, answer in run.answers:
        assert seat == 2 or ask_bot(Expert, table, seat) == answer
        table.answer(seat, answer)
    assert len(run.answers) >= 16


def test_what_a_worker_is_sent_does_not_grow():
    match, sizes = RecordedRun(find_rules("arneson"), 1), []
    for answers in (600, 1800):
        while len(match.answers) < answers:
            seat = match.waiting[0]
            match.answer(seat, match.question(seat).first())
        sizes.append(len(pickle.dumps(match.excerpt(1))))
    assert sizes[1] < 1.2 * sizes[0]


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        (Hint(0, 0.62, 0.55), "about 62%, against 55% for the next best"),
        (Hint(0, 0.62, 0.621), "about 62%. Another choice is about as good"),
        (Hint(0, 1, 1, mixed=True), "about 99%. Vary"),
        (Hint(0), "No other choice"),
    ],
)
def test_the_reason(verdict, words):
    assert words in why(verdict, language("en"))


def test_a_hint_has_the_chances_of_the_judge():
    for match, seat in islice(questions("duel-of-kings", 5), 0, 40, 4):
        if chance := hint(match, seat).chance:
            break
    assert chance == pytest.approx(chances_seen_by(match, seat)[seat - 1], abs=0.1)


def test_no_hint_without_a_question():
    with pytest.raises(WarError, match="no question"):
        hint(RecordedRun(find_rules("classic"), 1), 1)

"""Simulated children at an adaptive lesson."""

from collections import Counter
from datetime import date, timedelta
from math import comb

import pytest
from classes.helpers import DAY, missing_table

from warcards.classroom.facts.dealing import Learner, next_battle
from warcards.classroom.facts.lesson import Lesson
from warcards.classroom.facts.mastery import Mastery
from warcards.classroom.facts.topics import key_of

FIRST_DAY = date(2026, 9, 7)


def battles(lesson, children, days, seed=0):
    """One round a day, as a list for each day. A child is its mastery, and what it misses."""
    rounds = []
    for day in range(days):
        today, dealt = FIRST_DAY + timedelta(day), []
        for _ in range(lesson.questions):
            learners = [Learner(mastery) for mastery, _ in children]
            dealt.append(next_battle(lesson, 1000 * seed + day, dealt, learners, today))
            for (mastery, misses), hand in zip(children, dealt[-1].hands, strict=False):
                mastery.add(
                    key_of(lesson.topic.fact(hand.numbers)), not misses(hand.numbers), 2000, today
                )
        rounds.append(dealt)
    return rounds


def by_chance(largest):
    """That two cards of a shuffled deck hold a given number."""
    return 1 - comb(4 * largest - 4, 2) / comb(4 * largest, 2)


@pytest.mark.parametrize(
    ("game", "largest", "table"),
    [
        ("multiplication", 10, 7),
        ("multiplication", 10, 1),
        ("multiplication", 12, 12),
        ("multiplication", 20, 13),
        ("multiplication", 5, 3),
        ("addition", 10, 9),
        ("subtraction", 10, 4),
    ],
)
def test_a_table_that_is_always_missed_comes_often_but_not_always(game, largest, table):
    lesson = Lesson(game=game, largest=largest, adaptive=True)
    rounds = battles(lesson, [(Mastery(), lambda numbers: table in numbers)], days=11)
    met = [sum(table in battle.hands[0].numbers for battle in dealt) for dealt in rounds]
    assert max(met) <= 15
    assert sum(met[1:]) / 200 >= 2 * by_chance(largest)
    wins = Counter(battle.winner for dealt in rounds for battle in dealt)
    assert 0.42 < wins["mine"] / (wins["mine"] + wins["theirs"]) < 0.58


def test_two_children_with_opposite_needs_have_a_fair_contest():
    lesson = Lesson(game="multiplication", adaptive=True)
    children = [
        (Mastery(), lambda numbers: 9 in numbers),
        (Mastery(), lambda numbers: 2 in numbers),
    ]
    dealt = [battle for day in battles(lesson, children, days=15) for battle in day]
    wins = Counter(battle.winner for battle in dealt)
    assert 0.42 < wins["mine"] / (wins["mine"] + wins["theirs"]) < 0.58
    for seat, table in enumerate([9, 2]):
        assert sum(table in b.hands[seat].numbers for b in dealt) / 300 >= 2 * by_chance(10)


def test_overdue_facts_come_more_often_and_mastered_ones_now_and_then():
    lesson, mastery = Lesson(game="addition", adaptive=True), Mastery()
    facts = list(lesson.facts())
    overdue = set(facts[::2])
    for fact in facts:
        for ago in (50, 49, 48) if fact in overdue else (3, 2, 1):
            mastery.add(key_of(fact), True, 1000, FIRST_DAY - timedelta(ago))
    firsts = [
        next_battle(lesson, seed, [], [Learner(mastery)], FIRST_DAY).hands[0] for seed in range(300)
    ]
    share = sum(lesson.topic.fact(hand.numbers) in overdue for hand in firsts) / 300
    assert 0.7 < share < 0.9


def test_it_remembers_a_child_across_days_and_tablets(school, teacher, clock):
    route, cards = teacher.open_class("Ana", "Ben", adaptive=True, questions=40)
    monday, friday = school.device(), school.device()
    monday.play(monday.begin(route, cards["Ana"]), missing_table(7))
    assert friday.begin(route, cards["Ana"])["done"] == 40
    clock.now += 4 * DAY
    second = friday.begin(route, cards["Ana"])
    _, asked = friday.play(second, missing_table(7), questions=12)
    assert 5 <= sum(7 in question["mine"]["numbers"] for question in asked) <= 9


def test_it_adapts_within_one_practice_without_a_name(tablet):
    lesson = {"game": "multiplication", "questions": 60, "adaptive": True, "seed": 1}
    practice, asked = tablet.play(tablet.post("/practice", lesson), missing_table(7))
    assert practice["lesson"]["adaptive"] is True
    assert 2 * by_chance(10) <= sum(7 in q["mine"]["numbers"] for q in asked) / 60 <= 0.75

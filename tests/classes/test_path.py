"""The path: its steps, placing a child, moving on, a day's end, and what the teacher sees."""

from collections import Counter
from datetime import date, timedelta
from itertools import product

import pytest
from classes.helpers import DAY, School, worth

from warcards.classroom.facts.dealing import Learner
from warcards.classroom.facts.lesson import Lesson
from warcards.classroom.facts.path import Place
from warcards.classroom.facts.practice import Practice
from warcards.classroom.facts.steps import PATHS, facts_before
from warcards.classroom.facts.topics import TOPICS

FIRST_DAY = date(2026, 9, 7)
SLOWEST = 20_000  # ms for an answer; a day is then eight questions


def play_day(game, child, day=0, misses=lambda fact: False, ms=2000):
    """The day's battles, each with the child's fact and the step that it was on."""
    today, topic, asked = FIRST_DAY + timedelta(day), TOPICS[game], []
    practice = Practice.begin(Lesson(path=(game,)).checked(), day, [child], today)
    while not practice.finished:
        battle = practice.battle
        fact = topic.fact(battle.hands[0].numbers)
        asked.append((fact, child.place.step, battle))
        if misses(fact) and not practice.is_taught:
            practice.answer(999, ms, [child], today)
        assert practice.answer(worth(topic.written(fact)), ms, [child], today).right
        practice.answer(battle.winner, ms, [child], today)
    return asked


def test_the_steps_bring_in_every_fact_up_to_ten_once():
    pairs = list(product(range(11), repeat=2))
    wanted = {
        "addition": {f"{a} + {b}" for a, b in pairs if a <= b},
        "subtraction": {f"{a + b} − {b}" for a, b in pairs},
        "multiplication": {f"{a} × {b}" for a, b in pairs if a <= b},
        "division": {f"{a * b} ÷ {a}" for a, b in pairs if a},
    }
    for game, (*steps, last) in PATHS.items():
        facts = [fact for step in steps for fact in step.facts]
        assert sorted(map(TOPICS[game].written, facts)) == sorted(wanted[game])
        assert sorted(last.facts) == sorted(facts)
        assert all(3 <= len(step.facts) <= 15 for step in steps)
    easy_tables = {fact for fact in pairs if fact[0] <= fact[1] and {0, 1, 2, 5, 10} & set(fact)}
    assert set(facts_before("multiplication", 5)) == easy_tables


@pytest.mark.parametrize("game", PATHS)
def test_a_child_who_knows_it_all_is_through_in_a_few_days_and_is_taught_nothing(game):
    child, asked, day = Learner(), [], 0
    while not child.place.is_through(game):
        asked += play_day(game, child, day)
        day += 1
        assert day <= 6
    assert not any(battle.hands[0].taught for _, _, battle in asked)
    assert child.mastery.fluent == len(PATHS[game][-1].facts)
    assert len(play_day(game, child, day)) > 50  # the facts keep coming back


@pytest.mark.parametrize("step", [0, 3, 8])
def test_the_first_game_stops_at_the_first_step_that_is_not_known(step):
    child, known = Learner(), facts_before("multiplication", step)
    asked = play_day("multiplication", child, misses=lambda fact: fact not in known)
    assert (child.place.step, child.place.placing) == (step, False)
    assert [at for _, at, _ in asked[: 2 * step + 2]] == [n // 2 for n in range(2 * step + 2)]


def test_slow_answers_pass_no_step():
    child = Learner()
    for day in range(3):
        play_day("addition", child, day, ms=6001)
    assert (child.place.step, child.place.stuck) == (0, True)


def test_a_step_teaches_a_few_facts_at_a_time_and_earlier_ones_come_back():
    child = Learner(place=Place(step=2, placing=False))
    step = PATHS["multiplication"][2].facts
    days = [play_day("multiplication", child, day, lambda fact: fact in step) for day in range(4)]
    asked = [one for day in days for one in day]
    assert {fact for fact, _, _ in asked if fact in step} == set(step[:5])
    first_times = {fact: battle for fact, _, battle in reversed(asked)}
    assert all(battle.hands[0].taught == (fact in step) for fact, battle in first_times.items())
    assert 0.15 < sum(fact not in step for fact, _, _ in asked) / len(asked) < 0.4
    # To copy an answer is no try.
    assert all(child.mastery.at(fact).missed == child.mastery.at(fact).asked for fact in step)


@pytest.mark.parametrize("game", PATHS)
def test_the_computer_holds_no_harder_facts_and_wins_about_half_even_among_zeros(game):
    child = Learner()
    asked = [one for day in range(6) for one in play_day(game, child, day, ms=6001)]
    theirs = {TOPICS[game].fact(battle.hands[1].numbers) for _, _, battle in asked}
    assert theirs <= set(PATHS[game][0].facts)
    wins = Counter(battle.winner for _, _, battle in asked)
    assert 0.4 < wins["mine"] / (wins["mine"] + wins["theirs"]) < 0.6


def test_a_day_is_five_minutes_whatever_the_pace_and_a_break_does_not_end_it():
    questions = [len(play_day("addition", Learner(), ms=ms)) for ms in (2000, 8000, 3_000_000)]
    assert questions == [57, 18, 8]


def test_the_score_tells_copied_answers_from_known_ones(tablet):
    def misses(question):
        return question["stage"] == "result" and question["taught"] is None

    done, _ = tablet.play(tablet.post("/practice", {"path": ["addition"]}), misses, ms=9000)
    [score] = done["players"]
    assert 0 < score["copied"] == score["first_try"] < score["answered"]


def move(adult, child, game, step):
    return adult.ask("PUT", f"/children/{child}/place", {"game": game, "step": step})


def test_a_day_ends_and_the_next_goes_on_at_home_with_no_server(tmp_path, clock):
    offline = School(tmp_path, can=())
    home, lesson = offline.device(), {"path": ["division"], "name": "Ana", "utc_offset": 0}
    done, asked = home.play(home.post("/practice", lesson), ms=SLOWEST)
    assert (done["share"], done["place"]["step"], done["place"]["placing"]) == (1, 0, False)
    assert any(question["mine"]["text"].startswith("0 ÷") for question in asked)
    assert home.post("/practice", lesson)["id"] == done["id"]
    clock.now += DAY
    half, _ = home.play(home.post("/practice", lesson), ms=SLOWEST, questions=4)
    assert home.post("/practice", lesson)["share"] == pytest.approx(0.55, abs=0.01)
    clock.now += DAY
    assert home.post("/practice", lesson)["share"] == 0

    mastery = home.get(f"/children/{half['players'][0]['id']}/mastery")
    assert (len(mastery["facts"]), mastery["place"]["step"]) == (110, 0)
    assert "one child" in home.refused("POST", "/practice", lesson | {"partner": "Ben"})
    assert "these games" in home.refused("POST", "/practice", {"path": ["fractions"]})
    offline.close()


def test_the_teacher_sees_who_is_stuck_on_what_and_moves_a_child(teacher, tablet, clock):
    route, cards = teacher.open_class("Ana", "Ben", path=["division", "multiplication"])
    ana = cards["Ana"]["id"]
    move(teacher, ana, "multiplication", 9)

    def places():
        return [child["place"] for child in teacher.report(route)["children"]]

    for _ in range(3):
        assert places()[0]["stuck_on"] == []
        tablet.play(
            tablet.begin(route, cards["Ana"]),
            lambda q: q["stage"] == "result" and not q["taught"] and worth(q["mine"]["text"]) == 56,
            ms=9000,
        )
        clock.now += DAY
    stuck, waiting = places()
    assert [(fact["text"], fact["wrong"]) for fact in stuck["stuck_on"]] == [
        ("7 × 8", True),
        ("7 × 7", False),
        ("8 × 8", False),
    ]
    assert (waiting["game"], waiting["placing"]) == ("multiplication", True)
    row = teacher.sheet(f"{route}/csv?lesson={route[-6:]}")[0]
    assert (row["Working on"], row["Stuck on"][:7]) == ("Multiplying by 7, 8", "7 × 8 =")

    begun = tablet.begin(route, cards["Ana"])
    move(teacher, ana, "division", 2)
    assert tablet.get(f"/practice/{begun['id']}")["outdated"]
    assert tablet.begin(route, cards["Ana"])["place"] == {
        "game": "division",
        "step": 2,
        "placing": False,
        "fluent": 0,
        "to_learn": 10,
    }
    for step in (-1, 13):
        body = {"game": "division", "step": step}
        assert "0 to 12" in teacher.refused("PUT", f"/children/{ana}/place", body)


def test_a_child_who_is_moved_back_does_the_step_again():
    child = Learner()
    for day in range(4):
        play_day("addition", child, day)
    child.place = Place(step=3, placing=False)
    again = {fact for fact, step, _ in play_day("addition", child, 5) if step == 3}
    assert again >= set(PATHS["addition"][3].facts)


def test_one_path_leads_to_the_next_and_a_merge_keeps_the_further_place(teacher, tablet):
    route, cards = teacher.open_class("Ana", "Anna", path=["addition", "subtraction"])
    ana, anna = (card["id"] for card in cards.values())
    move(teacher, ana, "addition", 2)
    move(teacher, anna, "addition", len(PATHS["addition"]))
    move(teacher, ana, "subtraction", 4)
    move(teacher, anna, "subtraction", 1)
    teacher.post(f"/children/{anna}/merge", {"into": ana})
    place = tablet.begin(route, cards["Ana"])["place"]
    assert (place["game"], place["step"]) == ("subtraction", 4)


def test_every_step_has_a_deck_with_all_its_facts(tablet):
    for topic in tablet.get("/lessons")["games"]:
        game = topic["id"]
        for step in range(len(topic["steps"])):
            cards = tablet.get(f"/lessons/{game}/decks/{step}")["cards"]
            assert len(cards) == 32 and all(worth(c["text"]) == c["result"] for c in cards)
            if step < len(topic["steps"]) - 1:
                facts = map(TOPICS[game].written, PATHS[game][step].facts)
                assert set(facts) <= {card["text"] for card in cards}
        tablet.refused("GET", f"/lessons/{game}/decks/{len(topic['steps'])}", status=404)

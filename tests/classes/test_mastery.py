"""What is kept of each answer, and what is made of it."""

from collections import Counter
from datetime import date

import pytest
from classes.helpers import DAY, School, missing_table

from warcards.classroom.facts.mastery import Mastery
from warcards.classroom.facts.topics import TOPICS

QUICK, SLOW, WRONG = (True, 6000), (True, 6001), (False, 500)


@pytest.mark.parametrize(
    ("tries", "state"),
    [
        ([WRONG], "learning"),
        ([QUICK], "right"),
        ([SLOW, SLOW, SLOW], "right"),
        ([QUICK, QUICK], "fluent"),
        ([QUICK, WRONG, QUICK], "fluent"),
        ([QUICK, QUICK, WRONG], "fluent"),
        ([QUICK, QUICK, SLOW, WRONG], "learning"),
        ([QUICK, QUICK, SLOW, SLOW], "right"),
        ([(True, None)] * 3, "right"),
    ],
)
def test_the_usual_rule(tries, state):
    mastery = Mastery()
    for right, ms in tries:
        mastery.add("4,5", right, ms, date(2026, 9, 7))
    assert mastery.facts["4,5"].state(mastery.rule) == state
    assert mastery.fluent == (state == "fluent")


def states(mastery, child=0):
    both = zip(mastery["facts"], mastery["children"][child]["states"], strict=True)
    return {fact["text"]: state for fact, state in both if state != "new"}


def test_a_class_sees_who_needs_help_with_what(teacher, tablet):
    route, cards = teacher.open_class("Ana", "Ben", "Cleo", largest=5, questions=60, adaptive=True)
    _, asked = tablet.play(tablet.begin(route, cards["Ana"]), missing_table(4))
    tablet.play(tablet.begin(route, cards["Ben"]), ms=9000)
    mastery = teacher.get(f"{route}/mastery")
    times = Counter("{} × {}".format(*sorted(question["mine"]["numbers"])) for question in asked)
    assert states(mastery) == {
        text: "learning" if "4" in text else "fluent" if n > 1 else "right"
        for text, n in times.items()
    }
    assert set(states(mastery, 1).values()) == {"right"}
    assert [child["help"]["tables"] for child in mastery["children"]] == [[4], [], []]
    [block] = mastery["blocks"]
    assert block["cells"][3][4] == block["cells"][4][3]
    assert mastery["facts"][block["cells"][4][3]] == {"text": "4 × 5", "result": 20, "label": "20"}


def test_a_new_rule_applies_to_past_answers_and_a_child_may_have_its_own(teacher, tablet):
    route, cards = teacher.open_class("Ana", "Ben", largest=5, questions=10)
    for card in cards.values():
        tablet.play(tablet.begin(route, card), ms=8000)

    def fluent():
        mastery = teacher.get(f"{route}/mastery")
        counts = [child["states"].count("fluent") for child in mastery["children"]]
        assert mastery["weeks"][-1]["fluent"] == sum(counts)
        return [count > 0 for count in counts]

    assert fluent() == [False, False]
    teacher.ask("PATCH", route, {"fluency": {"seconds": 10, "right": 1, "tries": 1}})
    assert fluent() == [True, True]
    teacher.ask("PATCH", f"/children/{cards['Ben']['id']}", {"fluency": {"seconds": 3}})
    assert fluent() == [True, False]
    teacher.ask("PATCH", f"/children/{cards['Ben']['id']}", {"fluency": None})
    assert fluent() == [True, True]
    assert "more right" in teacher.refused("PATCH", route, {"fluency": {"right": 4}})


def test_every_answer_is_kept_with_its_date_and_time(teacher, tablet, clock):
    route, cards = teacher.open_class("=Ana", game="integers", questions=2)
    tablet.answer(tablet.begin(route, cards["=Ana"]), -99, ms=1234.4)
    clock.now += 7 * DAY
    practice, [asked] = tablet.play(tablet.begin(route, cards["=Ana"]), questions=1)
    # With no time from the page, the host takes its own. In Auckland it is evening.
    clock.now += 5
    attempt = {"at": practice["question"]["at"], "answer": 99, "utc_offset": 720}
    tablet.post(f"/practice/{practice['id']}", attempt)

    rows = teacher.sheet(f"{route}/csv/answers")
    assert [list(row.values())[4:7] for row in rows] == [
        ["-99", "0", "1"],
        [str(asked["mine"]["total"]), "1", "0"],
        [{"mine": "the first", "theirs": "the second", "tie": "a tie"}[asked["winner"]], "1", "0"],
        ["99", "0", "1"],
    ]
    assert [row["Date and time"][:13] for row in rows[::3]] == ["2026-09-07 09", "2026-09-14 21"]
    assert [int(row["Milliseconds"]) for row in rows] == [
        1234,
        2000,
        2000,
        pytest.approx(5000, abs=50),
    ]
    assert {row["Name"] for row in rows} == {"'=Ana"}
    assert [row["Week of"] for row in teacher.sheet(f"{route}/csv/weeks")] == [
        "2026-09-07",
        "2026-09-14",
    ]


def test_a_child_who_is_away_keeps_its_fluent_facts_in_the_weeks(teacher, tablet, clock):
    route, cards = teacher.open_class("Ana", "Ben", largest=5, questions=30)
    tablet.play(tablet.begin(route, cards["Ana"]))
    clock.now += 9 * DAY
    tablet.play(tablet.begin(route, cards["Ben"]), lambda question: True, questions=4)
    first, second = teacher.get(f"{route}/mastery")["weeks"]
    assert (first["asked"], first["right"], second["asked"], second["right"]) == (30, 30, 4, 0)
    assert second["fluent"] == first["fluent"] > 0


@pytest.mark.parametrize("game", TOPICS)
def test_a_grid_has_a_cell_for_every_fact_that_was_met(tablet, game):
    lesson = {"game": game, "largest": max(filter(None, TOPICS[game].largest)), "seed": 2}
    practice, _ = tablet.play(tablet.post("/practice", lesson))
    mastery = tablet.get(f"/children/{practice['players'][0]['id']}/mastery")
    assert set(states(mastery)) == {fact["fact"] for fact in practice["players"][0]["facts"]}
    cells = {cell for block in mastery["blocks"] for row in block["cells"] for cell in row}
    assert cells - {None} == set(range(len(mastery["facts"])))


def test_a_home_has_profiles_on_a_host_without_classes(tmp_path):
    offline = School(tmp_path, can=())
    home, stranger = offline.device(), offline.device()
    for name in ("Ana", "", "ana"):
        home.play(home.post("/practice", {"game": "addition", "questions": 2, "name": name}))
    ana, nameless = home.get("/children")["children"]
    assert (ana["name"], nameless["name"]) == ("Ana", "")
    home.post(f"/children/{nameless['id']}/merge", {"into": ana["id"]})
    assert home.get(f"/children/{ana['id']}/mastery")["weeks"][0]["asked"] == 6
    stranger.refused("GET", f"/children/{ana['id']}/mastery", status=404)
    offline.close()


def test_linking_two_homes_keeps_both_profiles(school):
    homes = school.device(), school.device()
    for home in homes:
        home.play(home.post("/practice", {"game": "addition", "questions": 1, "name": "Ana"}))
    homes[1].post("/me/link", {"code": homes[0].post("/me/key", {})["key"]})
    assert {child["name"] for child in homes[1].get("/children")["children"]} == {"Ana", "Ana (2)"}

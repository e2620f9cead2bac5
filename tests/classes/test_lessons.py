"""The lessons of a class, the teacher's lock, and classes from database 1."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from classes.helpers import DAY, School

from warcards.host.storage.database import FILE_NAME

RELEASED = Path(__file__).parent.parent / "released"


def test_a_child_gets_the_lessons_that_are_for_it_today(teacher, tablet, clock):
    route, cards = teacher.open_class("Ana", "Ben")
    days = {"starts": "2026-09-08", "ends": "2026-09-09"}
    extra = {"game": "division", "name": "Extra", "children": [cards["Ana"]["id"]], **days}
    id = teacher.post(f"{route}/lessons", extra)["id"]

    def offered(name, utc_offset=0):
        proof = {"card": cards[name]["card"], "utc_offset": utc_offset}
        return [lesson["name"] for lesson in tablet.post(f"{route}/sign-in", proof)["lessons"]]

    week = []
    for _ in range(4):
        week.append((offered("Ana"), offered("Ben"), offered("Ana", utc_offset=-600)))
        clock.now += DAY
    usual, both = [""], ["Extra", ""]
    assert week == [(usual,) * 3, (both, usual, usual), (both, usual, both), (usual, usual, both)]
    late = {"class": route[-6:], "cards": [cards["Ana"]["card"]], "lesson_id": id}
    assert "no lesson" in tablet.refused("POST", "/practice", late)
    assert [c["name"] for c in teacher.get(f"{route}/report?lesson={id}")["children"]] == ["Ana"]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ({"starts": "2026-09-08", "ends": "2026-09-07"}, "before the first"),
        ({"starts": "8.9.2026"}, "starts"),
        ({"children": []}, "at least one"),
        ({"children": ["nobody"]}, "of this class"),
    ],
)
def test_a_plan_that_cannot_hold_is_refused(teacher, plan, words):
    route, _ = teacher.open_class("Ana")
    assert words in teacher.refused("POST", f"{route}/lessons", {"game": "addition", **plan})


def test_practising_again_stays_in_the_class_and_keeps_the_first_round(teacher, tablet):
    route, cards = teacher.open_class("Ana", questions=3)
    first, _ = tablet.play(tablet.begin(route, cards["Ana"]))
    second = tablet.post(f"/practice/{first['id']}/again", {})
    assert (second["class"], second["name"], second["done"]) == (route[-6:], "Ana", 0)
    assert tablet.post(f"/practice/{first['id']}/again", {})["id"] == second["id"]
    tablet.play(second, questions=1)
    [child] = teacher.get(f"{route}/report")["children"]
    assert (child["finished"], child["again"]["round"], child["again"]["done"]) == (True, 2, 1)


def test_changing_or_deleting_a_lesson_keeps_its_answers(teacher, tablet):
    route, cards = teacher.open_class("Ana", questions=3)
    [first] = teacher.get(f"{route}/lessons")["lessons"]
    path = f"{route}/lessons/{first['id']}"
    begun, _ = tablet.play(tablet.begin(route, cards["Ana"]), questions=1)
    teacher.ask("PUT", path, {"game": "fractions"})
    assert tablet.play(begun)[0]["lesson"] == first["lesson"]
    assert "needs one" in teacher.refused("DELETE", path)
    teacher.post(f"{route}/lessons", {"game": "division"})
    teacher.ask("DELETE", path)
    assert teacher.get(route)["lesson"]["game"] == "division"
    assert teacher.get(f"{route}/mastery")["weeks"][0]["asked"] == 3


def teachers_requests(school, route, child):
    """All the routes of a class or a child, but for the two that children need."""
    found = []
    for each, _ in school.host.routes:
        path = each.path.replace("/classes/{code}", route).replace("{sheet}", "answers")
        path = path.replace("/children/{id}", f"/children/{child}").replace("{id}", route[-6:])
        public = (each.method, path) in [("GET", route), ("POST", f"{route}/sign-in")]
        if path.startswith((route, "/children/")) and not public:
            found.append((each.method, path, {"into": "other"}))
    assert len(found) >= 19
    return found


def test_only_the_teacher_gets_at_a_class_and_not_on_a_locked_device(school, teacher, tablet):
    route, cards = teacher.open_class("Ana")
    key = teacher.post("/me/key", {})["key"]
    teacher.ask("PUT", "/lock", {"pin": "2468"})
    teacher.get(f"{route}/report")
    teacher.post(f"{route}/sign-in", {"card": cards["Ana"]["card"]})
    for request in teachers_requests(school, route, cards["Ana"]["id"]):
        teacher.refused(*request, status=423)
        tablet.refused(*request, status=404)
    for method, path in [
        ("PUT", "/lock"),
        ("DELETE", "/lock"),
        ("POST", "/me/key"),
        ("POST", "/me/code"),
        ("GET", "/backup"),
    ]:
        teacher.refused(method, path, {"pin": "1111"}, status=423)
    assert teacher.play(teacher.begin(route, cards["Ana"]), questions=1)[0]["done"] == 1

    laptop = school.device()
    laptop.post("/me/link", {"code": key})
    assert laptop.get(f"{route}/report")["children"][0]["done"] == 1
    assert teacher.get("/lock")["locked"]
    for secret in ({"pin": "2468"}, {"key": key}):
        assert not teacher.post("/lock/open", secret)["locked"]
        teacher.get(f"{route}/report")
        assert teacher.post("/lock/close", {})["locked"]
    assert "somebody else" in teacher.refused(
        "POST", "/lock/open", {"key": tablet.post("/me/key", {})["key"]}
    )


def test_a_lock_closes_by_itself_and_a_pin_cannot_be_guessed(teacher, clock):
    route, _ = teacher.open_class()
    assert "4 to 12" in teacher.refused("PUT", "/lock", {"pin": "12"})
    teacher.ask("PUT", "/lock", {"pin": "2468"})
    for _ in range(2):
        clock.now += 200
        teacher.get(f"{route}/report")
    clock.now += 301
    teacher.refused("GET", f"{route}/report", status=423)
    for guess in range(5):
        teacher.refused("POST", "/lock/open", {"pin": f"000{guess}"})
    teacher.refused("POST", "/lock/open", {"pin": "2468"}, status=429)


def test_a_released_class_has_its_children_and_their_answers(tmp_path):
    shutil.copy(RELEASED / "database-1.db", tmp_path / FILE_NAME)
    ids = json.loads((RELEASED / "database-1.json").read_bytes())["ids"]
    school = School(tmp_path)
    teacher, ben, route = (
        school.device("ana" * 11),
        school.device("ben" * 11),
        f"/classes/{ids['class']}",
    )
    mastery = teacher.get(f"{route}/mastery")
    [missed] = mastery["children"][0]["help"]["facts"]
    assert mastery["facts"][missed]["text"] == "9 − 5"
    answers = teacher.sheet(f"{route}/csv/answers")
    assert [(row["Name"], row["Answer"], row["Milliseconds"]) for row in answers] == [
        ("Ben", "11", ""),
        ("Ben", "4", ""),
    ]
    assert (
        ben.post("/practice", {"class": ids["class"], "name": "ben"})["id"] == ids["practices"][0]
    )
    [card] = teacher.post(f"{route}/cards", {})["cards"]
    tablet = school.device()
    assert tablet.play(tablet.begin(route, card))[0]["first_try"] == 2
    [profile] = ben.get("/children")["children"]
    assert ben.get(f"/children/{profile['id']}/mastery")["weeks"][0]["right"] == 1
    school.close()


def test_released_namesakes_stay_two_and_a_damaged_practice_stops_nothing(tmp_path):
    shutil.copy(RELEASED / "database-1.db", tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        for id, name, progress in [("b", "ben", "progress"), ("c", "Cleo", "'{\"work\": 1'")]:
            db.execute(
                f"""INSERT INTO practices SELECT ?, 'other', ?, class, updated, {progress}
                FROM practices WHERE name = 'Ben'""",
                (id, name),
            )
    school = School(tmp_path)
    teacher = school.device("ana" * 11)
    route = "/classes/" + teacher.get("/classes")["classes"][0]["code"]
    children = teacher.get(f"{route}/report")["children"]
    assert [(c["name"], c["done"]) for c in children] == [("Ben", 1), ("ben (2)", 1), ("Cleo", 0)]
    teacher.post("/children/b/merge", {"into": children[0]["id"]})
    assert len(teacher.sheet(f"{route}/csv/answers")) == 4
    school.close()

"""The children of a class or a home: their names, merging them, and deleting them."""

import asyncio
import json

import pytest
from classes.helpers import DAY, School

from warcards.host.limits import Limits


@pytest.mark.parametrize(
    "name", ["\u200b", "\u200d\u2060 \u00ad", "\u3164", "\u2800", "\u0301\ufe0f"]
)
def test_a_name_that_cannot_be_seen_is_refused(teacher, tablet, name):
    route, cards = teacher.open_class("Ana")
    teacher.ask("PATCH", route, {"by_name": True})
    for device, method, path, body in [
        (tablet, "POST", f"{route}/sign-in", {"name": name}),
        (teacher, "POST", f"{route}/children", {"names": [name]}),
        (teacher, "PATCH", f"/children/{cards['Ana']['id']}", {"name": name}),
    ]:
        assert device.refused(method, path, body) == "Type a name first."


def test_taps_at_the_same_moment_count_once(school, teacher, tablet):
    route, cards = teacher.open_class("Ana")

    async def twice(path, body):
        replies = await asyncio.gather(*(tablet.asking("POST", path, body) for _ in range(2)))
        return [json.loads(reply.body) for reply in replies]

    who = {"class": route[-6:], "cards": [cards["Ana"]["card"]], "lesson_id": route[-6:]}
    one, other = school.loop.run_until_complete(twice("/practice", who))
    assert one["id"] == other["id"]
    school.loop.run_until_complete(twice(f"/practice/{one['id']}", {"at": 0, "answer": 999}))
    assert len(teacher.sheet(f"{route}/csv/answers")) == 1


def test_merging_keeps_every_answer_in_order(school, teacher, tablet, clock):
    route, cards = teacher.open_class("Ana Novak", "Anna", questions=4)
    twin, kept = cards["Anna"]["id"], cards["Ana Novak"]["id"]
    tablet.play(tablet.begin(route, cards["Anna"]), questions=1)
    clock.now += 7 * DAY
    tablet.play(tablet.begin(route, cards["Ana Novak"]))
    lesson = teacher.post(f"{route}/lessons", {"game": "division", "children": [twin]})
    teacher.post(f"/children/{twin}/merge", {"into": kept})

    [child] = teacher.report(route)["children"]
    assert (child["id"], child["name"], child["done"]) == (kept, "Ana Novak", 4)
    assert [week["asked"] for week in teacher.get(f"{route}/mastery")["weeks"]] == [1, 4]
    assert teacher.get(f"{route}/lessons")["lessons"][1] == lesson | {"children": [kept]}
    assert b"Anna" not in school.bytes_on_disk()
    _, others = teacher.open_class("Ben")
    for into in (kept, others["Ben"]["id"]):
        assert "same class" in teacher.refused("POST", f"/children/{kept}/merge", {"into": into})


@pytest.mark.parametrize("order", [1, -1])
def test_a_duplicate_who_only_opened_the_lesson_hides_no_work(teacher, tablet, order):
    route, cards = teacher.open_class("Ana", "Anna", questions=5)
    for name, questions in [("Ana", 4), ("Anna", 0)][::order]:
        tablet.play(tablet.begin(route, cards[name]), questions=questions)
    teacher.post(f"/children/{cards['Anna']['id']}/merge", {"into": cards["Ana"]["id"]})
    assert [child["done"] for child in teacher.report(route)["children"]] == [4]
    rows = teacher.sheet(f"{route}/csv?lesson={route[-6:]}")
    assert {row["Questions done"] for row in rows} == {"4"}
    assert tablet.begin(route, cards["Ana"])["done"] == 4


def test_a_name_that_is_changed_or_deleted_leaves_the_disk(school, teacher, tablet):
    names = "Anastasia", "Bartholomew", "Cleopatra", "Dagobert"
    route, cards = teacher.open_class(*names, name="Room twelve")
    tablet.play(tablet.begin(route, cards["Anastasia"]), questions=2)
    pair, _ = tablet.play(
        tablet.begin(route, cards["Bartholomew"], cards["Cleopatra"]), questions=2
    )
    first = f"/children/{cards['Anastasia']['id']}"
    assert "Another child" in teacher.refused("PATCH", first, {"name": "dagobert"})
    for name, method, path, body in [
        (b"Anastasia", "PATCH", first, {"name": "Anna-Maria"}),
        (b"Anna-Maria", "DELETE", first, None),
        (b"Bartholomew", "DELETE", f"/children/{cards['Bartholomew']['id']}", None),
        (b"Dagobert", "DELETE", route, None),
    ]:
        assert name in school.bytes_on_disk()
        teacher.ask(method, path, body)
        assert name not in school.bytes_on_disk()
        if name == b"Bartholomew":
            assert tablet.play(pair, questions=1)[0]["players"][1]["answered"] == 3
    assert b"Room twelve" not in school.bytes_on_disk()


@pytest.mark.parametrize("table", ["classes", "answers"])
def test_a_class_is_deleted_whole_or_not_at_all(school, teacher, tablet, table):
    route, cards = teacher.open_class("Anastasia", "Bartholomew", "Cleopatra")
    tablet.play(tablet.begin(route, cards["Bartholomew"]), questions=1)
    sql = school.database.connection.execute
    sql(f"CREATE TRIGGER failing BEFORE DELETE ON {table} BEGIN SELECT RAISE(ABORT, 'no'); END")
    if table == "classes":
        assert "Nothing was changed" in teacher.refused("DELETE", route, status=503)
        assert [child["done"] for child in teacher.report(route)["children"]] == [0, 1, 0]
        return
    teacher.ask("DELETE", route)
    teacher.refused("GET", route, status=404)
    assert b"Bartholomew" not in school.bytes_on_disk()
    sql("DROP TRIGGER failing")
    school.loop.run_until_complete(school.host.site.tidy())
    assert [school.host.site.store.count(each) for each in ("children", "answers")] == [0, 0]


def test_a_home_with_no_room_for_a_name_says_so(tmp_path):
    school = School(tmp_path, limits=Limits(children=2))
    home = school.device()
    for name in ("Ana", "Ben", "ana"):
        home.post("/practice", {"game": "addition", "name": name})
    lesson = {"game": "addition", "name": "Cleo"}
    assert "no room" in home.refused("POST", "/practice", lesson, status=429)
    school.close()


def test_someone_new_does_not_get_anothers_profile(tablet):
    lesson = {"game": "addition", "name": "Ana", "new": ["Ana"]}
    tablet.post("/practice", lesson)
    again = lesson | {"name": "ana", "new": ["ana"]}
    assert "taken" in tablet.refused("POST", "/practice", again, status=409)

"""A backup holds the whole classroom, and restoring one never reaches another visitor's things."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from classes.helpers import DAY, School

from warcards.classroom import backup as classroom
from warcards.host.backups import routes
from warcards.host.limits import Limits
from warcards.host.storage.database import FILE_NAME

RELEASED = Path(__file__).parent.parent / "released"
SECTIONS = routes.Backups(None, classroom.SECTIONS).kinds
# They say when or where a row was stored, and not what it holds.
OF_THE_HOST = {
    "house_rules": {"id"},
    "history": {"stored", "room", "head", "record"},
    "classes": {"updated"},
    "practices": {"visitor"},
}


@pytest.fixture
def elsewhere(tmp_path_factory):
    with closing(School(tmp_path_factory.mktemp("elsewhere"))) as school:
        yield school


def backup_of(device):
    async def whole():
        reply = await device.asking("GET", "/backup")
        return b"".join([reply.body, *[part async for part in reply.rest]])

    return device.school.loop.run_until_complete(whole())


def added(device, file):
    answer = device.post("/backup", file)
    assert answer["damaged"] == 0
    return {section: count for section, count in answer["added"].items() if count}


def rows(school):
    """All that a backup carries, but for rooms, which get new codes."""
    tables = {table for section in SECTIONS for table in section.tables} - {"rooms", "members"}
    return {
        table: {
            tuple(v for column, v in dict(row).items() if column not in OF_THE_HOST.get(table, ()))
            for row in school.database.rows(f"SELECT * FROM {table}")
        }
        for table in tables
    }


def teach(teacher, tablet):
    """Something in every table. Returns the class's route and its cards."""
    teacher.post("/backup", (RELEASED / "backup-1.json").read_bytes())
    route, cards = teacher.open_class("Žofie Malá", "Ben", questions=3, name="2.B")
    zofie, ben = cards["Žofie Malá"], cards["Ben"]
    teacher.ask("PATCH", route, {"fluency": {"seconds": 4}})
    teacher.ask("PATCH", f"/children/{ben['id']}", {"fluency": {"seconds": 9}})
    days = {"starts": "2026-09-01", "ends": "2026-12-24"}
    path = teacher.post(f"{route}/lessons", {"path": ["addition"], "children": [ben["id"]], **days})
    tablet.play(tablet.begin(route, zofie, ben), misses=lambda question: question["seat"] == 1)
    tablet.play(tablet.begin(route, ben, lesson_id=path["id"]), questions=2)
    tablet.play(tablet.begin(route, zofie), questions=1)
    teacher.play(teacher.post("/practice", {"game": "fractions", "name": "Mia", "questions": 2}))
    return route, cards


def test_every_table_is_backed_up_or_listed_as_left_out(school):
    tables = school.database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    backed_up = [table for section in SECTIONS for table in section.tables]
    listed = [*backed_up, *routes.LEFT_OUT, *classroom.LEFT_OUT]
    assert sorted(listed) == sorted(name for (name,) in tables)


def test_every_column_arrives_in_pieces_and_the_cards_still_work(teacher, tablet, elsewhere):
    route, cards = teach(teacher, tablet)
    file, moved = backup_of(teacher), elsewhere.device(teacher.token)
    first, *lines = file.splitlines(keepends=True)
    heading = first
    for start in range(0, len(lines), 3):
        piece = heading + b"".join(lines[start : start + 3])
        answer = moved.post(f"/backup?more={start + 3 < len(lines)}", piece)
        heading = answer["heading"].encode()
        assert (answer["damaged"], answer["notes"]) == (0, [])
    assert all(rows(elsewhere).values()) and rows(elsewhere) == rows(teacher.school)
    assert moved.report(route) == teacher.report(route)
    grid = f"/children/{cards['Ben']['id']}/mastery"
    assert moved.get(grid) == teacher.get(grid)
    assert elsewhere.device().begin(route, cards["Žofie Malá"])["done"] == 1
    assert added(moved, file) == added(teacher, file) == {}


def test_later_work_is_added_and_an_older_backup_undoes_nothing(teacher, tablet, elsewhere, clock):
    route, cards = teach(teacher, tablet)
    older, moved = backup_of(teacher), elsewhere.device(teacher.token)
    added(moved, older)
    grid = f"/children/{cards['Žofie Malá']['id']}/mastery"
    before = moved.get(grid)
    clock.now += DAY
    tablet.play(tablet.begin(route, cards["Žofie Malá"]))
    teacher.ask("PUT", f"/children/{cards['Ben']['id']}/place", {"game": "addition", "step": 1})
    assert set(added(moved, backup_of(teacher))) >= {"practices", "answers", "paths"}
    assert added(moved, older) == {}
    assert moved.get(grid) == teacher.get(grid) != before
    for table in ("answers", "paths"):
        assert rows(elsewhere)[table] == rows(teacher.school)[table]


def test_anothers_file_makes_a_copy_and_never_touches_the_original(school, teacher, tablet):
    route, cards = teach(teacher, tablet)
    file, before, other = backup_of(teacher), rows(school), school.device()
    holds = json.loads(file)["holds"]

    without_the_class = json.dumps(json.loads(file) | {"classes": [], "children": []}).encode()
    answer = other.post("/backup", without_the_class)
    assert answer["damaged"] > 5
    assert {name for name, n in answer["added"].items() if n} == {
        "house_rules",
        "unfinished",
        "finished",
    }

    answer = other.post("/backup", file)
    assert answer["notes"] == ["The class 2.B has a new code. Print its cards again."]
    assert added(other, file) == {} and json.loads(backup_of(other))["holds"] == holds
    assert all(before[table] <= now for table, now in rows(school).items())
    assert backup_of(teacher) == file
    other.refused("GET", f"{route}/children", status=404)
    other.refused("GET", f"/children/{cards['Ben']['id']}/mastery", status=404)
    (copy,) = other.get("/classes")["classes"]
    copied = other.post(f"/classes/{copy['code']}/cards", {})["cards"]
    assert not {card["card"] for card in copied} & {card["card"] for card in cards.values()}

    teacher.ask("DELETE", route)
    assert added(other, file) == {}


def test_a_namesake_at_home_stays_another_child(teacher, elsewhere):
    phone = elsewhere.device()
    for device in (teacher, phone):
        device.post("/practice", {"game": "addition", "name": "Mia"})
    added(phone, backup_of(teacher))
    assert [child["name"] for child in phone.get("/children")["children"]] == ["Mia", "Mia (2)"]


def test_a_visitors_own_limits_never_refuse_a_backup(teacher, tablet, tmp_path_factory):
    teach(teacher, tablet)
    teacher.post("/rooms", {"game": "rat"})
    tight = Limits(saved_per_visitor=1, children=1)
    with closing(School(tmp_path_factory.mktemp("tight"), limits=tight)) as school:
        assert added(school.device(), file := backup_of(teacher)) == json.loads(file)["holds"]


def test_a_full_server_says_so_and_calls_nothing_damaged(teacher, tablet, tmp_path_factory):
    teach(teacher, tablet)
    with closing(School(tmp_path_factory.mktemp("full"), limits=Limits(stored=1))) as school:
        assert "is full" in school.device().refused("POST", "/backup", backup_of(teacher), 429)


def test_a_lessons_id_does_not_tell_whether_a_code_is_in_use(school, teacher):
    taken, other = teacher.open_class()[0][-6:], school.device()
    route, _ = other.open_class()
    file = json.loads(backup_of(other))
    file["lessons"] = [file["lessons"][0] | {"id": code} for code in (taken, "BCDFGH")]
    assert [added(other, json.dumps(file).encode()) for _ in range(2)] == [{"lessons": 2}, {}]
    assert [len(one["id"]) for one in other.get(f"{route}/lessons")["lessons"]] == [6, 16, 16]


@pytest.mark.parametrize("file", sorted(RELEASED.glob("database-*.db")), ids=lambda file: file.stem)
def test_what_a_released_database_holds_is_backed_up_whole(tmp_path, elsewhere, file):
    shutil.copy(file, tmp_path / FILE_NAME)
    with closing(School(tmp_path)) as school:
        for token in ("ana" * 11, "ben" * 11, "iva" * 11):
            added(elsewhere.device(token), backup_of(school.device(token)))
        for table in ("children", "lessons", "rounds", "answers", "paths"):
            assert rows(elsewhere)[table] == rows(school)[table]

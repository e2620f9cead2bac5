"""The lessons of a class, their progress, and classes from earlier databases."""

import io
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from classes.helpers import DAY, School
from openpyxl import load_workbook

from warcards.classroom.results import files, workbook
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
    assert (second["class"], second["players"][0]["name"], second["done"]) == (route[-6:], "Ana", 0)
    assert tablet.post(f"/practice/{first['id']}/again", {})["id"] == second["id"]
    tablet.play(second, questions=1)
    [child] = teacher.report(route)["children"]
    assert (child["finished"], child["again"]["round"], child["again"]["done"]) == (True, 2, 1)


def test_a_changed_lesson_reaches_the_children_and_results_stay_with_what_was_asked(
    teacher, tablet
):
    route, cards = teacher.open_class("Ana", "Ben", game="division", questions=3)
    path = f"{route}/lessons/{route[-6:]}"
    tablet.play(tablet.begin(route, cards["Ben"]))
    begun, _ = tablet.play(tablet.begin(route, cards["Ana"]), questions=1)
    assert not begun["outdated"]
    tablet.post(f"{route}/sign-in", {"card": cards["Ana"]["card"]})
    teacher.ask("PUT", path, {"game": "subtraction"})
    assert tablet.play(begun, questions=1)[0]["outdated"]
    assert tablet.post(f"/practice/{begun['id']}/again", {})["title"] == "Subtraction War"
    assert tablet.begin(route, cards["Ben"])["title"] == "Subtraction War"

    def shown(report):
        return report["title"], [child["done"] for child in report["children"]]

    now = teacher.report(route)
    assert shown(now) == ("Subtraction War", [0, 0])
    [earlier] = now["earlier"]
    which = f"{route[-6:]}&version={earlier['version']}"
    assert shown(teacher.report(route, which)) == ("Division War", [2, 3])
    assert all("÷" in row["Question"] for row in teacher.sheet(f"{route}/csv?lesson={which}"))

    teacher.ask("DELETE", path)
    assert teacher.get(f"{route}/lessons")["lessons"] == []
    assert teacher.get(f"{route}/mastery")["weeks"][0]["asked"] == 5


def test_no_lesson_is_chosen_for_whoever_names_none(teacher, tablet):
    route, cards = teacher.open_class("Ana")
    who = {"class": route[-6:], "cards": [cards["Ana"]["card"]]}
    assert "lesson_id" in tablet.refused("POST", "/practice", who)
    assert "lesson" in teacher.refused("GET", f"{route}/report")
    teacher.refused("GET", f"{route}/report?lesson={route[-6:]}&version=0", status=404)


def test_progress_follows_the_round_in_which_a_child_last_answered(teacher, tablet):
    route, cards = teacher.open_class("Ana", "Ben", "Cleo", questions=5)
    tablet.play(tablet.begin(route, cards["Ana"]), questions=1)
    tablet.play(tablet.begin(route, cards["Ana"], cards["Ben"]), questions=2)
    tablet.play(tablet.begin(route, cards["Ana"]), questions=3)
    tablet.begin(route, cards["Cleo"])
    children = teacher.report(route)["children"]
    assert [(child["done"], child["round"]) for child in children] == [(4, 2), (2, 1), (0, 0)]


@pytest.mark.parametrize(("gone", "kept"), [("Ana", "Anna"), ("Anna", "Ana")])
def test_a_merge_keeps_the_work(teacher, tablet, gone, kept):
    route, cards = teacher.open_class("Ana", "Anna", questions=5)
    tablet.play(tablet.begin(route, cards["Ana"]), questions=4)
    tablet.begin(route, cards["Anna"])
    teacher.post(f"/children/{cards[gone]['id']}/merge", {"into": cards[kept]["id"]})
    assert [child["done"] for child in teacher.report(route)["children"]] == [4]
    rows = teacher.sheet(f"{route}/csv?lesson={route[-6:]}")
    assert {row["Questions done"] for row in rows} == {"4"}
    assert tablet.begin(route, cards[kept])["done"] == 4


def test_a_lesson_whose_only_child_is_deleted_stays_nobodys(teacher, tablet):
    route, cards = teacher.open_class("Ana", "Ben")
    extra = {"game": "division", "children": [cards["Ana"]["id"]]}
    id = teacher.post(f"{route}/lessons", extra)["id"]
    teacher.ask("DELETE", f"/children/{cards['Ana']['id']}")
    plan = teacher.get(f"{route}/lessons")["lessons"][1]
    assert plan["children"] == []
    assert "at least one" in teacher.refused("PUT", f"{route}/lessons/{id}", plan | plan["lesson"])


def test_a_workbook_has_the_rows_of_the_csv_file_and_keeps_names_as_text(
    teacher, tablet, monkeypatch
):
    monkeypatch.setattr(workbook, "FULL_SHEET", 4)
    route, cards = teacher.open_class("=1+1", "#N/A", "007", "<b>Žofie & co", questions=1)
    for card in cards.values():
        practice, _ = tablet.play(tablet.begin(route, card))
    for device, path in [
        (teacher, f"{route}/KIND?lesson={route[-6:]}"),
        (teacher, f"{route}/KIND/weeks"),
        (tablet, f"/practice/{practice['id']}/KIND"),
        (teacher, f"/children/{card['id']}/KIND/answers"),
        (teacher, f"{route}/KIND/answers"),
    ]:
        book = load_workbook(io.BytesIO(device.reply("GET", path.replace("KIND", "xlsx")).body))
        rows = [row for sheet in book for row in sheet.iter_rows(min_row=2)]
        same = device.sheet(path.replace("KIND", "csv"))
        assert ([cell.value for cell in book.active[1]], len(rows)) == ([*same[0]], len(same))
    assert len(book.worksheets) == 2
    assert {(row[0].value, row[0].data_type) for row in rows} == {(name, "s") for name in cards}
    assert rows[0][2].value.date() == date(2026, 9, 7)


def test_a_long_workbook_is_sent_as_it_is_written_and_loses_no_row(school, monkeypatch):
    monkeypatch.setattr(workbook, "FULL_SHEET", 2000)
    monkeypatch.setattr(files, "_AT_ONCE", 1000)
    rows, written = [(n, n % 3 == 0, f"{n} × 7") for n in range(5000)], []

    async def sheet():
        yield [["n", "right", "question"]]
        for start in range(0, len(rows), 200):
            written.append(start)
            yield rows[start : start + 200]

    async def receive():
        reply = await files.file_of("xlsx", None, sheet(), "answers")
        assert len(written) < 25
        return reply.body + b"".join([part async for part in reply.rest])

    book = load_workbook(io.BytesIO(school.loop.run_until_complete(receive())))
    assert len(book.worksheets) == 3
    assert [row for one in book for row in one.iter_rows(min_row=2, values_only=True)] == rows


def test_a_plain_practice_of_database_2_keeps_its_cards_and_plays_on(tmp_path):
    """The cards are those that the release shows for this file."""
    shutil.copy(RELEASED / "database-2.db", tmp_path / FILE_NAME)
    school = School(tmp_path)
    ana = school.device("ana" * 11)
    practice = ana.get("/practice/bc832105bc14f872")
    hands = [practice["question"][side]["cards"] for side in ("mine", "theirs")]
    assert (hands, practice["question"]["held"], practice["won"]) == (
        [["8D", "2S"], ["4C", "9H"]],
        [24, 16],
        [8, 0],
    )
    again = practice["lesson"] | {"name": practice["players"][0]["name"], "resume": True}
    assert ana.post("/practice", again)["id"] == practice["id"]
    assert ana.play(practice)[0]["players"][0]["first_try"] == 3
    done = ana.report("/classes/SVHBW7")["children"]
    assert [(child["finished"], child["first_try"]) for child in done if child["done"]] == [
        (True, 3)
    ]
    school.close()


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
    [card] = teacher.post(f"{route}/cards", {})["cards"]
    tablet = school.device()
    assert tablet.play(tablet.begin(route, card))[0]["players"][0]["first_try"] == 2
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
    children = teacher.report(route)["children"]
    assert [(c["name"], c["done"]) for c in children] == [("Ben", 1), ("ben (2)", 1), ("Cleo", 0)]
    teacher.post("/children/b/merge", {"into": children[0]["id"]})
    assert len(teacher.sheet(f"{route}/csv/answers")) == 4
    school.close()

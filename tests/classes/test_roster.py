"""Lists of names as teachers bring them, and children who say who they are."""

import asyncio
import json
from itertools import combinations

import pytest
from classes.helpers import DAY

from warcards.classroom.sign_in.pictures import new_picture_code

NAMES = ["Žofie Nováková", "Ivo Horvat"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Žofie Nováková\r\nIvo Horvat\r\n", NAMES),
        ("Name\nŽofie Nováková\n\n  Ivo  Horvat ", NAMES),
        ("1. Žofie Nováková\n2) Ivo Horvat", NAMES),
        ("Žofie Nováková, Ivo Horvat, Ana", [*NAMES, "Ana"]),
        ("Ana, Ben, Cleo,\nDan, Eva", ["Ana", "Ben", "Cleo", "Dan", "Eva"]),
        ('"Nováková, Žofie"\n"Horvat, Ivo"', NAMES),
        ("Příjmení;Jméno;Třída\nNováková;Žofie;2.B\nHorvat;Ivo;2.B", NAMES),
        ("Class 2B;;\n;;\nR. br.;Prezime;Ime\n1;Nováková;Žofie\n2;Horvat;Ivo\n;;", NAMES),
        ("sep=,\nLast name,First Name,Parent name\nNováková,Žofie,Eva\nHorvat,Ivo,Jan", NAMES),
        ("Student's surname\tStudent first name\nNováková\tŽofie\nHorvat\tIvo", NAMES),
        ("1;Žofie;Nováková;F;1.2.2019\n2;Ivo;Horvat;M;3.4.2019", NAMES),
        ("Ana\nZak\nChild 12\nTotal: 3", ["Ana", "Zak", "Child 12"]),
        ("Žák\nNováková, Žofie\nHorvat, Ivo", NAMES),
        ("S1001,Žofie,Nováková,z@example.org\nS1002,Ivo,Horvat,i@example.org", NAMES),
        ("Pupils\nSurname;First name\nNováková;Žofie\nHorvat;Ivo", NAMES),
        ("Žofie;Nováková\nIvo;Horvat;absent\nAna", [*NAMES, "Ana"]),
        ("Prezime i ime\nHorvat Ivo", ["Horvat Ivo"]),
        ("Презиме;Име\nЈовановић;Ана", ["Ана Јовановић"]),
        ("Ana\nAna\nO'Neil\n李\nLi Na", ["Ana", "Ana", "O'Neil", "李", "Li Na"]),
    ],
)
def test_a_list_is_read_as_it_was_meant(teacher, text, names):
    route, _ = teacher.open_class()
    assert [one["name"] for one in teacher.post(f"{route}/roster", text.encode())["names"]] == names
    assert teacher.get(f"{route}/children")["children"] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_two_columns_without_a_heading_can_be_swapped(teacher, encoding):
    route, _ = teacher.open_class("Jiří Dvořák")
    text = "Nováková;Žofie\nDvořák;Jiří\nŠťastný;Přemysl\n"
    found = teacher.post(f"{route}/roster", text.encode(encoding))
    assert found["names"][0] == {"name": "Nováková Žofie", "present": False}
    assert found["swapped"][1] == {"name": "Jiří Dvořák", "present": True}


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\x00\x01", "CSV"),
        (b"1;2\n3;4", "No names"),
        (b"Name", "No names"),
    ],
)
def test_what_is_no_list_is_refused(teacher, file, words):
    assert words in teacher.refused("POST", f"{teacher.open_class()[0]}/roster", file)


@pytest.mark.parametrize(
    "name", ["\u200b", "\u200d\u2060 \u00ad", "\u3164", "\u2800", "\u0301\ufe0f"]
)
def test_a_name_that_cannot_be_seen_is_refused(teacher, tablet, name):
    route, cards = teacher.open_class("Ana")
    for device, method, path, body in [
        (tablet, "POST", "/practice", {"class": route[-6:], "name": name}),
        (tablet, "POST", f"{route}/sign-in", {"name": name}),
        (teacher, "POST", f"{route}/children", {"names": [name]}),
        (teacher, "PATCH", f"/children/{cards['Ana']['id']}", {"name": name}),
    ]:
        assert device.refused(method, path, body) == "Type a name first."


def test_a_slip_never_gives_another_childs_pictures():
    codes = set()
    while len(codes) < 200:
        codes.add(new_picture_code(codes))
    for one, other in combinations(map(str.split, codes), 2):
        differing = sum(a != b for a, b in zip(one, other, strict=True))
        assert differing > 2 or (differing == 2 and set(one) != set(other))


def test_a_child_is_the_same_on_any_tablet(school, teacher):
    route, cards = teacher.open_class("Žofie Malá", "Ben", questions=5)
    card = cards["Žofie Malá"]
    proofs = [
        {"card": card["card"]},
        {"pictures": card["pictures"]},
        {"name": "žofie malá", "known": True},
    ]
    for done, proof in enumerate(proofs):
        tablet = school.device()
        arrival = tablet.post(f"{route}/sign-in", proof)
        assert (arrival["child"]["id"], arrival["lessons"][0]["done"]) == (card["id"], done)
        tablet.play(tablet.begin(route, arrival["child"]), questions=1)
    assert [child["done"] for child in teacher.get(f"{route}/report")["children"]] == [0, 3]

    teacher.post(f"{route}/cards", {"renew": [card["id"]]})
    teacher.ask("PATCH", route, {"by_name": False})
    for proof, status in zip(proofs, [404, 400, 400], strict=True):
        assert "card" in tablet.refused("POST", f"{route}/sign-in", proof, status)
    assert teacher.post(f"{route}/cards", {})["cards"][1] == cards["Ben"]


def test_a_namesake_is_asked_who_it_is(teacher, tablet):
    route, _ = teacher.open_class("Žofie Malá")
    sign_in = f"{route}/sign-in"
    ana = tablet.post(sign_in, {"name": "Ana"})["child"]
    assert tablet.post(sign_in, {"name": "a\u200bna"}) == {"child": None, "namesakes": ["Ana"]}
    assert tablet.post(sign_in, {"name": "zofie"})["namesakes"] == ["Žofie Malá"]
    assert "surname" in tablet.refused("POST", sign_in, {"name": "Ana", "known": False})
    assert tablet.post(sign_in, {"name": "Ana K.", "known": False})["child"]["id"] != ana["id"]
    assert tablet.post(sign_in, {"name": "Ana"})["namesakes"] == ["Ana", "Ana K."]


def test_taps_at_the_same_moment_count_once(school, teacher, tablet):
    route, cards = teacher.open_class("Ana")

    async def twice(path, body):
        replies = await asyncio.gather(*(tablet.asking("POST", path, body) for _ in range(2)))
        return [json.loads(reply.body) for reply in replies]

    who = {"class": route[-6:], "cards": [cards["Ana"]["card"]]}
    one, other = school.loop.run_until_complete(twice("/practice", who))
    assert one["id"] == other["id"]
    school.loop.run_until_complete(twice(f"/practice/{one['id']}", {"at": 0, "answer": 999}))
    assert len(teacher.sheet(f"{route}/csv/answers")) == 1


def test_merging_keeps_every_answer_in_order(school, teacher, tablet, clock):
    route, cards = teacher.open_class("Ana Novak", questions=4)
    twin = tablet.post("/practice", {"class": route[-6:], "name": "Anna"})
    lesson = teacher.post(f"{route}/lessons", {"game": "division", "children": [twin["id"]]})
    tablet.play(twin, questions=1)
    clock.now += 7 * DAY
    tablet.play(tablet.begin(route, cards["Ana Novak"]))
    kept = cards["Ana Novak"]["id"]
    teacher.post(f"/children/{twin['id']}/merge", {"into": kept})

    [child] = teacher.get(f"{route}/report")["children"]
    assert (child["id"], child["name"], child["done"]) == (kept, "Ana Novak", 4)
    assert [week["asked"] for week in teacher.get(f"{route}/mastery")["weeks"]] == [1, 4]
    assert teacher.get(f"{route}/lessons")["lessons"][1] == lesson | {"children": [kept]}
    assert b"Anna" not in school.bytes_on_disk()
    _, others = teacher.open_class("Ben")
    for into in (kept, others["Ben"]["id"]):
        assert "same class" in teacher.refused("POST", f"/children/{kept}/merge", {"into": into})


def test_a_name_that_is_changed_or_deleted_leaves_the_disk(school, teacher, tablet):
    route, cards = teacher.open_class("Bartholomew", "Cleopatra", "Dagobert", name="Room twelve")
    typed, _ = tablet.play(
        tablet.post("/practice", {"class": route[-6:], "name": "Anastasia"}), questions=2
    )
    pair, _ = tablet.play(
        tablet.begin(route, cards["Bartholomew"], cards["Cleopatra"]), questions=2
    )
    assert "Another child" in teacher.refused(
        "PATCH", f"/children/{typed['id']}", {"name": "dagobert"}
    )
    for name, method, path, body in [
        (b"Anastasia", "PATCH", f"/children/{typed['id']}", {"name": "Anna-Maria"}),
        (b"Anna-Maria", "DELETE", f"/children/{typed['id']}", None),
        (b"Bartholomew", "DELETE", f"/children/{cards['Bartholomew']['id']}", None),
        (b"Dagobert", "DELETE", route, None),
    ]:
        assert name in school.bytes_on_disk()
        teacher.ask(method, path, body)
        assert name not in school.bytes_on_disk()
        if name == b"Bartholomew":
            assert tablet.play(pair, questions=1)[0]["players"][1]["answered"] == 3
    assert b"Room twelve" not in school.bytes_on_disk()


def test_a_name_that_is_forgotten_after_a_year_leaves_the_disk(school, teacher, tablet, clock):
    teacher.open_class("Bartholomew")
    tablet.post("/practice", {"game": "addition", "name": "Cleopatra"})
    clock.now += 366 * DAY
    school.loop.run_until_complete(school.host.purge())
    assert [name in school.bytes_on_disk() for name in (b"Bartholomew", b"Cleopatra")] == [
        False
    ] * 2

"""Signing in at a tablet, how a turn ends, and the teacher's lock."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest
from classes.helpers import DAY, School

from warcards.classroom.sign_in.pictures import new_picture_code
from warcards.host.storage.database import FILE_NAME

RELEASED = Path(__file__).parent.parent / "released"


def statuses(device, practice):
    path = f"/practice/{practice['id']}"
    asked = ("GET", path), ("GET", f"{path}/csv"), ("POST", path), ("POST", f"{path}/again")
    return {device.reply(*one, {"at": 0, "answer": 1}).status for one in asked}


def test_a_child_is_the_same_on_any_tablet(school, teacher):
    route, cards = teacher.open_class("Žofie Malá", "Ben", questions=5)
    card = cards["Žofie Malá"]
    proofs = [{"card": card["card"]}, {"pictures": card["pictures"]}]
    for done, proof in enumerate(proofs):
        teacher.admit(route, tablet := school.device())
        child = tablet.post(f"{route}/sign-in", proof)["child"]
        practice = tablet.begin(route, child)
        assert (child["id"], practice["done"]) == (card["id"], done)
        tablet.play(practice, questions=1)

    teacher.post(f"{route}/cards", {"renew": [card["id"]]})
    for proof, status in zip(proofs, [404, 400], strict=True):
        assert "card" in tablet.refused("POST", f"{route}/sign-in", proof, status)
    assert teacher.post(f"{route}/cards", {})["cards"][0] == cards["Ben"]


@pytest.mark.parametrize(
    "ending",
    ["next child", "another's sign-in", "a failed sign-in", "new card", "other tablet", "night"],
)
def test_a_turn_ends(school, teacher, tablet, clock, ending):
    route, cards = teacher.open_class("Ana", "Ben")
    practice = tablet.begin(route, cards["Ana"])
    for _ in range(3):  # she is slow, and her card is printed again
        clock.now += 3000
        teacher.post(f"{route}/cards", {})
        tablet.get(f"/practice/{practice['id']}")
    match ending:
        case "next child":
            tablet.post("/lock/close", {})
        case "another's sign-in":
            tablet.post(f"{route}/sign-in", {"card": cards["Ben"]["card"]})
        case "a failed sign-in":
            tablet.refused("POST", f"{route}/sign-in", {"pictures": ["sun"]})
        case "new card":
            teacher.post(f"{route}/cards", {"renew": [cards["Ana"]["id"]]})
        case "other tablet":
            school.device().begin(route, cards["Ana"])
        case "night":
            clock.now += DAY / 2
    assert statuses(tablet, practice) == {404}
    assert teacher.sheet(f"{route}/csv/answers") == []


def test_the_teachers_page_and_a_childs_end_each_others_turn(teacher):
    route, cards = teacher.open_class("Ana")
    key = teacher.post("/me/key", {})["key"]
    teacher.ask("PUT", "/lock", {"pin": "2468"})
    for secret in ({"pin": "2468"}, {"key": key}):
        practice = teacher.begin(route, cards["Ana"])
        teacher.refused("GET", f"{route}/children", status=423)
        teacher.post("/lock/open", secret)
        teacher.get(f"{route}/children")
        assert statuses(teacher, practice) == {404}

    at_home = teacher.post("/practice", {"game": "addition", "name": "Homer"})
    teacher.post("/lock/open", {"pin": "2468"})
    teacher.get(f"/practice/{at_home['id']}")
    assert teacher.get("/lock")["locked"] and statuses(teacher, at_home) == {200}


def test_her_key_on_a_class_tablet_opens_it_only_for_her_turn(school, teacher, tablet):
    route, cards = teacher.open_class("Ana")
    key = teacher.post("/me/key", {})["key"]
    tablet.begin(route, cards["Ana"])
    childs_key, childs_phone = tablet.post("/me/key", {})["key"], school.device()
    childs_phone.post("/me/link", {"code": childs_key})

    tablet.post("/me/link", {"code": key})
    tablet.get(f"{route}/children")
    childs_phone.refused("GET", f"{route}/children", status=404)
    tablet.begin(route, cards["Ana"])
    for secret in ({}, {"pin": ""}, {"key": childs_key}):
        tablet.refused("POST", "/lock/open", secret)
    tablet.refused("PUT", "/lock", {"pin": "1111"}, status=423)
    assert not tablet.post("/lock/open", {"key": key})["locked"]


def test_a_lock_closes_by_itself_and_a_pin_cannot_be_guessed(teacher, clock):
    route, _ = teacher.open_class()
    assert "4 to 12" in teacher.refused("PUT", "/lock", {"pin": "12"})
    teacher.ask("PUT", "/lock", {"pin": "2468"})
    for _ in range(2):
        clock.now += 200
        teacher.get(f"{route}/children")
    clock.now += 301
    teacher.refused("GET", f"{route}/children", status=423)
    for guess in range(5):
        teacher.refused("POST", "/lock/open", {"pin": f"000{guess}"})
    teacher.refused("POST", "/lock/open", {"pin": "2468"}, status=429)


def test_a_typed_name_only_ever_makes_a_new_child(teacher, tablet):
    route, _ = teacher.open_class()
    sign_in = f"{route}/sign-in"
    ana = tablet.post(sign_in, {"name": "Ana"})["child"]
    assert tablet.post(sign_in, {"pictures": ana["pictures"]})["child"] == ana
    for typed in ("Ana", "ana", "Ana (2)", "Eva", "Eva (2)"):  # a namesake learns nothing
        new = tablet.post(sign_in, {"name": typed, "known": True})["child"]
        assert new["id"] != ana["id"] and new["name"] == typed[:3]
        assert tablet.begin(route, new)["players"][0]["name"] == typed[:3]
    assert len({child["name"] for child in teacher.get(f"{route}/children")["children"]}) == 6
    assert b"Ana" not in tablet.reply("POST", sign_in, {"name": "."}).body

    teacher.post(f"{route}/children", {"names": ["Ben"]})
    for name in ("Ben", "Cleo"):
        assert "card" in tablet.refused("POST", sign_in, {"name": name})
        assert "card" in tablet.refused("POST", "/practice", {"class": route[-6:], "name": name})


def test_guests_cannot_fill_a_class(school, teacher, tablet):
    sign_in = f"{teacher.open_class()[0]}/sign-in"
    for devices, admitted in [([tablet] * 20, 10), ([school.device() for _ in range(40)], 30)]:
        replies = [
            device.reply("POST", sign_in, {"name": f"Guest {admitted} {n}"})
            for n, device in enumerate(devices)
        ]
        assert [reply.status for reply in replies] == [200] * admitted + [429] * 10


def test_a_slip_never_gives_another_childs_pictures():
    codes = set()
    while len(codes) < 200:
        codes.add(new_picture_code(codes))
    for one, other in combinations(map(str.split, codes), 2):
        differing = sum(a != b for a, b in zip(one, other, strict=True))
        assert differing > 2 or (differing == 2 and set(one) != set(other))


def test_pictures_work_on_class_tablets_and_where_that_child_has_been(school, teacher, tablet):
    route, cards = teacher.open_class("Ana", "Ben")
    teacher.ask("PATCH", route, {"by_name": True})
    sign_in, phone, guest = f"{route}/sign-in", school.device(), school.device()

    def opened(device):
        proofs = {name: {"pictures": card["pictures"]} for name, card in cards.items()}
        return [n for n in cards if device.reply("POST", sign_in, proofs[n]).status == 200]

    assert opened(tablet) == [] and opened(teacher) == ["Ana", "Ben"]
    teacher.admit(route, tablet)
    phone.post(sign_in, {"card": cards["Ana"]["card_code"].lower().replace("0", "O")})
    guest.begin(route, guest.post(sign_in, {"name": "Guest"})["child"])
    assert [opened(one) for one in (tablet, phone, guest)] == [["Ana", "Ben"], ["Ana"], []]
    assert [one.get(route)["whose_pictures"] for one in (tablet, phone)] == ["all", "some"]
    misses = cards["Ben"]["pictures"], ["sun"] * 4
    assert len({phone.refused("POST", sign_in, {"pictures": one}) for one in misses}) == 1
    for short in ("", cards["Ben"]["card"][:11]):
        phone.refused("POST", sign_in, {"card": short}, 404)

    renewed = teacher.post(f"{route}/cards", {"renew": [cards["Ana"]["id"]]})["cards"]
    cards["Ana"] = renewed[0]
    assert [opened(one) for one in (tablet, phone)] == [["Ana", "Ben"], []]
    old_code = teacher.get(f"{route}/tablets")
    teacher.ask("DELETE", f"{route}/tablets")
    for wrong in (old_code, {"tablet_code": ""}):
        tablet.refused("POST", f"{route}/tablets", wrong)
    assert opened(tablet) == [] and teacher.get(f"{route}/tablets")["count"] == 0


def test_wrong_guesses_hold_up_only_those_who_guess(school, teacher, tablet):
    route, cards = teacher.open_class("Ana")
    sign_in, ana, banging = f"{route}/sign-in", cards["Ana"], school.device()
    slip = {"pictures": ["sun", *ana["pictures"]]}
    assert [banging.reply("POST", sign_in, slip).status for _ in range(61)][9:11] == [400, 429]
    for _ in range(61):
        school.device().reply("POST", sign_in, slip)
        school.device().reply("GET", "/classes/BBBBBB")
    banging.post(sign_in, {"card": ana["card"]})
    teacher.admit(route, tablet)
    tablet.get(route)
    tablet.post(sign_in, {"pictures": ana["pictures"]})


def test_a_locked_device_plays_its_own_games(teacher):
    def games():
        return {room["code"] for room in teacher.get("/rooms")["rooms"]}

    teacher.open_class()
    hers = teacher.post("/rooms", {"game": "classic"})["code"]
    teacher.ask("PUT", "/lock", {"pin": "2468"})
    teacher.post("/lock/close", {})
    kept, binned = (teacher.post("/rooms", {"game": "classic"})["code"] for _ in range(2))
    teacher.ask("DELETE", f"/rooms/{binned}")
    assert games() == {kept} and teacher.socket(kept)[0]["type"] == "room"
    teacher.post("/lock/open", {"pin": "2468"})
    assert games() == {hers}
    teacher.ask("DELETE", "/lock")
    assert games() == {hers, kept} and teacher.socket(kept)[0]["mine"] == [1]


@pytest.mark.parametrize("is_locked", [True, False])
def test_her_key_wins_a_tablet_back_from_a_childs_pin(school, teacher, tablet, is_locked):
    route, cards = teacher.open_class("Ana")
    key = teacher.post("/me/key", {})["key"]
    tablet.begin(route, cards["Ana"])
    prank, _ = tablet.open_class()
    tablet.ask("PUT", "/lock", {"pin": "1111"})
    childs_key, childs_phone = tablet.post("/me/key", {})["key"], school.device()
    childs_phone.post("/me/link", {"code": childs_key})
    if is_locked:
        tablet.post("/lock/close", {})
        tablet.post("/lock/open", {"key": key})
    tablet.post("/me/link", {"code": key})
    tablet.get(f"{route}/children")
    tablet.post("/lock/close", {})
    tablet.refused("POST", "/lock/open", {"pin": "1111"})
    childs_phone.refused("GET", f"{route}/children", status=404)
    childs_phone.get(f"{prank}/children")


def test_a_childs_key_does_not_take_her_only_device(teacher, tablet):
    teacher.open_class("Ana")
    teacher.ask("PUT", "/lock", {"pin": "2468"})
    teacher.post("/lock/close", {})
    childs_key = tablet.post("/me/key", {})
    assert "somebody else" in teacher.refused("POST", "/lock/open", childs_key)
    tablet.open_class()
    assert "larger class" in teacher.refused("POST", "/lock/open", childs_key)


def test_released_classes_need_cards_and_a_key_goes_with_the_device_that_made_it(tmp_path):
    shutil.copy(RELEASED / "database-2.db", tmp_path / FILE_NAME)
    school = School(tmp_path)
    laptop = school.device("ana" * 11)
    assert {each["by_name"] for each in laptop.get("/classes")["classes"]} == {False}
    routes = [f"/classes/{each['code']}/tablets" for each in laptop.get("/classes")["classes"]]
    assert all(laptop.get(route)["count"] for route in routes)  # tablets in use stay in use
    me = laptop.get("/me")
    assert [device["keys"] for device in me["devices"]] == [[me["keys"][0]["id"]], []]
    school.close()

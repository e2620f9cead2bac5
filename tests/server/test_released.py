"""A database written by each released schema still opens whole. Those files never change."""

import json
import shutil
from pathlib import Path

import pytest
from server.running import Server
from server.visitors import Visitor

from warcards.host.storage.database import FILE_NAME
from warcards.host.storage.store import VERSION

RELEASED = Path(__file__).parent.parent / "released"
BACKUP_2 = RELEASED / "backup-2.json"
ANA, BEN, EVA, IVA = (name * 11 for name in ("ana", "ben", "eva", "iva"))


def only(fields, found):
    return {field: found[field] for field in fields.split()}


def room_as_seen(visitor, code):
    """The facts, without the words, which may change."""
    socket = visitor.enter(code)
    seen = only("phase host mine shared votes", socket.room)
    seen["seats"] = [only("kind bot stand_in", seat) for seat in socket.room["seats"]]
    seen["names"] = [seat["name"] for seat in socket.room["seats"] if seat["kind"] == "person"]
    seen["rules"] = only("game name options", socket.room["table"])
    if socket.update:
        seen |= only("deal awaited", socket.update)
        seen |= only("rounds wars held waiting result", socket.view)
        seen["cards"] = {
            zone["id"]: zone["cards"] for zone in socket.view["zones"] if zone["cards"]
        }
    socket.close()
    return seen


def contents(server, ids):
    ana, ben = Visitor(server, ANA), Visitor(server, BEN)
    code, (in_class, at_home) = ids["class"], ids["practices"]
    report = ana.get(f"/classes/{code}/report", lesson=code)
    cards = [card["card"] for card in ana.post(f"/classes/{code}/cards", {})["cards"]]
    resumed = Visitor(server).post("/practice", {"class": code, "lesson_id": code, "cards": cards})
    assert resumed["id"] == in_class
    practices = [one["players"][0] | one for one in (resumed, ben.get(f"/practice/{at_home}"))]
    return {
        "rooms": {name: room_as_seen(ana, code) for name, code in ids["rooms"].items()},
        "listed": [[room["code"] for room in who.get("/rooms")["rooms"]] for who in (ana, ben)],
        "house rules": ana.get("/house-rules")["house_rules"],
        "class": only("name lesson children", report),
        "practices": [only("name lesson done facts", practice) for practice in practices],
        "next questions": [practice["question"]["mine"]["cards"] for practice in practices],
    }


def contents_since_2(server, ids):
    ana, linked, recovered = Visitor(server, ANA), Visitor(server, EVA), Visitor(server)
    history, route = ana.get("/history"), f"/classes/{ids['roster']}"
    recovered.post("/me/link", {"code": ids["key"]})
    children = [f"/children/{child}/csv/answers" for child in ids["children"]]
    return {
        "history": [only("id ended game mine result", game) for game in history["games"]],
        "records": [ana.get(f"/history/{game['id']}/record") for game in history["games"]],
        "wins": [[one["wins"] for one in tally["players"]] for tally in history["tallies"]],
        "devices": [device["name"] for device in recovered.get("/me")["devices"]],
        "cards": [only("name card pictures", c) for c in ana.post(f"{route}/cards", {})["cards"]],
        "lessons": [only("id name lesson", one) for one in ana.get(f"{route}/lessons")["lessons"]],
        "at home": [child["name"] for child in ana.get("/children")["children"]],
        "answers": [
            len(ana.http.get(path).raise_for_status().text.splitlines()) for path in children
        ],
        "locked": linked.get("/lock")["locked"],
    }


def contents_since_3(visitor):
    """Of a visitor who has a class on the path, and games under rules for special cards."""
    (group,) = visitor.get("/classes")["classes"]
    route = f"/classes/{group['code']}"
    (lesson,) = visitor.get(f"{route}/lessons")["lessons"]
    report = visitor.get(f"{route}/report", lesson=lesson["id"])["children"]
    (room,) = visitor.get("/rooms")["rooms"]
    history = visitor.get("/history")
    return {
        "lesson": lesson["lesson"],
        "children": [only("name surname answered first_try", child) for child in report],
        "steps": [child["place"]["step"] for child in report],
        "cards": [only("card pictures", c) for c in visitor.post(f"{route}/cards", {})["cards"]],
        "at home": [child["name"] for child in visitor.get("/children")["children"]],
        "house rules": [
            only("name options", r) for r in visitor.get("/house-rules")["house_rules"]
        ],
        "room": room_as_seen(visitor, room["code"]),
        "history": [only("id ended names result", game) for game in history["games"]],
        "tallied": [tally["games"] for tally in history["tallies"]],
        "holds": visitor.get("/backup")["holds"],
    }


def assert_holds(found, expected, where="the database"):
    """Later releases may add fields, but must keep these."""
    if isinstance(expected, dict):
        for key in set(expected) - {"title", "lines"}:
            assert_holds(found[key], expected[key], f"{where} > {key}")
    elif isinstance(expected, list):
        for one, other in zip(found, expected, strict=True):
            assert_holds(one, other, where)
    else:
        assert found == expected, where


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_released_database_opens_whole_and_plays_on(tmp_path, version):
    shutil.copy(RELEASED / f"database-{version}.db", tmp_path / FILE_NAME)
    known = json.loads((RELEASED / f"database-{version}.json").read_bytes())
    with Server(tmp_path) as server:
        assert_holds(contents(server, known["ids"]), known["holds"])
        if version >= 2:
            known["holds since 2"]["cards"].sort(key=lambda card: card["name"])
            assert_holds(contents_since_2(server, known["ids"]), known["holds since 2"])
        if version >= 3:
            assert_holds(contents_since_3(Visitor(server, IVA)), known["holds since 3"])
        over = Visitor(server, ANA).enter(known["ids"]["rooms"]["over"]).view["result"]
        assert Visitor(server, ANA).get("/history")["games"][-1]["result"] == over
        for who, room in [(ANA, "in mid-war"), (BEN, "with a sealed answer")]:
            table = Visitor(server, who).enter(known["ids"]["rooms"][room])
            assert table.at != table.step().at
        assert server.errors() == ""


def test_backup_2_restores_whole(server, ana):
    assert ana.http.post("/backup", content=BACKUP_2.read_bytes()).json()["damaged"] == 0
    known = json.loads((RELEASED / "database-3.json").read_bytes())
    assert_holds(contents_since_3(ana), known["holds since 3"])

"""Every route and the socket of a room, asked by everybody who should get nothing from it."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from warcards.host.inputs import device_of

BACKUP = Path(__file__).parent.parent / "released" / "backup-1.json"
SECRETS = ["Anastasia", "Bartholomew", "Homer", "Her rules", "Her seat", "Her game"]
# What belongs to a device, or records only that somebody was there.
NOT_HERS = {"turns", "tablets", "child_devices"}


@pytest.fixture
def world(school, teacher, tablet):
    """A teacher with one of everything. Anastasia has practised on the tablet."""
    route, cards = teacher.open_class("Anastasia", "Bartholomew", "Cleo", questions=2)
    ana, lesson = cards["Anastasia"], teacher.get(f"{route}/lessons")["lessons"][0]["id"]
    at_home = teacher.post("/practice", {"game": "addition", "name": "Homer"})
    teacher.post("/house-rules", {"game": "rat", "name": "Her rules"})
    seats = [{"name": "Her seat"}, {"bot": "random"}]
    room = teacher.post("/rooms", {"game": "classic", "name": "Her game", "seats": seats})["code"]
    key, tablet_code = teacher.post("/me/key", {}), teacher.get(f"{route}/tablets")["tablet_code"]
    teacher.admit(route, tablet)
    teacher.post("/backup", BACKUP.read_bytes())
    practice, _ = tablet.play(tablet.begin(route, ana), lambda question: True, questions=1)
    me = teacher.get("/me")
    values = {
        "classes": [route[-6:]],
        "codes": [route[-6:], room],
        "children": [ana["id"], at_home["players"][0]["id"]],
        "practice": [practice["id"], at_home["id"]],
        "lessons": [lesson],
        "rooms": [room],
        "history": [teacher.get("/history")["games"][0]["id"]],
        "house-rules": [teacher.get("/house-rules")["house_rules"][0]["id"]],
        "devices": [me["devices"][0]["id"]],
        "keys": [me["keys"][0]["id"]],
        "games": ["classic"],
        "{game}": ["addition"],
        "{step}": ["0"],
        "{sheet}": ["answers", "facts"],
    }
    # One body that suits most routes, so that a refusal is for who asks and not for its form.
    body = {
        "game": "addition",
        "name": "Anastasia",
        "names": ["Zed"],
        "known": True,
        "at": practice["question"]["at"],
        "answer": 1,
        "pin": "1111",
        "code": "x",
        "tablet_code": "x",
        "into": cards["Cleo"]["id"],
        "renew": [ana["id"]],
        "by_name": True,
        "options": {"unknown": 1},  # so that no games are simulated
    }
    secrets = [*SECRETS, tablet_code, *values["history"], *(cards[n]["card"] for n in SECRETS[:2])]
    things = {"route": route, "cards": cards, "key": key["key"], "practice": practice}
    return SimpleNamespace(**things, room=room, values=values, body=body, secrets=secrets)


def stranger(school, world, tablet):
    return school.device()


def classmate(school, world, tablet):
    other = school.device()
    other.begin(world.route, world.cards["Cleo"])
    return other


def next_child(school, world, tablet):
    tablet.post(f"{world.route}/sign-in", {"pictures": world.cards["Cleo"]["pictures"]})
    return tablet


def tablet_put_down(school, world, tablet):
    tablet.post("/lock/close", {})
    return tablet


def locked_tablet(school, world, tablet):
    tablet.post("/me/link", {"code": world.key})
    tablet.ask("PUT", "/lock", {"pin": "2468"})
    tablet.begin(world.route, world.cards["Cleo"])
    return tablet


def tablet_with_her_key_and_no_pin(school, world, tablet):
    tablet.post("/me/link", {"code": world.key})
    tablet.post("/lock/close", {})
    return tablet


def unlinked_device(school, world, tablet):
    phone = school.device()
    [own] = [d for d in phone.post("/me/link", {"code": world.key})["devices"] if d["this"]]
    world.body["code"] = world.body["key"] = phone.post("/me/key", {})["key"]
    phone.ask("DELETE", f"/me/devices/{own['id']}")
    return phone


def addresses(path, values):
    """A path with each of her things in it. A gap goes by its name, or by the word before it."""
    if not (gap := re.search(r"([\w-]+)/(\{\w+\})", path)):
        return [path]
    fillings = values.get(gap[2]) or values[gap[1]]
    return [one for value in fillings for one in addresses(path.replace(gap[2], value, 1), values)]


def stored(school):
    query = "SELECT name FROM sqlite_master WHERE type = 'table'"
    tables = {name for (name,) in school.database.rows(query)} - NOT_HERS
    return {(t, *row) for t in tables for row in school.database.rows(f"SELECT * FROM {t}")}


def test_every_route_says_who_may_call_it(school):
    assert [f"{r.method} {r.path}" for r, _ in school.host.routes if r.who is None] == []


@pytest.mark.parametrize(
    "outsider",
    [
        stranger,
        classmate,
        next_child,
        tablet_put_down,
        locked_tablet,
        tablet_with_her_key_and_no_pin,
        unlinked_device,
    ],
)
def test_no_route_shows_or_changes_what_is_not_ones_own(school, world, tablet, outsider):
    device = outsider(school, world, tablet)
    is_locked, hers, faults = device.get("/lock")["locked"], stored(school), []
    if not is_locked:
        hers = {row for row in hers if row[:2] != ("devices", device_of(device.token))}
    assert is_locked == (outsider in (locked_tablet, tablet_with_her_key_and_no_pin))
    # Children's routes first and the open ones last, since those may end a turn.
    routes = sorted((route for route, _ in school.host.routes), key=lambda r: r.who != "child")
    for route in sorted(routes, key=lambda route: route.who == "anyone"):
        for path in addresses(route.path, world.values):
            # At the outsider's own home, the body's name would come back as its own.
            is_own = "{" not in route.path
            body = world.body | ({"name": "Mine", "class": world.route[-6:]} if is_own else {})
            reply = device.reply(route.method, path, body)
            if route.who == "anyone" or (is_own and not is_locked):
                is_as_it_should_be = reply.status < 500
            elif route.who == "child" or not is_locked:
                is_as_it_should_be = reply.status in (404, 423) or reply.body == b"{}"
            else:
                is_as_it_should_be = reply.status == 423
            shown = [one for one in world.secrets if one.encode() in reply.body]
            lost = hers - stored(school)
            if shown or lost or not is_as_it_should_be:
                faults.append((route.method, route.path, reply.status, shown, lost))
                hers -= lost
    assert faults == []
    [refusal] = device.socket(world.room, {"type": "ping", "id": 1})
    assert refusal["code"] == "gone" and not hers - stored(school)


def test_the_walk_would_find_these_things_if_it_could(teacher, tablet, world):
    """The same addresses do open for those whose they are."""
    assert b"Anastasia" in tablet.reply("GET", f"/practice/{world.practice['id']}").body
    told = json.dumps(teacher.socket(world.room, {"type": "ping", "id": 1}))
    assert "Her seat" in told and '"ack"' in told
    for route, _ in teacher.school.host.routes:
        if route.method == "GET" and route.who == "owner":
            for path in addresses(route.path, world.values):
                reply = teacher.reply("GET", f"{path}?lesson={world.values['lessons'][0]}")
                assert reply.status == 200, (path, json.loads(reply.body))

"""The stated limits, and the checks of Host and Origin."""

import json
import time

import httpx
import pytest
from server.running import Server
from server.visitors import Visitor, table_for_two
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from warcards.engine.errors import WarError
from warcards.host.limits import MAX_BACKLOG, MAX_BODY, Limits, Rate

TIGHT = "messages_per_second=20 guesses_per_minute=3 spectators=1 children=2 "
TIGHT += "saved_per_visitor=2 stored=6"


def limited(folder, limits, *flags):
    return Server(folder, *(f"--limit={limit}" for limit in limits.split()), *flags)


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tight")
    with limited(folder, TIGHT, "--public-url", "https://Cards.example/") as server:
        yield server


def visitor_at(server, address):
    """As a proxy on this machine reports it."""
    visitor = Visitor(server)
    visitor.http.headers["x-forwarded-for"] = address
    return visitor


def test_a_flood_is_refused_and_the_other_player_plays_on(tight):
    host, guest = table_for_two(tight)
    for _ in range(200):
        guest.send("ping")
    host.step()
    codes = [guest.reply().get("code") for _ in range(200)]
    assert codes[0] is None and "too-fast" in codes


def test_spectators_never_keep_a_player_out(tight):
    host, guest = table_for_two(tight)
    assert Visitor(tight).enter(host.code).room
    assert Visitor(tight).enter(host.code).greeting["code"] == "full"
    assert guest.visitor.enter(host.code).room["mine"] == [2]


def test_guessing_codes_stops_even_a_right_guess_but_not_members_or_other_addresses(tight):
    owner, guesser = visitor_at(tight, "192.0.2.1"), visitor_at(tight, "192.0.2.1")
    code = owner.create(shared=True)
    tried = [guesser.http.get(f"/codes/{guess}").status_code for guess in ["A", "E", "I", code]]
    assert tried == [404, 404, 404, 429]
    assert owner.get(f"/codes/{code}") == visitor_at(tight, "192.0.2.2").get(f"/codes/{code}")


def test_one_visitor_and_one_server_keep_only_so_much(tight):
    def save(visitor, name):
        return visitor.http.post("/house-rules", json={"game": "rat", "name": name}).status_code

    ana = Visitor(tight)
    assert [save(ana, name) for name in "abca"] == [200, 200, 429, 200]
    assert [save(Visitor(tight), "a") for _ in range(5)] == [200] * 4 + [429]
    code = ana.post("/classes", {"game": "addition"})["code"]
    joined = [Visitor(tight).http.post(f"/classes/{code}/sign-in", json={"name": n}) for n in "ABC"]
    assert [response.status_code for response in joined] == [200, 200, 429]


def test_rooms_sockets_and_requests_are_counted(tmp_path):
    limits = "open_rooms=1 sockets_per_address=2 creations_per_minute=2 requests_per_minute=12"
    with limited(tmp_path, limits) as server:
        ana = Visitor(server)
        first, second = ana.play(), ana.create()
        assert ana.http.post("/rooms", json={"game": "rat"}).status_code == 429
        assert ana.enter(second).greeting["code"] == "full"
        assert ana.enter(first.code).room
        assert ana.enter(first.code).greeting["code"] == "full"
        assert 429 in [ana.http.get("/app").status_code for _ in range(12)]


def test_a_class_of_forty_behind_one_address_fits_the_usual_limits(tmp_path):
    with Server(tmp_path) as server:
        code = Visitor(server).post("/classes", {"game": "addition"})["code"]
        for number in range(40):
            child = Visitor(server)
            assert child.http.get("/codes/TYPO").status_code == 404
            child.post(f"/classes/{code}/sign-in", {"name": f"Child {number}"})
            child.play().step()


def test_a_body_over_the_limit_is_refused_even_with_no_length_given(ana):
    for content in (b" " * (MAX_BODY + 1), iter([b" " * MAX_BODY, b" "])):
        response = ana.http.post("/rules", content=content)
        assert response.status_code == 413 and "65,536" in response.json()["error"]


def test_a_client_that_does_not_read_is_dropped_and_not_waited_for(server):
    host, guest = table_for_two(server, options={"numbered": 200, "decks": 8})
    url = f"{server.url}/api/rooms/{host.code}/socket".replace("http", "ws")
    with connect(url, proxy=None, max_queue=1, close_timeout=0) as deaf:
        deaf.send(json.dumps({"type": "hello", "token": Visitor(server).token}))
        host.until(lambda s: s.room["spectators"] == 1)
        for _ in range(20 * MAX_BACKLOG // len(json.dumps(host.update))):
            deaf.send(json.dumps({"type": "watch", "seat": 0}))
        host.step()
        assert guest.step().view["step"] == 2
        host.until(lambda s: s.room["spectators"] == 0)


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    rate = Rate(2, 60)
    rate.spend("a"), rate.spend("a")
    rate.forget_idle()
    with pytest.raises(WarError):
        rate.spend("a")
    now[0] = 30
    rate.spend("a")


def test_limits_are_read_as_typed():
    assert Limits.read(["Open-Rooms = 5"]) == Limits(open_rooms=5)
    for typed in ("rooms=5", "spectators", "spectators=-1"):
        with pytest.raises(WarError, match="open_rooms"):
            Limits.read([typed])


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "localhost:1"}, 200),
        ({"host": "192.168.1.20:8052", "origin": "http://192.168.1.20:8052"}, 200),
        ({"host": "[::1]:8052"}, 200),
        ({"host": "cards.example", "origin": "https://cards.example"}, 200),
        ({"origin": "https://cards.example"}, 200),
        ({"host": "other.example"}, 403),
        ({"host": "127.0.0.1.other.example"}, 403),
        ({"host": "localhost; script-src *"}, 403),
        ({"origin": "https://other.example"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_host_and_origin(tight, headers, status):
    assert Visitor(tight).http.get("/app", headers=headers).status_code == status


def test_another_sites_page_cannot_open_a_socket(server, ana):
    url = f"{server.url}/api/rooms/{ana.create()}/socket".replace("http", "ws")
    with connect(url, origin=server.url, proxy=None):
        pass
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(url, origin="https://other.example", proxy=None),
    ):
        pass


def test_a_socket_to_nowhere_is_refused(server):
    with pytest.raises(InvalidStatus), connect(server.url.replace("http", "ws"), proxy=None):
        pass


def test_links_use_the_public_address(tight):
    facts = Visitor(tight).get("/app")
    assert (facts["address"], facts["reachable"]) == ("https://cards.example", True)


def test_the_page_is_served_compressed_under_a_strict_policy(server):
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        page, script = http.get("/"), http.get("/main.js")
        policy = page.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
        assert script.headers["content-type"].startswith("text/javascript")
        assert script.headers["content-encoding"] == "gzip"
        again = http.get("/main.js", headers={"if-none-match": script.headers["etag"]})
        assert again.status_code == 304
        for path in ("/%2e%2e/server/app.py", "/docs", "/api/nothing", "/%00"):
            missing = http.get(path)
            assert missing.status_code == 404 and "Check the link" in missing.json()["error"]

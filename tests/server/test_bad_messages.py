"""Whatever is sent is refused with a reason, and the room plays on."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from server.visitors import table_for_two
from websockets.exceptions import ConnectionClosed

from warcards.host.limits import MAX_BODY, MAX_MESSAGE

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=300)
TEXT = st.text(st.characters(), max_size=20)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
NOT_NUMBER = JUNK.filter(lambda value: type(value) is not int)


def message(type, **fields):
    return st.fixed_dictionaries({"type": st.just(type), **fields}).map(json.dumps)


def bad_messages_of_the_guest(at):
    now, other_seat = st.just(at), JUNK.filter(lambda seat: seat not in (0, 2)) | st.just(1)
    return st.one_of(
        st.text(max_size=40),
        st.binary(max_size=40),
        JUNK.map(json.dumps),
        st.sampled_from(["[" * 5000, '{"type": "tap", "id": ' + "9" * 5000 + "}"]),
        st.just(json.dumps({"type": "ping", "more": "x" * MAX_MESSAGE})),
        message("answer", at=now, seat=other_seat, answer=st.just(0)),
        message("answer", at=now, seat=st.just(2), answer=NOT_NUMBER | st.integers(9)),
        message("answer", at=JUNK.filter(lambda a: a != at), seat=st.just(2), answer=st.just(0)),
        message("tap", at=now | JUNK, seat=JUNK),
        message("next", at=now | JUNK),
        *(message(type, at=now, seat=other_seat) for type in ("watch", "hint", "resign")),
        message("stand-in", seat=other_seat, bot=st.just("random")),
        message("stand-in", seat=st.just(2), bot=TEXT),
        message("vote", **{"for": JUNK | st.just("rematch")}),
        message("sit", name=JUNK),
        message("seat", seat=JUNK, bot=st.none()),
        message("start"),
        message("hello", token=TEXT),
    )


def test_bad_messages_are_refused_and_change_nothing(server):
    host, guest = table_for_two(server, "steal", options={"round_limit": 3})
    before = host.frames[:]

    @SEEDED
    @given(bad_messages_of_the_guest(guest.at))
    def refused(text):
        guest.socket.send(text)
        reply = guest.read()
        assert reply["type"] == "error" and len(reply["message"]) > 10

    refused()
    assert host.catch_up().frames == before
    while not host.update["end"]:
        (host if host.move() else guest.catch_up()).step()
        host.catch_up()
    assert host.view["rounds"] == 3


def test_a_huge_message_closes_only_its_own_socket(server):
    host, guest = table_for_two(server)
    with pytest.raises(ConnectionClosed) as closed:
        guest.socket.send("x" * (MAX_BODY + 1))
        guest.read()
    assert closed.value.rcvd.code == 1009
    host.step()
    assert guest.visitor.enter(host.code).step().view["step"] == 2


def test_bad_requests_are_refused_in_words(ana):
    names = ["options", "seats", "seed", "name", "class", "largest", "questions", "short"]
    options = st.dictionaries(st.sampled_from(["players", "hostages", "numbered"]), JUNK)
    forms = st.dictionaries(st.sampled_from(names), JUNK | options, max_size=2)
    paths = ["/rooms", "/rules", "/practice", "/classes", "/house-rules", "/house-rules/export"]

    @SEEDED
    @given(st.sampled_from(paths), JUNK | forms.map(lambda form: {"game": "addition", **form}))
    def answered(path, body):
        headers = {"content-type": "application/json"}
        response = ana.http.post(path, content=json.dumps(body), headers=headers)
        assert response.status_code == 200 or (
            response.status_code < 500 and response.json()["error"]
        )

    answered()

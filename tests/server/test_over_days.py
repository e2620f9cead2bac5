"""A game that people leave and come back to."""

from server.visitors import leave, play_round, said, table_for_two


def wanted(*sockets):
    """What the list of rooms says that each is to do."""
    rooms = [socket.visitor.get("/rooms")["rooms"] for socket in sockets]
    assert all(room["your_turn"] is (room["wanted"] is not None) for own in rooms for room in own)
    return [own[0]["wanted"] if own else "not listed" for own in rooms]


def test_the_list_says_whose_turn_it_is(ana, ben):
    host = ana.play(seats=[{}, {"open": True}], seed=1)
    assert wanted(host) == [None]
    guest = ben.enter(host.code).do("sit", name="Ben")
    assert wanted(host, guest) == ["start", None]
    assert wanted(host.do("start"), guest) == ["move", "move"]
    assert wanted(host.step(), guest) == [None, "move"]
    assert ana.get("/rooms")["rooms"][0]["to_move"] == [2]
    assert wanted(host, guest.vote("finish")) == ["vote", "move"]
    assert wanted(host.vote("finish"), guest) == ["not listed"] * 2
    assert wanted(host, guest.vote("rematch")) == ["rematch", "not listed"]


def test_every_unfinished_game_is_listed(ana):
    codes = [ana.create() for _ in range(101)]
    assert [room["code"] for room in ana.get("/rooms")["rooms"]] == codes[::-1]


def test_coming_back_tells_what_happened_meanwhile_once(server):
    host, guest = table_for_two(server, seed=1)
    play_round(host, guest)
    leave(guest.catch_up().step(), seen_by=host)
    host.events.clear()
    host.step()
    guest = guest.visitor.enter(host.code)
    assert said(guest.update["missed"]) == said(host.events) != ""
    assert guest.visitor.enter(host.code).update["missed"] == []


def test_the_log_reaches_back_to_the_deal(ana):
    table = ana.play(options={"round_limit": 150, "decks": 8}, seed=1).vote("skip")
    notes, before = ana.enter(table.code).update["events"], None
    while (rounds := [note["rounds"] for note in notes if note["kind"] == "round"])[0] > 1:
        assert rounds[0] != before
        before = rounds[0]
        notes = ana.get(f"/rooms/{table.code}/log", before=before)["notes"] + notes
    assert rounds == list(range(1, 151))
    assert sum(note["kind"] == "take" for note in notes) == 150


def test_a_game_that_the_host_ended_says_so_until_the_guest_dismisses_it(server):
    host, guest = table_for_two(server)
    ben, words = guest.visitor, "The host has ended this game."
    host.visitor.http.delete(f"/rooms/{host.code}").raise_for_status()
    assert guest.reply()["message"] == ben.enter(host.code).greeting["message"] == words
    assert ben.http.get(f"/codes/{host.code}").json()["error"] == words
    [ended] = ben.get("/rooms")["ended"]
    assert (ended["title"], ended["problem"]) == ("Classic War", words)
    ben.http.delete(f"/rooms/{host.code}").raise_for_status()
    assert ben.get("/rooms")["ended"] == host.visitor.get("/rooms")["ended"] == []

"""The log, the result, the history and the tally tell who really played."""

import json

from server.visitors import Visitor, leave, play_round, said, table_for_two

from warcards.games.catalogue import read_record


def log(socket):
    before = socket.view["rounds"] + 1
    return said(socket.visitor.get(f"/rooms/{socket.code}/log", before=before)["notes"])


def wins(visitor):
    tallies = visitor.get("/history")["tallies"]
    return [{one["name"]: one["wins"] for one in tally["players"]} for tally in tallies]


def test_a_stand_in_is_marked_leaves_at_a_rematch_and_counts_for_nobody(server):
    host, guest = table_for_two(server, seed=1)
    play_round(host, guest)
    leave(guest, seen_by=host)
    play_round(host.do("stand-in", seat=2, bot="sensible"))
    assert log(host).count("Ben: ") == log(host).count("Ben (bot): ") == 1
    assert host.do("resign", seat=1).update["end"]["headline"] == "Ben (bot) wins!"
    [game] = guest.visitor.get("/history")["games"]
    assert (game["headline"], game["tallied"]) == ("Ben (bot) wins!", False)

    host.do("stand-in", seat=2, bot="sensible").vote("rematch")
    assert (host.update["deal"], host.room["seats"][1]["stand_in"]) == (2, None)
    host.do("stand-in", seat=2, bot="sensible").vote("skip")
    assert guest.visitor.get("/history")["total"] == 1  # he never opened the second game
    assert wins(host.visitor) == wins(guest.visitor) == []


def test_a_stand_in_that_never_moved_changes_nothing(server):
    host, guest = table_for_two(server)
    leave(guest, seen_by=host)
    host.do("stand-in", seat=2, bot="sensible")
    guest.visitor.enter(host.code).do("resign", seat=2)
    assert wins(host.visitor) == [{"Ana": 1, "Ben": 0}]
    assert "spells" not in host.visitor.get(f"/rooms/{host.code}/record")


def test_a_seat_given_after_the_end_is_for_the_next_game(server, ana):
    host = ana.play(seats=[{"name": "Ana"}, {"open": True}]).do("start").do("resign", seat=1)
    cora = Visitor(server).enter(host.code).do("ask-seat", name="Cora")
    host.do("give-seat", to=host.catch_up().room["watchers"][0]["id"], seat=2)
    assert cora.catch_up().update["end"]["headline"] == "Computer wins!"
    assert (cora.room["seats"][1]["name"], cora.room["played_by_bots"]) == ("Cora", [2])
    assert ana.get(f"/rooms/{host.code}/record")["seats"][1] == {"name": "", "bot": "sensible"}
    assert cora.visitor.get("/history")["total"] == 0
    host.vote("rematch")
    assert cora.vote("rematch").room["table"]["names"] == ["Ana", "Cora"]


def test_a_guest_who_leaves_is_announced_and_keeps_his_moves(server):
    host, guest = table_for_two(server, seed=1)
    play_round(host, guest)
    guest.visitor.http.delete(f"/rooms/{host.code}").raise_for_status()
    assert host.catch_up().room["seats"][1]["left_by"] == "Ben"
    play_round(host)
    first, second = log(host).split("Computer: ")
    assert "Ben: " in first and "Ben" not in second
    assert said(host.visitor.enter(host.code).update["events"]) == log(host)


def test_nameless_people_are_tallied_wherever_they_sit(server, ana, ben):
    eva = Visitor(server)
    for first, second, loser in [(ana, ben, 2), (ben, ana, 1), (eva, ana, 2)]:
        host = first.play(seats=[{}, {"open": True}])
        tables = [host, second.enter(host.code).do("sit", name="")]
        host.do("start"), tables[loser - 1].do("resign", seat=loser)
    assert wins(ana) == [{"Guest 2": 1, "You": 0}, {"You": 2, "Guest 1": 0}]
    assert wins(ben) == [{"Guest 1": 2, "You": 0}]


def test_a_blank_name_is_the_one_that_the_device_always_gives(ana):
    for seat in ({}, {"name": "Ana"}):
        ana.play(seats=[seat, {"bot": "sensible"}]).do("resign", seat=1)
    assert wins(ana) == [{"Computer": 2, "Ana": 0}]


def test_a_second_try_starts_at_a_move_and_counts_in_no_tally(ana):
    old = ana.play("psycho", seed=1, seats=[{"name": "Ana"}, {"name": "Ben"}]).vote("skip")
    record, history = ana.get(f"/rooms/{old.code}/record"), ana.get("/history")
    seat, _ = record["answers"][5]
    table = ana.enter(ana.post("/rooms/second-try?answer=5&bot=first", record)["code"])
    assert (table.room["mine"], table.view["step"], table.update["awaited"]) == ([seat], 3, [seat])
    new = read_record(table.do("resign", seat=seat).visitor.get(f"/rooms/{table.code}/record"))
    assert json.dumps(new.answers[:4]) == json.dumps(record["answers"][:4])
    assert new.second_try_from == 4
    found = ana.get("/history")
    assert (found["games"][1:], found["tallies"]) == (history["games"], history["tallies"])
    for query in ("answer=99999", "answer=-1", "answer=0&bot=os:system"):
        assert ana.http.post(f"/rooms/second-try?{query}", json=record).status_code == 400

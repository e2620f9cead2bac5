"""Playing from several devices."""

from server.visitors import Visitor, leave, table_for_two


def seat(socket, number):
    return socket.room["seats"][number - 1]


def test_the_lobby(server, ana, ben):
    host = ana.play(seats=[{"name": "Ana"}, {"open": True}, {"open": True}, {"open": True}])
    assert host.room["link"] == f"{server.url}/#/join/{host.code}"
    typed = f" {host.code[:3]}-{host.code[3:]}".lower()
    assert ben.get(f"/codes/{typed}") == {"kind": "room", "code": host.code}
    guest = ben.enter(host.code).do("sit", name="Ben").do("sit", name="Benjamin")
    for type, fields in [
        ("start", {}),
        ("seat", {"seat": 3, "bot": "expert"}),
        ("sit", {"name": "B", "seat": 1}),
    ]:
        assert guest.ask(type, **fields)["code"] == "refused"
    host.do("seat", seat=3, bot="random")
    assert host.update is None
    host.do("start")
    assert [(s["kind"], s["bot"]) for s in host.room["seats"]][1:] == [
        ("person", None),
        ("bot", "random"),
        ("bot", "sensible"),
    ]
    assert (guest.catch_up().view["seat"], seat(host, 2)["name"]) == (2, "Benjamin")
    assert guest.events[0]["type"] == "fill"
    assert ana.token not in "".join(host.frames + guest.frames)
    assert Visitor(server).enter(host.code).ask("sit", name="Late")["code"] == "refused"


def test_a_guest_whose_seat_is_opened_sees_only_what_is_public(ana, ben):
    host = ana.play("steal", seats=[{}, {"open": True}])
    guest = ben.enter(host.code).do("sit", name="Ben")
    host.do("seat", seat=2, bot=None).do("start")
    assert (guest.catch_up().view["seat"], guest.room["mine"]) == (0, [])
    assert ben.get("/rooms")["rooms"] == []


def test_a_turn_waits_for_everyone_who_is_not_on_auto_play(server):
    host, guest = table_for_two(server, seed=1)
    at = host.at
    assert (host.do("tap", at=at).at, host.update["awaited"]) == (at, [2])
    assert host.ask("tap", at=at)["code"] == "stale"
    assert guest.do("tap", at=at).view["step"] == 2
    guest.do("auto", on=True)
    assert host.catch_up().step().view["step"] == 3


def test_two_answers_at_the_same_moment_are_both_taken(server):
    host, guest = table_for_two(server, "steal")
    host.send(**host.move()), guest.send(**guest.move())
    assert host.reply()["type"] == guest.reply()["type"] == "ack"
    assert host.catch_up().view["step"] == 2


def test_a_spectator_watches_in_its_own_language_and_can_do_nothing(server):
    host, _ = table_for_two(server, "steal")
    watcher = Visitor(server).enter(host.code, seat=1, lang="cs")
    assert (watcher.view["seat"], watcher.room["can"]) == (0, [])
    assert watcher.room["table"]["cards"]["AS"] != host.room["table"]["cards"]["AS"]
    assert watcher.ask(**host.move())["code"] == "refused"
    assert host.catch_up().room["spectators"] == 1


def test_the_seat_of_someone_away_goes_to_a_bot_and_back(server):
    host, guest = table_for_two(server, "steal")
    assert host.ask("stand-in", seat=2, bot="sensible")["code"] == "refused"
    leave(guest, seen_by=host)
    host.do("stand-in", seat=2, bot="sensible").step()
    assert host.view["step"] == 2
    assert seat(host.do("stand-in", seat=2, bot=None), 2)["stand_in"] is None
    guest = guest.visitor.enter(host.do("stand-in", seat=2, bot="sensible").code)
    assert (guest.view["seat"], seat(guest, 2)["stand_in"]) == (2, None)


def test_a_guest_can_play_on_when_the_host_is_gone(server):
    host, guest = table_for_two(server)
    assert guest.ask("stand-in", seat=1, bot="random")["code"] == "refused"
    leave(host, seen_by=guest)
    assert guest.do("stand-in", seat=1, bot="random").step().view["step"] == 2


def test_nobody_ends_a_shared_game_alone(server):
    host, guest = table_for_two(server)
    assert host.vote("finish").room["votes"] == {"finish": [1]}
    host.vote("finish", on=False), guest.vote("finish")
    assert guest.room["phase"] == "playing"
    guest.vote("skip")
    assert host.vote("skip").room["phase"] == "over"
    assert host.room["votes"] == {}
    assert host.vote("rematch").update["deal"] == 1
    assert guest.vote("rematch").update["deal"] == 2


def test_a_sleeping_phone_keeps_its_say_until_the_game_is_over(server):
    host, guest = table_for_two(server)
    leave(guest, seen_by=host)
    assert host.vote("finish").room["phase"] == "playing"
    assert host.do("stand-in", seat=2, bot="sensible").room["phase"] == "over"


def test_a_guest_who_deletes_the_game_only_leaves_it(server):
    host, guest = table_for_two(server)
    guest.visitor.http.delete(f"/rooms/{host.code}").raise_for_status()
    assert seat(host.catch_up(), 2)["kind"] == "bot"
    assert guest.visitor.get("/rooms")["rooms"] == []
    assert host.step().view["step"] == 2


def test_visitors_cannot_list_open_or_delete_each_others_things(ana, ben):
    private, shared = ana.play().vote("finish").code, ana.create(shared=True)
    rules = ana.post("/house-rules", {"game": "rat", "name": "Ours"})["id"]
    practice = ana.post("/practice", {"game": "addition"})["id"]
    lesson = ana.post("/classes", {"game": "addition"})["code"]
    for kind in ("rooms", "house-rules", "classes"):
        assert not any(ben.get(f"/{kind}").values())
    assert ben.enter(private).greeting["code"] == "gone"
    for method, path in [
        ("GET", f"/codes/{private}"),
        ("GET", f"/rooms/{private}/record"),
        ("GET", f"/practice/{practice}"),
        ("GET", f"/practice/{practice}/csv"),
        ("GET", f"/classes/{lesson}/report?lesson={lesson}"),
        ("GET", f"/classes/{lesson}/csv?lesson={lesson}"),
        ("DELETE", f"/rooms/{private}"),
        ("DELETE", f"/rooms/{shared}"),
        ("DELETE", f"/house-rules/{rules}"),
        ("DELETE", f"/classes/{lesson}"),
    ]:
        assert ben.http.request(method, path).status_code == 404, path
        assert ana.http.request(method, path).status_code == 200, path
    assert ben.http.post(f"/practice/{practice}", json={"at": 0, "answer": 1}).status_code == 404
    assert ben.http.get("/rooms", headers={"authorization": "Bearer short"}).status_code == 401

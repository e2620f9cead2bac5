"""Nobody is made to agree, crowned after giving up, or left to wonder why they watch."""

import pytest
from server.running import Server
from server.visitors import Visitor, leave, table_for_two

import warcards


def table_for_three(server, game="classic", **set_up):
    seats = [{"name": "Ana"}, {"open": True}, {"open": True}]
    host = Visitor(server).play(game, seats=seats, **set_up)
    guests = [Visitor(server).enter(host.code).do("sit", name=name) for name in ("Ben", "Eva")]
    return host.do("start"), *(guest.catch_up() for guest in guests)


def test_a_reload_is_no_vote_for_a_rematch(server):
    host, guest = table_for_two(server)
    guest.do("resign", seat=2), host.vote("rematch")
    leave(guest, seen_by=host)
    assert (host.vote("rematch").update["deal"], host.room["voters"]) == (1, [1, 2])
    guest = guest.visitor.enter(host.code)
    assert guest.room["votes"] == {"rematch": [1]}
    assert guest.vote("rematch").update["deal"] == 2


def test_whoever_stays_away_is_not_waited_for(tmp_path):
    with Server(tmp_path, "--limit", "seconds_to_return=1") as server:
        host, guest = table_for_two(server)
        guest.do("resign", seat=2), host.vote("rematch"), guest.close()
        assert host.until(lambda s: s.update["deal"] == 2).update["awaited"] == [1, 2]


def test_someone_who_has_left_need_not_be_waited_for_but_keeps_the_seat(server):
    host, guest = table_for_two(server)
    guest.do("resign", seat=2), host.vote("rematch")
    leave(guest, seen_by=host)
    assert host.do("stand-in", seat=2, bot="sensible").update["deal"] == 2
    assert host.update["awaited"] == [1, 2]


@pytest.mark.parametrize("wish", ["skip", "finish", "rematch"])
def test_a_vote_is_declined(server, wish):
    host, guest = table_for_two(server)
    if wish == "rematch":
        guest.do("resign", seat=2)
    at = host.vote(wish).at
    assert Visitor(server).enter(host.code).ask("decline", **{"for": wish})["code"] == "refused"
    guest.do("decline", **{"for": wish})
    assert (host.catch_up().room["votes"], host.room["declined"]) == ({}, {wish: [2]})
    assert (guest.vote(wish).at, guest.room["declined"]) == (at, {})


def test_one_of_three_who_resigns_is_announced_cannot_win_and_plays_the_next_game(server):
    options = {"players": 3, "round_limit": 40}
    [best] = warcards.run("classic", seed=1, options=options).winners
    players = table_for_three(server, seed=1, options=options)
    quitter, others = players[best - 1], [one for one in players if one is not players[best - 1]]
    quitter.do("resign", seat=best)
    name = quitter.room["table"]["names"][best - 1]
    assert others[0].catch_up().events[-1]["say"] == f"{name} resigns."
    assert others[0].room["seats"][best - 1]["resigned"]
    assert quitter.ask("stand-in", seat=best, bot=None)["code"] == "refused"

    others[0].vote("skip"), others[1].vote("skip")
    result = quitter.catch_up().view["result"]
    assert result["winners"] and best not in result["winners"]
    assert f"{name} resigns." in quitter.update["end"]["details"]
    record = quitter.visitor.get(f"/rooms/{quitter.code}/record")
    assert warcards.Match.from_record(record).result.to_dict() == result

    for player in (*others, quitter):
        player.vote("rematch")
    assert (quitter.update["deal"], quitter.update["awaited"]) == (2, [1, 2, 3])


def test_a_player_who_is_out_cannot_resign(server):
    players = table_for_three(server, seed=1, options={"ranks": 3})
    for player in players:
        player.do("auto", on=True)
    host = players[0].catch_up()
    while len(host.view["seats_in"]) == 3:
        host.step()
    [out] = {1, 2, 3} - set(host.view["seats_in"])
    assert "resign" not in players[out - 1].catch_up().room["can"]
    assert players[out - 1].ask("resign", seat=out)["code"] == "refused"
    assert host.catch_up().room["phase"] == "playing"


def test_a_latecomer_asks_for_a_bots_seat_and_gets_its_cards(server, ana, ben):
    host = ana.play("psycho", seats=[{"name": "Ana"}, {"open": True}]).do("start")
    late = ben.enter(host.code).do("ask-seat", name="Ana")
    [watcher] = host.catch_up().room["watchers"]
    assert (watcher["name"], host.room["seats_to_give"], late.room["watchers"]) == ("Ana", [2], [])
    assert late.ask("give-seat", to=watcher["id"], seat=2)["code"] == "refused"
    assert host.ask("give-seat", to=watcher["id"], seat=1)["code"] == "refused"
    assert late.catch_up().room["asking"]
    host.do("give-seat", to=watcher["id"], seat=2)
    assert (late.catch_up().room["mine"], late.view["seat"]) == ([2], 2)
    assert late.room["table"]["names"] == ["Ana 1", "Ana 2"]
    assert [room["code"] for room in ben.get("/rooms")["rooms"]] == [host.code]
    assert host.ask("give-seat", to=watcher["id"], seat=2)["code"] == "refused"


def test_a_guest_who_is_removed_is_told_until_it_has_a_seat_again(ana, ben):
    host = ana.play(seats=[{}, {"open": True}])
    guest = ben.enter(host.code).do("sit", name="Ben").do("seat", seat=2, bot=None)
    assert not guest.room["removed"]
    guest.do("sit", name="Ben"), host.do("seat", seat=2, bot=None)
    assert ben.enter(host.code).room["removed"]
    assert not guest.do("sit", name="Ben").room["removed"]


@pytest.mark.parametrize("names", [["Ana", "ana", "ana 2"], ["Player 2", "", "x"]])
def test_no_two_seats_have_one_name(ana, names):
    shown = ana.play(seats=[{"name": name} for name in names]).room["table"]["names"]
    assert len({name.lower() for name in shown}) == 3


def test_a_sealed_card_is_known_to_its_seat_alone(server):
    host, guest = table_for_two(server, "psycho")
    host.do("answer", at=host.at, seat=1, answer=4)
    again = host.visitor.enter(host.code)
    assert again.update["sealed"] == {"seats": [1], "zone": "hand:1", "places": [4]}
    assert guest.catch_up().update["sealed"] == {"seats": [1], "zone": None, "places": []}


def test_a_new_deal_is_not_seen_through_the_seat_that_was_last_watched(ana):
    table = ana.play("psycho", seats=[{}, {}]).do("watch", seat=2).vote("finish").vote("rematch")
    assert (table.update["deal"], table.view["seat"]) == (2, 0)

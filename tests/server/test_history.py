"""Finished games are kept, whatever becomes of their rooms."""

import sqlite3
from contextlib import closing

from server.running import server_in_this_process
from server.visitors import Visitor, table_for_two

from warcards.games.catalogue import read_record
from warcards.host.storage.database import FILE_NAME

SHORT = {"round_limit": 3}


def history(visitor):
    return visitor.get("/history")["games"]


def test_a_rematch_keeps_the_last_game_with_its_record(ana):
    table = ana.play(options=SHORT, seed=1, seats=[{"name": "Ana"}, {"name": "Ben"}])
    assert history(ana) == []
    headline, result = table.play_out()["headline"], table.view["result"]
    table.vote("rematch").vote("skip")
    second, first = history(ana)
    assert (first["result"], first["headline"], first["mine"]) == (result, headline, [1, 2])
    assert second["result"] == table.view["result"] != result
    record = read_record(ana.get(f"/history/{first['id']}/record"))
    assert record.replay().result.to_dict() == result


def test_a_game_that_ends_while_one_is_away_is_listed_and_each_deletes_only_its_own(server):
    host, guest = table_for_two(server)
    guest.close()
    host.until(lambda s: s.room["seats"][1]["away"]).do("resign", seat=1)
    (game,) = history(guest.visitor)
    assert game["headline"] == "Ben wins!" and game["mine"] == [2]
    assert Visitor(server).http.get(f"/history/{game['id']}/record").status_code == 404
    host.visitor.http.delete(f"/history/{game['id']}").raise_for_status()
    guest.visitor.enter(host.code).vote("rematch")  # the room is saved again
    assert history(host.visitor) == []
    host.visitor.http.delete(f"/rooms/{host.code}").raise_for_status()
    assert history(guest.visitor) == [game]


def test_deleting_ones_only_copy_deletes_its_room_but_not_a_rematch_in_it(ana):
    over, again = ana.play().vote("finish"), ana.play().vote("finish").vote("rematch")
    for game in history(ana):
        ana.http.delete(f"/history/{game['id']}").raise_for_status()
    assert ana.enter(over.code).greeting["code"] == "gone"
    assert ana.enter(again.code).room["phase"] == "playing"


def test_an_endless_game_that_is_settled_is_one_game(ana):
    table = ana.play(options={"players": 3}, seed=4).vote("skip")
    assert [game["result"]["outcome"] for game in history(ana)] == ["endless"]
    table.vote("finish")
    assert [game["result"] for game in history(ana)] == [table.view["result"]]


def test_a_long_history_loses_no_game_and_its_tally_is_whole_at_once(tmp_path):
    with server_in_this_process(tmp_path) as server:
        ana = Visitor(server)
        ana.play(options=SHORT).do("resign", seat=1)
        copies = """WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 10000)
            INSERT INTO history (visitor, id, ended, stored, mine, chairs, head, record, result,
                winners)
            SELECT visitor, i, i, stored, mine, chairs, head, record, iif(i > 600, result, NULL),
                iif(i > 600, winners, NULL) FROM history, n"""
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            database.execute(copies)
        ana.play(options=SHORT).do("resign", seat=1)
        found = ana.get("/history", count=1)
        assert found["total"] == found["tallies"][0]["games"] == 10_002


def test_the_tally_follows_names_across_games_and_seats(ana):
    for game, names, loser in [
        ("classic", ["Ana", "Ben"], 1),
        ("steal", ["ben", "Ana"], 2),
        ("rat", ["Ben", "Ana"], 1),
        ("classic", ["Ana", "Eva"], 2),
    ]:
        ana.play(game, seats=[{"name": name} for name in names]).do("resign", seat=loser)
    found = ana.get("/history", count=1)
    assert (len(found["games"]), found["total"]) == (1, 4)
    assert found["tallies"] == [
        {"games": 1, "players": [{"name": "Ana", "wins": 1}, {"name": "Eva", "wins": 0}]},
        {"games": 3, "players": [{"name": "Ben", "wins": 2}, {"name": "Ana", "wins": 1}]},
    ]

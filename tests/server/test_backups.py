"""One file moves games and house rules, and saving never destroys anything unasked."""

import json
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent.parent / "released" / "backup-1.json"
NOTHING = {"house_rules": 0, "unfinished": 0, "finished": 0}


def restore(visitor, file):
    return visitor.http.post("/backup", content=file).json()


def save(visitor, game="rat", hostages=4, **more):
    rules = {"game": game, "name": "Ours", "options": {"hostages": hostages}}
    return visitor.http.post("/house-rules", json=rules | more)


def saved(visitor):
    found = visitor.get("/house-rules")["house_rules"]
    return sorted((each["game"], each["name"], each["options"]["hostages"]) for each in found)


def test_a_backup_moves_everything_and_restoring_twice_adds_nothing(ana, ben):
    save(ana), save(ben, hostages=5)
    ana.play(seats=[{"name": "Žofie"}, {"name": "Ben"}]).vote("skip")
    table = ana.play("steal", seats=[{}, {"bot": "random"}]).step().step()
    file = ana.http.get("/backup").content
    assert restore(ben, file) == {"added": dict.fromkeys(NOTHING, 1), "damaged": 0}
    assert saved(ben) == [("rat", "Ours", 5), ("rat", "Ours (2)", 4)]
    assert ben.get("/history") == ana.get("/history")
    (room,) = ben.get("/rooms")["rooms"]
    copy = ben.enter(room["code"])
    assert copy.view == table.view
    copy.step()
    assert restore(ben, file)["added"] == restore(ana, file)["added"] == NOTHING
    copy.vote("finish")
    assert restore(ben, file)["added"] == NOTHING


def test_a_backup_never_gives_away_the_cards_of_a_shared_game(ana):
    ana.play(shared=True).do("start")
    ana.create(shared=True)
    assert ana.get("/backup")["unfinished"] == []


def test_a_released_backup_opens(ana):
    added = restore(ana, RELEASED.read_bytes())
    assert added == {"added": dict.fromkeys(NOTHING, 1), "damaged": 0}
    assert saved(ana) == [("rat", "Ours", 4)]
    assert [game["headline"] for game in ana.get("/history")["games"]] == ["Ben wins!"]
    assert ana.enter(ana.get("/rooms")["rooms"][0]["code"]).view["rounds"] == 2


def test_a_bad_entry_fails_only_itself_and_a_missing_plug_ins_game_is_kept(ana):
    backup = json.loads(RELEASED.read_bytes())
    for kind in ("finished", "unfinished"):
        (sound,) = backup[kind]
        changes = [{"game": "not-installed"}, {"turns": -1}, {"answers": [[1, 99]], "seed": "5"}]
        backup[kind] += [7] + [
            sound | {"id": f"{number:016}", "record": sound["record"] | change}
            for number, change in enumerate(changes)
        ]
    assert restore(ana, json.dumps(backup))["damaged"] == 4
    problems = sorted(game["problem"] or "" for game in ana.get("/history")["games"])
    assert not problems[0] and "damaged" in problems[1] and "not installed" in problems[2]
    (waiting,) = ana.get("/rooms")["unopenable"]
    assert "not installed" in ana.enter(waiting["code"]).greeting["message"]
    assert ana.http.get("/backup").text.count("not-installed") == 2


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2', 1), "newer"),
        (lambda text: text.replace("warcards-backup", "other"), "not a backup"),
        (lambda text: "", "empty"),
    ],
)
def test_a_file_that_is_no_sound_backup_says_why(ana, change, words):
    assert words in restore(ana, change(RELEASED.read_text("utf-8")))["error"]


def test_house_rules_under_a_used_name(ana):
    first = save(ana).json()
    save(ana, "classic", 2)
    assert save(ana, if_taken="refuse").json() == first
    assert save(ana, hostages=5, if_taken="refuse").status_code == 409
    for _ in range(2):
        assert save(ana, hostages=5, if_taken="keep-both").json()["name"] == "Ours (2)"
    assert save(ana, hostages=6, if_taken="replace").json()["id"] == first["id"]
    assert saved(ana) == [("classic", "Ours", 2), ("rat", "Ours", 6), ("rat", "Ours (2)", 5)]

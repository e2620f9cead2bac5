"""One file moves games and house rules, and saving never destroys anything unasked."""

import json
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent.parent / "released" / "backup-1.json"
ONE_OF_EACH = {"house_rules": 1, "unfinished": 1, "finished": 1}


@pytest.fixture(autouse=True)
def own_address(ana, ben):
    """Together, these tests make more backups than one address may."""
    for visitor in (ana, ben):
        visitor.http.headers["x-forwarded-for"] = f"2001:db8:{visitor.token[:4]}::1"


def restore(visitor, file):
    return visitor.http.post("/backup", content=file).json()


def added(visitor, file, damaged=0):
    answer = restore(visitor, file)
    assert answer["damaged"] == damaged
    return {section: count for section, count in answer["added"].items() if count}


def backup_of(visitor):
    return visitor.http.get("/backup").content


def games_of(visitor):
    """The rounds of each unfinished game, and how many games are tallied."""
    rounds = sorted(room["rounds"] for room in visitor.get("/rooms")["rooms"])
    return rounds, sum(tally["games"] for tally in visitor.get("/history")["tallies"])


def as_backup_1(file):
    """As that format would have had the same games."""
    data = json.loads(file)
    keys = {"unfinished": ["rounds", "record"], "finished": ["id", "ended", "mine", "record"]}
    lists = {name: [{key: game[key] for key in keys[name]} for game in data[name]] for name in keys}
    return json.dumps({"format": "warcards-backup", "version": 1, **lists})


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
    assert added(ben, file) == ONE_OF_EACH
    assert saved(ben) == [("rat", "Ours", 5), ("rat", "Ours (2)", 4)]
    assert ben.get("/history") == ana.get("/history")
    (room,) = ben.get("/rooms")["rooms"]
    copy = ben.enter(room["code"])
    assert copy.view == table.view
    copy.step()
    assert added(ben, file) == added(ana, file) == {}
    copy.vote("finish")
    assert added(ben, file) == {}


@pytest.mark.parametrize("formats", ["222", "111", "122", "211"])
def test_a_game_that_has_moved_on_replaces_its_older_self(ana, ben, formats):
    table, files = ana.play(seed=1, seats=[{"name": "Ana"}, {"name": "Eva"}]), []
    for number, play in zip(
        formats, [table.step, table.step, lambda: table.vote("finish")], strict=True
    ):
        play()
        files.append(as_backup_1(backup_of(ana)) if number == "1" else backup_of(ana))
        assert sum(added(ben, files[-1]).values()) == 1
        assert games_of(ben) == games_of(ana)
    assert [added(who, file) for file in files for who in (ana, ben)] == [{}] * 6
    assert games_of(ben) == ([], 1)


def test_a_game_finished_on_both_devices_counts_once_and_another_way_is_kept(ana, ben):
    table = ana.play(seed=1).step()
    added(ben, backup_of(ana))
    copy = ben.enter(ben.get("/rooms")["rooms"][0]["code"])
    table.vote("finish"), copy.vote("finish")
    assert added(ben, backup_of(ana)) == {}

    table = ana.play("psycho", seed=1)
    added(ben, backup_of(ana))
    copy = ben.enter(ben.get("/rooms")["rooms"][0]["code"])
    table.step(), copy.do(**copy.move() | {"answer": 1})
    assert [added(ben, backup_of(ana)) for _ in range(2)] == [{"unfinished": 1}, {}]
    assert games_of(ben) == ([1, 1], 1)


@pytest.mark.parametrize(("written", "name"), [(bytes, ""), (as_backup_1, "Ana")])
def test_another_players_game_with_the_same_seed_is_another_game(ana, ben, written, name):
    ana.play(seed=7, seats=[{"name": name}, {"bot": "random"}])
    ben.play(seed=7, seats=[{}, {"bot": "random"}]).step()
    assert added(ben, written(backup_of(ana))) == {"unfinished": 1}
    assert len(ben.get("/rooms")["rooms"]) == 2


def test_a_backup_never_gives_away_the_cards_of_a_shared_game(ana):
    ana.play(shared=True).do("start")
    ana.create(shared=True)
    assert ana.get("/backup")["unfinished"] == []


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda text: text,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2),
    ],
)
def test_backup_1_opens_however_it_was_saved_again(ana, saved_as):
    assert added(ana, saved_as(RELEASED.read_text("utf-8"))) == ONE_OF_EACH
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
        (lambda text: text.replace('"version": 1', '"version": 99', 1), "newer"),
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

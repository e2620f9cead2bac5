"""Playing on one device."""

import json

import pytest

from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules, read_record
from warcards.host.limits import MAX_ROUNDS

ENDLESS = {"hostages": 0, "pickup": "last-first", "ranks": 5, "suits": 1, "deal": "all"}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_plays_to_its_end_and_leaves_a_record(ana, game):
    table = ana.enter(ana.create(game, options={"round_limit": 3}, seed=3), deal=1, since=0)
    end = table.play_out()
    match = read_record(ana.get(f"/rooms/{table.code}/record")).replay()
    assert match.result.to_dict() == table.view["result"]
    assert len(table.events) == table.update["count"] == match.event_count
    assert end["headline"] == table.events[-1]["say"]
    assert [line[-1] for line in end["chart"]["held"]] == match.result.cards
    words = table.room["table"]
    assert {zone["name"] for zone in table.view["zones"]} <= set(words["labels"])
    assert {c for e in table.events if e["type"] == "move" for c in e["cards"] if c} <= set(
        words["cards"]
    )


def test_a_poker_hand_is_named_on_its_cards(ana):
    table = ana.play("poker", options={"round_limit": 1})
    table.play_out()
    compare = next(event for event in table.events if event.get("kind") == "compare")
    assert all(f"({attack['label']})" in compare["say"] for attack in compare["attacks"])


def test_a_short_game_has_the_limit_that_the_form_promised(ana):
    limit = ana.post("/length", {"game": "classic"})["short_limit"]
    assert 50 <= limit <= 100
    assert ana.play(short=True).room["table"]["options"]["round_limit"] == limit


def test_the_largest_seed_comes_back_whole_and_only_at_the_end(ana):
    table = ana.play(seed="0xffffffffffffffff").step()
    assert "ffffffff" not in "".join(table.frames)
    assert ana.http.get(f"/rooms/{table.code}/record").status_code == 400
    assert table.vote("finish").view["result"]["seed"] == "0xffffffffffffffff"


def test_a_double_tap_plays_once(ana):
    table = ana.play(seed=1)
    at = table.at
    table.send("tap", at=at), table.send("tap", at=at)
    assert [table.reply().get("code"), table.reply().get("code")] == [None, "stale"]
    assert table.view["step"] == 2


def test_a_client_resumes_from_the_last_event_it_saw(ana):
    table = ana.play(seed=1).step()
    count, known = table.update["count"], len(table.events)
    table.step().step()
    again = ana.enter(table.code, deal=1, since=count)
    assert not again.update["reset"]
    assert (again.events, again.view) == (table.events[known:], table.view)
    for hello in ({}, {"deal": 1, "since": 10**6}, {"deal": 9, "since": 0}):
        fresh = ana.enter(table.code, **hello)
        assert fresh.update["reset"]
        assert {event["type"] for event in fresh.events} == {"note"}


def test_people_who_share_a_device_take_turns_to_look(ana):
    table = ana.play("steal", seats=[{"name": "Ana"}, {"name": "Ben"}])
    assert table.room["table"]["private"]
    assert (table.view["seat"], table.view["question"]) == (0, None)
    for seat in (1, 2):
        assert table.do("watch", seat=seat).update["ask"]["labels"]
        table.step()
    assert table.view["step"] == 2


def test_with_auto_play_the_game_waits_only_for_next(ana):
    table = ana.play(seed=1)
    assert table.ask("next", at=table.at)["code"] == "stale"
    assert table.do("auto", on=True).move()["type"] == "next"
    assert table.step().view["step"] == 2
    assert table.do("auto", on=False).update["awaited"] == [1]


@pytest.mark.parametrize("bot", ["expert", "gentle", "random"])
def test_each_bot_plays(ana, bot):
    table = ana.play("steal", options={"round_limit": 2}, seats=[{}, {"bot": bot}])
    assert table.play_out()
    record = ana.get(f"/rooms/{table.code}/record")
    assert record["seats"][1]["bot"] == bot
    assert 2 in [seat for seat, _ in record["answers"]]


def test_bots_can_play_each_other_for_the_host_to_watch(ana):
    bots = [{"bot": "sensible"}] * 2
    table = ana.play("steal", options={"round_limit": 3}, seats=bots)
    assert table.room["table"]["names"] == ["Sensible bot 1", "Sensible bot 2"]
    assert table.play_out() and table.view["rounds"] == 3


def test_a_hint_is_a_legal_answer_and_no_move(ana):
    table = ana.play("hundred-years", seed=2)
    while not table.view["question"]:
        table.step()
    at = table.at
    hint = table.do("hint", at=at, seat=1).hints.pop()
    assert table.at == hint["at"] == at
    assert hint["why"].startswith("Chance to win: about ")
    table.do("answer", at=at, seat=1, answer=hint["answer"])


def test_skip_ends_as_the_engine_would(ana):
    table = ana.play(seed=7).vote("skip")
    assert table.view["result"] == RecordedRun(find_rules("classic"), 7).play_out({}).to_dict()
    war = table.update["end"]["biggest_war"]
    frames = ana.post("/replay?count=500", ana.get(f"/rooms/{table.code}/record"))["frames"]
    takes = [event for frame in frames for event in frame["events"] if event.get("kind") == "take"]
    assert war["count"] == max(take["count"] for take in takes)


def test_a_very_long_skip_is_settled_and_holds_up_nobody(ana, ben):
    long = ana.play(options={"decks": 8, "hostages": 0, "pickup": "random"}, seed=1)
    other = ben.play(seed=1)
    long.send("vote", **{"for": "skip"})
    long.until(lambda s: s.room["skipping"])
    other.step().step()
    assert [room["code"] for room in ana.get("/rooms")["rooms"]] == [long.code]  # still going
    long.reply()
    assert (long.view["rounds"], long.view["result"]["cut_short"]) == (MAX_ROUNDS, "finish")
    assert long.update["reset"] and len(long.update["end"]["chart"]["rounds"]) <= 301


def test_a_big_deck_plays_as_in_the_engine(ana):
    options = {"numbered": 200, "decks": 8}
    table, match = ana.play(options=options, seed=1), RecordedRun(find_rules("classic", options), 1)
    for _ in range(5):
        table.step(), match.turn()
    assert table.view == match.view(1).to_dict()


def test_an_endless_game_is_announced_and_can_be_settled(ana):
    rules = find_rules("classic", ENDLESS)
    seed = next(s for s in range(200) if RecordedRun(rules, s).play_out({}).outcome == "endless")
    table = ana.play(options=ENDLESS, seed=seed)
    assert "never end" in table.play_out()["headline"]
    assert table.vote("finish").view["result"]["outcome"] == "win"
    assert table.room["can"] == ["rematch"]


def test_resigning_and_a_rematch(ana):
    table = ana.play(seed=1).step().do("resign", seat=1)
    assert table.view["result"]["winners"] == [2]
    table.vote("rematch")
    assert (table.update["deal"], table.view["rounds"], table.update["reset"]) == (2, 0, False)
    assert len(table.update["events"]) == table.update["count"]
    assert table.vote("finish").view["result"]["seed"] != "0x1"


def test_unfinished_games_are_listed_and_can_be_deleted(ana):
    first, second, over = ana.play("razboi"), ana.play(), ana.play()
    over.vote("finish"), first.step()
    listed = ana.get("/rooms")["rooms"]
    assert [room["code"] for room in listed] == [first.code, second.code]
    assert listed[0]["names"] == ["Player 1", "Computer"]
    ana.http.delete(f"/rooms/{first.code}").raise_for_status()
    assert first.read()["code"] == ana.enter(first.code).greeting["code"] == "gone"
    assert len(ana.get("/rooms")["rooms"]) == 1


def test_a_replay_shows_what_was_played(ana):
    table = ana.enter(ana.create("steal", options={"round_limit": 4}), deal=1, since=0)
    end = table.play_out()
    record = ana.get(f"/rooms/{table.code}/record")
    frames = ana.post("/replay?count=3", record)["frames"]
    rest = ana.post("/replay?start=3", record)
    frames += rest["frames"]
    assert [event for frame in frames for event in frame["events"]] == table.events
    assert (len(frames), frames[-1]["view"], rest["end"]) == (rest["steps"], table.view, end)
    for file in (b"", b"{", b"[" * 10**5, json.dumps(record | {"turns": 10**6}).encode()):
        assert ana.http.post("/replay", content=file).status_code in (400, 413)


@pytest.mark.parametrize(
    ("set_up", "reason"),
    [
        ({"game": "clasic"}, "Did you mean classic"),
        ({"options": {"hostages": 99}}, "Face-down cards"),
        ({"seats": [{}, {"bot": "os:system"}]}, "no bot"),
        ({"seats": [{"name": "x" * 25}, {}]}, "too long"),
        ({"seats": [{}] * 9}, "Players"),
        ({"game": "casino", "seats": [{}, {}]}, "Seats needed"),
        ({"seed": -1}, "seed"),
        ({"seats": "two"}, "seats"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_reason(ana, set_up, reason):
    response = ana.http.post("/rooms", json={"game": "classic", **set_up})
    assert response.status_code == 400
    assert reason in response.json()["error"]


def test_names_are_tidied_but_stay_as_typed(ana):
    seats = [{"name": " <b>Z\u030cofie\u202e\n{x} \ud800"}, {"name": "'; DROP TABLE rooms"}]
    made = ana.http.post(
        "/rooms",
        content=json.dumps({"game": "classic", "seats": seats}),
        headers={"content-type": "application/json"},
    )
    names = ana.enter(made.json()["code"]).step().room["table"]["names"]
    assert names == ["<b>Žofie {x}", "'; DROP TABLE rooms"]

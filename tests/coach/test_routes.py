"""The review's jobs, as the server and the offline app run them."""

import json

import pytest
from coach.helpers import kings_thrown_away, played

from warcards import WarError, review
from warcards.host.history import reviews
from warcards.host.history.replays import Part, replay_frames
from warcards.session.steps import run_all


def asked(job, body, *arguments):
    return json.loads(run_all(job(json.dumps(body).encode(), "en", *arguments)))


def test_a_game_of_luck_is_reviewed_by_its_graph():
    course = asked(reviews.graph_of, played("three-down", 7), 1)
    assert len(course["percents"]) == len(course["steps"]) > 20
    assert sorted(course["percents"][-1]) == [0, 100] and not course["has_moves"]
    deal, *turns = course["moments"]
    assert deal["round"] == 0 and len(turns) == 3
    assert any("in a war" in turn["lines"][0] for turn in turns)
    assert [row[0] for row in course["accounts"]][1:3] == ["The deal", "Later luck"]


def test_moves_come_in_parts_and_are_those_of_one_whole_review(monkeypatch):
    monkeypatch.setattr(reviews, "_SECONDS_OF_MOVES", -100)
    record, judged, parts = kings_thrown_away(), {"next": 0, "mistakes": []}, 0
    while judged["next"] is not None:
        judged, parts = asked(reviews.more_moves, judged | {"record": record}), parts + 1
    whole = review(record)
    assert parts == len(whole.moves) + 1
    expected = [move.index for seat in (1, 2) for move in whole.costliest(seat)]
    assert [move["index"] for move in judged["costliest"]] == expected
    hands = {zone["id"]: zone["cards"] for zone in judged["costliest"][0]["view"]["zones"]}
    assert all(hands["hand:1"]) and not any(hands["hand:2"])
    assert len(judged["accounts"]) == 6


def test_nothing_hidden_is_shown_of_a_game_that_is_going():
    record = kings_thrown_away()
    going = record | {"answers": record["answers"][:6]}
    for job in (
        (reviews.graph_of, going, 1),
        (reviews.more_moves, {"record": going}),
        (replay_frames, going, Part(all_cards=True)),
    ):
        with pytest.raises(WarError, match="not over"):
            asked(*job)


@pytest.mark.parametrize(
    "progress",
    [
        {"record": None},
        {"next": -1},
        {"next": 99, "mistakes": [{"index": 2, "better": 99, "cost": 0.5}]},
        {"next": 99, "mistakes": [{"index": 2, "better": 0, "cost": 7}]},
    ],
)
def test_bad_progress_is_refused(progress):
    with pytest.raises(WarError):
        asked(reviews.more_moves, {"record": kings_thrown_away()} | progress)


@pytest.mark.parametrize("game", ["psycho", "steal", "hundred-years", "knockout"])
def test_all_cards_are_shown_of_the_same_game(game):
    record = played(game, 3, rounds=12)
    seen, everything = (asked(replay_frames, record, Part(all_cards=on)) for on in (False, True))
    for shown, full in zip(seen["frames"], everything["frames"], strict=True):
        for zone, open_zone in zip(shown["view"]["zones"], full["view"]["zones"], strict=True):
            pairs = zip(zone["cards"], open_zone["cards"], strict=True)
            assert all(true and card in (None, true) for card, true in pairs)
    assert everything["end"] == seen["end"]

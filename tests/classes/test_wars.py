"""Each kind of War, for one child and for two, and its score."""

from collections import Counter
from itertools import pairwise

import pytest
from classes.helpers import DAY, worth

from warcards.classroom.facts.topics import TOPICS


@pytest.mark.parametrize("adaptive", [False, True])
@pytest.mark.parametrize("game", TOPICS)
def test_every_war_asks_what_its_cards_show(tablet, game, adaptive):
    lesson = {"game": game, "largest": 5, "questions": 40, "adaptive": adaptive, "seed": 4}
    practice, asked = tablet.play(tablet.post("/practice", lesson))
    assert (practice["players"][0]["first_try"], len(asked)) == (40, 40)
    assert {question["winner"] for question in asked} == {"mine", "theirs", "tie"}
    for before, question in pairwise(asked):
        if not question["new_deal"]:
            assert question["war"] == (before["winner"] == "tie")
            assert question["war"] or sum(question["held"]) == 20
    for hand in (question[side] for question in asked for side in ("mine", "theirs")):
        red = [-1 if game == "integers" and card[-1] in "HD" else 1 for card in hand["cards"]]
        shown = [int(card[:-1]) * sign for card, sign in zip(hand["cards"], red, strict=True)]
        if game == "division":
            shown = [shown[0] * shown[1], shown[0]]
        assert hand["numbers"] == shown
        assert hand["total"] == (None if game == "fractions" else worth(hand["text"]))
        assert game != "fractions" or shown[0] <= shown[1]


def test_a_division_does_not_show_its_answer(tablet):
    question = tablet.post("/practice", {"game": "division", "seed": 1})["question"]
    assert (question["mine"]["total"], question["mine"]["cards"][1]) == (None, None)
    assert question["mine"]["names"][1] == "face-down card"


def test_the_usual_cards_count_as_in_the_game_when_they_are_dealt_to_order(tablet):
    lesson = {"game": "addition", "largest": None, "tables": [12, 15], "seed": 1}
    _, asked = tablet.play(tablet.post("/practice", lesson))
    pairs = [zip(q["mine"]["cards"], q["mine"]["numbers"], strict=True) for q in asked]
    counts = {card[0]: n for hand in pairs for card, n in hand}
    assert (counts["J"], counts["A"], counts["T"]) == (12, 15, 10)


@pytest.mark.parametrize(
    ("game", "place"), [("multiplication", slice(2)), ("division", slice(1, 2))]
)
@pytest.mark.parametrize("adaptive", [False, True])
def test_a_lesson_keeps_to_its_tables(tablet, game, place, adaptive):
    lesson = {"game": game, "tables": [7, 6], "questions": 60, "adaptive": adaptive, "seed": 1}
    practice, asked = tablet.play(tablet.post("/practice", lesson))
    assert practice["lesson"]["tables"] == [6, 7]
    assert all(
        {6, 7} & set(q[side]["numbers"][place]) for q in asked for side in ("mine", "theirs")
    )
    assert len({question["mine"]["text"] for question in asked}) >= 17


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        ({"tables": [11]}, "no 11"),
        ({"game": "integers", "tables": [-3]}, "no -3"),
        ({"game": "fractions", "largest": None}, "5, 10, 12"),
        ({"adaptive": "yes"}, "adaptive"),
        ({"name": "Ana", "partner": " ana"}, "two different"),
    ],
)
def test_a_lesson_that_cannot_be_played_is_refused(tablet, lesson, words):
    assert words in tablet.refused("POST", "/practice", {"game": "addition", **lesson})


@pytest.mark.parametrize("game", ["multiplication", "division", "fractions"])
@pytest.mark.parametrize("adaptive", [False, True])
def test_two_children_each_answer_for_their_own_cards(teacher, tablet, game, adaptive):
    route, cards = teacher.open_class("Ana", "Ben", game=game, questions=6, adaptive=adaptive)
    practice = tablet.begin(route, *cards.values())
    own_cards = "winner" if game == "fractions" else "result"
    practice, asked = tablet.play(practice, lambda q: q["seat"] == 1 and q["stage"] == own_cards)
    each = 3 if game == "fractions" else 6
    assert [question["seat"] for question in asked] == [0, 1] * 3
    assert [(one["name"], one["answered"], one["first_try"]) for one in practice["players"]] == [
        ("Ana", each, each),
        ("Ben", each, 0),
    ]
    report = teacher.report(route)["children"]
    assert [(child["finished"], child["first_try"]) for child in report] == [
        (True, each),
        (True, 0),
    ]
    facts = teacher.sheet(f"{route}/csv/facts")
    for name, side, seat in [("Ana", "mine", 0), ("Ben", "theirs", 1)]:
        own = [q for q in asked if game != "fractions" or q["seat"] == seat]
        credited = Counter()
        for row in facts:
            credited[worth(row["Fact"])] += int(row["Times asked"]) * (row["Name"] == name)
        assert +credited == Counter(worth(question[side]["text"]) for question in own)


def test_naming_the_wrong_winner_costs_stars(tablet):
    def stars(misses):
        practice = tablet.post("/practice", {"game": "addition", "questions": 6})
        [player] = tablet.play(practice, misses)[0]["players"]
        return player["first_try"], player["stars"]

    assert stars(lambda question: False) == (6, 3)
    assert stars(lambda question: question["stage"] == "winner") == (6, 1)


def test_a_homework_link_goes_on_where_that_child_stopped(tablet):
    lesson = {"game": "addition", "questions": 3, "resume": True}
    tablet.play(tablet.post("/practice", lesson | {"name": "Ana"}), questions=2)
    assert tablet.post("/practice", lesson | {"name": "ana"})["done"] == 2
    for other in [
        {"name": "Ben"},
        {"name": "Ana", "questions": 4},
        {"name": "Ana", "partner": "Ben"},
    ]:
        assert tablet.post("/practice", lesson | other)["done"] == 0
    assert tablet.post("/practice", lesson | {"name": "Ana"})["done"] == 2


def test_a_homework_link_that_was_finished_begins_anew_on_another_day(tablet, clock):
    lesson = {"game": "addition", "questions": 2, "resume": True, "utc_offset": 0}
    done, _ = tablet.play(tablet.post("/practice", lesson))
    assert tablet.post("/practice", lesson)["id"] == done["id"]
    clock.now += DAY
    assert tablet.post("/practice", lesson)["done"] == 0

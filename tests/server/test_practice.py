"""Practice and classes."""

import csv
import io
import operator

import pytest
from server.visitors import Visitor

OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul}


def worked_out(side):
    first, sign, second = side["text"].split()
    return OPERATIONS[sign](int(first), int(second))


def answer(child, practice, answer):
    body = {"at": practice["question"]["at"], "answer": answer}
    return child.post(f"/practice/{practice['id']}", body)


def solve(child, practice):
    question = practice["question"]
    mine, theirs = worked_out(question["mine"]), worked_out(question["theirs"])
    if question["stage"] == "result":
        assert question["mine"]["total"] is None
        practice = answer(child, practice, mine)
    winner = "tie" if mine == theirs else "mine" if mine > theirs else "theirs"
    practice = answer(child, practice, winner)
    assert practice["feedback"]["winner"] == winner
    return practice


def table_of(response, delimiter=","):
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=delimiter))


def test_the_teacher_is_shown_the_largest_result(ana):
    games = {game["id"]: game["decks"] for game in ana.get("/lessons")["games"][:3]}
    assert {game: [deck["largest_result"] for deck in decks] for game, decks in games.items()} == {
        "addition": [10, 20, 24, 40, 30],
        "subtraction": [4, 9, 11, 19, 13],
        "multiplication": [25, 100, 144, 400, 225],
    }


@pytest.mark.parametrize(
    ("game", "largest", "most"),
    [("subtraction", 5, 4), ("addition", None, 30), ("multiplication", 12, 144)],
)
def test_practice_asks_all_its_questions(ana, game, largest, most):
    practice = ana.post("/practice", {"game": game, "largest": largest, "questions": 30, "seed": 1})
    asked = []
    while practice["question"]:
        asked.append(practice["question"])
        practice = solve(ana, practice)
    [player] = practice["players"]
    assert len(asked) == player["first_try"] == sum(f["asked"] for f in player["facts"]) == 30
    assert all(0 <= fact["result"] <= most for fact in player["facts"])
    if largest == 5:
        assert any(q["new_deal"] for q in asked) and any(q["war"] for q in asked)


def test_a_wrong_answer_gets_a_hint_and_another_try_and_costs_nothing(ana):
    first = ana.post("/practice", {"game": "addition", "questions": 2, "seed": 1})
    wrong = answer(ana, first, 99)
    assert not wrong["feedback"]["right"]
    assert wrong["question"] == first["question"] | {"at": 1, "hint": True}
    assert answer(ana, first, 98)["feedback"] is None  # a double tap
    assert (
        ana.http.post(f"/practice/{first['id']}", json={"at": 1, "answer": "tie"}).status_code
        == 400
    )
    done = solve(ana, solve(ana, ana.get(f"/practice/{first['id']}")))["players"][0]
    assert (done["first_try"], done["facts"][0]["wrong"]) == (1, [99])
    mine = first["question"]["mine"]
    row = table_of(ana.http.get(f"/practice/{first['id']}/csv"))[1]
    assert row == [f"{mine['text']} =", str(worked_out(mine)), "1", "1", "99", "0"]


def test_a_class_reaches_its_teacher(server, ana):
    made = ana.post("/classes", {"game": "subtraction", "questions": 2, "name": "2.B"})
    code = made["code"]
    children = [Visitor(server) for _ in range(2)]
    assert children[0].get(f"/codes/{code.lower()}")["kind"] == "class"
    stranger = {"teacher": False, "whose_pictures": "none"}
    assert children[0].get(f"/classes/{code}") == made | stranger

    def begin(child, proof):
        card = child.post(f"/classes/{code}/sign-in", proof)["child"]["card"]
        return child.post("/practice", {"class": code, "cards": [card], "lesson_id": code})

    begun = [begin(children[0], {"name": "Žofie"}), begin(children[1], {"name": "=1+1"})]
    ana.post(f"/classes/{code}/children", {"names": ["Eva", "eva"]})
    solve(children[0], solve(children[0], answer(children[0], begun[0], 77)))
    solve(children[1], begun[1])
    pictures = ana.post(f"/classes/{code}/cards", {})["cards"][0]["pictures"]
    children[1].post(f"/classes/{code}/tablets", ana.get(f"/classes/{code}/tablets"))
    assert begin(children[1], {"pictures": pictures})["done"] == 1

    report = ana.get(f"/classes/{code}/report", lesson=code)["children"]
    assert [(c["name"], c["done"], c["finished"], len(c["missed"])) for c in report] == [
        ("=1+1", 1, False, 0),
        ("Eva", 0, False, 0),
        ("eva (2)", 0, False, 0),
        ("Žofie", 2, True, 1),
    ]
    assert report[3]["missed"][0]["text"] == begun[0]["question"]["mine"]["text"]
    for lang, delimiter in [("en", ","), ("cs", ";")]:
        rows = table_of(ana.http.get(f"/classes/{code}/csv?lesson={code}&lang={lang}"), delimiter)
        assert {row[0] for row in rows[1:]} == {"'=1+1", "Eva", "eva (2)", "Žofie"}
        assert {len(row) for row in rows} == {10}

    ana.http.delete(f"/classes/{code}").raise_for_status()
    assert children[0].http.get(f"/practice/{begun[0]['id']}").status_code == 404


@pytest.mark.parametrize(
    "lesson", [{"game": "classic"}, {"largest": 7}, {"questions": 0}, {"questions": 201}]
)
def test_a_bad_lesson_is_refused(ana, lesson):
    for path in ("/practice", "/classes"):
        assert ana.http.post(path, json={"game": "addition", **lesson}).status_code == 400

"""The catalogue and house rules."""

import io
import re
import subprocess
import sys

import pytest
import segno

from warcards.games.catalogue import GAMES


def test_every_game_has_an_entry_a_form_and_rules(ana):
    entries = ana.get("/games")["games"]
    assert [entry["id"] for entry in entries] == list(GAMES)
    for entry in entries:
        options = ana.get(f"/games/{entry['id']}")["options"]
        assert all(o["range"] or o["default"] in [v["value"] for v in o["values"]] for o in options)
        defaults = {option["name"]: option["default"] for option in options}
        rules = ana.post("/rules", {"game": entry["id"], "options": defaults})
        assert rules["changed"] == {} and rules["page"]["sections"]
        assert entry["players"][0] <= len(rules["chairs"]) <= entry["players"][1]
        assert entry["minutes"] >= 1


def test_the_language_is_the_one_chosen_or_else_the_browsers(ana):
    def code(query):
        return ana.http.get(f"/strings{query}", headers={"accept-language": "de, hr;q=0.8"}).json()[
            "code"
        ]

    assert [code(query) for query in ("", "?lang=", "?lang=xx", "?lang=cs")] == ["hr"] * 3 + ["cs"]


def test_length_is_measured_for_the_chosen_rules(ana):
    def median(**options):
        return ana.post("/length", {"game": "classic", "options": options})["rounds"]["median"]

    assert median(ranks=4) < median(hostages=12) < median()
    assert median(round_limit=10) == 10
    huge = {"game": "classic", "options": {"numbered": 200, "decks": 8}}
    assert "on and on" in ana.post("/length", huge)["text"]


def test_house_rules_are_saved_exported_and_imported(ana):
    rules = {"name": 'Babiččina "válka"', "game": "razboi", "options": {"jokers": 2}}
    first = ana.post("/house-rules", rules | {"options": {}})
    assert ana.http.post("/house-rules", json=rules).status_code == 409
    assert ana.get("/house-rules")["house_rules"] == [first]
    saved = ana.post("/house-rules", rules | {"if_taken": "replace"})
    assert ana.get("/house-rules")["house_rules"] == [saved]
    assert (saved["id"], saved["lines"]) == (first["id"], ["Jokers: 2"])
    file = ana.http.post("/house-rules/export", json=rules).text
    for encoding in ("utf-8", "utf-16"):
        assert ana.http.post("/house-rules/import", content=file.encode(encoding)).json() == rules
    assert ana.http.post("/house-rules/import", content=b"\x00\xff[").status_code == 400


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("game = chess", "no game called 'chess'"),
        ("game = rat\nhostage = 2", "Serbian War has no house rule called 'hostage'"),
        ("game = rat\nRepeat Hostages = 99", "“Face-down cards in a repeated war” cannot be"),
        ("game = addition\njokers = 2", "cannot be combined with “Jokers: 2”"),
        ("Dear Grandma,", "a line of its own"),
    ],
)
def test_a_refused_import_speaks_as_the_form_does(ana, file, words):
    error = ana.http.post("/house-rules/import", content=file).json()["error"]
    assert words in error
    assert not re.search(r"[a-z][_=][a-z0-9]|war games|--|hostages", error)


def test_a_qr_code_leads_to_this_server_only(server, ana):
    expected = io.BytesIO()
    segno.make_qr(f"{server.url}/#/join/K", error="m").save(expected, "svg", scale=8, light="white")
    assert ana.http.get("/qr", params={"path": "/#/join/K"}).content == expected.getvalue()
    assert ana.http.get("/qr", params={"path": "@other.example"}).status_code == 400


def test_the_server_itself_never_loads_the_lab():
    check = "import sys, warcards.server.app; assert not {'numba', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_host_needs_only_pydantic_and_no_threads_or_processes():
    heavy = [
        "fastapi",
        "starlette",
        "numpy",
        "numba",
        "babel",
        "rich",
        "segno",
        "platformdirs",
        "multiprocessing",
    ]
    check = f"import sys, warcards.host.host; print(*set({heavy}) & set(sys.modules))"
    ran = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == ""


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ({"round_limit": "soon", "jokers": 2}, ["round_limit"]),
        ({"repeat_hostages": 99}, ["repeat_hostages"]),
        ({"attack": "sum", "jokers": 2}, ["attack", "jokers"]),
        ({"bury_jokers": True}, ["bury_jokers", "jokers"]),
        ({"ranks": 2, "suits": 1, "players": 3}, ["ranks", "suits", "players"]),
    ],
)
def test_refused_rules_name_their_fields_and_use_their_labels(ana, options, fields):
    labels = {o["name"]: o["label"] for o in ana.get("/games/classic", lang="cs")["options"]}
    for path in ("/rules", "/rooms"):
        refusal = ana.http.post(f"{path}?lang=cs", json={"game": "classic", "options": options})
        words = refusal.json()["error"]
        assert refusal.json()["fields"] == fields
        assert "_" not in words and "=" not in words
        assert "ranks" in fields or all(labels[name] in words for name in fields)


def test_the_rule_maker_offers_what_a_game_can_take(ana):
    def offered(game):
        maker = ana.get(f"/games/{game}")["rule_maker"]
        return maker and (
            len({kind["option"] for kind in maker["kinds"]}),
            len(maker["well_known"]),
        )

    games = "classic", "pyanitsa", "addition", "casino"  # the second has no 2, 3 or 4
    assert [offered(game) for game in games] == [(10, 8), (10, 5), (1, 1), None]


@pytest.mark.parametrize(
    ("options", "words", "entries"),
    [
        ({"beats": "3:K T:A", "without": "T"}, "The deck has no 10.", ["T:A"]),
        ({"beats": "3:K 4:A K:3"}, "cannot beat each other", ["3:K", "K:3"]),
        ({"bounty": "K:5 Q:1 K:-5"}, "two bounties", ["K:5", "K:-5"]),
        ({"trumps": "C", "suits": 2}, "The deck has no clubs.", []),
        ({"ransom": 1, "attack": "sum"}, "with “Cards that a war's loser keeps”", []),
    ],
)
def test_a_conflict_names_the_sentences_at_fault(ana, options, words, entries):
    conflict = ana.post("/sentences", {"game": "classic", "options": options})["conflict"]
    assert words in conflict["text"]
    assert (set(conflict["fields"]), conflict["entries"]) == (set(options), entries)


def test_classic_is_found_under_its_names_in_other_countries(ana):
    for name in ("Battle", "Krieg", "Guerra", "Wojna", "Vojna", "Háború", "Война"):
        assert ana.get(f"/games/{name}")["id"] == "classic"

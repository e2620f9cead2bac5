import json
import subprocess
import sys

import pytest

from warcards.engine.errors import WarError
from warcards.language import ENGLISH, LANGUAGES, accepted_language, language

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


@pytest.fixture
def system(monkeypatch):
    for variable in VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    return monkeypatch


@pytest.mark.parametrize(
    ("typed", "code"),
    [("cs", "cs"), ("CS", "cs"), ("sr-Latn", "sr"), ("sr_RS@latin", "sr"), (" hr_HR.UTF-8", "hr")],
)
def test_a_language_is_found_as_people_type_it(typed, code):
    assert language(typed).code == code


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(WarError, match=r"'klingon'.*en, sr, hr, cs"):
        language("klingon")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "cs_CZ.UTF-8"}, "cs"),
        ({"LANG": "cs_CZ.UTF-8", "LC_ALL": "hr_HR"}, "hr"),
        ({"LANG": "cs_CZ.UTF-8", "LANGUAGE": "de:sr:en"}, "sr"),
        ({"LANG": "de_DE"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_system_language_comes_from_the_environment(system, variables, code):
    for variable, value in variables.items():
        system.setenv(variable, value)
    assert language().code == code


@pytest.mark.parametrize(
    ("name", "code"), [("Czech_Czechia", "cs"), ("Serbian (Latin)_Serbia", "sr"), (None, "en")]
)
def test_windows_names_its_locale_in_english(system, name, code):
    system.setattr("locale.getlocale", lambda: (name, "1250"))
    assert language().code == code


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("cs-CZ,cs;q=0.9,en;q=0.8", "cs"),
        ("de, en;q=0.5, hr;q=0.7", "hr"),
        ("sr-Cyrl-RS", "sr"),
        ("cs;q=0, de", "en"),
        ("cs;q=lots, hr;q=0.1", "hr"),
        (";;,,*", "en"),
        (None, "en"),
    ],
)
def test_a_browser_gets_the_language_it_likes_best(header, code):
    assert accepted_language(header).code == code


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", "1 round, 2 rounds, 5 rounds, 11 rounds, 21 rounds, 22 rounds"),
        ("sr", "1 runda, 2 runde, 5 rundi, 11 rundi, 21 runda, 22 runde"),
        ("hr", "1 runda, 2 runde, 5 rundi, 11 rundi, 21 runda, 22 runde"),
        ("cs", "1 kolo, 2 kola, 5 kol, 11 kol, 21 kol, 22 kol"),
    ],
)
def test_each_language_has_its_own_plurals(code, expected):
    counted = [language(code).tn("{n:,} round", "{n:,} rounds", n) for n in (1, 2, 5, 11, 21, 22)]
    assert ", ".join(counted) == expected


def test_numbers_have_the_separators_of_the_language():
    assert [lang.number(1234.5, 1) for lang in LANGUAGES.values()] == [
        "1,234.5",
        "1.234,5",
        "1.234,5",
        "1\N{NO-BREAK SPACE}234,5",
    ]


def test_facts_stay_text():
    assert language("cs").t("Unknown {name}", name="{x}, 1.5") == "Unknown {x}, 1.5"


def test_lists_read_as_in_a_sentence():
    assert [ENGLISH.join("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert language("sr").join("abc") == "a, b i c"


def test_an_error_is_translated_with_the_error_inside_it():
    with pytest.raises(WarError) as refusal:
        language("xx")
    outer = WarError("{file}: {reason}", file="a.toml", reason=refusal.value)
    assert ENGLISH.error(outer) == str(outer)
    assert language("cs").error(outer).startswith("a.toml: Jazyk 'xx'")


def test_the_browser_gets_its_own_strings_only_with_plurals_by_category():
    served = json.loads(json.dumps(language("sr").browser_strings()))
    assert served["tag"] == "sr-Latn"
    assert served["strings"]["{n} card"] == {
        "one": "{n} karta",
        "few": "{n} karte",
        "other": "{n} karata",
    }
    assert "Suits do not matter." not in served["strings"]


def test_english_does_not_wait_for_babel():
    script = (
        "import sys, warcards.language as t; t.language('en').t('x'); print('babel' in sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert run.stdout.strip() == b"False"

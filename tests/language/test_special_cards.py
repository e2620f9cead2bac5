"""The rules for special cards in words: at the table, on the rules page and in a file."""

import pytest
from language.helpers import StrictNarrator

import warcards
from warcards.engine.events import SPECTATOR
from warcards.files.house_rules import read_house_rules
from warcards.games.catalogue import find_rules
from warcards.language import ENGLISH, LANGUAGES, language
from warcards.language.pages import house_rule_lines, rules_page


def told(piles, options, lang=ENGLISH):
    match = warcards.Match("classic", options=options, piles=piles)
    for _ in range(2):
        if not match.result:
            match.turn()
    say = StrictNarrator(lang, match.rules, ["Ana", "Ben"])
    note = next(event for event in match.events(SPECTATOR) if event.get("kind") == "special")
    return say.event(note), say.headline(note)


@pytest.mark.parametrize(
    ("piles", "options", "sentence"),
    [
        (["3", "K"], {"beats": "3:JQK"}, "The three beats the king!"),
        (["2", "A"], {"upset": True}, "The two beats the ace!"),
        (["1", "9"], {"upset": True, "numbered": 9}, "1 beats 9!"),
        (["T 3 4", "K 3 5"], {"war_cards": "T"}, "The ten starts a war!"),
        (["X 3 4", "K 3 5"], {"joker": "war", "jokers": 1}, "The joker starts a war!"),
        (["7", "K"], {"reverse_cards": 7}, "The seven shows, so the weakest card wins!"),
        (["7 3 4", "8 3 9"], {"tie_within": 1}, "Close enough to tie!"),
        (["2H", "KS"], {"trumps": "H"}, "Trumps are hearts!"),
        (["2H", "2S"], {"ties": "suits"}, "The better suit wins!"),
        (["2", "2"], {"ties": "home"}, "A tie, but no war!"),
        (["2 6 3", "2 5 K"], {"underdog": 6}, "so Ana wins after all!"),
        (["2S 6H 3S", "2H 5S KS"], {"ransom": 1}, "Ana loses the war, but keeps 6♥."),
        (["A", "K 2"], {"bounty": "K:5"}, "A reward for the king: 5 cards!"),
        (["A", "Q 2"], {"bounty": "Q:-1"}, "A fine for the queen: 1 card!"),
    ],
)
def test_the_table_says_which_rule_decided(piles, options, sentence):
    assert told(piles, options)[0].endswith(sentence)
    for lang in LANGUAGES.values():
        assert all(words and "{" not in words for words in told(piles, options, lang))


def test_a_beaten_card_is_in_the_objects_case():
    assert told(["3", "K"], {"beats": "3:K"}, language("cs"))[1] == "Trojka přebíjí krále!"


def test_the_page_says_nothing_that_special_cards_make_untrue():
    def page(**options):
        sections = rules_page(ENGLISH, find_rules("three-down", options)).sections
        return {section.heading: " ".join(section.lines) for section in sections}

    assert "A war" not in page(ties="home") and "A war" not in page(ties="suits")
    assert "A tie means war" not in page(ties="home", war_cards=2)["A war"]
    assert "Suits do not matter" not in page(trumps="S")["Getting ready"]
    assert "go: 2 3 4 5 6 7 J Q K A." in page(without="8 9 T")["Getting ready"]
    assert "The three beats the" in page(beats="3:JQK")["Example"]


@pytest.mark.parametrize(
    "lines",
    [
        'beats = "3:JQK"\nbounty = "K:5 Q:-5"',
        "Beats: 3 beats J, Q and K\nbounty = K:5, Q:-5",
        'beats = {3 = ["J", "Q", "K"]}\n[bounty]\nK = 5\nQ = -5',
    ],
)
def test_a_file_may_give_them_as_text_or_as_tables(lines):
    file = read_house_rules(f'game = "classic"\n{lines}'.encode())
    assert house_rule_lines(ENGLISH, file.rules) == [
        "The three beats the jack, the queen and the king.",
        "Whoever captures the king gets 5 more cards from each opponent.",
        "Whoever captures the queen pays 5 cards to each opponent.",
    ]
    assert read_house_rules(file.to_toml().encode()) == file

"""Every game has a rules page, which follows the options in force."""

import json
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from warcards.bots.seating import BOTS as SEATED_BOTS
from warcards.engine.errors import WarError
from warcards.engine.game import Rules, options_of
from warcards.games.catalogue import GAMES, find_rules
from warcards.games.flip.rules import Flip
from warcards.games.flip.special_options import CardOption
from warcards.games.manual import games_manual
from warcards.language import ENGLISH, LANGUAGES
from warcards.language.names import BOTS
from warcards.language.options import option_words
from warcards.language.pages import origin, rules_page, title


def page_text(game, lang=ENGLISH, **options):
    page = rules_page(lang, find_rules(game, options))
    return "\n".join(line for section in page.sections for line in section.lines)


def rules_proper(game, **options):
    """Without the list of house rules and the example, which change with any option."""
    sections = rules_page(ENGLISH, find_rules(game, options)).sections
    return [section for section in sections if section.heading not in ("House rules", "Example")]


def values_of(option):
    if isinstance(option, CardOption):
        return [option.example, None]
    numbers = [option.numbers[0], option.numbers[-1]] if option.numbers else []
    return [*numbers, *option.words, *[True, False] * option.flag, *[None] * option.optional]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_page_in_every_language(game):
    english = rules_page(ENGLISH, find_rules(game))
    headings = [section.heading for section in english.sections]
    assert {"Getting ready", "How to play", "Who wins", "Example"} <= set(headings)
    assert headings[-1] == "Rulings you may notice"
    for lang in LANGUAGES.values():
        page = json.loads(json.dumps(rules_page(lang, find_rules(game)).to_dict()))
        assert len(page["sections"]) == len(headings)
        assert "{" not in page_text(game, lang)


@pytest.mark.parametrize("lang", LANGUAGES.values(), ids=LANGUAGES)
def test_no_two_games_share_a_title(lang):
    assert len({title(lang, game) for game in GAMES.values()}) == len(GAMES)


def test_a_game_without_words_is_told_by_its_name_and_docstring():
    class NewComer(GAMES["casino"]):
        """In a {line}.

        How it goes.
        """

    page = rules_page(ENGLISH, Rules.of(NewComer))
    assert page == ("New Comer", "In a {line}.", [("How to play", "paragraphs", ["How it goes."])])
    assert origin(ENGLISH, NewComer) == "Home-made"


def test_every_option_value_and_bot_has_words():
    for game in GAMES.values():
        for option in options_of(game):
            words = option_words(game, option.name)
            assert words.help
            assert set(words.values) >= {*option.words, *[None] * option.optional}
    assert set(BOTS) >= set(SEATED_BOTS)


# What must be set for an option to matter at all.
WITH = {
    "joker": {"jokers": 2},
    "bury_jokers": {"jokers": 2},
    "fighters": {"players": 3},
    "wars_to_win": {"goal": "wars"},
}


@pytest.mark.parametrize("game", ["classic", *(g for g in GAMES if not issubclass(GAMES[g], Flip))])
def test_every_value_of_every_option_shows_in_the_rules(game):
    for option in options_of(GAMES[game]):
        if option.name != "players":
            pages = [
                repr(rules_proper(game, **WITH.get(option.name, {}), **{option.name: value}))
                for value in values_of(option)
            ]
            assert len(set(pages)) == len(pages), option.name


def test_house_rules_explain_themselves():
    text = page_text("classic", ranks=9, upset=True, hostages=2, goal="shed", round_limit=30)
    for sentence in [
        "Face-down cards in a war: 2",
        "the cards go: 6 7 8 9 10 J Q K A.",
        "the 6 beats the A.",
        "Each player in the war lays 2 cards face down.",
        "the first player to go out wins.",
        "it stops after 30 rounds at most. Whoever then holds fewest cards wins.",
    ]:
        assert sentence in text


def test_a_summary_is_not_left_to_contradict_house_rules():
    assert "6 beats the ace" in rules_page(ENGLISH, find_rules("pyanitsa", {"players": 3})).summary
    assert "house rules" in rules_page(ENGLISH, find_rules("pyanitsa", {"ranks": 13})).summary


def test_the_example_is_played_by_the_rules_in_force():
    assert "Ana turns up A♠. Ben turns up J♦. Ana has the strongest" in page_text("classic")
    assert "Ana turns up A♠. Ben turns up J♦. Ben has the strongest" in page_text("peace")
    assert "wins the war and takes 14 cards." in page_text("peace")
    assert "her K captures the 10" in page_text("fire")
    assert "her 3 captures the 5" in page_text("fire", ranking="reversed")


def test_the_chant_needs_three_cards():
    assert "de-clare" in page_text("three-down")
    assert "de-clare" not in page_text("three-down", hostages=2)


def test_the_casino_is_for_play_chips_and_states_its_edge():
    text = page_text("casino")
    assert "play chips only" in text
    assert all(edge in text for edge in ("2.88%", "3.70%", "18.65%"))
    assert "2.33%" in page_text("casino", war_tie_bonus=True)
    assert "2,88" in page_text("casino", LANGUAGES["cs"])


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.data(), st.sampled_from(list(LANGUAGES.values())))
def test_any_house_rules_make_a_page(data, lang):
    options = data.draw(st.lists(st.sampled_from(options_of(Flip)), max_size=6))
    changes = {option.name: data.draw(st.sampled_from(values_of(option))) for option in options}
    try:
        rules = find_rules("classic", changes)
    except WarError:
        reject()
    sections = rules_page(lang, rules).sections
    assert lang.t("Example") in [section.heading for section in sections]


def test_the_manual_is_current():
    manual = Path(__file__).parents[2] / "docs" / "games.md"
    assert manual.read_text(encoding="utf-8") == games_manual(), "run scripts/texts"

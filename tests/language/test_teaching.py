"""What the table says to a newcomer, from the games' own words."""

import pytest
from language.helpers import moments

import warcards
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import GAMES, find_rules
from warcards.host.rooms.match_json import Teller
from warcards.language import ENGLISH
from warcards.language.narrator import Narrator
from warcards.language.teaching import pointers
from warcards.language.words import Words

WITH_CHOICES = [name for name, game in GAMES.items() if game.has_choices]


def table(game, **options):
    rules = find_rules(game, options)
    return Teller(ENGLISH, rules, []).table(RecordedRun(rules, 1), "")


@pytest.mark.parametrize("game", WITH_CHOICES)
def test_every_question_has_a_tip(game):
    rules = find_rules(game)
    asked = {told[1]["topic"] for _, told in moments(rules, 1, 120) if isinstance(told, tuple)}
    found = pointers(Narrator(ENGLISH, rules))
    assert asked and asked <= found["tips"].keys()
    assert found["aim"]


def test_a_game_of_ones_own_is_explained_from_its_rules_page():
    class Own(GAMES["arneson"]):
        words = Words("Own", "Pick well.", rules="Play a card.\n\nMore.")

    assert table(Own)["pointers"] == {"aim": "Pick well.", "rule": "Play a card.", "tips": {}}
    assert table("classic")["pointers"] is None


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("classic", {}, None),
        ("jokers", {}, None),
        ("classic", {"ranks": 3, "ranking": "reversed"}, "A K Q"),
        ("classic", {"ranks": 2, "jokers": 1, "joker": "low"}, "joker K A"),
        ("classic", {"numbered": 50, "ranking": "reversed"}, "50 49 48 … 3 2 1"),
        ("duel-of-kings", {}, "A 2 3 4 5 6 7 8 9 10 J Q K = joker"),
        ("psycho", {}, "A 2 3 4 5 6 7 8 9 10 J Q K But A beats K."),
    ],
)
def test_only_an_unusual_ranking_is_shown(game, options, shown):
    ranking = table(game, **options)["ranking"]
    assert (ranking and " ".join([*ranking["order"], ranking["note"]]).strip()) == shown


@pytest.mark.parametrize("game", GAMES)
def test_the_words_of_a_round_name_a_card(game):
    rules = find_rules(game)
    say, said, rounds = Narrator(ENGLISH, rules), "", 0
    for _, event in moments(rules, 2, 5):
        if not isinstance(event, tuple):
            said += say.event(event) or ""
            if event.get("kind") == "round":
                assert set(said) & set("♠♥♦♣") or "joker" in said or "from the stock" in said
                said, rounds = "", rounds + 1
    assert rounds


def test_the_casino_sums_up_a_hand_with_two_bets():
    for seed in range(20):
        match = warcards.Match("casino", seed)
        match.answer(1, 36), match.answer(1, 100)
        said = " ".join(filter(None, map(Narrator(ENGLISH, match.rules).event, match.events(1))))
        if "wins 36 chips" in said:
            break
    assert said.endswith(
        "loses 100 chips. Player 1 wins 36 chips. In all, Player 1 loses 64 chips."
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_said_to_go_to_the_last_card_does(game):
    dealt = find_rules(game).new_game()
    if game in ("classic", "raw", "steal"):
        assert dealt.goes_to_the_last_card()
    if dealt.goes_to_the_last_card():
        results = (warcards.run(game, seed=seed) for seed in range(20))
        assert min(next(one for one in results if one.winners).cards) <= 1


def test_a_name_in_a_right_to_left_script_is_set_apart_in_sentences_only():
    say = Narrator(ENGLISH, find_rules("classic"), ["سارة", "Žofie"])
    assert say.names([1, 2]) == "\u2068سارة\u2069 and Žofie"
    assert say.plain_name(1) == "سارة"

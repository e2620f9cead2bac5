"""Random play of every game meets nothing without words, in any language."""

import pytest
from language.helpers import PLAYTHROUGHS, StrictNarrator, moments, narration, playthrough

from warcards.engine.events import SPECTATOR
from warcards.engine.recorded_run import RecordedRun
from warcards.files.cards import read_cards
from warcards.games.catalogue import GAMES, find_rules
from warcards.games.poker_hands import CLASSES, best_hand
from warcards.language import ENGLISH, LANGUAGES, language
from warcards.language.cards import card_label, card_name
from warcards.language.narrator import Narrator
from warcards.language.poker_hands import hand_in_full, hand_name


def largest_table(game):
    counts = [option.numbers for option in GAMES[game].options if option.name == "players"]
    return find_rules(game, {"players": counts[0][-1]} if counts else {})


@pytest.mark.parametrize("game", GAMES)
def test_the_playthrough_is_unchanged(game):
    kept = (PLAYTHROUGHS / f"{game}.txt").read_text(encoding="utf-8")
    assert playthrough(game) == kept, "if the change is meant, run scripts/texts"


@pytest.mark.parametrize("game", GAMES)
def test_everything_in_random_play_has_words(game):
    for seed, lang in enumerate(LANGUAGES.values()):
        for rules in find_rules(game), largest_table(game):
            say = StrictNarrator(lang, rules, spoken=seed % 2 == 1)
            for _, moment in moments(rules, seed, rounds=120):
                if isinstance(moment, tuple):
                    question = moment[1]
                    labels = say.choices(question)
                    assert all([say.prompt(question), *labels])
                    assert len(labels) == len(question.get("choices", labels))
                else:
                    told = f"{say.event(moment)} {say.headline(moment)}"
                    assert "{" not in told


@pytest.mark.parametrize("game", GAMES)
def test_every_zone_and_counter_has_a_name(game):
    rules = find_rules(game, {"deals": 2} if game == "tod-und-leben" else {})
    view = RecordedRun(rules, 1).view(SPECTATOR).to_dict()
    say = StrictNarrator(language("cs"), rules)
    assert all(say.zone(zone["id"]) for zone in view["zones"])
    assert all(say.reading(counter["id"], counter["value"]) for counter in view["counters"])


def test_a_note_without_words_still_shows():
    say = Narrator(ENGLISH, find_rules("classic"))
    assert say.event({"type": "note", "kind": "secret-pact"}) == "Secret pact"


def test_counters_read_as_what_they_are():
    def reading(game, counter, value):
        return Narrator(ENGLISH, find_rules(game)).reading(counter, value)

    assert reading("casino", "chips:1", 1200) == "Chips: 1,200"
    assert reading("speed", "doomed", 11) == "Doomed: jacks"
    assert reading("steal", "protected:2", 1) == "Protected"


def test_names_are_text_and_seats_have_names_of_their_own():
    say = Narrator(ENGLISH, find_rules("casino"), ["{seat} [red]", "Ben"])
    assert say.event({"type": "note", "kind": "out", "seats": [1]}) == "{seat} [red] is out."
    assert say.name(2) == "The house"
    assert Narrator(language("sr"), find_rules("rat"), [""]).names([1, 2]) == "Igrač 1 i Igrač 2"


def test_a_screen_reader_gets_no_signs():
    spoken = "\n".join(narration(find_rules("hundred-years"), 1, 20, spoken=True))
    assert " of hearts" in spoken
    assert not set(spoken) & set("♠♥♦♣")


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("en", "jack of spades, queen of hearts, ace of clubs, 10 of diamonds, joker"),
        ("sr", "žandar pik, dama herc, kec tref, 10 karo, džoker"),
        ("hr", "dečko pik, dama herc, as tref, 10 karo, džoker"),
        ("cs", "pikový kluk, srdcová dáma, křížové eso, kárová 10, žolík"),
    ],
)
def test_each_language_has_its_own_card_words(code, names):
    cards = ["JS", "QH", "AC", "TD", "X"]
    assert ", ".join(card_name(language(code), card) for card in cards) == names


def test_numbered_and_suitless_cards():
    cards = ["TH", "11S", "200C", "K", "T"]
    assert [card_label(ENGLISH, card) for card in cards] == ["10♥", "11♠", "200♣", "K", "10"]
    assert card_name(ENGLISH, "11S") == "11 of spades"


HANDS = {
    "KS 9H 7D 4C 2S": "high card, king",
    "6S 6H 9D 4C 2S": "pair of sixes",
    "AS AH 8D 8C 2S": "two pair, aces and eights",
    "QS QH QD 4C 2S": "three of a kind, queens",
    "AS 2H 3D 4C 5S": "straight, 5 high",
    "JH 9H 7H 4H 2H": "flush, jack high",
    "KS KH KD 4C 4S": "full house, kings over fours",
    "TS TH TD TC 2S": "four of a kind, tens",
    "9S 8S 7S 6S 5S": "straight flush, 9 high",
    "3S 3H 3D 3C X": "five of a kind, threes",
}


def test_every_poker_hand_has_its_name():
    hands = [best_hand(read_cards(cards)).describe() for cards in HANDS]
    assert [hand["hand"] for hand in hands] == list(CLASSES)
    assert [hand_name(ENGLISH, **hand) for hand in hands] == list(HANDS.values())
    assert hand_in_full(ENGLISH, **hands[1]) == "pair of sixes + 9 4 2"
    assert hand_in_full(ENGLISH, **hands[6]) == "full house, kings over fours"


def verdict(match):
    headline, details = Narrator(ENGLISH, match.rules, ["Ana", "Ben", "Eva"]).result(
        match.result.to_dict()
    )
    return " ".join([headline, *details])


def played(piles, stop_after=None, **options):
    rules = find_rules("three-down", options)
    match = RecordedRun(rules, 1, rules.read_piles(piles), stop_after=stop_after)
    match.play_out({})
    return match


def test_the_winner_is_named_whichever_seat_it_is():
    assert (
        verdict(played(["7", "7 2 3 4 5"]))
        == "Ben wins! Played: 1 round and 1 war. Cards held: Ana (0), Ben (6)."
    )
    assert verdict(played(["7 2 3 4 5", "7"])).startswith("Ana wins!")
    assert verdict(played(["7", "7"])).startswith("The game is a draw.")
    assert verdict(played(["A", "2", "3"], players=3, goal="avoid-all")).startswith(
        "Ben and Eva win!"
    )


def test_an_endless_game_gives_its_proof():
    match = played(["4 2", "3 5"], pickup="seat-order")
    start, length = match.result.cycle
    assert verdict(match).startswith(
        f"This game would never end! The same position comes back every {length} rounds, "
        f"starting with round {start + 1}."
    )


def test_a_game_that_was_cut_short_says_why():
    piles = ["A K Q", "2 3 4"]
    assert "No proof was tried" in verdict(played(piles, stop_after=1))
    assert "Ana wins! The round limit was reached." in verdict(played(piles, round_limit=1))
    finished, resigned = (
        RecordedRun(find_rules("classic"), 1),
        RecordedRun(find_rules("classic"), 1),
    )
    finished.finish()
    resigned.resign(1)
    assert "finished early" in verdict(finished)
    assert verdict(resigned).startswith("Ben wins! Ana resigns.")

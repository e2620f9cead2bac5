"""The examples that are written out on the rules pages happen just so at the table."""

import pytest

from warcards.engine.events import NOBODY, SPECTATOR
from warcards.engine.recorded_run import RecordedRun
from warcards.files.cards import read_cards
from warcards.games.catalogue import find_rules
from warcards.games.flip.example import NAMES
from warcards.language import ENGLISH
from warcards.language.narrator import Narrator
from warcards.language.pages import rules_page
from warcards.language.phrases import sample_ranks

RANKINGS = ["two-high", "ace-high", "ace-low", "reversed"]


def first_round(game, piles, **options):
    """The page's example, and the narration of a round from these piles with the last choices."""
    rules = find_rules(game, {"players": len(piles), **options})
    match = RecordedRun(rules, 1, stop_after=1)
    ranks = sample_ranks(options) if options else {}
    for seat, cards in enumerate(piles, 1):
        pile = match.game.pile[seat]
        pile.cards = read_cards(cards.format(**ranks)) + pile.cards
        pile.eyes = [NOBODY] * len(pile.cards)
    match.play_out(dict.fromkeys(rules.chairs, lambda question, _: question.last()))
    say = Narrator(ENGLISH, rules, NAMES)
    [example] = [s.lines for s in rules_page(ENGLISH, rules).sections if s.heading == "Example"]
    return example[0], " ".join(filter(None, map(say.event, match.events(SPECTATOR))))


@pytest.mark.parametrize(
    ("game", "piles", "written", "told"),
    [
        ("tod-und-leben", ["9S KS", "9H 10H"], "Ana sets all four", "Ana wins the war and takes 4"),
        ("speed", ["9S", "2H"], "Ana keeps only her 9", "for good: 2♥. Ana takes 1 card."),
        (
            "clone",
            ["JS Q Q Q KS", "JH Q Q Q JD", "QS"],
            "Ana takes all 11",
            "Ana wins the war and takes 11",
        ),
        (
            "poker",
            ["KS KH KD 4S 4H 9C 2C", "5S 6H 7D 8C 9S QH QD"],
            "Ana takes all 14",
            "(straight, 9 high). Ana takes 14",
        ),
        (
            "king-up-queen-down",
            ["AS", "QH"],
            "Ben takes both",
            "Ben takes 2 cards. The game was stopped",
        ),
    ],
)
def test_an_example(game, piles, written, told):
    example, narration = first_round(game, piles)
    assert written in example
    assert told in narration


def test_the_world_war():
    ana = "4S 6S 10S  2S 2H 5H  3S 9S KS  QS QH QD 8S 8H 9H  X X X 7S 7H 7D"
    ben = "5S 7C 8D  4H 4D 6H  3H 9D JS  KH KD JH 6D 6C 6S  10H 10D 5D 3D 4C 5C"
    example, narration = first_round("casualties", [ana, ben])
    assert "25 to 18" in example and "21 to 12" in example and "42 cards" in example
    assert "World War! The ranks match" in narration
    assert "(25). Ben: 6♦ 6♣ 6♠ (18)" in narration and "(21). Ben: 3♦ 4♣ 5♣ (12)" in narration
    casualties = 4 * narration.count("Casualties")
    assert f"Ana wins the war and takes {42 - casualties} cards." in narration


@pytest.mark.parametrize("ranking", RANKINGS)
def test_the_examples_that_follow_the_ranking(ranking):
    hostages = " 8 " * 7
    piles = [
        "{weak}H" + hostages + "{strong}C",
        "{weak}D" + hostages + "{weakest}C",
        "{strongest}S",
    ]
    example, narration = first_round("space", piles, ranking=ranking)
    assert "Eva takes all 19 cards" in example
    assert "Eva takes 19 cards" in narration  # she did not fight the war

    piles = ["{weakest}C {weak}D {strongest}H", "{weak}C {strong}D {strongest}S"]
    example, narration = first_round("packets", piles, ranking=ranking)
    assert "Ben takes all six" in example
    assert "Ben takes 6 cards" in narration

    piles = ["{strongest}S {weakest}S 8S", "{strong}H {weak}H 8H"]
    example, narration = first_round("fire", piles, ranking=ranking)
    ranks = sample_ranks({"ranking": ranking})
    assert "her {strongest} captures the {strong}.".format(**ranks) in example
    assert (
        "{strongest}♠ captures {strong}♥. Ana takes 2 cards. Ben takes 2 cards. War!".format(
            **ranks
        )
        in narration
    )

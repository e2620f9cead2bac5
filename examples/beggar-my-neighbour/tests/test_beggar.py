"""The records are those listed at github.com/matthewmayer/beggarmypython, after Richard P. Mann."""

import pytest
from beggar_my_neighbour import BeggarMyNeighbour

import warcards
from warcards.testing import check_game


def play(*piles):
    match = warcards.Match(BeggarMyNeighbour, piles=piles)
    while match.result is None:
        match.turn()
    return match


def test_the_generic_test():
    check_game(BeggarMyNeighbour)


def test_the_first_record_of_paulhus_1999():
    match = play("------------KAQ----J------", "-JQQK---K----JK--QA-A-JA--")
    assert (match.record()["turns"], match.result.rounds) == (4791, 670)


def test_the_record_of_nessler_2022():
    match = play("---AJ--Q---------QAKQJJ-QK", "-----A----KJ-K--------A---")
    assert (match.record()["turns"], match.result.rounds) == (8344, 1164)


def test_the_endless_deal_of_casella_and_others_2024():
    result = play("---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA").result
    assert (result.outcome, result.cycle) == ("endless", (4, 62))


def test_the_endless_deal_of_camicia_with_40_cards():
    assert play("--Q------QJ----JK---", "---Q---J-Q-KJ--K-K--").result.cycle == (1, 36)


def test_ordinary_cards_and_a_pile_that_is_empty_in_mid_trick():
    result = play("QH", "5 10").result
    assert (result.winners, result.rounds, result.cards) == ([1], 1, [3, 0])


@pytest.mark.parametrize(
    ("piles", "reason"),
    [
        (["--K"], "two piles"),
        (["--K", ""], "two piles"),
        (["-" * 36, "2"], "too many dashes"),
        (["KKK-", "KK"], "given 5 times"),
    ],
)
def test_piles_that_no_deck_gives(piles, reason):
    with pytest.raises(warcards.WarError, match=reason):
        play(*piles)

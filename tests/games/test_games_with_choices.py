"""The special rules of the games that have choices, each from a few cards."""

from fractions import Fraction
from random import Random

import pytest
from games.helpers import Rigged, many

from warcards import WarError
from warcards.files.cards import read_cards
from warcards.games.casino.odds import house_edge


def test_one_battle_shortens_a_war_to_fit_the_spread():
    match = Rigged("one-battle", spread="7 7 2 K 3 Q 9")
    while not match.result:
        match.answer(match.waiting[0], 0)
    assert (match.cards("kept:1"), match.cards("spread")) == ("7 2 K 7 3 Q", "9")


def test_one_battle_a_tie_with_no_cards_left_is_a_stand_off():
    match = Rigged("one-battle", spread="7 7 2").choose(1, place=0).choose(2, place=0)
    assert (match.result.outcome, match.result.wars, match.result.cards) == ("draw", 0, [1, 1])


def test_king_up_a_captured_king_earns_five_cards_and_a_narrow_win_costs_two():
    match = Rigged("king-up-queen-down", "A 9 8", "K 2 3 4 5 6 7").flip().choose(1, "high")
    assert (match.cards("pile:1"), match.cards("penalty")) == ("A K 2 3 4 5 6", "9 8")


def test_king_up_a_captured_queen_costs_five_cards():
    match = Rigged("king-up-queen-down", "A 2 3 4 5 6", "Q 9").flip().choose(1, "high")
    assert (match.cards("pile:1"), match.cards("pile:2")) == ("A Q", "9 2 3 4 5 6")


def test_king_up_a_low_ace_loses():
    assert Rigged("king-up-queen-down", "A", "5").flip().choose(1, "low").result.winners == [2]


def test_king_up_the_winner_of_a_war_takes_the_penalty_pile():
    match = Rigged("king-up-queen-down", "5 2 2 2 9", "5 3 3 3 4", penalty="J T").flip()
    assert match.cards("pile:1") == "5 2 2 2 9 5 3 3 3 4 J T"


def test_fire_the_attacker_captures_and_the_defender_takes_the_rest():
    match = Rigged("fire", "K 4 3", "9 8 5").flip()
    assert match.offered(1, "card") == ["5", "8", "9"]
    match.choose(1, card="9")
    assert (match.cards("pile:1"), match.cards("pile:2")) == ("K 9", "8 5 4 3")


def test_fire_the_winning_card_stands_for_a_seat_with_no_card():
    match = Rigged("fire", "5 6 7 K", "5 6 7 9 Q A 3").flip()
    assert [note["card"] for note in match.notes("stands")] == ["K", "K"]
    assert (match.cards("pile:1"), match.cards("pile:2")) == ("5 K 5 9 6 6 Q", "3 7 A 7")


def test_fire_a_war_that_neither_can_fight_is_a_stand_off():
    match = Rigged("fire", "5", "5").flip()
    assert (match.game.holdings(), match.game.wars) == ([1, 1], 1)


@pytest.mark.parametrize(
    ("one", "two", "held"),
    [("3S", "AD", 17), ("3C", "AH", 17), ("AC", "3D", 15), ("3S", "4H", 15), ("4S", "4H", 16)],
)
def test_little_wars_suits_go_before_ranks(one, two, held):
    match = Rigged("little-wars", one + many(15, "9S"), two + many(15, "9H"))
    for seat in (1, 2):
        match.answer(seat, list(range(15)))
    assert match.game.held(1) == held


def test_prisoners_an_exchange_sends_both_cards_home():
    match = Rigged("prisoners", "K 5", "9 4", camp_2="A 3").flip()
    match.choose(1, card="A").choose(2, "accept")
    assert [match.cards(zone) for zone in ("pile:1", "pile:2", "camp:2")] == ["5 K A", "4 9", "3"]


def test_prisoners_a_refused_card_goes_to_the_camp():
    match = Rigged("prisoners", "K 5", "9 4", camp_2="A").flip()
    match.choose(1, card="A").choose(2, "refuse")
    assert (match.cards("camp:1"), match.game.holdings()) == ("9", [2, 1])


def test_kingdom_is_arranged_when_it_is_turned_over_even_in_a_war():
    match = Rigged("kingdom", "7 3", "7 4 5 K", kingdom_1="A 6").flip()
    assert match.view(2).cards("kingdom", 1) == [None, None]
    match.answer(1, [1, 0])
    assert match.result.winners == [1]


def test_napoleon_may_cut_and_must_then_remember():
    army = "3 4 5 6 7 8 9 T J Q K A 2 3 4 5 6"
    match = Rigged("napoleon", "9", "3 4 4", won_1=army).flip()
    match.answer(1, list(range(19)))
    with pytest.raises(WarError, match="from 8 to 11"):
        match.answer(1, 7)
    match.answer(1, 11)
    assert set(match.view(1).cards("second-pile", 1)) == {None}
    assert match.view(1).possible("second-pile", 1)[0] == {"A"}
    assert len(match.view(2).possible("second-pile", 1)[0]) > 1
    match.flip().choose(1, "second-pile")
    assert match.cards("won:1") == "A 4"


def test_psycho_the_ace_beats_only_the_king():
    match = Rigged("psycho", hand_1="A A", hand_2="K 2")
    match.choose(1, card="A").choose(2, card="K").choose(1, card="A").choose(2, card="2")
    assert (match.cards("hand:1"), match.cards("hand:2")) == ("A K", "2 A")


def test_psycho_only_its_owner_sees_a_hostage_or_where_in_the_hand_it_was():
    match = Rigged("psycho", hand_1="7 2 3 4 5", hand_2="7 8 9 T J")
    match.choose(1, card="7").choose(2, card="7").choose(1, card="4").choose(2, card="8")
    assert (match.view(1).cards("laid", 1), match.view(2).cards("laid", 1)) == (
        ["7", "4"],
        ["7", None],
    )
    assert match.events(2)[-2]["places"] is None


def test_arneson_the_loser_of_a_war_takes_the_two_cards_that_began_it():
    match = Rigged("arneson", "7S K 2 2 3 3 3 4", "7H Q 5 5 6 6 6 8")
    match.choose(1, card="7S").choose(2, card="7H").choose(1, card="K").choose(2, card="Q")
    assert (match.cards("pile:1"), match.cards("pile:2")) == ("3 3 3 K 6 6 6 Q", "7H 7S")


def test_arneson_an_empty_hand_loses_the_whole_pot():
    match = Rigged("arneson", "7", "7 2").choose(1, card="7").choose(2, card="7")
    assert match.result.cards == [0, 3]


def test_duel_of_kings_a_joker_sweeps_the_hands_and_takes_five():
    match = Rigged("duel-of-kings", "X 3 4" + many(8), "Q 5 X" + many(13, "9"))
    match.choose(2, card="Q").choose(1, card="X")
    assert match.game.holdings() == [11 + 3 + 5, 16 - 3 - 5]
    assert match.waiting == [1]


def test_duel_of_kings_a_pile_below_five_loses_at_once():
    result = Rigged("duel-of-kings", many(7), many(8)).result
    assert (result.winners, result.rounds) == ([2], 1)


def test_steal_two_seats_swap_piles():
    match = Rigged("steal", "9S 2", "KS 3", won_1="4 KH", won_2="5 6 9H")
    match.choose(1, "steal").choose(2, "steal")
    assert (match.cards("won:1"), match.cards("won:2")) == ("5 6 9H 9S", "4 KH KS")
    assert match.view(2).cards("won", 1) == [None, None, None, "9S"]


def test_steal_a_protected_pile_is_safe_and_both_are_still_asked():
    match = Rigged("steal", "9S", "9D", won_2="9H")
    assert (match.offered(1), match.offered(2)) == (["play"], ["play"])
    assert {card.rank for card in match.view(1).possible("drawn", 2)[0]} == {9}


def test_steal_the_first_after_the_victim_gets_the_pile():
    match = Rigged("steal", "9S 2", "4", "9D 3", won_2="9H", options={"players": 3})
    match.choose(1, "steal").choose(2, "play").choose(3, "steal")
    assert (match.cards("won:3"), match.cards("laid:1")) == ("9H 9D", "9S")
    assert match.view(2).cards("laid", 1) == [None]


def test_steal_the_taker_chooses_the_top_card():
    match = Rigged("steal", "K 2", "4 3").choose(1, "play").choose(2, "play").choose(1, card="K")
    assert match.view(2).cards("won", 1) == [None, "K"]


def dogs_of_war():
    """Seat 2 has answered a pair of eights with three 7s, and has laid a 2 in doing so."""
    match = Rigged(
        "hundred-years",
        hand_1="8S 3H QD",
        hand_2="2S 7H",
        hand_3="KH 5C KD",
        common="7S 7D",
        stock="8C AS 4D 9C",
        options={"players": 3},
    )
    match.choose(1, "declare").answer(1, [0, 1])
    match.answer(2, [0, 1])
    return match


def test_hundred_years_a_2_takes_a_laid_card():
    match = dogs_of_war().choose(2, "seize", card="8S")
    assert (match.cards("hand:2"), match.cards("laid:1")) == ("8S", "3H")


def test_hundred_years_a_2_demands_a_rank_and_the_suit_stays_secret():
    match = dogs_of_war().choose(2, "demand", seat=3, rank=13)
    assert (match.cards("hand:2"), match.cards("hand:3")) == ("KH", "5C KD")
    assert match.view(1).possible("hand", 2) == [{"KH", "KD"}]


def test_hundred_years_a_demand_can_miss():
    match = dogs_of_war().choose(2, "demand", seat=3, rank=14)
    assert (match.cards("hand:2"), match.notes("demand")[0]["hit"]) == ("", False)


def test_hundred_years_a_2_may_do_nothing():
    match = dogs_of_war().choose(2, "nothing")
    assert (match.cards("hand:2"), match.cards("laid:1")) == ("", "8S 3H")


def test_hundred_years_only_a_better_combination_may_be_laid_and_one_spoil_is_secret():
    match = dogs_of_war().choose(2, "nothing")
    with pytest.raises(WarError, match="not a set"):
        match.answer(3, [0, 2])
    match.answer(3, [])
    match.answer(1, [])
    match.choose(2, card="8C")
    assert (match.view(2).scores(), match.view(1).scores()) == ([0, 23, 0], [0, 8, 0])


def test_hundred_years_no_sample_has_a_score_that_would_have_won():
    match = Rigged("hundred-years", hand_1="3S 4S", common="7S 8S", spoils_2=many(9, "KS"))
    table = match.game.table
    table.fill(match.game.stock, read_cards("2S AS AH AD"))
    table.move(match.game.stock, match.game.spoils[2], 1)
    match._round_start = match.game.position()
    assert {match.sample(1, Random(n)).game.scores()[1] for n in range(20)} == {92}


def casino(shoe, stake, tie_bet, **options):
    match = Rigged("casino", shoe=shoe + many(20), options={"decks": 1, "hands": 1, **options})
    match.answer(1, stake)
    match.answer(1, tie_bet)
    return match


def test_casino_surrender_loses_half_and_the_tie_bet_pays_ten_to_one():
    assert casino("7 7", 20, 3).choose(1, "surrender").result.scores == [20, -20]


@pytest.mark.parametrize(
    ("cards", "bonus", "gain"),
    [("K 2", False, 10), ("2 K", False, -20), ("9 9", False, 10), ("9 9", True, 20)],
)
def test_casino_war(cards, bonus, gain):
    match = casino("7 7 A A A " + cards, 10, 0, war_tie_bonus=bonus).choose(1, "go-to-war").flip()
    assert match.result.scores[0] == gain


def test_casino_war_needs_a_second_stake():
    assert casino("7 7", 10, 0, chips=19).offered(1) == ["surrender"]


def test_casino_leaving_is_no_hand():
    match = Rigged("casino", shoe=many(99))
    match.answer(1, 0)
    assert (match.result.outcome, match.result.rounds) == ("draw", 0)


def test_casino_edge_with_one_deck():
    assert house_edge(1)[1:] == (Fraction(1, 34), Fraction(6, 17))

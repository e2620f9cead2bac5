"""The special rules of the games that have no choices, each from a few cards."""

import pytest
from games.helpers import Rigged, many

import warcards
from warcards.engine.chance import Chance
from warcards.engine.cycles import position_key
from warcards.games.catalogue import find_rules


def test_tod_und_leben_keeps_pots_and_a_last_tie_is_no_war():
    match = Rigged("tod-und-leben", "9 K 8", "9 7 8").flip().flip()
    assert (match.cards("kept:1"), match.cards("kept:2")) == ("9 K 9 7 8", "8")
    assert (match.result.wars, match.result.scores) == (1, [1, 0])


def test_speed_dooms_the_next_rank_within_the_same_pot():
    match = Rigged("speed", "3S 9", "2C 9", discards="2S 2H 2D").flip()
    assert match.cards("discards") == "2S 2H 2D 2C 3S"
    assert (match.cards("pile:1"), match.counter("doomed")) == ("9", 3)


def test_speed_never_dooms_aces():
    match = Rigged("speed", "A", "K A", discards=many(47), counters={"doomed": 13}).flip()
    assert (match.cards("pile:1"), match.counter("doomed")) == ("A", 0)


def test_casualties_the_ace_of_spades_beats_any_sum():
    assert Rigged("casualties", "AS 2 3", "X K K").flip().result.winners == [1]


def world_war(first_fronts, second_fronts):
    """A tie, a war in which two cards match, and then the two fronts."""
    one = f"2 3 9  4 4 4  5 6 7  8 8 8 {first_fronts[0]}  J J J {second_fronts[0]}"
    two = f"3 4 7  2 2 3  5 6 9  6 5 7 {first_fronts[1]}  A A A {second_fronts[1]}"
    return Rigged("casualties", one, two).flip()


def test_casualties_world_war_of_42_cards():
    match = world_war(("K K Q", "T T 9"), ("Q Q K", "T X 2"))
    assert (match.result.winners, match.result.rounds, match.result.wars) == ([1], 1, 3)
    assert match.cards("discards") == "2 2 2 2 4 4 4 4"
    assert match.result.cards == [42 - 8, 0]


@pytest.mark.parametrize(
    "fronts",
    [
        (("K K Q", "T T 9"), ("T X 2", "Q Q K")),
        (("K K Q", "K K Q"), ("Q Q K", "T X 2")),
        (("AS K Q", "2 2 2"), ("Q Q K", "AS 2 2")),
    ],
    ids=["one front each", "a tied front", "two aces of spades"],
)
def test_casualties_truce_has_no_casualties(fronts):
    match = world_war(*fronts)
    assert match.notes("truce")
    assert (match.game.holdings(), match.cards("discards")) == ([21, 21], "")


def test_casualties_one_ace_of_spades_wins_the_world_war():
    assert world_war(("K K Q", "AS 2 2"), ("Q Q K", "T X 2")).result.winners == [2]


def test_poker_a_tie_is_a_war_without_hostages():
    one = "AS AH 9D 7C 5S 3H 2D  KS KH KD 4C 4S 3H 2D"
    two = "AD AC 9S 7H 5D 3C 2S  2H 5H 7H 9H JH 3C 2S"
    match = Rigged("poker", one, two).flip()
    assert (match.result.cards, match.result.wars) == ([28, 0], 1)
    assert [a["hand"] for a in match.notes("compare")[1]["attacks"]] == ["full-house", "flush"]


def test_packets_suits_break_ties_and_turning_over_shrinks_the_packet():
    match = Rigged("packets", "KH 3S 4S 5S", "KS 3H 4H").flip()
    assert match.cards("pile:2") == "KS 3H 4H KH 3S 4S"
    assert (match.game.wars, match.counter("packet-size")) == (0, 2)


def test_packets_are_made_up_from_the_won_pile():
    match = Rigged("packets", "3S", "4S 5S 6S 7S", won_1="8S AS 9S").flip()
    assert (match.cards("won:1"), match.cards("pile:1")) == ("3S 8S AS 4S 5S 6S", "9S")


def test_space_hostages_11_11_7_and_3():
    openings = ("8S", "8S", "8C", "8H")
    match = Rigged("space", *(opening + many(13, "3S") for opening in openings))
    match.turn()
    match.turn()
    hostages = [match.view(0).cards("laid", seat).count(None) for seat in (1, 2, 3, 4)]
    assert hostages == [11, 11, 7, 3]


def test_space_a_bystander_can_take_the_pot():
    piles = "5S 3 3 3 KS", "5H 4 4 4 QS", "AS"
    assert Rigged("space", *piles, options={"players": 3}).flip().result.cards == [0, 0, 11]


def test_space_a_new_attack_that_ties_with_a_bystander_starts_a_new_war():
    piles = "5S 3 3 3 KS 6 6 6 AS", "5H 4 4 4 QS", "KH 7 7 7 9S"
    result = Rigged("space", *piles, options={"players": 3}).flip().result
    assert (result.winners, result.wars) == ([1], 2)


def test_clone_the_lower_pair_fights_and_can_draw_level():
    match = Rigged("clone", "J Q Q Q K", "J Q Q Q J", "K J").flip()
    assert match.notes("stand-off")
    assert (match.game.holdings(), match.game.wars) == ([5, 5, 2], 1)


def test_clone_ends_when_a_fighter_is_short():
    result = Rigged("clone", "J Q", "J Q Q Q J", "K J J").flip().result
    assert (result.winners, result.cards) == ([2], [1, 4, 2])


def last_life(counters):
    piles = "K" + many(12), "3 4 5 6 7" + many(8)
    return Rigged("knockout", *piles, lives_1="8", lives_2="9", counters=counters).flip()


def test_knockout_the_last_life_is_a_knock_down():
    match = last_life({})
    assert (match.cards("lives:2"), match.counter("knocked-down:2")) == ("4 5 6", 1)


def test_knockout_the_second_time_is_the_end():
    assert last_life({"knocked-down:2": 1}).result.winners == [1]


def test_knockout_both_down_start_afresh():
    match = last_life({"knocked-down:1": 1})
    assert [len(match.view(0).cards("lives", seat)) for seat in (1, 2)] == [10, 10]
    assert (match.counter("knocked-down:1"), match.result) == (0, None)


def test_knockout_an_empty_pile_loses_even_with_all_lives():
    match = Rigged("knockout", "K 2", "3", lives_1="8", lives_2="9").flip()
    assert match.result.winners == [1]


ENDLESS = [
    ("space", {"pickup": "seat-order"}, 1),
    ("clone", {"pickup": "seat-order", "players": 4}, 54),
    ("casualties", {"pickup": "seat-order"}, 7),
    ("poker", {"pickup": "high-first"}, 124),
]


@pytest.mark.parametrize(("game", "options", "seed"), ENDLESS)
def test_endless_games_are_proved(game, options, seed):
    start, length = warcards.run(game, seed=seed, options=options).cycle
    played, positions = find_rules(game, options).deal(seed), []
    for _ in range(start + length + 1):
        positions.append(position_key(played, played.what_counts_of))
        list(played.play_round())
        assert played.end_round() is None
    assert positions[start] == positions[-1]
    assert len(set(positions)) == start + length


def test_an_endless_game_of_packets():
    match = Rigged("packets", "7S 4S KS TS 8S", "JS 9S 5S 6S 3S QS")
    assert match.play_out({}).cycle == (14, 21)


def test_speed_is_proved_endless_only_when_the_doomed_rank_is_missing():
    """With a whole deck every card comes up in time, so the deck shrinks until the game ends."""
    match = Rigged("speed", "6 4", "5 7", options={"pickup": "seat-order"})
    assert match.play_out({}).cycle == (0, 4)


def test_the_generator_is_splitmix64():
    chance = Chance(1234567)
    assert [chance.next(), chance.next()] == [6457827717110365317, 3203168211198807973]

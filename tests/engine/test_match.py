from random import Random

import pytest
from games.helpers import Rigged

import warcards
from warcards import WarError
from warcards.engine.record import Chair, Record
from warcards.engine.recorded_run import RecordedRun
from warcards.games.catalogue import find_rules, read_record


@pytest.mark.parametrize("game", ["classic", "raw", "pyanitsa", "little-wars", "hundred-years"])
def test_finish_now_decides_as_a_round_limit_does(game):
    match = RecordedRun(find_rules(game), seed=5)
    while match.game.rounds < 3:
        if match.turning:
            match.turn()
        else:
            match.answer(match.waiting[0], match.question(match.waiting[0]).first())
    match.finish()
    limited = warcards.run(game, seed=5, options={"round_limit": 3}, bots=["first"])
    assert match.result.to_dict() == limited.to_dict() | {"cut_short": "finish"}


def test_finishing_in_mid_war_gives_the_cards_back():
    match = Rigged("classic", "7 2 3 4", "7 5 6")
    match.turn()
    match.finish()
    assert (match.result.cards, match.result.rounds, match.result.wars) == ([4, 3], 0, 0)


def test_resigning_leaves_the_game_to_the_best_of_the_others():
    match = Rigged("classic", "2 2 2", "3", "4 4", options={"players": 3})
    match.resign(1)
    assert (match.result.winners, match.result.resigned) == ([3], 1)
    with pytest.raises(WarError, match="over"):
        match.resign(2)


def test_a_sealed_answer_shows_nowhere_until_all_have_answered():
    match = RecordedRun(find_rules("psycho"), seed=1)
    before = match.events(2), match.view(2).to_dict()["zones"]
    match.answer(1, 7)
    assert (match.events(2), match.view(2).to_dict()["zones"]) == before
    assert (match.waiting, match.sample(2, Random(0)).waiting) == ([2], [1, 2])


def test_the_seed_is_secret_until_the_end():
    match = RecordedRun(find_rules("classic"), seed=0xABCDEF123)
    match.turn()
    assert "abcdef123" not in str([match.events(1), match.view(1).to_dict()])
    assert match.sample(1, Random(0)).seed != match.seed
    match.finish()
    assert match.view(1).to_dict()["result"]["seed"] == "0xabcdef123"


def test_a_sample_puts_seen_cards_where_they_went_and_draws_the_rest_evenly():
    match = RecordedRun(find_rules("classic", {"numbered": 6, "suits": 1}), seed=3)
    match.turn()
    taker = max(match.game.seats, key=match.game.held)
    piles = [match.sample(1, Random(n)).game.pile[taker].cards for n in range(400)]
    assert {tuple(pile[-2:]) for pile in piles} == {tuple(match.game.pile[taker].cards[-2:])}
    tops = [pile[0] for pile in piles]
    assert len(set(tops)) == 4
    assert all(70 < tops.count(card) < 130 for card in set(tops))


def test_after_a_shuffle_a_seat_knows_the_set_but_not_the_order():
    match = RecordedRun(find_rules("classic", {"pickup": "random"}), seed=3)
    match.turn()
    taker = max(match.game.seats, key=match.game.held)
    pot = match.game.pile[taker].cards[-2:]
    bottoms = {tuple(match.sample(1, Random(n)).game.pile[taker].cards[-2:]) for n in range(20)}
    assert bottoms == {tuple(pot), tuple(pot[::-1])}


def saved(**changes):
    match = RecordedRun(find_rules("arneson"), seed=1)
    match.answer(1, 0)
    return Record.of(match, [Chair("Ana"), Chair(bot="random")]).to_dict() | changes


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"format": "other"}, "not a saved game"),
        ({"version": 2}, "newer warcards"),
        ({"version": "1"}, "'version'"),
        ({"game": "chess"}, "'chess', which is not installed"),
        ({"seed": None}, "'seed'"),
        ({"seats": [{}]}, "'seats'"),
        ({"turns": -1}, "'turns'"),
        ({"turns": 1}, "move 2 does not fit"),
        ({"answers": [1]}, "'answers'"),
        ({"answers": [[1, 0], [2, 9]]}, "move 2 does not fit"),
        ({"answers": [[7, "resign"]]}, "move 1 does not fit"),
    ],
)
def test_a_damaged_or_newer_record_is_named(changes, named):
    with pytest.raises(WarError, match=named):
        read_record(saved(**changes)).replay()

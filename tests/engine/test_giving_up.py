"""Resigning and finishing give nobody an advantage, and their records replay."""

import json
from pathlib import Path

import pytest

from warcards import Match, WarError
from warcards.engine.game import options_of
from warcards.games.catalogue import GAMES

FOR_THREE = [
    name
    for name, game in GAMES.items()
    if any(option.name == "players" and 3 in option.numbers for option in options_of(game))
]


def move(match):
    if match.turning:
        match.turn()
    else:
        match.answer(match.waiting[0], match.question(match.waiting[0]).first())


def play_on(match):
    while match.result is None:
        move(match)
    return match.result


def casino_tie(**options):
    """A stake of 100 that has just tied, with the chips as they were before it."""
    for seed in range(200):
        match = Match("casino", seed=seed, options=options)
        match.answer(1, 100), match.answer(1, 0)
        if match.result is None and match.question(1).topic == "tie":
            return match
    raise AssertionError("No tie.")


def assert_replays(match):
    again = Match.from_record(json.loads(json.dumps(match.record())))
    assert (again.result, again.events(1)) == (match.result, match.events(1))


@pytest.mark.parametrize("hands", [1, 100])
@pytest.mark.parametrize("leave", [Match.finish, lambda match: match.resign(1)])
def test_leaving_a_tie_in_the_casino_surrenders_it(leave, hands):
    match = casino_tie(hands=hands)
    leave(match)
    assert (match.result.scores, match.result.winners) == ([-50, 50], [2])
    assert_replays(match)


def test_a_war_in_the_casino_is_fought_out():
    match = casino_tie()
    match.answer(1, 0)
    fought = match.copy()
    fought.turn(), match.finish()
    assert match.result.scores == fought.view(1).scores() != [0, 0]
    assert_replays(match)


@pytest.mark.parametrize("answer", [[0, "finish"], [1, "resign"]])
def test_a_released_record_that_left_a_tie_keeps_its_result(answer):
    record = casino_tie().record()
    record["answers"].append(answer)
    result = Match.from_record(record).result
    assert (result.scores, result.rounds) == ([0, 0], 0)


@pytest.mark.parametrize("game", FOR_THREE)
def test_who_would_have_won_does_not_after_resigning(game):
    options = {"players": 3, "round_limit": 60}
    results = (play_on(Match(game, seed, options)) for seed in range(20))
    won = next(result for result in results if result.winners and result.rounds > 1)
    match = Match(game, won.seed, options)
    move(match)
    match.concede(won.winners[0])
    result = play_on(match)
    assert won.winners[0] not in result.winners
    assert result.conceded == won.winners[:1]
    assert_replays(match)


def test_the_last_to_hold_out_against_a_resigned_seat_wins():
    match = Match("classic", piles=["A K Q", "2", "3 4 5"], options={"players": 3})
    match.concede(1)
    assert (play_on(match).winners, match.result.rounds) == ([3], 1)


def test_of_three_the_one_who_stays_wins():
    match = Match("classic", piles=["A K Q", "2 6", "3 4"], options={"players": 3})
    match.turn(), match.concede(1)
    with pytest.raises(WarError, match="already"):
        match.concede(1)
    match.resign(2)
    assert match.result.winners == [3]
    assert_replays(match)


@pytest.mark.parametrize("conceded", [1, [[1]], [[1, "2"]], [[9, 0]], [[1, 0], [1, 0]]])
def test_a_damaged_list_of_resignations_is_refused(conceded):
    record = Match("classic", 1, {"players": 3}).record() | {"conceded": conceded}
    with pytest.raises(WarError, match="damaged"):
        Match.from_record(record)


def test_a_stored_record_with_a_resignation_opens():
    stored = Path(__file__).parents[1] / "released" / "record-1-conceded.json"
    result = Match.from_record(json.loads(stored.read_bytes())).result
    assert (result.winners, result.conceded, result.cards) == ([3], [1], [7, 0, 1])

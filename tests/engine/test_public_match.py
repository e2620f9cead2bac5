"""`warcards.Match`, its samples and its excerpts, as a programmer uses them."""

import copy
import json
import pickle
import typing
from random import Random

import pytest

import warcards
from warcards import Match, WarError
from warcards.bots.seating import BOTS, ask_bot
from warcards.engine.history import EXCERPT_EVENTS
from warcards.games.catalogue import GAMES
from warcards.testing.trials import all_cards, make, play_randomly, random_move, whole_state


def play_first(match):
    while match.result is None:
        if match.turning:
            match.turn()
        else:
            seat = match.waiting[0]
            match.answer(seat, match.question(seat).first())
    return match.result


@pytest.mark.parametrize("game", ["classic", "casino", "napoleon", "duel-of-kings", "knockout"])
def test_stepping_ends_as_run_does(game):
    assert play_first(Match(game, seed=7)) == warcards.run(game, seed=7, bots=["first"])


def test_a_game_that_would_go_on_is_stopped_as_run_stops_it(monkeypatch):
    monkeypatch.setattr(GAMES["arneson"], "max_rounds", 5)
    match = Match("arneson", seed=1)
    assert play_first(match).cut_short == "max_rounds"
    assert Match.from_record(match.record()).result == match.result
    monkeypatch.setattr(GAMES["arneson"], "max_rounds", 3)
    assert Match.from_record(match.record()).result.rounds == 5


@pytest.mark.parametrize("game", GAMES)
def test_pickles_copies_and_records_play_on_alike_from_any_moment(game):
    rng, match = Random(game), Match(game, seed=3)
    twins = []
    for number in range(24):
        if number % 8 == 3 or match.result:
            twins += [
                pickle.loads(pickle.dumps(match)),
                copy.deepcopy(match),
                Match.from_record(json.loads(json.dumps(match.record()))),
            ]
        if match.result:
            break
        move = random_move(match, rng)
        for one in (match, *twins):
            make(one, move)
    assert twins
    for twin in twins:
        assert (whole_state(twin), twin.events(1)) == (whole_state(match), match.events(1))
        assert twin.record() == match.record()


def test_events_have_their_documented_types():
    keys = {}
    for kind in typing.get_args(warcards.Event):
        [name] = typing.get_args(typing.get_type_hints(kind)["type"])
        keys[name] = kind.__required_keys__
    met = set()
    for game in ("hundred-years", "casino", "classic", "steal"):
        match = Match(game, seed=1)
        list(play_randomly(match, Random(1), 300))
        for event in match.events(1):
            met.add(event["type"])
            wanted = keys[event["type"]]
            assert event.keys() >= wanted if event["type"] == "note" else event.keys() == wanted
    assert met == set(keys)


def test_nothing_that_is_handed_out_reaches_back_into_the_match():
    match, untouched = Match("kingdom", seed=7), Match("kingdom", seed=7)
    for one in (match, untouched):
        list(play_randomly(one, Random(1), 6))

    def spoil(data):
        for item in data.values() if isinstance(data, dict) else data:
            if isinstance(item, list | dict):
                spoil(item)
        data.clear()

    for data in (match.record(), match.events(1), match.view(1).to_dict()):
        spoil(data)
    assert (match.record(), match.events(1)) == (untouched.record(), untouched.events(1))


def test_reversing_the_choices_of_a_question_changes_nothing():
    match = Match("psycho", seed=7)
    first = match.question(1).choices[0]
    match.question(1).choices.reverse()
    match.answer(1, 0)
    match.answer(2, 0)
    compared = next(event for event in match.events(0) if "attacks" in event)
    assert compared["attacks"][0]["cards"] == [first.card]
    assert Match.from_record(match.record()).events(1) == match.events(1)


@pytest.mark.parametrize("seat", [3, -1, "1", None])
def test_an_unknown_seat_is_named(seat):
    match = Match("psycho", seed=1)
    for method in (match.view, match.events, match.resign):
        with pytest.raises(WarError, match="There is no seat"):
            method(seat)


def test_it_shows_no_more_than_its_viewer_may_see():
    match = Match("psycho", seed=7)
    card = match.view(1).cards("hand", 1)[0]
    assert card in repr(match.view(1))
    assert card not in str(match) + repr(match.view(2))
    assert "26 hidden" in match._repr_html_()
    assert "♥" in match.view(1)._repr_html_()
    match.resign(1)
    assert repr(match) == "<Match psycho, over in round 0: won by seat 2; seed 0x7>"


@pytest.mark.parametrize("game", ["psycho", "hundred-years", "steal", "classic", "casino"])
def test_a_sample_copies_pickles_and_ends_early_at_any_moment(game):
    rng, match = Random(game), Match(game, seed=2)
    list(play_randomly(match, rng, 5))
    sample = match.view(1).sample(rng)
    twins = []
    for _ in range(12):
        if sample.result:
            break
        twins += [sample.copy(), pickle.loads(pickle.dumps(sample))]
        finished, resigned = sample.copy(), sample.copy()
        finished.finish()
        resigned.resign(1)
        assert (finished.result.cut_short, resigned.result.resigned) == ("finish", 1)
        move = random_move(sample, rng)
        for one in (sample, *twins):
            make(one, move)
    assert twins
    assert all(whole_state(twin) == whole_state(sample) for twin in twins)
    assert all_cards(sample) == all_cards(match)


def test_an_excerpt_serves_a_bot_alike_and_does_not_grow():
    match, sizes = Match("casino", seed=4, options={"hands": 1000, "chips": 10**6}), []
    for rounds in (300, 900):
        while match.game.rounds < rounds:
            make(match, None if match.turning else (1, match.question(1).first()))
        assert match.event_count > EXCERPT_EVENTS
        sent = pickle.dumps(match.excerpt(1))
        excerpt = pickle.loads(sent)
        assert ask_bot(BOTS["expert"], excerpt, 1) == ask_bot(BOTS["expert"], match, 1)
        assert excerpt.view(1).possible("shoe") == match.view(1).possible("shoe")
        assert excerpt.events(1, match.event_count - 9) == match.events(1, -9)
        sizes.append(len(sent))
    assert sizes[1] < 1.2 * sizes[0]


class CourtsAreSeatOnes(GAMES["tod-und-leben"]):
    """Only tables with all 16 high cards in one pile are possible: one shuffle in 600 million."""

    wanted = 16

    def impossibility(self):
        return self.wanted - sum(card.rank > 10 for card in self.table.zones["pile:1"].cards)


def test_a_sample_is_possible_however_rare_such_tables_are(monkeypatch):
    view = Match(CourtsAreSeatOnes, seed=1).view(1)
    sample = view.sample(Random(1))
    assert sample.game.impossibility() == sample.copy().game.impossibility() == 0
    assert len(all_cards(sample)) == 32

    monkeypatch.setattr(CourtsAreSeatOnes, "wanted", 17)
    monkeypatch.setattr("warcards.engine.knowledge.possible_tables._MENDED_DRAWS", 1)
    with pytest.raises(WarError, match="No table of"):
        view.sample(Random(1))

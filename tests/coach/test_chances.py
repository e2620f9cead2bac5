"""Chances are true and sharp, learn other rules by playing, and know nothing that is hidden."""

import json
import pickle
from itertools import islice
from random import Random
from statistics import fmean

import pytest

import warcards
from warcards import Match, WarError, chances
from warcards.coach.features import Features
from warcards.coach.judge import SHIPPED, judge_for
from warcards.coach.positions import chances_seen_by
from warcards.coach.training_games import training_games
from warcards.engine.chance import game_seed
from warcards.games.catalogue import GAMES, find_rules
from warcards.kit import Flip

ACES = ["A A A A " + "2 3 4 5 6 7 8 9 T J Q " * 2, "K K K K " + "2 3 4 5 6 7 8 9 T J Q " * 2]


def forecasts(rules, games):
    """In games that the judge did not learn from: each seat's chance, cards and result."""
    judge, game = judge_for(rules), rules.new_game()
    for played in islice(training_games(rules, seed=5), games):
        for position in played.positions:
            game.restore(position)
            cards = [held / sum(game.holdings()) for held in game.holdings()]
            yield from zip(judge.chances(game), cards, played.shares, strict=True)


@pytest.mark.parametrize("game", GAMES.built_in)
def test_every_built_in_game_has_a_judge_that_fits_its_table(game):
    shipped, rules = json.loads(SHIPPED.read_bytes())[game], find_rules(game)
    numbers = Features(rules, shipped["last_round"]).of(rules.deal(1))
    assert shipped["seats"].keys() & numbers.seats[0].keys(), "run scripts/fit-judges"
    match = Match(game, seed=1)
    for found in chances(match), chances_seen_by(match, 0):
        assert sum(found) == pytest.approx(1) and min(found) >= 0
        assert len(found) == rules.players


@pytest.mark.parametrize(
    ("game", "options"),
    [("classic", {}), ("tod-und-leben", {}), ("classic", {"round_limit": 12, "bounty": "K:5"})],
)
def test_chances_are_true_and_beat_a_count_of_the_cards(game, options):
    found = list(forecasts(find_rules(game, options), 200))
    assert abs(fmean(chance - won for chance, _, won in found if chance > 0.5)) < 0.05
    brier, by_cards = (fmean((one[n] - one[2]) ** 2 for one in found) for n in (0, 1))
    assert brier < 0.92 * by_cards


def test_a_game_of_ones_own_is_learnt_by_playing():
    class FirstToLoseACard(Flip):
        ranks = 4

        def judge(self):
            return [min(self.seats, key=self.held)] if self.held(1) != self.held(2) else []

    piles = ["A A A A K K K K", "Q Q Q Q J J J J"]
    assert chances(Match(FirstToLoseACard, piles=piles))[0] < 1 / 3
    assert chances(Match("classic", piles=piles))[0] > 2 / 3


def test_chances_know_the_cards_but_not_their_order_or_the_seed():
    shuffled = [" ".join(Random(1).sample(pile.split(), 26)) for pile in ACES]
    found = chances(Match("classic", seed=1, piles=ACES))
    assert chances(Match("classic", seed=2, piles=shuffled)) == pytest.approx(found)
    assert found[0] > 0.7


def test_a_seat_is_told_only_what_it_could_know():
    deals = [Match("arneson", seed=seed) for seed in range(2)]
    assert abs(chances(deals[0])[0] - chances(deals[1])[0]) > 0.05
    assert chances_seen_by(deals[0], 0) == chances_seen_by(deals[1], 0)
    in_a_worker = pickle.loads(pickle.dumps(deals[0].excerpt(1)))
    assert chances_seen_by(in_a_worker, 1) == chances_seen_by(deals[0], 1)


def test_a_finished_game_gives_its_result_and_a_draw_is_shared():
    match = Match("classic", seed=1)
    drawn = match.copy()
    match.resign(1)
    drawn.finish()
    assert (chances(match), chances(drawn)) == ([0, 1], [0.5, 0.5])


def test_a_seat_that_resigned_from_a_game_that_goes_on_has_no_chance():
    match = Match("clone", seed=1)
    match.concede(2)
    assert chances(match)[1] == 0 and sum(chances(match)) == pytest.approx(1)


def test_endless_games_are_learnt_as_draws():
    options, outcomes = {"hostages": 0, "pickup": "seat-order", "ranks": 5}, set()
    for number, played in enumerate(islice(training_games(find_rules("classic", options), 5), 8)):
        result = warcards.run("classic", seed=game_seed(5, number), options=options)
        assert list(played.winners) == result.winners
        outcomes.add(result.outcome)
    assert {"endless", "win"} <= outcomes


def test_only_a_match_has_chances():
    with pytest.raises(WarError, match="Match"):
        chances(warcards.run("classic", seed=1))

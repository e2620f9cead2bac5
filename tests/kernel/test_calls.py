"""The kernel's Python face: batches, time bounds, threads and refusals."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from kernel.helpers import kernel_for

from warcards import WarError
from warcards.engine.cards import JOKER
from warcards.engine.chance import game_seed
from warcards.lab import kernel


@pytest.mark.parametrize(
    ("options", "totals"),
    [
        ({"hostages": 0, "pickup": "last-first"}, (96_902_197, 7_602_129)),
        ({}, (86_632_077, 6_688_375)),
        ({"hostages": 3, "pickup": "random"}, (70_691_653, 4_445_640)),
        ({"hostages": 3, "won": "shuffled", "short": "last-card"}, (83_456_701, 5_240_746)),
    ],
)
def test_totals_are_those_that_baseline_c_prints(options, totals):
    games = kernel_for(**options).play_batch(1, 0, 300_000)
    assert (games.rounds.sum(), games.wars.sum()) == totals


@pytest.mark.parametrize(("seed", "first"), [(0, 0), (2**64 - 1, 10**15)])
def test_batch_seeds(seed, first):
    expected = [game_seed(seed, first + game) for game in range(70)]
    assert kernel.batch_seeds(seed, first, 70).tolist() == expected


@pytest.mark.parametrize("options", [{}, {"players": 3, "jokers": 3, "bury_jokers": True}])
def test_dealing_and_then_playing_is_playing_the_batch(options):
    player = kernel_for(**options)
    batch = player.play_batch(9, 0, 500)
    assert np.array_equal(player.play_deals(player.deal(batch.seeds)).rounds, batch.rounds)


@pytest.mark.parametrize("players", [2, 5])
def test_threads_share_a_kernel_and_a_pickle_of_it_is_the_same(players):
    player = kernel_for(players=players, pickup="random")
    with ThreadPoolExecutor(4) as pool:
        parts = pool.map(lambda first: player.play_batch(3, first, 500).rounds, range(0, 4000, 500))
    whole = pickle.loads(pickle.dumps(player)).play_batch(3, 0, 4000)
    assert np.array_equal(np.concatenate(list(parts)), whole.rounds)


@pytest.mark.parametrize(
    "options", [{}, {"players": 4}, {"pickup": "seat-order"}, {"numbered": 200, "decks": 8}]
)
def test_with_no_time_a_call_gives_the_first_few_games(options):
    player = kernel_for(**options)
    few = player.play_batch(1, 0, 1_000_000, seconds=0)
    assert len(few) >= 1
    assert few.rounds.sum() < 10_000_000
    assert np.array_equal(few.rounds, player.play_batch(1, 0, len(few)).rounds)


def test_given_deals_and_walks_are_bounded_too():
    player = kernel_for(numbered=4)
    assert 1 <= len(player.play_deals(player.deal(np.arange(300_000)), seconds=0)) < 300_000
    assert 1 <= player.walk(0, 10**7, seconds=0).deals < 300_000


def test_no_games():
    assert len(kernel_for().play_batch(1, 0, 0)) == 0
    assert len(kernel_for().play_deals(np.empty((0, 52)))) == 0


@pytest.mark.parametrize(
    ("deals", "sizes", "message"),
    [
        ([[2, 3]], [2], "each seat"),
        ([[2, 3]], [2, 0], "each seat"),
        ([[2] * 60], [30, 30], "one deck"),
        ([[2, 3, 4]], [1, 1], "row of 2 cards"),
        ([2, 3], [1, 1], "row of 2 cards"),
        ([[2, 15]], [1, 1], "not in the deck"),
        ([[2, JOKER]], [1, 1], "not in the deck"),
    ],
)
def test_deals_that_do_not_fit_are_refused(deals, sizes, message):
    with pytest.raises(WarError, match=message):
        kernel_for().play_deals(deals, sizes)


def test_stopping_at_once_and_too_late():
    games = kernel_for(stop_after=0).play_batch(1, 0, 50)
    assert set(games.outcome) == {kernel.STOPPED}
    assert not games.rounds.any()
    assert (games.cards == 26).all()
    with pytest.raises(WarError, match="1,000,000"):
        kernel_for(stop_after=1_000_001)

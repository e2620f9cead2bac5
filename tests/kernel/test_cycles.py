"""Proofs of endless games, and the stop at a million rounds."""

import numpy as np
import pytest
from kernel.helpers import assert_as_reference, kernel_for

from warcards.games.flip.rules import Flip
from warcards.lab import kernel


def test_the_smallest_cycle():
    games = kernel_for(pickup="seat-order").play_deals([[4, 2, 3, 5]], sizes=[2, 2])
    assert kernel.OUTCOMES[games.outcome[0]] == "endless"
    assert_as_reference(games, 0, {"pickup": "seat-order"}, piles=["4 2", "3 5"])


@pytest.mark.parametrize(
    ("how", "outcome", "rounds"),
    [({"stop_after": 500}, "stopped", 500), ({"round_limit": 500}, "draw", 500)],
)
def test_no_proof_is_tried_under_a_limit(how, outcome, rounds):
    games = kernel_for(pickup="seat-order", **how).play_deals([[4, 2, 3, 5]], sizes=[2, 2])
    assert (kernel.OUTCOMES[games.outcome[0]], games.rounds[0]) == (outcome, rounds)


def test_wars_won_are_part_of_a_position():
    """A cycle with a war in it is no cycle once wars are counted."""
    options = {"numbered": 3, "hostages": 0, "pickup": "last-first"}
    piles = kernel_for(**options).walk(0, 10**6).endless_deal
    options |= {"goal": "wars", "wars_to_win": 1000}
    games = kernel_for(**options).play_deals([piles[0] + piles[1]])
    assert games.outcome[0] == kernel.WIN
    assert games.wars[0] >= 1000
    assert_as_reference(games, 0, options, piles=piles)


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_is_endless_only_if_its_cycle_closes_within_the_rounds_allowed(players, monkeypatch):
    options = {"players": players, "ranks": 7, "suits": 2, "hostages": 0, "pickup": "seat-order"}
    games = kernel_for(**options).play_batch(1, 0, 1000)
    endless = np.flatnonzero(games.outcome == kernel.ENDLESS)[:8].tolist()
    assert len(endless) == 8
    for game in endless:
        closes = int(games.cycle_start[game] + games.cycle_length[game])
        for allowed, outcome in [(closes, kernel.ENDLESS), (closes - 1, kernel.STOPPED)]:
            monkeypatch.setattr("warcards.lab.kernel.rules.MAX_ROUNDS", allowed)
            monkeypatch.setattr(Flip, "max_rounds", allowed)
            again = kernel_for(**options).play_batch(1, game, 1)
            assert (again.outcome[0], again.rounds[0]) == (outcome, allowed)
            assert_as_reference(again, 0, options)


def test_a_cycle_of_over_a_million_rounds_is_stopped():
    games = kernel_for(numbered=70, pickup="seat-order").play_batch(1, 0, 1)
    assert (games.outcome[0], games.rounds[0]) == (kernel.STOPPED, 1_000_000)


@pytest.mark.full
@pytest.mark.parametrize(
    ("numbered", "suits", "outcome"), [(200, 1, kernel.ENDLESS), (70, 4, kernel.STOPPED)]
)
def test_very_long_cycles_are_as_the_reference_finds_them(numbered, suits, outcome):
    options = {"numbered": numbered, "suits": suits, "pickup": "seat-order"}
    games = kernel_for(**options).play_batch(1, 0, 20)
    game = np.flatnonzero((games.outcome == outcome) & (games.rounds > 50_000))[0]
    assert_as_reference(games, game, options)

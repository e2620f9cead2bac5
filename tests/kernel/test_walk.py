"""Walks over every distinct deal of a small deck."""

import itertools
import math

import numpy as np
import pytest
from kernel.helpers import kernel_for

from warcards import WarError
from warcards.lab import kernel

FRENCH = {"hostages": 0, "pickup": "last-first", "deal": "all"}


# Counted with Clément Courbet's engine, github.com/legrosbuffle/bataille_cpp.
@pytest.mark.parametrize(
    ("numbered", "suits", "figures"),
    [
        (5, 1, (120, 30, 8)),
        (7, 1, (5040, 2304, 15)),
        pytest.param(4, 4, (63_063_000, 17_090, 145), marks=pytest.mark.full),
    ],
)
def test_published_counts(numbered, suits, figures):
    player = kernel_for(numbered=numbered, suits=suits, **FRENCH)
    tally = player.walk(0, player.count_deals())
    assert (tally.deals, tally.endless, tally.longest) == figures


@pytest.mark.parametrize(
    "options",
    [
        {"ranks": 4, "suits": 2, "pickup": "seat-order"},
        {"ranks": 3, "suits": 2, "jokers": 1, "ranking": "reversed"},  # one card is left out
        {"ranks": 4, "suits": 2, "players": 3, "goal": "shed"},  # and here two
        {"ranks": 2, "suits": 3, "jokers": 1, "players": 4, "joker": "low"},
        {"numbered": 7, "suits": 1, "deal": "all", "attack": "sum", "short": "draw"},
    ],
)
def test_a_walk_plays_each_distinct_deal_once(options):
    player = kernel_for(**options)
    deals = list(set(itertools.permutations(player.deck.tolist(), sum(player.sizes))))
    games = player.play_deals(deals)
    finished = games.outcome <= kernel.DRAW
    assert player.count_deals() == len(deals)

    parts = [player.walk(first, 97) for first in range(0, len(deals), 97)]
    whole = player.walk(0, 10**9)
    for tally in (whole, sum(parts[1:], parts[0])):
        assert tally.deals == len(deals)
        assert tally.wins == tuple((games.winners >> s & 1).sum() for s in range(player.players))
        assert tally.draws == (games.outcome == kernel.DRAW).sum()
        assert tally.endless == (games.outcome == kernel.ENDLESS).sum()
        assert tally.total_rounds == games.rounds[finished].sum()
        assert tally.total_wars == games.wars[finished].sum()
        assert np.array_equal(tally.lengths, np.bincount(games.rounds[finished]))
        assert (tally.longest_deal, tally.endless_deal) == (whole.longest_deal, whole.endless_deal)


def test_the_examples_are_what_they_claim():
    player = kernel_for(numbered=3, **FRENCH)
    tally = player.walk(0, player.count_deals())
    games = player.play_deals([sum(tally.longest_deal, ()), sum(tally.endless_deal, ())])
    assert games.rounds[0] == tally.longest
    assert games.outcome.tolist() == [kernel.WIN, kernel.ENDLESS]


def test_a_long_walk_equals_its_halves():
    """It is long enough to be made in several slices."""
    player = kernel_for(numbered=4, **FRENCH)
    whole = player.walk(30_000_000, 200_000)
    halves = player.walk(30_000_000, 99_999) + player.walk(30_099_999, 100_001)
    assert (whole.wins, whole.total_wars) == (halves.wins, halves.total_wars)
    assert np.array_equal(whole.lengths, halves.lengths)


def test_a_walk_may_begin_anywhere_in_a_full_deck():
    player = kernel_for()
    assert player.count_deals() == math.factorial(52) // 24**13
    last = player.walk(player.count_deals() - 1, 5)
    assert last.deals == 1
    assert sum(last.longest_deal, ()) == tuple(sorted(player.deck.tolist(), reverse=True))
    assert player.walk(player.count_deals(), 5).deals == 0


@pytest.mark.parametrize(
    "options", [{"pickup": "random"}, {"won": "shuffled"}, {"jokers": 2, "bury_jokers": True}]
)
def test_rules_with_later_chance_are_refused(options):
    with pytest.raises(WarError, match="simulate instead"):
        kernel_for(**options).walk(0, 1)

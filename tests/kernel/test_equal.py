"""The kernel and the reference engine play the same games."""

import json
import random
from pathlib import Path

import numpy as np
import pytest
from kernel.helpers import (
    FLIP_GAMES,
    as_result,
    assert_as_reference,
    check_random_rules,
    is_quick_to_prove,
    kernel_for,
    random_options,
)

import warcards
from warcards.games.catalogue import find_rules
from warcards.kit import Flip
from warcards.lab import kernel
from warcards.lab.setting import Setting

VECTORS = Path(__file__).parents[1] / "vectors"
PATHS = pytest.mark.parametrize("windows", [True, False], ids=["windows", "streaks"])
CARDS = pytest.mark.parametrize("special", [False, True], ids=["usual", "special"])


@PATHS
@CARDS
def test_random_rules(windows, special):
    outcomes = set().union(*(check_random_rules(n, windows, special) for n in range(100)))
    assert outcomes == set(kernel.OUTCOMES)


@pytest.mark.full
@PATHS
@CARDS
def test_many_more_random_rules(windows, special):
    for number in range(100, 1500):
        check_random_rules(number, windows, special)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_windows_and_streaks_agree_on_many_long_games(monkeypatch, players):
    """They can be held to each other over far more rounds than the reference could play."""
    chance = random.Random(players)
    rules = [random_options(chance, windows=True, special=n % 2) for n in range(60)]
    rules = [
        options | {"players": players, "pickup": options["pickup"][: 1 if players > 2 else 2]}
        for options in rules
        if not options["bury_jokers"] and len(kernel_for(**options).deck) >= players
    ]

    def play_all():
        for options in rules:
            stop_after = None if is_quick_to_prove(options, most_cards=40) else 2000
            yield kernel_for(stop_after=stop_after, **options).play_batch(5, 0, 60)

    in_windows = list(play_all())
    monkeypatch.setattr("warcards.lab.kernel.rules._fits_windows", lambda game: False)
    for options, one, other in zip(rules, in_windows, play_all(), strict=True):
        for name, column in vars(one).items():
            assert np.array_equal(column, getattr(other, name)), (options, name)


@PATHS
def test_given_piles_of_any_size(windows):
    chance = random.Random(2)
    for number in range(80):
        options = random_options(chance, windows, special=number % 2) | {"bury_jokers": False}
        player = kernel_for(stop_after=150, **options)
        least = 1 if options["attack"] == "card" else 2
        most = min(len(player.deck) // player.players, 30)
        sizes = [chance.randint(least, most) for _ in range(player.players)]
        deals = [chance.sample(player.deck.tolist(), sum(sizes)) for _ in range(3)]
        games = player.play_deals(deals, sizes, seeds=[0, 7, 2**64 - 1])
        for game, deal in enumerate(deals):
            cards = map(Setting.of("classic", options).card_of, deal)
            piles = [[next(cards) for _ in range(size)] for size in sizes]
            assert_as_reference(games, game, options, piles=piles, stop_after=150)


@pytest.mark.parametrize("name", [*FLIP_GAMES, "house-rules", "special-cards", "endless"])
def test_vectors(name):
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    vectors = [vector for vector in map(json.loads, lines) if vector["game"] in FLIP_GAMES]
    assert vectors
    for vector in vectors:
        rules = find_rules(vector["game"], vector["options"])
        games = kernel.Kernel(rules, vector.get("stop_after")).play_batch(
            _batch_that_begins_with(vector["seed"]), 0, 1
        )
        assert as_result(games, 0) == vector["expect"], vector["seed"]


def _batch_that_begins_with(seed):
    """SplitMix64, run backwards."""
    z = seed ^ seed >> 31 ^ seed >> 62
    z = z * pow(0x94D049BB133111EB, -1, 2**64) % 2**64
    z = z ^ z >> 27 ^ z >> 54
    z = z * pow(0xBF58476D1CE4E5B9, -1, 2**64) % 2**64
    return ((z ^ z >> 30 ^ z >> 60) - 0x9E3779B97F4A7C15) % 2**64


@pytest.mark.parametrize("players", [2, 8])
def test_the_largest_deck(players):
    options = {"numbered": 200, "decks": 8, "jokers": 8, "players": players, "hostages": 12}
    games = kernel_for(stop_after=5000, **options).play_batch(1, 0, 20)
    assert_as_reference(games, 19, options, stop_after=5000)


def test_one_war_may_take_a_whole_large_deck():
    options = {"numbered": 200, "decks": 8, "hostages": 0, "pickup": "low-first"}
    pile = list(range(1, 201)) * 16
    piles = [[*pile[:-2], 199, 200], [*pile[:-2], 200, 199]]
    games = kernel_for(stop_after=1, **options).play_deals([piles[0] + piles[1]])
    assert games.wars[0] == 3198
    assert_as_reference(games, 0, options, piles=piles, stop_after=1)


class EvenBeatsOdd(Flip):
    def best_ranks(self, shown):
        if {5, 6} <= shown:
            return ()
        return super().best_ranks(frozenset(rank for rank in shown if rank % 2 == 0) or shown)


@pytest.mark.parametrize("options", [{"jokers": 2}, {"players": 4, "trumps": "H", "upset": True}])
def test_a_games_own_best_ranks_are_tabled(options):
    setting = Setting.of(EvenBeatsOdd, options, stop_after=150)
    assert setting.compiled
    games = setting.kernel().play_batch(1, 0, 5)
    for game, seed in enumerate(games.seeds.tolist()):
        theirs = warcards.run(EvenBeatsOdd, seed=seed, options=options, stop_after=150)
        assert as_result(games, game).items() <= theirs.to_dict().items()


@pytest.mark.parametrize(
    ("best_ranks", "options"),
    [
        (lambda self, shown: {max(shown) if self.rounds % 2 else min(shown)}, {}),
        (lambda self, shown: {max(shown) if self.held(1) > 9 else min(shown)}, {}),
        (lambda self, shown: {random.choice(sorted(shown))}, {}),
        (lambda self, shown: {min(shown)}, {"numbered": 16}),
    ],
    ids=["rounds", "table", "chance", "many ranks"],
)
def test_best_ranks_that_no_table_can_hold_are_left_to_the_reference(best_ranks, options):
    assert not Setting.of(type("Own", (Flip,), {"best_ranks": best_ranks}), options).compiled

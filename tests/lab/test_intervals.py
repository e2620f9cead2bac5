import math
from collections import Counter
from random import Random

import numpy as np
import pytest

from warcards.lab.statistics import intervals
from warcards.lab.statistics.histogram import histogram_of


def test_wilson_agrees_with_newcombes_example():
    assert intervals.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)


@pytest.mark.parametrize("chance", [0.0008, 0.005, 0.02, 0.3, 0.5, 0.999])
def test_a_share_is_covered_even_if_it_is_rare(chance):
    trials, covered = 200, 0
    for hits in range(trials + 1):
        low, high = intervals.wilson(hits, trials)
        if low <= chance <= high:
            covered += math.comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
    assert covered > 0.93


@pytest.mark.parametrize("trials", [1, 4, 12, 29])
def test_a_handful_of_games_get_the_exact_interval(trials):
    least = 0.025 ** (1 / trials)  # 40% for 4 of 4
    assert intervals.wilson(trials, trials) == pytest.approx((least, 1), abs=1e-5)
    assert intervals.wilson(0, trials) == pytest.approx((0, 1 - least), abs=1e-5)


@pytest.mark.parametrize("games", [30, 100])
def test_the_mean_of_lengths_with_a_long_tail_is_covered(games):
    """Student's interval covers only 92% of these samples of 30."""
    lengths = np.random.default_rng(1).geometric(1 / 300, (3000, games)).tolist()
    means = [intervals.mean(Counter(sample)) for sample in lengths]
    assert 0.945 < sum(low <= 300 <= high for _, low, high in means) / len(means) < 0.99


def test_many_games_get_the_usual_interval():
    assert intervals.around(0, 1, 10**6).high == pytest.approx(1.96, rel=1e-4)


@pytest.mark.parametrize("hits", [1, 2, 3])
def test_a_few_hits_get_the_poisson_bound(hits):
    mean = 10**6 * intervals.wilson(hits, 10**6)[0]
    fewer = sum(math.exp(-mean) * mean**n / math.factorial(n) for n in range(hits))
    assert 1 - fewer == pytest.approx(0.025, abs=1e-4)


def test_too_few_games_give_no_interval():
    assert intervals.mean({}) is intervals.median({}) is None
    assert intervals.mean({7: 1}) == intervals.median({7: 1}) == (7, None, None)
    assert intervals.mean(Counter(range(29))) == (14, None, None)


def test_the_median_is_covered():
    rng = Random(1)
    samples = [Counter(rng.randrange(1001) for _ in range(60)) for _ in range(1000)]
    covered = sum(low <= 500 <= high for _, low, high in map(intervals.median, samples))
    assert 935 <= covered <= 985


def test_percentiles_are_values_that_were_seen():
    assert intervals.percentiles(Counter(range(1, 1001)), [1, 50, 99.9]) == [10, 500, 999]


def test_a_histogram_counts_every_game_once():
    lengths = Counter({1: 1000, 10: 1000, 11: 1000, 100: 1000, 9999: 1})
    assert histogram_of(lengths, bins=10) == {
        "width": 10,
        "counts": [2000, 1000, 0, 0, 0, 0, 0, 0, 0, 1000],
        "longer": 1,
    }

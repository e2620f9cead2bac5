from collections import Counter
from itertools import permutations
from random import Random

import pytest
from lab.helpers import replayed, totals

import warcards
from warcards.lab.setting import Setting
from warcards.lab.studies.known_cards import KnownCards

SMALL = {"numbered": 3, "suits": 2, "hostages": 0}


def results_of(deals, options, size, **how):
    return [
        warcards.run("classic", options=options, piles=[d[:size], d[size:]], **how) for d in deals
    ]


@pytest.mark.parametrize(("holds", "size"), [([3], 3), ([1, 3], 2), ([2], 4), ([], 2)])
def test_the_chance_is_that_of_all_deals_with_those_cards(holds, size):
    deck = [1, 2, 3, 1, 2, 3]
    sure = {deck.index(rank) for rank in holds}
    orders = [order for order in permutations(range(6)) if sure <= set(order[:size])]
    deals = Counter(tuple(deck[at] for at in order) for order in orders)
    results = zip(deals.values(), results_of(deals, SMALL, size), strict=True)
    exact = sum(times for times, result in results if result.winners == [1]) / len(orders)
    odds = warcards.odds("classic", options=SMALL, holds=holds, cards=size, games=200_000, seed=1)
    assert odds.wins[0] / odds.games == pytest.approx(exact, abs=0.004)


def test_with_nothing_given_it_is_the_plain_batch_with_tables():
    facts = warcards.odds("rat", games=50_000, seed=2).to_dict()
    assert totals(warcards.simulate("rat", games=50_000, seed=2)).items() <= facts.items()
    assert facts["top_rank"] == "2"
    for table in facts["by_top_cards"], facts["by_strength"]:
        assert sum(row["games"] for row in table) == 50_000
        assert sum(row["wins"] for row in table) == facts["wins"][0]
    chances = [row["value"] for row in facts["by_top_cards"]]
    assert len(chances) == 5
    assert chances == sorted(chances)


def test_four_aces_against_the_rest():
    how = {"holds": "AS ah A♦ A", "cards": 4, "options": {"pickup": "random"}, "seed": 3}
    one, two = (warcards.odds("classic", games=30_000, workers=n, **how) for n in (1, 2))
    assert totals(one) == totals(two)
    facts = one.to_dict()
    assert facts["sizes"] == [4, 48]
    assert [row["from"] for row in facts["by_top_cards"] + facts["by_strength"]] == [4, 52]
    assert facts["longest_game"]["piles"][0] == "A A A A"
    assert replayed(facts["longest_game"])["rounds"] == facts["longest_game"]["rounds"]


@pytest.mark.parametrize(("deal", "sizes"), [("even", (5, 23, 23)), ("all", (5, 24, 23))])
def test_the_other_seats_share_the_rest(deal, sizes):
    options = {"players": 3, "deal": deal, "round_limit": 10}
    assert warcards.odds("classic", cards=5, options=options, games=5).sizes == sizes


def test_where_suits_matter_a_held_card_without_one_gets_any():
    how = {"options": {"ranks": 2, "trumps": "S"}, "holds": "AH A", "cards": 2}
    rows = warcards.odds("classic", games=6000, seed=1, rows=True, **how).rows
    known = KnownCards(Setting.of("classic", how["options"]), how["holds"], how["cards"])
    rng = Random(1)
    for piles in rows["pile_1"], [" ".join(known.piles(rng)[0]) for _ in range(6000)]:
        counts = Counter(piles)
        assert set(counts) == {f"{a} {b}" for s in "SDC" for a, b in permutations(["AH", f"A{s}"])}
        assert all(880 < count < 1120 for count in counts.values())


@pytest.mark.parametrize(
    "special",
    [
        {"beats": "Q:A", "underdog": "K"},
        {"ties": "home", "beats": "Q:A"},
        {"bounty": "K:1 Q:-1", "ransom": 1},
        {"trumps": "H"},
    ],
)
def test_enumerate_takes_the_special_cards(special):
    options = {"ranks": 3, "suits": 2} | special
    deck = ["QS", "KS", "AS", "QH", "KH", "AH"] if "trumps" in special else "QKAQKA"
    results = results_of(set(permutations(deck)), options, 3, stop_after=100)
    every = warcards.enumerate("classic", options=options)
    assert every.deals == len(results)
    assert every.wins == [sum(one.winners == [seat] for one in results) for seat in (1, 2)]
    assert every.endless == sum(result.outcome == "stopped" for result in results)


def test_enumerate_is_every_distinct_deal():
    results = results_of(set(permutations([1, 1, 2, 2, 3, 3])), SMALL, 3)
    finished = [result.rounds for result in results if result.outcome != "endless"]
    told = []
    facts = warcards.enumerate(
        "classic", options=SMALL, progress=lambda *work: told.append(work)
    ).to_dict()
    assert facts["deals"] == len(results) == told[-1][0] == told[-1][1]
    assert facts["wins"] == [sum(one.winners == [seat] for one in results) for seat in (1, 2)]
    assert facts["draws"] == sum(result.outcome == "draw" for result in results)
    assert (facts["total_rounds"], facts["longest"]) == (sum(finished), max(finished))
    assert replayed(facts["longest_game"])["rounds"] == max(finished)


def test_enumerate_is_the_same_for_any_workers():
    options = {"numbered": 9, "suits": 1, "deal": "all"}
    one, three = (warcards.enumerate("classic", options=options, workers=n) for n in (1, 3))
    assert totals(one) == totals(three)
    assert replayed(one.to_dict()["endless_game"])["outcome"] == "endless"

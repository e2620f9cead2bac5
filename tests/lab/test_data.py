"""Each game's row, and deals of one's own."""

import io
from itertools import product
from random import Random

import numpy as np
import pandas as pd
import pytest
from cli.helpers import war
from lab.helpers import replayed, rows_of

import warcards
from warcards.files.deals.many import read_deals
from warcards.games.catalogue import GAMES, find_rules

SMALL = {"numbered": 4, "suits": 2}
OWN = [["A K 3", "9 5"], ["4 2", "3 5"], ["T", "J Q 2 2"], ["4 3", "2 5"]]


def readable_classic():
    """The same rules, which the kernel cannot know. Workers are sent a local class whole."""

    class Readable(GAMES["classic"]):
        def best(self, seats):
            return super().best(seats)

    return Readable


Readable = readable_classic()


def rounds_of(deals, game="classic", **how):
    return warcards.simulate(game, deals=deals, rows=True, **how).rows["rounds"].tolist()


def one_by_one(deals, **how):
    return [warcards.run("classic", piles=piles, **how).rounds for piles in deals]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("jokers", {"bury_jokers": True}),
        ("classic", {"numbered": 200, "suits": 1, "players": 3, "deal": "all", "round_limit": 99}),
        (Readable, SMALL),
    ],
)
def test_a_rows_piles_are_the_deal_of_its_game(game, options):
    summary = warcards.simulate(game, options=options, games=6, seed=1, rows=True, workers=1)
    table = pd.DataFrame(summary.rows)
    for row, piles in zip(table.itertuples(), table.filter(like="pile_").values, strict=True):
        given = warcards.run(game, options=options, piles=piles)
        assert (given.outcome, given.rounds, given.wars) == (row.outcome, row.rounds, row.wars)
        assert warcards.run(game, options=options, seed=row.seed).cards == given.cards
    for deals in summary.ranks, summary.rows, table:
        assert rounds_of(deals, game, options=options) == table.rounds.tolist()


@pytest.mark.parametrize("game", ["classic", "steal", "casino"])
def test_the_arrays_hold_what_the_csv_holds(game):
    file = io.StringIO()
    summary = warcards.simulate(game, games=9, seed=2, rows=True, csv=file, with_deals=True)
    written = pd.read_csv(io.StringIO(file.getvalue()), dtype=str, keep_default_na=False)
    table = pd.DataFrame(summary.rows).assign(seed=lambda table: table.seed.map(hex))
    table[["cycle_start", "cycle_length"]] = ""
    assert written.to_dict("list") == table.astype(str).to_dict("list")
    cards = " ".join(table.filter(regex="pile_|rest").iloc[0]).split()
    assert len(cards) == 52 * GAMES[game].decks + GAMES[game].jokers


def test_rows_of_several_chunks_and_workers_are_in_order():
    summary = warcards.simulate("three-wars", games=150_000, seed=3, rows=True, workers=3)
    assert summary.rows["rounds"].sum() == summary.total_rounds
    again = warcards.simulate("three-wars", deals=summary.ranks, rows=True, workers=3)
    assert (again.rows["rounds"] == summary.rows["rounds"]).all()
    assert again.rows["pile_2"][-1] == summary.rows["pile_2"][-1]


def test_rows_are_kept_only_on_request_and_within_reason():
    with pytest.raises(warcards.WarError, match="rows=True"):
        warcards.simulate("classic", games=1).rows  # noqa: B018
    with pytest.raises(warcards.WarError, match="at most 10,000,000"):
        warcards.simulate("classic", games=10**9, rows=True)


def test_compared_rule_sets_may_differ_in_their_columns():
    variants = ["classic", {"game": "classic", "options": {"players": 3}}, "steal"]
    rows = rows_of(warcards.compare, variants, games=1, seed=1, with_deals=True)
    assert [[bool(row["pile_3"]), row["rest"]] for row in rows[:2]] == [[False, ""], [True, ""]]
    assert rows[2]["pile_2"].count(" ") == 26
    table = pd.DataFrame(warcards.compare(variants, games=2, seed=1, rows=True).rows)
    assert table.rounds.tolist()[::2] == [int(row["rounds"]) for row in rows]


def test_odds_and_enumerate_write_each_game_with_its_deal():
    held = rows_of(warcards.odds, "classic", holds=np.array([14, 14]), cards=3, games=20, seed=1)
    assert all(row["pile_1"].count("A") >= 2 for row in held)
    every = rows_of(warcards.enumerate, "classic", options={"numbered": 3, "suits": 2})
    assert len({(row["pile_1"], row["pile_2"]) for row in every}) == 90
    assert [row["game"] for row in every] == [str(number) for number in range(90)]
    for rows, options in (held, {}), (every, {"numbered": 3}):
        piles = [[row["pile_1"], row["pile_2"]] for row in rows]
        assert one_by_one(piles, options=options) == [int(row["rounds"]) for row in rows]
    assert rows_of(warcards.odds, "casino")[2]["fraction"] == "58/311"


def test_the_ladder_writes_each_game():
    how = {"bots": ["first", "last"], "games": 4, "seed": 1, "stop_after": 300}
    rows = rows_of(warcards.ladder, "psycho", **how)
    wins = warcards.ladder("psycho", **how).to_dict()["pairings"][0]["wins"]
    assert (len(rows), [row["outcome"] for row in rows].count("win")) == (4, wins)
    game = warcards.run("psycho", seed=rows[1]["seed"], bots=["last", "first"], stop_after=300)
    assert (rows[1]["seat"], int(rows[1]["rounds"])) == ("2", game.rounds)
    visit = rows_of(warcards.ladder, "casino", **how)[0]
    assert [-int(visit["lost"])] == warcards.run(
        "casino", seed=visit["seed"], bots=["first"]
    ).scores[:1]


@pytest.mark.parametrize(("game", "workers"), [("classic", 1), ("classic", 2), (Readable, 2)])
def test_own_deals_may_have_piles_of_any_sizes(game, workers):
    summary = warcards.simulate(game, deals=OWN * 5, rows=True, workers=workers)
    assert summary.rows["rounds"].tolist() == one_by_one(OWN) * 5
    assert summary.rows["pile_2"].tolist() == [piles[1] for piles in OWN] * 5


def test_an_own_deal_with_chance_replays_from_its_command():
    facts = warcards.simulate("classic", deals=OWN, options={"pickup": "random"}).to_dict()
    assert replayed(facts["longest_game"])["rounds"] == facts["longest_game"]["rounds"]
    assert facts["longest_game"]["piles"] in OWN


@pytest.mark.parametrize("kind", [np.uint8, np.int64, float])
def test_arrays_of_any_number_type_and_shape(kind, tmp_path):
    deals = np.array([[[14, 2, 11], [3, 13, 10]], [[5, 5, 4], [5, 12, 6]]], kind)
    expected = one_by_one([["A 2 J", "3 K T"], ["5 5 4", "5 Q 6"]])
    assert rounds_of(deals) == rounds_of(list(deals)) == one_by_one(deals) == expected
    np.save(tmp_path / "deals.npy", np.asfortranarray(deals))
    assert rounds_of(tmp_path / "deals.npy") == expected


@pytest.mark.parametrize(
    "text",
    [
        "A K 3 | 9 5\n4 2 | 3 5",
        "# mine\n\na k 3 / 9 5  # the first\r\n4,2/3,5\r\n\r\n",
        "AS KS 3H\t9C 5C\n4♥ 2♥\t3♥ 5♥\n",
        '\ufeff"A K 3","9 5"\n"4 2","3 5"\n,\n',
        "A,K,3;9,5\n4,2;3,5\n",
        "[[14, 13, 3], [9, 5]]\n[[4, 2], [3, 5]]\n",
        "My deals\n\nid,pile_1,pile_2\n#1,A K 3,9 5\n# a remark\n#2,4 2,3 5\n",
        'note;Pile 2;Pile 1\n"a;b";9 5;A K 3\n;3 5;4 2\n',
    ],
)
@pytest.mark.parametrize("game", ["classic", Readable])
def test_files_as_people_write_them(tmp_path, text, game):
    (tmp_path / "deals.txt").write_text(text, encoding="utf-8", newline="")
    rows = warcards.simulate(game, deals=tmp_path / "deals.txt", rows=True).rows
    assert rows["rounds"].tolist() == one_by_one(OWN[:2])
    assert rows["cards_1"].tolist() == [5, 0]


@pytest.mark.parametrize("mark", [" | ", "/", "\t", ";", ", "])
def test_the_quick_scan_reads_what_the_grammar_reads(tmp_path, mark):
    rng, lines = Random(mark), []
    names = {"T": ["T", "10", "ten"], "Q": ["Q", "q", "queen"], "A": ["A", "A", "a"]}
    for _ in range(60):
        cards = rng.sample(list(product("2TQA", "SHDC")), rng.randint(4, 16))
        suited, plain = rng.random() < 0.5, rng.randint(1, 3)
        words = [rng.choice(names.get(rank, [rank])[:plain]) for rank, _ in cards]
        if suited and plain < 3:
            words = [word.upper() + suit for word, (_, suit) in zip(words, cards, strict=True)]
        cut = rng.randint(2, len(words) - 1)
        lines.append(" ".join(words[:cut]) + mark + " ".join(words[cut:]))
    (tmp_path / "deals.txt").write_text("\n".join(lines))
    quick, full = (
        read_deals(tmp_path / "deals.txt", find_rules("classic"), ranks_only)
        for ranks_only in (True, False)
    )
    assert quick.sizes.tolist() == full.sizes.tolist()
    assert quick.ranks.tolist() == full.ranks.tolist()


def test_the_csv_and_a_saved_array_are_read_back_as_deals(tmp_path):
    first = war(
        "simulate", "rat", "--games", 50, "--csv", tmp_path / "a.csv", "--with-deals", "--json"
    )
    ranks = warcards.simulate("rat", games=50, seed=first.json["seed"], rows=True).ranks
    np.savetxt(tmp_path / "b.csv", ranks, fmt="%d", delimiter=",")
    for name in "a.csv", "b.csv":
        again = war("compare", "rat", "classic", "--deals", tmp_path / name, "--json").json
        assert again["variants"][0]["total_rounds"] == first.json["total_rounds"]


@pytest.mark.parametrize(
    ("deals", "message"),
    [
        ("2 | 3\nA A A | A A\n", "Line 2: The card 'A' is given 5 times"),
        ("2 | 3\n\nAS | AS\n", "Line 3: The card 'AS' is given 2 times"),
        ("2 | 3\n2 | 3 | 4\n", "Line 2: .*piles: 3"),
        ("2 | 3\n2 | Z\n", "Line 2: .*'Z'"),
        ("4 2\n3 5\n", "Line 1: A whole deal has 52 cards, not 2"),
        ("pile_1,pile_2\n", "no deal"),
        (np.array([[[2], [3]], [[2], [258]]]), r"deals\[1\]: .*258"),
        (np.array([[[2], [3]], [[2], [3.5]]]), r"deals\[1\]"),
        (np.array([[[2], [3]], [[2], [np.nan]]]), r"deals\[1\]"),
        (np.array([[[2], [3]], [[2], [1]]]), r"deals\[1\]"),
        (np.array([[[2], [3]], [[2], [0]]]), r"deals\[1\]: .*'X'"),
        (np.array([[2, 3, 4, 5]]), "52 cards, not 4"),
        (np.zeros((0, 52), int), "Give the deals"),
        (["4 2", "3 5"], r"deals\[0\]: Give the piles as a list"),
    ],
)
def test_a_bad_deal_is_named(tmp_path, deals, message):
    if isinstance(deals, str):
        (tmp_path / "deals.txt").write_text(deals)
        deals = tmp_path / "deals.txt"
    with pytest.raises(warcards.WarError, match=message):
        warcards.simulate("classic", deals=deals)


def test_no_deal_is_played_twice():
    assert warcards.simulate("classic", deals=OWN, games=2).games == 2
    with pytest.raises(warcards.WarError, match="played once"):
        warcards.simulate("classic", deals=OWN, games=5)


@pytest.mark.parametrize("ask", [warcards.run, warcards.simulate, warcards.Match])
@pytest.mark.parametrize("piles", [OWN[1::2], np.arange(2, 10).reshape(2, 2, 2)])
def test_two_deals_are_not_joined_into_one(ask, piles):
    with pytest.raises(warcards.WarError, match="several piles"):
        ask("classic", piles=piles)


def test_house_rules_go_wherever_a_game_does():
    ours = {"game": "classic", "options": {"hostages": 2, "jokers": 1}, "name": "Ours"}
    same = {"seed": 1, "options": {"hostages": 2, "jokers": 2}}
    on_top = {"seed": 1, "options": {"jokers": 2}}
    assert warcards.run(ours, **on_top) == warcards.run("classic", **same)
    for ask in warcards.simulate, warcards.odds:
        assert ask(ours, games=99, **on_top).wins == ask("classic", games=99, **same).wins


def test_numpy_values_may_be_varied():
    vary = {"hostages": np.arange(2), "upset": np.array([True])}
    both = warcards.compare("classic", vary=vary, games=np.int64(5), seed=np.uint64(3))
    assert both.labels == ["hostages=0 upset=true", "hostages=1 upset=true"]


def test_rules_of_ones_own_start_from_given_piles_and_are_not_taken_at_their_word():
    class Shuffling(Readable):
        def reward(self, victory):
            super().reward(victory)
            self.table.shuffle(self.pile[victory.taker])

    assert warcards.simulate(Readable, piles=OWN[1]).to_dict()["total_rounds"] == 6
    assert warcards.simulate(Shuffling, piles=OWN[1], workers=1).games == 1000

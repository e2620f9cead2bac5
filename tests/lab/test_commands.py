import io

import pytest
from cli.helpers import war
from lab.helpers import replayed, totals

import warcards
from warcards.lab.reports.formatting import table

SMALL_DECK = ["--set", "numbered=5", "--set", "suits=1", "--set", "deal=all"]


def test_simulate_prints_what_python_returns():
    facts = war("simulate", "Válka", "--games", "1,000", "--seed", "0x2a", "--json").json
    assert totals(warcards.simulate("classic", games=1000, seed=42)).items() <= facts.items()
    assert facts["seconds"] > 0


def test_a_drawn_seed_is_reported():
    first = war("simulate", "classic", "--games", "1e2", "--json").json
    again = war("simulate", "classic", "--games", "100", "--seed", first["seed"], "--json").json
    assert again["total_rounds"] == first["total_rounds"]


def test_compare_takes_games_files_and_values(tmp_path):
    (tmp_path / "ours.toml").write_text('name = "Ours"\nhostages = 2\n')
    (tmp_path / "theirs.toml").write_text('game = "razboi"\n')
    files = tmp_path / "ours.toml", "--rules", tmp_path / "theirs.toml"
    facts = war("compare", "rat", *files, "--vary", "decks=1, 2", "--games", 9, "--json").json
    assert [(one["label"], one["game"], one["options"]) for one in facts["variants"][1::2]] == [
        ("rat decks=2", "rat", {"decks": 2}),
        ("Ours decks=2", "rat", {"decks": 2, "hostages": 2}),
        ("theirs.toml decks=2", "razboi", {"decks": 2}),
    ]


def test_compare_takes_a_range_and_a_title():
    facts = war("compare", "I Declare War", "--vary", "hostages=0..2,rank", "--games", 9, "--json")
    assert [one["options"]["hostages"] for one in facts.json["variants"]] == [0, 1, 2, "rank"]


def test_orders_by_seat_and_own_rankings_are_varied_and_replayed():
    rankings, orders = "Q-A-K,K-A-Q", "high-first/random,random"
    varied = "--vary", f"ranking={rankings}", "--vary", f"pickup={orders}"
    first = war("compare", "classic", "--set", "ranks=3", *varied, "--games", 99, "--json")
    first = first.json["variants"][0]
    assert first["label"] == "ranking=Q-A-K pickup=high-first/random"
    assert replayed(first["longest_game"])["rounds"] == first["longest_game"]["rounds"]
    vary = {"Ranking": [["Q", "A", "K"]], "pickup": [["high-first", "random"], "random"]}
    assert (
        warcards.compare("classic", options={"ranks": 3}, vary=vary, games=1).labels[0]
        == first["label"]
    )
    assert warcards.odds("classic", options=first["options"], games=1).top_rank == "K"


def test_special_cards_are_varied_and_replayed():
    varied = "--vary", "beats=none,3:JQK 4:A", "--set", "bounty=K:5 Q:-5", "--set", "trumps=S"
    facts = war("compare", "classic", *varied, "--games", 50, "--json").json
    assert [one["label"] for one in facts["variants"]] == ["beats=none", "beats=3:JQK 4:A"]
    assert facts["title"] == "classic trumps=S bounty=K:5 Q:-5"
    longest = facts["variants"][1]["longest_game"]
    assert replayed(longest)["rounds"] == longest["rounds"]


def test_a_comparison_fits_a_terminal():
    orders, small = {"pickup": ["winner-first", "seat-order"]}, {"ranks": 5, "hostages": 0}
    told = warcards.compare("classic", vary=orders, options=small, seed=1)
    assert max(map(len, str(told).splitlines())) < 80


def test_rules_that_play_alike_differ_by_exactly_nothing():
    for seed in range(20):
        same = warcards.compare(["classic", "classic"], games=30, seed=seed).to_dict()
        assert same["variants"][1]["rounds_difference"] == {"value": 0, "low": 0, "high": 0}


def test_enumerate_says_what_is_ahead_but_not_in_the_json():
    ran = war("enumerate", "classic", *SMALL_DECK, "--seed", 1, "--json")
    assert ran.json["deals"] == 120
    assert "120 deals, which will take" in ran.err


@pytest.mark.parametrize(
    ("arguments", "in_report", "in_plot"),
    [
        (["simulate", "classic", "--games", 500], "Median rounds", "Length in rounds"),
        (["simulate", "classic", "--games", 1], "too few games", "Longest"),
        (["simulate", "classic", "--stop-after", 1], "no lengths", "No game was won"),
        (["compare", "classic", "rat", "--games", 500], "Less the first", "Mean length"),
        (["compare", "classic", "rat", "--stop-after", 1], "100% (", "100% stopped"),
        (["odds", "classic", "--games", 2000], "Top cards (A)", "Strength of seat 1"),
        (
            ["odds", "classic", "--holds", "A A A A", "--cards", 4, "--games", 2000],
            "against 48",
            "Who wins",
        ),
        (["odds", "casino"], "58/311", "Decks in the shoe"),
        (["enumerate", "classic", *SMALL_DECK], "An endless game", "All 120 deals"),
        (["enumerate", "pyanitsa", "--set", "ranks=2"], "Expected rounds", "A Markov chain"),
        (["search", "classic", "--seconds", 0.2], "war run classic --pile", "Found by"),
    ],
)
def test_each_question_has_a_report_and_a_plot(tmp_path, arguments, in_report, in_plot):
    ran = war(*arguments, "--seed", 1, "--plot", tmp_path / "plot.svg")
    assert ran.code == 0, ran.err
    assert in_report in ran.out
    assert ran.out.isascii()
    assert in_plot in (tmp_path / "plot.svg").read_text(encoding="utf-8")


def test_a_name_in_a_plot_is_no_formula(tmp_path):
    variants = [{"game": "classic", "name": r"$\nothing$"}, "rat"]
    warcards.compare(variants, games=10).plot(tmp_path / "plot.PNG")
    assert (tmp_path / "plot.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.filterwarnings("error")
def test_an_emoji_in_a_plot_is_named_and_raises_no_warning(tmp_path):
    both = warcards.compare([{"game": "classic", "name": "🐢 戦争"}, "rat"], games=10)
    both.plot(tmp_path / "plot.svg")
    assert "[turtle]" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


def test_wide_letters_and_brackets_keep_a_table_straight():
    assert table([("戦争", 1), ("[b]", 1000)], "<>").splitlines() == ["戦争      1", "[b]   1,000"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("simulate classic --games 0", "games must be a whole number"),
        ("simulate classic --games 1.5", "games must be a whole number"),
        ("simulate classic --games 1,5", "games must be a whole number"),
        ("simulate classic --games inf", "games must be a whole number"),
        ("simulate classic --workers -1", "workers must be"),
        ("simulate classic --seconds nan", "seconds must be"),
        ("simulate classic --games 1e14 --plot a.jpg", ".png or .svg"),
        ("simulate classic --games 1e14 --plot no/such/a.png", "no folder"),
        ("simulate classic --games 1e14 --csv no/such/a.csv", "no folder"),
        ("simulate steal --bots nobody", "no bot"),
        ("simulate steal --scheduler no//address", "such as tcp://"),
        (f"simulate classic --games 1e14 --plot {'long' * 100}.png", "cannot be written"),
        (f"search classic --seconds 1e6 --state {'long' * 100}", "cannot be written"),
        ("simulate classic --games 1e14 --csv -", "in place of '-'"),
        ("simulate classic --games 1e14 --csv a.png --plot ./a.png", "would replace"),
        ("simulate steal --pile A --pile K", "cannot start from given piles"),
        ("compare classic", "--vary"),
        ("compare classic --vary hostages", "--vary hostages=1,3"),
        ("compare classic --vary hostages=1,2 --vary Hostages=3,4", "given twice"),
        ("compare classic --vary hostages=1,2 --set hostages=3", "given twice"),
        ("compare classic --vary players=2,3 --pile A --pile K", "players: 3"),
        ("compare --pile A --pile K", "--vary"),
        ("compare classic --vary hostages=1,99", "hostages cannot be '99'"),
        ("odds steal", "flip games"),
        ("odds casino --holds A", "Nobody holds"),
        ("odds classic --holds A,A,A,A,A", "only 4"),
        ("odds classic --holds A,K --cards 1", "raise --cards"),
        ("odds classic --cards 52", "from 1 to 51"),
        ("enumerate classic", "9.2 x 10^49 deals"),
        ("enumerate classic --set ranks=6", "more than 7 days"),
        ("enumerate classic --set numbered=200 --set decks=8", "more than 7 days"),
        ("enumerate pyanitsa", "at most 3,000,000 positions"),
        ("enumerate classic --set ranks=2 --set won=shuffled", "with won=shuffled"),
        ("enumerate pyanitsa --set ranks=2 --set round_limit=9", "round_limit"),
        ("enumerate classic --set ranks=2 --csv no/such/a.csv", "no folder"),
        ("simulate classic --with-deals", "Name one with --csv"),
        ("simulate classic --deals a.csv --csv ./a.csv", "would replace"),
        ("simulate classic --deals a.csv --pile A --pile K", "not both"),
        ("search fire", "flip games"),
        ("search classic --for shortest", "'longest' or 'endless'"),
        ("search pyanitsa --for endless", "proved endless"),
        ("search classic --pile A --pile K", "26, 26"),
        ("search classic --seconds 1e6 --state no/such/a.json", "no folder"),
    ],
)
def test_bad_input_is_refused_at_once(arguments, message):
    ran = war(*arguments.split())
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err


@pytest.mark.parametrize("wrong", [-1, 1.5, b"x", [1], object(), "a\0b", io.BytesIO()])
@pytest.mark.parametrize(
    "ask",
    [
        lambda wrong: warcards.simulate("classic", csv=wrong),
        lambda wrong: warcards.simulate("classic", progress=wrong),
        lambda wrong: warcards.simulate("classic", piles=wrong),
        lambda wrong: warcards.simulate("classic", deals=wrong),
        lambda wrong: warcards.simulate("classic", rows=wrong),
        lambda wrong: warcards.simulate({"game": "classic", "options": wrong}),
        lambda wrong: warcards.odds("casino").plot(wrong),
        lambda wrong: warcards.compare(wrong),
        lambda wrong: warcards.compare(["classic", "rat"], options=wrong),
        lambda wrong: warcards.compare(["classic", "rat"], vary=wrong),
        lambda wrong: warcards.search("classic", state=wrong),
        lambda wrong: warcards.search("classic", progress=wrong),
        lambda wrong: warcards.search("classic", sample_only=wrong),
    ],
)
def test_a_wrong_type_is_bad_input(ask, wrong):
    with pytest.raises(warcards.WarError):
        ask(wrong)

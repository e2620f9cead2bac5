"""Deals as people and programs write them: read rightly, or explained, and never silently wrong."""

import json
import re
from pathlib import Path

import pytest
from cli.helpers import war
from terminal.helpers import data_folder  # noqa: F401

from warcards import WarError
from warcards.engine.cards import RANKS, card, fresh_deck, rank_code
from warcards.files.cards import read_cards
from warcards.files.deals import read_deal
from warcards.files.house_rules import read_house_rules
from warcards.games.catalogue import find_rules
from warcards.lab.amounts import read_count
from warcards.language import LANGUAGES
from warcards.language.cards import card_label, card_name, rank_plural

SAMPLES = Path(__file__).with_name("deals")
CASES = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
# What the message about each unclear sample tells its writer to add.
CURES = {
    "count-first.txt": "counts",
    "one-is-ace.txt": "ace-is-one",
    "number-pairs.txt": "rank-suit",
    "whole-deck.txt": "alternate",
    "label-eats-card.txt": "as-written",
    "zero-based.txt": "from-zero",
}


def read(text, game="classic", **options):
    return " / ".join(map(" ".join, read_deal(text.encode(), find_rules(game, options))))


def flags(args, flag):
    return [args[place + 1] for place, word in enumerate(args) if word == flag]


def strengths(game, options, piles):
    rules = find_rules(game, options)
    return [
        [rules.new_game().strength[one.rank] for one in pile] for pile in rules.read_piles(piles)
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_the_samples(case):
    game, text = case["args"][1], (SAMPLES / case["file"]).read_text(encoding="utf-8")
    options, clean = (
        dict(one.split("=") for one in flags(case[key], "--set")) for key in ("args", "clean")
    )
    if cure := CURES.get(case["file"]):
        with pytest.raises(WarError, match=f"reading: {cure}"):
            read(text, game, **options)
        text = f"reading: {cure}\n{text}"
    piles = read(text, game, **options)
    wanted = strengths(game, clean, flags(case["clean"], "--pile"))
    assert strengths(game, options, piles.split(" / ")) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "Player #1: KS TH 3D\nPlayer #2: AC 7S QD",
        "Player\u00a02\u00a0: AC 7S QD\nPlayer\u00a01\u00a0: KS TH 3D",
        "Player\u00a01 KS TH 3D\nPlayer\u00a02 AC 7S QD",
        "Game 1, player 2 has 3 cards: AC 7S QD\nGame 1, player 1 has 3 cards: KS TH 3D",
        "Player two: AC 7S QD\nPlayer one: KS TH 3D",
        "p1 = AC 7S QD\np0 = KS TH 3D",
        "Player 2 [3]: AC 7S QD\nPlayer 1 [3]: KS TH 3D",
        "3 KS TH 3D\n3 AC 7S QD",
        "3 3\nKS TH 3D\nAC 7S QD",
        "6\nKS TH 3D\nAC 7S QD",
        "2\n3\nKS TH 3D\n3\nAC 7S QD",
        '[1] "KS" "10H"\n[3] "3D"\n[1] "AC" "7S"\n[3] "QD"',
        '[[1]]\n[1] "KS" "TH" "3D"\n\n[[2]]\n[1] "AC" "7S" "QD"',
        '$player1\n[1] "KS" "TH" "3D"\n\n$player2\n[1] "AC" "7S" "QD"',
        '     [,1] [,2] [,3]\n[1,] "KS" "TH" "3D"\n[2,] "AC" "7S" "QD"',
        'a <- c("KS", "TH", "3D")\nb <- c("AC", "7S", "QD")',
        "deque(['KS', 'TH', '3D'])\ndeque(['AC', '7S', 'QD'])",
        "13S 10H 3D\n14C 7S 12D",
        "KS 0H 3D\n1C 7S QD",
        "S13 H10 D3\nC14 S7 D12",
        "K-S 10-H 3-D\nA-C 7-S Q-D",
        "K S, 10 H, 3 D\nA C, 7 S, Q D",
        "♠ K ♥ 10 ♦ 3\n♣ A ♠ 7 ♦ Q",
        "KsTh3d\nAc7sQd",
        "K♠10♥3♦\nA♣7♠Q♦",
        "🂮🂺🃃\n🃑🂧🃍",
        "king_of_spades ten_of_hearts 3_of_diamonds\nace-of-clubs 7-of-spades QUEEN OF DIAMONDS",
        "roi de pique, 10 de cœur, 3 de carreau\nas de trèfle, 7 de pique, dame de carreau",
        "Pik König, Herz 10, Karo 3\nKreuz Ass, Pik 7, Karo Dame",
        "Rp 10c 3k\nAt 7p Dk",
        "Кп 10ч 3б\nТт 7п Дб",
        "король пик, 10 червей, 3 бубен\nтуз треф, 7 пик, дама бубен",
        "K♠ 10♥ 3♦\nA♣ 7♠ D♦",
        "[('K', 'S'), (10, 'H'), (3, 'D')]\n[('A', 'C'), (7, 'S'), ('Q', 'D')]",
        "[Card(rank='K', suit='spades'), 'TH', '3D']\n['AC', '7S', Card(rank='Q', suit='♦')]",
        json.dumps({"player2": ["AC", "7S", "QD"], "player1": ["KS", "TH", "3D"]}),
        json.dumps({"ana": ["KS", "TH", "3D"], "ben": ["AC", "7S", "QD"]}, indent=2),
        json.dumps({"piles": [["KS", "TH", "3D"], ["AC", "7S", "QD"]]}, indent=2),
        json.dumps(["KS TH 3D", "AC 7S QD"], indent=2),
        json.dumps(
            [
                [{"rank": one[0], "suit": one[1]} for one in pile.split()]
                for pile in ("KS TH 3D", "AC 7S QD")
            ],
            indent=1,
        ),
        "A: KS TH 3D B: AC 7S QD",
        "[1] KS TH 3D [2] AC 7S QD",
        "(2) AC 7S QD / (1) KS TH 3D",
        "[1] [KS, TH, 3D]\n[2] [AC, 7S, QD]",
        "[1] KS TH\n3D\n[2] AC 7S QD",
        "1) KS TH 3D / 2) AC 7S QD",
        "1. Ana: KS TH 3D\n2. Ben: AC 7S QD",
        "{'ana': ['KS', 'TH',\n '3D'], 'ben': ['AC',\n '7S', 'QD']}",
        "Player 2: AC 7S QD, Player 1: KS TH 3D",
        "KS TH 3D vs AC 7S QD",
        "KS TH 3D | AC 7S QD",
        "KS,TH,3D / AC,7S,QD",
        "KS\nTH\n3D\n\nAC\n7S\nQD",
        "KS TH\n3D\n-----\nAC 7S\nQD",
        "=== Player 1 ===\nKS TH 3D\n=== Player 2 ===\nAC 7S QD",
        "Player 1\nKS\nTH\n3D\nPlayer 2\nAC\n7S\nQD",
        "Player 1:\n- KS\n- TH\n- 3D\nPlayer 2:\n- AC\n- 7S\n- QD",
        "Player 2;Player 1\nAC;KS\n7S;TH\nQD;3D",
        "Ana\tBen\nKS\tAC\nTH\t7S\n3D\tQD",
        "My deal\nKS TH 3D\nAC 7S QD",
        "sep=,\nOur deal,,\nPlayer 1,,Player 2,Note\nKS,,AC,war\nTH,,7S,\n3D,,QD,",
        "A,B\nKS,AC\nTH,7S\n3D,QD",
        ",Ana,Ben\n0,KS,AC\n1,TH,7S\n2,3D,QD",
        "Round,Player 1,Player 2\n1,KS,AC\n2,TH,7S\n3,3D,QD",
        "| Ana | Ben |\n|---|---|\n| KS | AC |\n| TH | 7S |\n| 3D | QD |",
        "Player 1   Player 2\nKS         AC\nTH         7S\n3D         QD",
        "Player,Card 1,Card 2,Card 3\nNorth,KS,TH,3D\nSouth,AC,7S,QD",
        "player,card\n1,KS\n2,AC\n1,TH\n2,7S\n1,3D\n2,QD",
        "2,AC,7S,QD\n1,KS,TH,3D",
        "A,KS,TH,3D\nB,AC,7S,QD",
        "reading: cut\nKS TH 3D AC 7S QD",
        "reading: columns\nKS AC\nTH 7S\n3D QD",
    ],
)
def test_forms_that_mean_one_thing(text):
    assert read(text) == "KS TH 3D / AC 7S QD"


@pytest.mark.parametrize(
    ("text", "options", "piles"),
    [
        ("Ana,9,K\nBen,10,Q", {}, "9 K / T Q"),
        ("Player 1 9 K\nPlayer 2 10 Q", {}, "9 K / T Q"),
        ("Player #2 4 6\nPlayer #1 5 3", {"numbered": 6}, "5 3 / 4 6"),
        ("Ana (2 cards): 9 K\nBen (1 card): 3", {}, "9 K / 3"),
        ("reading: suit-rank ace-is-one\n(0, 1) (3, 6)\n(1, 13) (2, 9)", {}, "A 6 / K 9"),
        ("1 13\n2 12", {"numbered": 13}, "1 13 / 2 12"),
        ("3 5 2\n4 1 6", {"numbered": 6}, "3 5 2 / 4 1 6"),
        ("5 1 6 2\n7 3 8 4", {"numbered": 8}, "5 1 6 2 / 7 3 8 4"),
        ("[(4, 2), (3, 5)]", {}, "4 2 / 3 5"),
        ("[1] [3, 10]\n[2] [4, K]", {}, "3 T / 4 K"),
        ("[1] 3 5 [2] 4 6", {"numbered": 6}, "3 5 / 4 6"),
        ("[1] [3, 5]", {"numbered": 6}, "1 / 3 5"),
        ("[1] [3] [5]\n[2] [4]", {"numbered": 6}, "1 3 5 / 2 4"),
        ("My deal\nK Q\n2 3", {}, "K Q / 2 3"),
        ("The deal:\nK,Q\n2,3", {}, "K Q / 2 3"),
        ("[A K\n Q J]", {}, "A K / Q J"),
        ("AKQJT\n98765", {}, "A K Q J T / 9 8 7 6 5"),
        ("B 9\n7 D", {}, "J 9 / 7 Q"),
        ("K,2\n" * 4 + "Q,3\n" * 4 + "J,", {}, "K K K K Q Q Q Q J / 2 2 2 2 3 3 3 3"),
        ("As Roi 7\nAs 9 As", {}, "A K 7 / A 9 A"),
        ("AS R 7\nAS V", {}, "A K 7 / A J"),
        ("As♥ Dame♠\nAs♦ 7♣", {}, "AH QS / AD 7C"),
        ("As 7\nKd 2", {}, "AS 7 / KD 2"),
    ],
)
def test_other_forms_that_mean_one_thing(text, options, piles):
    assert read(text, **options) == piles


@pytest.mark.parametrize(
    ("text", "options", "meanings"),
    [
        ("Hand 8 9 K\nHand 3 10 Q", {}, {"as-written": "8 9 K / 3 T Q", "labels": "9 K / T Q"}),
        ("Pile 7 K\nPile K 3", {}, {"as-written": "7 K / K 3", "labels": "K / K 3"}),
        (
            "Hand 2 5 3\nHand 1 4 6",
            {"numbered": 6},
            {"as-written": "2 5 3 / 1 4 6", "labels": "4 6 / 5 3"},
        ),
        ("A 9\nB 7", {}, {"as-written": "A 9 / J 7", "labels": "9 / 7"}),
        ("2,K,3\n1,Q,4", {}, {"as-written": "2 K 3 / A Q 4", "labels": "Q 4 / K 3"}),
        ("2 9 K\n2 10 Q", {}, {"as-written": "2 9 K / 2 T Q", "counts": "9 K / T Q"}),
        (
            "[(2, 10), (3, 6)]\n[(4, 7), (2, 9)]",
            {},
            {"as-written": "2 T 3 6 / 4 7 2 9", "suit-rank": "T 6 / 7 9"},
        ),
        ("0 12\n8 9", {}, {"from-zero": "2 A / T J"}),
        ("0 4\n3 1", {"numbered": 5}, {"from-zero": "1 5 / 4 2"}),
        ("1 12 4\n13 11 3", {}, {"ace-is-one": "A Q 4 / K J 3"}),
        ("K,2\nQ,3\nJ,4", {}, {"columns": "K Q J / 2 3 4"}),
        ("5\n9\n2\n7", {}, {"alternate": "5 2 / 9 7", "cut": "5 9 / 2 7"}),
    ],
)
def test_a_file_that_could_mean_two_things_is_refused_until_a_line_says_which(
    text, options, meanings
):
    with pytest.raises(WarError) as refusal:
        read(text, **options)
    named = re.findall("'reading: (.*?)'", str(refusal.value))
    assert {name: read(f"reading: {name}\n{text}", **options) for name in named} == meanings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0 51 4\n37 11 3", "Unknown card"),
        ("Ana:\nKS\nZz 5\nBen: 3", "Line 3: Unknown card 'Zz'"),
        ("Ana: K Zz 5 Ben: 3", "Unknown card 'Zz'"),
        ("2\n" * 9, "given 9 times"),
        ("Ana 3 4\nBen 5 6\nCy 7 8", "piles: 3, players: 2"),
        ("(10, 1) (6, 0)\n(7, 2) (9, 3)", "reading: rank-suit"),
        ("Zz 9 K\n3 10 Q", "Line 1: Unknown card 'Zz'"),
        ("[1] [3, 10]\n[1] [4, K]", r"Line 1: '\[1\]' may be a card or a label"),
        ("K Q\n5 [2] 6", r"Line 2: '\[2\]' may be a card or a label"),
        ("Ana [2] K Q\nBen [2] 5 6", "reading: counts"),
        ("2-5 K\n3 Q", "Unknown card '2-5'"),
        ("K ♠ ♥\n3 Q", "Unknown card '♥'"),
        ("V 9\nB 7", "Unknown card"),
        ("reading: backwards\nK\nQ", "no reading 'backwards'"),
        ("reading: counts\nK\nQ", "do not fit the reading"),
        ("# nothing", "no cards"),
    ],
)
def test_forms_that_are_refused_with_their_cause(text, message):
    with pytest.raises(WarError, match=message):
        read(text)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_name_that_is_printed_is_read_back(code):
    lang = LANGUAGES[code]
    with_suits, bare = fresh_deck(jokers=1), [card(rank_code(rank)) for rank in RANKS * 2]
    for name in (card_name, card_label):
        for cards in (with_suits, with_suits[::-1], bare, *([one] for one in with_suits)):
            for between in (", ", " "):
                assert read_cards(between.join(name(lang, one) for one in cards)) == list(cards)
        numbered = fresh_deck(range(1, 21), numbered=True)
        assert read_cards([name(lang, one) for one in numbered], numbered=True) == list(numbered)
    assert read_cards([rank_plural(lang, rank) for rank in RANKS]) == bare[:13]


@pytest.mark.parametrize(
    "typed", ["1.000", "1,000", "1 000", "1\u00a0000", "1'000", "1_000", "1e3"]
)
def test_thousands(typed):
    rules = read_house_rules(
        f"game = 'rat'\nround_limit = {typed}\nhostages = 2.000".encode()
    ).rules
    assert (rules.options["round_limit"], rules.options["hostages"]) == (1000, 2)
    assert find_rules("rat", {"round_limit": typed}).options["round_limit"] == 1000
    assert read_count("games", typed, 10**6) == 1000


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("name = Room #4 rules", "Room #4 rules"),
        ("Name: Room # 4  # on Fridays", "Room # 4"),
        ("name = „Room #4“ # ours", "Room #4"),
        ('name: "Room #4" # ours', "Room #4"),
        ("name = C# club", "C# club"),
        ("name = 4.50", "4.50"),
        ("name = Grandma's # from 1950", "Grandma's"),
    ],
)
def test_names_keep_their_number_signs(typed, name):
    assert read_house_rules(f"game = rat\n{typed}".encode()).name == name


def test_run_shows_the_piles_as_it_understood_them(tmp_path):
    (tmp_path / "deal.txt").write_text("Ana 8 9 K\nBen 3 10 Q")
    told = war("run", "classic", "--deal", tmp_path / "deal.txt")
    assert told.out.endswith("Player 1: 8 9 K\n  Player 2: 3 10 Q\n")


def test_aces_high_among_numbers_is_refused_on_the_command_line_too():
    numbered = "run", "classic", "--set", "numbered=13", "--pile", "1", "--pile", "5", "--json"
    assert war(*numbered).json["winners"] == [2]
    refused = war(*numbered, "--set", "ranking=ace-high")
    assert refused.code == 2 and "no ace" in refused.err

"""The options for special cards. `vectors/special-cards.jsonl` holds whole games of them."""

import numpy as np
import pytest
from games.helpers import Rigged

import warcards
from warcards import WarError
from warcards.games.catalogue import find_rules
from warcards.kit import JOKER, Flip


@pytest.mark.parametrize(
    ("name", "meant", "typed"),
    [
        ("without", "8 9 T", ["8,9,10", "T 9 8", "89T", "8-10", "8 – 10", "8 to 10", "8-9-10"]),
        ("without", "8 9 T", ["eights, nines and tens", "the 8s, 9's and 10s", "['8', '9', 'T']"]),
        ("without", "8 9 T", [[8, 9, 10], (10, "9", 8), {8, 9, 10}, np.arange(8, 11)]),
        ("war_cards", "J Q K", ["jqk", "faces", "picture cards", "J-K", [11, 12, 13], "B D K"]),
        ("war_cards", "2", [2, "2", " two ", "2 2", "dvojka"]),
        ("war_cards", "A X", ["ace, joker", [14, JOKER], "a x", "As and jokers"]),
        ("underdog", None, [None, "", "none", "Off", False, [], {}]),
        ("beats", "3:JQK 4:A", ["4:A 3:KQJ", "3:J,Q,K; 4:A", "3>J 3>QK, 4 -> A", "3 = J-K\n4 = A"]),
        ("beats", "3:JQK 4:A", ["A 3 beats any picture card, and a 4 beats an ace"]),
        ("beats", "3:JQK 4:A", [{3: "JQK", 4: "A"}, {"3": ["J", "Q", "K"], "four": 14}]),
        ("beats", "3:JQK 4:A", [["3:JQK", "4:A"], [[3, "JQK"], [4, "A"]], '{3: "JQK", 4: "A"}']),
        ("beats", "T:23 A:X", ["10:23 A:X", "a beats joker, T beats 2 or 3", {10: [2, 3], 14: 0}]),
        ("bounty", "K:5 Q:-5", ["q=−5, k=+5", "K+5 Q-5", "king 5, queen -5", "K: 5; Q: -5; J: 0"]),
        ("bounty", "K:5 Q:-5", [{"K": 5, "Q": -5, "J": 0}, [(13, 5), (12, -5)], ["K:5", "Q:-5"]]),
        ("bounty", "K:2 Q:2 J:2", ["JQK:2", "faces: 2"]),
        ("trumps", "S", ["s", "Spades", "♠", "piky"]),
    ],
)  # fmt: skip
def test_what_people_type(name, meant, typed):
    for value in [meant, *typed]:
        assert find_rules("classic", {name: value, "jokers": 1}).options[name] == meant, value


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"without": "8 banana"}, "'banana' cannot be read in the option without"),
        ({"without": True}, "cannot be read"),
        ({"without": "2 " * 1000}, "cannot be read"),
        ({"without": range(10**12)}, "cannot be read"),
        ({"war_cards": "2H"}, "whole ranks, and '2H' is a single card"),
        ({"beats": "3"}, "like this: 3:JQK 4:A"),
        ({"beats": "3>K>2"}, "cannot be read"),
        ({"beats": "2 3:A"}, "cannot be read"),
        ({"bounty": "K"}, "cannot be read"),
        ({"bounty": "K:13"}, "from -12 to 12, not '13'"),
        ({"bounty": {"K": 5, "king": 5}}, "K is given two bounties"),
        ({"trumps": "S H"}, "cannot be read"),
        ({"trumps": "red"}, "cannot be read"),
        ({"tie_within": 4}, "0..3"),
        ({"numbered": 20, "without": "2"}, "numbered=20 cannot be combined with without"),
        ({"numbered": 20, "ties": "home"}, "numbered=20 cannot be combined with ties"),
        ({"attack": "sum", "ransom": 1}, "attack=sum cannot be combined with ransom"),
        ({"attack": "sum", "hostages": "pips"}, "with hostages=pips"),
        ({"numbered": 20, "repeat_hostages": "pips"}, "with repeat_hostages=pips"),
        ({"joker": "war", "hostages": "pips"}, "with hostages=pips"),
        ({"ranks": 9, "without": "5"}, "no 5. Change the option without"),
        ({"jokers": 2, "without": "X"}, "no X. Change the option without"),
        ({"ranks": 2, "without": "K A"}, "every rank"),
        ({"without": "3", "beats": "3:K"}, "no 3. Change the option beats"),
        ({"war_cards": "X"}, "no X. Change the option war_cards"),
        ({"ranks": 4, "reverse_cards": "7"}, "no 7. Change the option reverse_cards"),
        ({"ranks": 4, "underdog": "6"}, "no 6. Change the option underdog"),
        ({"ranks": 4, "bounty": "2:1"}, "no 2. Change the option bounty"),
        ({"suits": 2, "trumps": "C"}, "no C. Change the option trumps"),
        ({"beats": "3:3"}, "3 cannot beat itself"),
        ({"beats": "3:K K:3"}, "3 and K cannot beat each other"),
        ({"beats": "A:3", "without": "2", "upset": True}, "with upset=true 3 beats A"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(options, named):
    with pytest.raises(WarError, match=named):
        find_rules("classic", options)


def test_given_piles_need_suits_where_they_matter():
    options = {"ties": "suits", "jokers": 1}
    assert warcards.run("classic", options=options, piles=["KH", "KS X"]).winners == [2]
    with pytest.raises(WarError, match="'K' needs a suit"):
        warcards.run("classic", options=options, piles=["KH", "K"])


@pytest.mark.parametrize(
    ("options", "piles", "told"),
    [
        ({"beats": "3:JQK"}, ["3", "K"], ["beats [1] 3 / K"]),
        ({"beats": "3:JQK"}, ["3", "K", "A"], []),
        ({"beats": "A:K"}, ["A", "K"], []),
        ({"upset": True}, ["A", "2"], ["upset [2] 2 / A"]),
        ({"war_cards": "2"}, ["2 4 5", "K 6 7"], ["war_cards [1] 2 / "]),
        ({"war_cards": "2"}, ["2 4 5", "2 6 7"], []),
        ({"war_cards": "2", "ties": "home"}, ["2 4 5", "2 6 7"], ["war_cards [1, 2] 2 2 / "]),
        ({"joker": "war", "jokers": 1}, ["X 4 5", "K 6 7"], ["joker [1] X / "]),
        ({"reverse_cards": "7"}, ["7", "3"], ["reverse_cards [1] 7 / 7"]),
        (
            {"reverse_cards": "7", "beats": "K:7"},
            ["7", "K"],
            ["reverse_cards [1] 7 / K", "beats [2] K / 7"],
        ),
        ({"tie_within": 1}, ["9 2 5", "8 2 7"], ["tie_within [1, 2] 9 8 / "]),
        ({"trumps": "S"}, ["2S", "KH"], ["trumps [1] 2S / KH"]),
        ({"trumps": "S"}, ["KS", "2H"], []),
        ({"trumps": "S", "beats": "3:K"}, ["KS", "3H"], ["trumps [1] KS / 3H"]),
        ({"ties": "suits"}, ["KD", "KH"], ["ties [2] KH / KD"]),
        ({"ties": "home"}, ["KD", "KH"], ["ties [1, 2] KD KH / "]),
        ({"underdog": "6"}, ["9 6 2", "9 6 K"], ["underdog [1] 6 / K"]),
        ({"ransom": 1}, ["9 5 2", "9 6 K"], ["ransom [1] 5 / "]),
        ({"bounty": "K:5"}, ["A", "K 2"], ["bounty [1] K / "]),
        ({"bounty": "K:5"}, ["K", "2"], []),
    ],
)
def test_a_rule_is_announced_when_it_decides(options, piles, told):
    match = Rigged("classic", *piles, options={**options, "players": len(piles)}).flip()
    assert told == [
        f"{note['rule']} {note['seats']} {' '.join(note['cards'])} / {' '.join(note['against'])}"
        for note in match.notes("special")
    ]


def test_winning_a_round_can_put_a_seat_out():
    match = Rigged("classic", "A 2", "Q 3", options={"bounty": "K:5 Q:-5"}).flip()
    assert match.result.winners == [2]
    assert match.cards("pile:2") == "3 2 A Q"
    assert [(note["amount"], paid["count"]) for note in match.notes("special")
            for paid in match.notes("pay")] == [(-5, 3)]  # fmt: skip


def test_a_subclass_may_give_tables():
    class Ours(Flip):
        beats = {3: ["J", "Q", "K"]}  # noqa: RUF012

    assert find_rules(Ours).options["beats"] == "3:JQK"
    assert warcards.run(Ours, piles=["3", "K"]).winners == [1]


def test_a_games_own_ranks_work_with_the_options_and_are_announced():
    class LowestWins(Flip):
        def best_ranks(self, shown):
            return {min(shown)}

    match = Rigged(LowestWins, "9S", "5S", "2H", options={"players": 3, "trumps": "S"}).flip()
    assert match.result.winners == [2]
    assert [note["rule"] for note in match.notes("special")] == ["trumps", "own"]


def test_a_games_own_worth_refuses_the_rules_that_it_would_ignore():
    class Reds(Flip):
        def worth(self, seat):
            return self.attack_of(seat)[0].red

    assert warcards.run(Reds, piles=["2H", "AS"], options={"ties": "home"}).winners == [1]
    with pytest.raises(WarError, match="its own way, so it cannot take the option beats"):
        find_rules(Reds, {"beats": "3:K"})


@pytest.mark.parametrize(
    ("short", "second", "winner", "won"),
    [
        ("lose", "7 2 3 4 K", 2, "7 2 3 4 K 7 5 Q"),
        ("lose", "7 2 3 K", 1, "7 5 Q 7 2 3 K"),
        ("equalise", "7 2 3 K", 2, "7 2 3 K 7 5 Q"),
    ],
)
def test_a_seat_may_have_hostages_of_its_own(short, second, winner, won):
    class Handicap(Flip):
        def seat_hostages(self, seat, usual):
            return usual + 2 * (seat == 2)

    match = Rigged(Handicap, "7 5 Q", second, options={"short": short}).flip()
    assert match.cards(f"pile:{winner}") == won
    assert match.notes("war")[0]["hostages"] is None

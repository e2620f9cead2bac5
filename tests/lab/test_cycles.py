from collections import Counter
from itertools import permutations

import pytest

import warcards
from warcards.engine.game import GameOver
from warcards.games.catalogue import find_rules
from warcards.lab.studies import enumeration


def ranks_in(game):
    return tuple(tuple(one.rank for one in pile.cards) for pile in game.pile.values())


def cycle_from(rules, piles, seen_before):
    """The positions that come back, by the readable engine; `None` unless the cycle is new."""
    game, seen = rules.deal(0, rules.read_piles(piles)), []
    while (position := ranks_in(game)) not in seen_before:
        seen_before.add(position)
        seen.append(position)
        try:
            list(game.play_round())
        except GameOver:
            return None
        if game.end_round() is not None:
            return None
    return frozenset(seen[seen.index(position) :]) if position in seen else None


@pytest.mark.parametrize(
    "options",
    [
        {"numbered": 5, "suits": 1, "pickup": "last-first"},
        {"numbered": 6, "suits": 1, "pickup": "seat-order"},
        {"numbered": 3, "suits": 2, "pickup": "as-played", "hostages": 0},
        {"numbered": 6, "suits": 1, "pickup": "seat-order", "players": 3},
    ],
)
def test_the_distinct_cycles_are_those_of_the_readable_engine(options):
    rules = find_rules("classic", options | {"deal": "all"})
    deck = list(range(1, options["numbered"] + 1)) * options["suits"]
    seats = range(rules.players)
    deals = ([order[seat :: rules.players] for seat in seats] for order in set(permutations(deck)))
    seen_before = set()
    cycles = {cycle_from(rules, piles, seen_before) for piles in deals} - {None}
    found = warcards.enumerate("classic", options=rules.house_rules)
    assert found.cycles == len(cycles) > 0
    assert found.cycles_by_length == Counter(map(len, cycles))
    assert f"{len(cycles)} distinct cycle" in str(found)


def test_too_many_cycles_are_not_counted(monkeypatch):
    monkeypatch.setattr(enumeration, "MOST_CYCLES", 3)
    found = warcards.enumerate("classic", options={"numbered": 7, "suits": 1, "deal": "all"})
    assert (found.cycles, found.deals) == (None, 5040)
    assert "too many" in str(found)

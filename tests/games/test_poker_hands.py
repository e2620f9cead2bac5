from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest
import treys

from warcards.engine.cards import fresh_deck
from warcards.files.cards import read_cards
from warcards.games.poker_hands import CLASSES, best_hand

DECK = fresh_deck()


@pytest.mark.parametrize(
    ("cards", "name", "ranks"),
    [
        ("KS KH KD 4C 4S 4H 2D", "full-house", [13, 4]),
        ("9S 9S 9H 9D 9C", "five-of-a-kind", [9]),
        ("AS 2S 3S 4S 5S", "straight-flush", [5]),
        ("QS KH AD 2C 3S", "high-card", [14, 13, 12, 3, 2]),
        ("KH KH 9H 4H 2H", "flush", [13, 13, 9, 4, 2]),
        ("KH KH KH 2H 2H", "full-house", [13, 2]),
        ("AH X 9H 4H 2H", "flush", [14, 14, 9, 4, 2]),
        ("X X 7S 7H 7D", "five-of-a-kind", [7]),
        ("X X X X X", "five-of-a-kind", [14]),
    ],
)
def test_hands_are_named(cards, name, ranks):
    assert best_hand(read_cards(cards)).describe() == {"hand": name, "ranks": ranks}


@pytest.mark.parametrize("size", [5, 7])
def test_single_deck_hands_are_in_the_order_of_treys(size):
    rng, evaluator, worths = Random(size), treys.Evaluator(), {}
    short_deck = [card for card in DECK if card.rank > 8]  # for the rare classes
    for _ in range(10_000):
        cards = rng.sample(rng.choice([DECK, short_deck]), size)
        theirs = evaluator.evaluate([treys.Card.new(c[0] + c[1].lower()) for c in cards], [])
        assert worths.setdefault(theirs, best_hand(cards).worth) == best_hand(cards).worth
    best_first = [worths[theirs] for theirs in sorted(worths)]
    assert best_first == sorted(set(best_first), reverse=True)


def plain_five(cards):
    """Five cards without jokers, straight from the rulebook."""
    groups = sorted(Counter(c.rank for c in cards).items(), key=lambda g: g[::-1], reverse=True)
    ranks, shape = tuple(rank for rank, _ in groups), "".join(str(size) for _, size in groups)
    names = {"5": 9, "41": 7, "32": 6, "311": 3, "221": 2, "2111": 1, "11111": 0}
    fits = [(names[shape], ranks)]
    flush = len({card.suit for card in cards}) == 1
    if flush:
        fits.append((CLASSES.index("flush"), tuple(sorted((c.rank for c in cards), reverse=True))))
    if len(ranks) == 5 and (ranks[0] - ranks[4] == 4 or ranks == (14, 5, 4, 3, 2)):
        top = 5 if ranks[:2] == (14, 5) else ranks[0]
        fits.append((CLASSES.index("straight-flush" if flush else "straight"), (top,)))
    return max(fits)


@pytest.mark.parametrize(
    ("size", "jokers", "hands"), [(7, 0, 1500), (5, 1, 1000), (5, 2, 100), (7, 1, 60), (5, 3, 3)]
)
def test_repeated_cards_and_jokers_against_brute_force(size, jokers, hands):
    rng = Random(hands)
    for _ in range(hands):
        top, suits = rng.choice([4, 7, 14]), rng.choice(["S", "SH", "SHDC"])
        pool = [c for c in DECK if c.suit in suits and (c.rank <= top or c.rank == 14)]
        cards = rng.choices(pool, k=size - jokers)
        best = max(
            plain_five(five)
            for wild in combinations_with_replacement(DECK, jokers)
            for five in combinations([*cards, *wild], 5)
        )
        assert best_hand(cards + read_cards("X " * jokers)) == best, cards

"""What a card scores among the spoils, and the rank that lets loose the dogs of war."""

from functools import cache

from ...engine.cards import ACE, JOKER, Card

DOG = 2


@cache
def points(card: Card) -> int:
    return 15 if card.rank in (ACE, JOKER) else min(card.rank, 10)

"""What a card scores among the spoils."""

from functools import cache

from ...engine.cards import ACE, JOKER, Card


@cache
def points(card: Card) -> int:
    return 15 if card.rank in (ACE, JOKER) else min(card.rank, 10)

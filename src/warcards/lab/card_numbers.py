"""Cards as the kernel takes and gives them: one byte each.

A card's **number** is its rank. Under rules in which suits matter, 16 is added for spades, 32 for
hearts, 48 for diamonds and 64 for clubs. Such decks have no rank above the ace's 14.
"""

from ..engine.cards import SUITS, Card, card, rank_code

SUIT_STEP = 16
_SUITS = ("", *SUITS)


def number_of(one: Card, suited: bool) -> int:
    """The number that stands for a card.

    >>> number_of(card("KH"), suited=False), number_of(card("KH"), suited=True)
    (13, 45)
    """
    return one.rank + SUIT_STEP * _SUITS.index(one.suit) * suited


def card_of(number: int, suited: bool, numbered: bool = False) -> Card:
    """The card that a number stands for.

    >>> card_of(13, suited=False), card_of(45, suited=True)
    ('K', 'KH')
    """
    suit, rank = divmod(number, SUIT_STEP) if suited else (0, number)
    return card(rank_code(rank, numbered) + _SUITS[suit])

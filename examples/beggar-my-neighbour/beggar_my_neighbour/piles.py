"""Given piles: in ordinary cards, or as record hunters write them, with a dash for a plain card."""

import re
from collections import Counter
from collections.abc import Sequence

from warcards.kit import JACK, Card, WarError, card, check_in_deck, fresh_deck, read_cards

_HUNTERS = re.compile(r"[-JQKA\s]+", re.IGNORECASE)


def read_piles(piles: Sequence[object]) -> list[list[Card]]:
    """A dash stands for any card from 2 to 10 that is not given otherwise.

    >>> read_piles(["-K-", "2 A"])
    [['3', 'K', '4'], ['2', 'A']]
    """
    read = [_read_pile(pile) for pile in piles]
    if len(read) != 2 or not all(read):
        raise WarError("Beggar-my-neighbour takes two piles, with at least one card in each.")
    given = [one for pile in read for one in pile if one]
    check_in_deck(given, fresh_deck())
    spare = _plain_cards_besides(given)
    if sum(pile.count(None) for pile in read) > len(spare):
        raise WarError("There are too many dashes: the deck has only 36 cards from 2 to 10.")
    return [[one or spare.pop(0) for one in pile] for pile in read]


def _read_pile(pile: object) -> Sequence[Card | None]:
    if isinstance(pile, str) and _HUNTERS.fullmatch(pile):
        return [None if sign == "-" else card(sign) for sign in "".join(pile.upper().split())]
    return read_cards(pile)


def _plain_cards_besides(given: Sequence[Card]) -> list[Card]:
    taken, spare = Counter(one.rank for one in given), []
    for one in fresh_deck():
        taken[one.rank] -= 1
        if one.rank < JACK and taken[one.rank] < 0:
            spare.append(card(one.removesuffix(one.suit)))
    return spare

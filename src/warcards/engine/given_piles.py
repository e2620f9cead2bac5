"""Piles as programs give them: text, lists of cards or of ranks, and arrays."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from .cards import JOKER, Card
from .errors import WarError, quoted

_MOST_WORDS = 4  # in the name of one card


class Array(Protocol):
    """NumPy's or pandas', neither of which the engine imports."""

    def tolist(self) -> Any: ...


GivenPile = str | Sequence[str | int] | Array
GivenPiles = Sequence[GivenPile] | Array


def plain_list(values: Any) -> Any:
    """An array as a list, and anything else as it is."""
    return values.tolist() if hasattr(values, "tolist") else values


def plain_pile(given: object) -> object:
    """Text, or a list of cards. Among ranks, 0 is a joker.

    >>> plain_pile((14, 2.0, 0))
    [14, 2, 'X']
    """
    pile = plain_list(given)
    if not isinstance(pile, list | tuple):
        return pile
    cards = [plain_list(one) for one in pile]
    cards = [int(one) if isinstance(one, float) and one.is_integer() else one for one in cards]
    if all(type(one) is int for one in cards):
        return ["X" if one == JOKER else one for one in cards]
    if len(cards) > 1 and any(map(_is_no_card, cards)):
        raise _several_piles(cards)
    return cards


def read_given(
    given: object, read: Callable[[Sequence[object]], list[list[Card]]]
) -> list[list[Card]]:
    """The cards that a game's `read` makes of them. A list of deals is not taken for one deal."""
    piles = plain_list(given)
    if not isinstance(piles, list | tuple):
        raise WarError("Give the piles as a list, with one pile for each seat.")
    piles = [plain_pile(pile) for pile in piles]
    cards = read(piles)
    for pile, found in zip(piles, cards, strict=False):
        if not isinstance(pile, list) or len(found) <= len(pile):
            continue
        if all(type(one) is int for one in pile):  # as text, 258 is three cards run together
            raise WarError("No card has the rank {rank}.", rank=max(pile))
        if len(pile) > 1:
            raise _several_piles(pile)
    return cards


def _is_no_card(one: object) -> bool:
    return isinstance(one, list | tuple) or (
        isinstance(one, str) and len(one.split()) > _MOST_WORDS
    )


def _several_piles(pile: object) -> WarError:
    return WarError(
        "{value} is several piles, not one. Give one pile for each seat, and many deals to "
        "'simulate' as its deals.",
        value=quoted(pile),
    )

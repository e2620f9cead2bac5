"""The choices for a zone's cards, which are asked for in most rounds of most games."""

import operator
from collections.abc import Sequence
from functools import lru_cache

from .cards import Card
from .questions import Choice
from .table import Zone


def card_choices(name: str, zone: Zone, places: Sequence[int] | None = None) -> list[Choice]:
    """A choice for each card of a zone, or at these places. The chooser must be able to see them.

    >>> import warcards
    >>> hand = warcards.Match("arneson", seed=1).game.hand[1]
    >>> [(choice.zone, choice.place) for choice in card_choices("card", hand)]
    [('hand:1', 0), ('hand:1', 1), ('hand:1', 2)]
    """
    at_place = _choices_by_place(name, zone.id, len(zone.cards))
    if places is None:
        return [*map(operator.getitem, at_place, zone.cards)]
    return [at_place[place][zone.cards[place]] for place in places]


class _ChoiceByCard(dict[Card, Choice]):
    """The choices for one place. Finding one again is much quicker than making it."""

    def __init__(self, blank: Choice) -> None:
        self._blank = blank

    def __missing__(self, card: Card) -> Choice:
        return self.setdefault(card, self._blank._replace(card=card))


@lru_cache(maxsize=1024)
def _choices_by_place(name: str, zone: str, size: int) -> list[_ChoiceByCard]:
    return [_choices_at(name, zone, place) for place in range(size)]


@lru_cache(maxsize=1024)
def _choices_at(name: str, zone: str, place: int) -> _ChoiceByCard:
    return _ChoiceByCard(Choice(name, None, zone, place))

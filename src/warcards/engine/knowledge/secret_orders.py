"""Following the cards of a zone that another seat has put in order unseen, as they turn up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..cards import Card

Place = tuple[str, int]
KEPT = 4  # orders of each zone


class SecretOrder(NamedTuple):
    """What a seat knows of one such order. A position counts from the order's first card."""

    zone: str
    before: tuple[Card | None, ...]  # the zone as it lay, as far as that was known
    shown: tuple[Card | None, ...]  # the card of each position, once it has been seen
    hidden: Mapping[int, Place]  # where the unseen positions lie now


class SecretOrders:
    def __init__(self) -> None:
        self._orders: dict[int, SecretOrder] = {}
        self._made = 0
        self._origins: dict[str, dict[int, tuple[int, int]]] = {}  # place: (order, position)

    def copy(self) -> "SecretOrders":
        twin = SecretOrders()
        twin._orders, twin._made = dict(self._orders), self._made
        twin._origins = {zone: dict(origins) for zone, origins in self._origins.items()}
        return twin

    def latest(self) -> list[SecretOrder]:
        """The oldest first."""
        hidden: dict[int, dict[int, Place]] = {number: {} for number in self._orders}
        for zone, origins in self._origins.items():
            for place, (number, position) in origins.items():
                hidden.get(number, {})[position] = zone, place
        return [order._replace(hidden=hidden[number]) for number, order in self._orders.items()]

    def arranged(self, zone: str, before: Sequence[Card | None]) -> None:
        self._made += 1
        self._orders[self._made] = SecretOrder(zone, tuple(before), (None,) * len(before), {})
        self._origins[zone] = {place: (self._made, place) for place in range(len(before))}
        of_zone = [number for number, order in self._orders.items() if order.zone == zone]
        if len(of_zone) > KEPT:
            del self._orders[of_zone[0]]

    def lose_track_of(self, zone: str) -> None:
        self._origins.pop(zone, None)

    def moved(self, source: str, places: Sequence[int], target: str, first_place: int) -> None:
        origins = self._origins.get(source)
        if not origins:
            return
        self._origins[source] = {
            place - sum([gone < place for gone in places]): origin
            for place, origin in origins.items()
            if place not in places
        }
        for place, old in enumerate(places, first_place):
            if old in origins:
                self._origins.setdefault(target, {})[place] = origins[old]

    def seen(self, zone: str, place: int, card: Card) -> None:
        number, position = self._origins.get(zone, {}).pop(place, (0, 0))
        if order := self._orders.get(number):
            shown = (*order.shown[:position], card, *order.shown[position + 1 :])
            self._orders[number] = order._replace(shown=shown)

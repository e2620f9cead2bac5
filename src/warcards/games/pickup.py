"""The order in which a pot is taken."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from ..engine.cards import Card
from ..engine.errors import WarError
from ..engine.options import Option, Value, as_text

BY_SEAT = ("winner-first", "loser-first", "seat-order")
SORTED = ("high-first", "low-first")
PICKUPS = (*BY_SEAT, "as-played", "last-first", *SORTED, "random")


class Pickup(Option):
    """One order for all, or one for each seat.

    >>> PICKUP.read("High first / random"), PICKUP.read(["random", "random"])
    ('high-first/random', 'random')
    """

    def read(self, value: Any) -> Value:
        parts = re.split("[/,]", as_text(value, "/").strip("[]"))
        orders = [str(Option.read(self, part.strip(" \"'"))) for part in parts]
        return "/".join(orders) if len(set(orders)) > 1 else orders[0]

    def values_text(self) -> str:
        return f"{super().values_text()}, high-first/last-first…"


PICKUP = Pickup("pickup", words=PICKUPS, rare=True)


def check_one_for_each(pickup: str, seats: int) -> None:
    if "/" in pickup and pickup.count("/") + 1 != seats:
        raise WarError(
            "Give one pick-up order for all, or one for each seat (orders: {orders}, "
            "seats: {seats}).",
            orders=pickup.count("/") + 1,
            seats=seats,
        )


def pickup_of(pickup: str, seat: int) -> str:
    """The order in which this seat takes a pot."""
    return pickup.split("/")[seat - 1] if "/" in pickup else pickup


def seats_in_pickup_order(pickup: str, seats: tuple[int, ...], taker: int) -> tuple[int, ...]:
    if pickup in ("winner-first", "last-first"):
        return seats[taker - 1 :] + seats[: taker - 1]
    if pickup == "loser-first":
        return seats[taker:] + seats[:taker]
    return seats


def pickup_order(
    pickup: str, pot: Sequence[Card], laid: Sequence[int], strength: Mapping[int, int]
) -> list[int]:
    """The places of a pot that was gathered seat by seat, each having `laid` so many cards."""
    if pickup in SORTED:
        sign = -1 if pickup == "high-first" else 1
        return sorted(range(len(pot)), key=lambda place: sign * strength[pot[place].rank])
    places = iter(range(len(pot)))
    by_seat = [[next(places) for _ in range(count)] for count in laid]
    layers = list(zip_longest(*by_seat))
    if pickup == "last-first":
        layers.reverse()
    return [place for layer in layers for place in layer if place is not None]

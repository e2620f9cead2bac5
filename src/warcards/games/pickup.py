"""The order in which a pot is taken."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from ..engine.cards import Card

BY_SEAT = ("winner-first", "loser-first", "seat-order")
PICKUPS = (*BY_SEAT, "as-played", "last-first", "high-first", "low-first", "random")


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
    if pickup in ("high-first", "low-first"):
        sign = -1 if pickup == "high-first" else 1
        return sorted(range(len(pot)), key=lambda place: sign * strength[pot[place].rank])
    places = iter(range(len(pot)))
    by_seat = [[next(places) for _ in range(count)] for count in laid]
    layers = list(zip_longest(*by_seat))
    if pickup == "last-first":
        layers.reverse()
    return [place for layer in layers for place in layer if place is not None]

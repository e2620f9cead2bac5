"""Learning how a rival arranges its cards, from the cards of its orders as they turn up."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from math import fsum
from random import Random
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.knowledge.secret_orders import SecretOrder
from ..engine.knowledge.view import Playable, View
from ..engine.questions import Order
from .habits import ARRANGING, STRONGEST_FIRST, Arranging, order_for

_EXACT, _ROUGH, _SHUFFLED = 0.4, 2.0, 1000.0  # by how many steps of rank a card may be off
_AS_LAST_TIME = "as last time"  # which covers any fixed habit, once it has been seen
_HABITS = (*ARRANGING, _AS_LAST_TIME)
Guess = tuple[str, float]  # a habit, and its blur
_SHUFFLE = STRONGEST_FIRST, _SHUFFLED
_PRIOR: Mapping[Guess, float] = {
    **{(habit, blur): 0.15 / len(_HABITS) for habit in _HABITS for blur in (_EXACT, _ROUGH)},
    (STRONGEST_FIRST, _ROUGH): 0.25,
    (_AS_LAST_TIME, _EXACT): 0.15,
    _SHUFFLE: 0.3,
}
_TRUST = 3.0  # how much the latest order counts for the next, where the prior counts 1


class _Reading(NamedTuple):
    """The weight of each guess about one order, and the order that its seat made before it."""

    weights: Mapping[Guess, float]
    last_time: tuple[int, ...]

    def draw(self, strengths: Sequence[int], rng: Random) -> tuple[Sequence[float], float]:
        [(habit, blur)] = rng.choices(list(self.weights), list(self.weights.values()))
        return _habit(habit, self.last_time)(strengths), blur


class OrderReader:
    """What one seat expects of the others' orders: those on the table, and those to come."""

    def __init__(self, view: View, sample: Playable) -> None:
        self._strength = view.strength
        self._next = dict.fromkeys(view.seats, _Reading(_PRIOR, ()))
        self._on_table: list[tuple[SecretOrder, list[int], _Reading]] = []
        for order in view.secret_orders():
            seat = sample.game.table.zones[order.zone].seat
            cards = [*filter(None, order.shown), *self._imagined(order, sample)]
            if seat is not None and seat != view.seat and len(cards) == len(order.shown):
                self._read(seat, order, order.before if all(order.before) else cards)

    def _read(self, seat: int, order: SecretOrder, cards: Sequence[Card | None]) -> None:
        expected = self._next[seat]
        strengths = [self._strength(card) for card in cards if card]
        if not all(order.before):
            strengths.sort()
        shown = tuple([self._strength(card) if card else None for card in order.shown])
        support = _support(tuple(strengths), shown, expected.last_time)
        weights = {guess: expected.weights[guess] * support[guess] for guess in _PRIOR}
        total = fsum(weights.values())
        if order.hidden:
            self._on_table.append((order, strengths, _Reading(weights, expected.last_time)))
        if not expected.last_time:  # what looks like a shuffle may be a habit that we lack
            weights = dict(weights)
            weights[_SHUFFLE] /= 2
            weights[_AS_LAST_TIME, _ROUGH] += weights[_SHUFFLE]
        trust = _TRUST * (1 - len(order.hidden) / len(shown)) if len(shown) > 3 else 0
        self._next[seat] = _Reading(
            {g: (expected.weights[g] + trust * weights[g] / total) / (1 + trust) for g in _PRIOR},
            tuple(step or 0 for step in shown) if trust == _TRUST else expected.last_time,
        )

    def _imagined(self, order: SecretOrder, sample: Playable) -> list[Card]:
        return [sample.game.table.zones[zone].cards[place] for zone, place in order.hidden.values()]

    def rearrange(self, sample: Playable, rng: Random) -> None:
        """Put the cards that have yet to turn up as their owners are likely to have put them."""
        for order, strengths, reading in self._on_table:
            wanted, blur = reading.draw(strengths, rng)
            cards = self._imagined(order, sample)
            left = [wanted[position] for position in order.hidden]
            places = order_for(left, [self._strength(card) for card in cards], rng, blur)
            sample.put(dict(zip(order.hidden.values(), [cards[p] for p in places], strict=True)))

    def answer(self, question: Order, view: View, rng: Random) -> list[int]:
        """One that the seat of this view might give."""
        strengths = [view.strength(card) for card in question.cards]
        wanted, blur = self._next[view.seat].draw(strengths, rng)
        return order_for(wanted, strengths, rng, blur)

    def chance_of_no_habit(self, seat: int) -> float:
        """How likely it is that the seat's next order follows no habit that it has shown."""
        weights = self._next[seat].weights
        learnt = fsum(max(0, weights[g] - _PRIOR[g]) for g in _PRIOR if g != _SHUFFLE)
        return 1 - learnt


def _habit(name: str, last_time: Sequence[int]) -> Arranging:
    return partial(_as_last_time, last_time) if name == _AS_LAST_TIME else ARRANGING[name]


def _as_last_time(last_time: Sequence[int], strengths: Sequence[int]) -> Sequence[float]:
    """The same shape, stretched to these cards."""
    rising = sorted(strengths)
    if not last_time:
        return rising[::-1]
    shape = [last_time[n * len(last_time) // len(rising)] for n in range(len(rising))]
    return [rising[place] for place in order_for(shape, rising, Random(0))]


@lru_cache(maxsize=64)
def _support(
    strengths: tuple[int, ...], shown: tuple[int | None, ...], last_time: tuple[int, ...]
) -> Mapping[Guess, float]:
    """How many times likelier each guess makes the cards that turned up than a shuffle does."""

    def nearness(gap: float, blur: float) -> float:
        spread = 1 + gap * gap / (blur * blur)
        return 0.002 + 1 / (spread * spread)

    usual: dict[tuple[float, float], float] = {
        (wanted, blur): fsum([nearness(step - wanted, blur) for step in strengths]) / len(strengths)
        for wanted in set(strengths)
        for blur in (_EXACT, _ROUGH, _SHUFFLED)
    }
    support = {}
    for habit, blur in _PRIOR:
        ratio = 1.0
        for wanted, step in zip(_habit(habit, last_time)(strengths), shown, strict=True):
            if step is not None:
                ratio = min(1e100, ratio * nearness(step - wanted, blur) / usual[wanted, blur])
        support[habit, blur] = ratio
    return support

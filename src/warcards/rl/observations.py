"""A seat's view as a row of numbers, of one size for the whole game."""

import zlib
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import Card
from ..engine.game import Rules
from ..engine.knowledge.view import View
from ..engine.table import Counter, Zone
from .actions import ACTION_OF, ACTIONS, CARDS, Picking

PLANE = len(CARDS)  # a number for each card
TOPIC_BITS = 16
FACT_CARDS = 2


class Observer:
    """For one seat. Seats are counted on from it, so that one policy can play them all."""

    def __init__(self, rules: Rules, seat: int) -> None:
        game = rules.new_game()
        self.parts: dict[str, slice] = {}
        self.size = 0
        seats = [seat, *game.after(seat)]
        self._score_order = [other - 1 for other in seats]

        def named(things: list[Any]) -> list[tuple[str, str]]:
            return sorted((_relative(thing, seats), thing.id) for thing in things)

        self._zones = {}
        for name, zone in named(list(game.table.zones.values())):
            self._zones[zone] = self._add(f"{name}/cards", PLANE)
            self._add(f"{name}/last", PLANE)
            self._add(f"{name}/size", 1)
        shown = [counter for counter in game.table.counters.values() if counter.style != "hidden"]
        self._counters = [(counter, self._add(name, 1)) for name, counter in named(shown)]
        self._scores = self._add("scores", len(seats))
        self._rounds = self._add("rounds", 1)
        self._topic = self._add("topic", TOPIC_BITS)
        self._facts = self._add("facts", FACT_CARDS * PLANE)
        self._picked = self._add("picked", PLANE)

    def _add(self, name: str, size: int) -> int:
        start, self.size = self.size, self.size + size
        self.parts[name] = slice(start, self.size)
        return start

    def observe(self, view: View, picking: Picking | None) -> dict[str, NDArray[Any]]:
        observation, mask = np.zeros(self.size, np.float32), bytearray(ACTIONS)
        row: Any = observation.data  # a memoryview sets single numbers faster than NumPy does
        for zone, size, seen in view.glance():
            start = self._zones[zone]
            row[start + 2 * PLANE] = size
            for card in seen:
                row[start + ACTION_OF[card]] += 1
            if seen:
                row[start + PLANE + ACTION_OF[seen[-1]]] = 1
        for counter, at in self._counters:
            row[at] = view.counter(counter)
        if scores := view.scores():
            for at, index in enumerate(self._score_order, self._scores):
                row[at] = scores[index]
        row[self._rounds] = view.rounds

        if picking:
            question = picking.question
            row[self._topic : self._topic + TOPIC_BITS] = _code(question.topic)
            if question.facts:
                told = [fact for fact in question.facts.values() if isinstance(fact, Card)]
                for number, card in enumerate(told[:FACT_CARDS]):
                    row[self._facts + number * PLANE + ACTION_OF[card]] = 1
            for number, card in enumerate(picking.picked, 1):
                row[self._picked + ACTION_OF[card]] = number
            for action in picking.legal:
                mask[action] = 1
        return {"observation": observation, "action_mask": np.frombuffer(mask, np.int8)}


def _relative(thing: Zone | Counter, seats: list[int]) -> str:
    """`hand+0` is the seat's own hand, and `hand+1` that of the next seat."""
    return thing.name if thing.seat is None else f"{thing.name}+{seats.index(thing.seat)}"


@cache
def _code(topic: str) -> memoryview:
    """Bits of a checksum, so that a new game's topics need no list."""
    checksum = zlib.crc32(topic.encode())
    return np.array([checksum >> bit & 1 for bit in range(TOPIC_BITS)], np.float32).data

"""What happens on the table, and how each seat sees it.

Every seat gets every event, so their number tells nothing. `seen_by` builds a seat's own account,
in which a card that it cannot see is `None`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .cards import Card

Seen = dict[str, Any]

# A set of eyes has one bit for each seat. Seat 0 is a spectator.
SPECTATOR = 0
NOBODY, EVERYBODY = 0, 2**9 - 1


def only(seat: int) -> int:
    return 1 << seat


def faces(cards: Sequence[Card], eyes: Sequence[int], seat: int) -> list[Card | None]:
    if not any(eyes):  # most cards lie in face-down piles
        return [None] * len(cards)
    return [one if who >> seat & 1 else None for one, who in zip(cards, eyes, strict=True)]


class Fill(NamedTuple):
    """New cards come into a zone, face down. All know which they are, but not their order."""

    zone: str
    deck: Sequence[Card]

    def seen_by(self, seat: int) -> Seen:
        return {"type": "fill", "zone": self.zone, "deck": list(self.deck)}


class Move(NamedTuple):
    """Cards leave these places of one zone for the end of another."""

    source: str
    target: str
    places: Sequence[int]
    cards: Sequence[Card]
    eyes: int
    eyes_on_places: int

    def seen_by(self, seat: int) -> Seen:
        return {
            "type": "move",
            "from": self.source,
            "to": self.target,
            "places": list(self.places) if self.eyes_on_places >> seat & 1 else None,
            "cards": list(self.cards) if self.eyes >> seat & 1 else [None] * len(self.cards),
        }


class Face(NamedTuple):
    """Cards of a zone are turned up or down. The event lists the whole zone as it now looks."""

    zone: str
    cards: Sequence[Card]
    eyes: Sequence[int]

    def seen_by(self, seat: int) -> Seen:
        return {"type": "face", "zone": self.zone, "cards": faces(self.cards, self.eyes, seat)}


class Shuffle(NamedTuple):
    """A zone is turned face down and put in an order that nobody knows."""

    zone: str

    def seen_by(self, seat: int) -> Seen:
        return {"type": "shuffle", "zone": self.zone}


class Arrange(NamedTuple):
    """A zone is put in a new order, which lists the old places."""

    zone: str
    order: Sequence[int]
    eyes: int

    def seen_by(self, seat: int) -> Seen:
        order = list(self.order) if self.eyes >> seat & 1 else None
        return {"type": "arrange", "zone": self.zone, "order": order}


class Tell(NamedTuple):
    """All learn that the hidden cards at these places have a rank, or that they do not."""

    zone: str
    places: Sequence[int]
    rank: int
    has: bool

    def seen_by(self, seat: int) -> Seen:
        return {"type": "tell", **self._asdict(), "places": list(self.places)}


class Count(NamedTuple):
    counter: str
    value: int

    def seen_by(self, seat: int) -> Seen:
        return {"type": "count", **self._asdict()}


class Note(NamedTuple):
    """Something that the rules announce to all."""

    kind: str
    facts: Mapping[str, Any]

    def seen_by(self, seat: int) -> Seen:
        return {"type": "note", "kind": self.kind, **_own_copy(self.facts)}


def _own_copy(fact: Any) -> Any:
    """What one reader does to an event must not reach the others."""
    kind = type(fact)
    if kind is dict:
        return {name: _own_copy(item) for name, item in fact.items()}
    return [_own_copy(item) for item in fact] if kind is list else fact


Event = Fill | Move | Face | Shuffle | Arrange | Tell | Count | Note

"""The events of `Match.events` and `View.history`, as one seat sees them.

Each is JSON data, told apart by its `type`. A card that the seat cannot see is `None`.

>>> import warcards
>>> match = warcards.Match("classic", piles=["K 2", "3 4"])
>>> before = match.event_count
>>> match.turn()
>>> match.events(1, before)[0]
{'type': 'move', 'from': 'pile:1', 'to': 'laid:1', 'places': [0], 'cards': ['K']}
"""

from typing import Literal, TypedDict

from .cards import Card


class FillEvent(TypedDict):
    """These cards come into a zone, face down and in an unknown order."""

    type: Literal["fill"]
    zone: str
    deck: list[Card]


# Cards leave these places for the end of `to`. The places in another's hand are `None`.
MoveEvent = TypedDict(
    "MoveEvent",
    {
        "type": Literal["move"],
        "from": str,
        "to": str,
        "places": list[int] | None,
        "cards": list[Card | None],
    },
)


class FaceEvent(TypedDict):
    """Cards are turned up or down. `cards` is the whole zone as it now looks."""

    type: Literal["face"]
    zone: str
    cards: list[Card | None]


class ShuffleEvent(TypedDict):
    """A zone is turned face down and shuffled."""

    type: Literal["shuffle"]
    zone: str


class ArrangeEvent(TypedDict):
    """`order` lists the old places in their new order, if the seat may look at the zone."""

    type: Literal["arrange"]
    zone: str
    order: list[int] | None


class TellEvent(TypedDict):
    """All learn that the hidden cards at these places have this rank, or have not."""

    type: Literal["tell"]
    zone: str
    places: list[int]
    rank: int
    has: bool


class CountEvent(TypedDict):
    """A counter has a new value."""

    type: Literal["count"]
    counter: str
    value: int


class NoteEvent(TypedDict):
    """The rules announce something to all. Further keys hold its facts, which vary by `kind`."""

    type: Literal["note"]
    kind: str


Event = (
    FillEvent
    | MoveEvent
    | FaceEvent
    | ShuffleEvent
    | ArrangeEvent
    | TellEvent
    | CountEvent
    | NoteEvent
)

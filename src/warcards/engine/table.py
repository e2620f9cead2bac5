"""The table: zones of cards and public counters, and the few verbs that change them."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from .cards import Card, in_plain_order
from .chance import Chance
from .events import (
    EVERYBODY,
    NOBODY,
    Arrange,
    Count,
    Event,
    Face,
    Fill,
    Move,
    Note,
    Shuffle,
    Tell,
    only,
)

Sight = Literal["nobody", "owner", "everybody"]
# A hint for front ends. A "stack" is drawn from its first card and a "heap" shows its last; a
# "row" is laid out in play; a "fan" is a collection to look through; a "grid" is spread out.
Layout = Literal["stack", "heap", "row", "fan", "grid"]
# How a front end draws a counter that is not 0.
Style = Literal["hidden", "number", "flag", "rank", "chips"]


def label(name: str, seat: int | None) -> str:
    """The id of a zone or a counter: `stock`, or `pile:2` where a seat owns it."""
    return name if seat is None else f"{name}:{seat}"


class Zone:
    """Cards in order, top first, and for each card the `eyes` that may look at it.

    Rules read `cards`, and change it only through the table's verbs. An empty zone is false.

    >>> hand = Table(Chance(1), None).add_zone("hand", seat=2, sight="owner", layout="fan")
    >>> hand.id, hand.cards, bool(hand)
    ('hand:2', [], False)
    """

    __slots__ = ("cards", "eyes", "id", "layout", "name", "seat", "sight")

    def __init__(self, name: str, seat: int | None, sight: Sight, layout: Layout) -> None:
        self.id = label(name, seat)
        self.name = name
        self.seat = seat
        self.layout = layout
        self.sight = EVERYBODY if sight == "everybody" else NOBODY
        if sight == "owner" and seat is not None:
            self.sight = only(seat)
        self.cards: list[Card] = []
        self.eyes: list[int] = []

    def __len__(self) -> int:
        return len(self.cards)

    @property
    def private(self) -> bool:
        """Whether its owner alone may look at it."""
        return self.sight not in (NOBODY, EVERYBODY)


class Counter:
    """A number that all can see."""

    __slots__ = ("id", "name", "seat", "style", "value")

    def __init__(self, name: str, seat: int | None, value: int, style: Style) -> None:
        self.id = label(name, seat)
        self.name = name
        self.seat = seat
        self.value = value
        self.style = style


class Snapshot(NamedTuple):
    zones: list[tuple[list[Card], list[int]]]
    counters: list[int]
    chance: int


class Table:
    """A game's zones and counters. Each verb changes them, and records an event if anyone watches.

    >>> from warcards.kit import fresh_deck
    >>> table = Table(Chance(1), events=[])
    >>> stock, row = table.add_zone("stock"), table.add_zone("row", sight="everybody")
    >>> table.fill(stock, fresh_deck())
    >>> table.move(stock, row, 2)
    2
    >>> table.pick(stock, [10], row)
    >>> row.cards, table.events[-1].seen_by(1)["cards"]
    (['2S', '3S', 'AS'], ['AS'])
    """

    def __init__(self, chance: Chance, events: list[Event] | None) -> None:
        self.chance = chance
        self.events = events  # None when nobody watches: then memory stays flat
        self.zones: dict[str, Zone] = {}
        self.counters: dict[str, Counter] = {}

    def add_zone(
        self, name: str, seat: int | None = None, sight: Sight = "nobody", layout: Layout = "stack"
    ) -> Zone:
        """A new, empty zone, in `lay_out`. Those in `sight` see the cards that come into it."""
        zone = Zone(name, seat, sight, layout)
        self.zones[zone.id] = zone
        return zone

    def add_counter(
        self, name: str, seat: int | None = None, value: int = 0, style: Style = "number"
    ) -> Counter:
        """A new public number, in `lay_out`. A "hidden" one is not drawn, but is no secret."""
        counter = Counter(name, seat, value, style)
        self.counters[counter.id] = counter
        return counter

    def fill(self, zone: Zone, cards: Sequence[Card]) -> None:
        """Bring new cards to the table, face down."""
        zone.cards += cards
        zone.eyes += [NOBODY] * len(cards)
        if self.events is not None:
            self.events.append(Fill(zone.id, in_plain_order(cards)))

    def move(
        self, source: Zone, target: Zone, count: int | None = None, eyes: int | None = None
    ) -> int:
        """Move the first `count` cards, or all there are, to the target's end. Says how many."""
        cards = source.cards
        if not cards or count == 0:
            return 0
        if eyes is None:
            eyes = target.sight
        if count == 1 and self.events is None:  # by far the commonest move
            del source.eyes[0]
            target.cards.append(cards.pop(0))
            target.eyes.append(eyes)
            return 1
        if count is None:
            source.cards, source.eyes = [], []
        else:
            cards = cards[:count]
            del source.cards[:count], source.eyes[:count]
        moved = len(cards)
        target.cards += cards
        target.eyes += [eyes] * moved
        if self.events is not None:
            self.events.append(Move(source.id, target.id, range(moved), cards, eyes, EVERYBODY))
        return moved

    def collect(self, sources: Iterable[Zone], target: Zone) -> int:
        """Move all the cards of each of these zones in turn. Says how many."""
        if self.events is not None:
            return sum([self.move(source, target) for source in sources])
        cards = target.cards
        before = len(cards)
        for source in sources:
            cards += source.cards
            source.cards, source.eyes = [], []
        moved = len(cards) - before
        target.eyes += [target.sight] * moved
        return moved

    def pick(
        self, source: Zone, places: Sequence[int], target: Zone, eyes: int | None = None
    ) -> None:
        """Move the cards at these places, in this order. Places in a hand stay secret."""
        if eyes is None:
            eyes = target.sight
        if self.events is None and len(places) == 1:
            [place] = places
            del source.eyes[place]
            target.cards.append(source.cards.pop(place))
            target.eyes.append(eyes)
            return
        if not places:
            return
        cards = [source.cards[place] for place in places]
        for place in sorted(places, reverse=True):
            del source.cards[place], source.eyes[place]
        target.cards += cards
        target.eyes += [eyes] * len(cards)
        if self.events is not None:
            eyes_on_places = source.sight if source.private else EVERYBODY
            self.events.append(Move(source.id, target.id, places, cards, eyes, eyes_on_places))

    def show(self, zone: Zone, places: Iterable[int] | None = None) -> None:
        """Turn cards face up for all: those at these places, or the whole zone."""
        eyes = zone.eyes
        if eyes.count(EVERYBODY) == len(eyes):
            return
        for place in range(len(eyes)) if places is None else places:
            eyes[place] = EVERYBODY
        if self.events is not None:
            self.events.append(Face(zone.id, zone.cards[:], eyes[:]))

    def cover(self, zone: Zone) -> None:
        """Turn the zone's cards face down."""
        if any(zone.eyes):
            zone.eyes = [NOBODY] * len(zone.cards)
            if self.events is not None:
                self.events.append(Face(zone.id, zone.cards[:], zone.eyes[:]))

    def shuffle(self, zone: Zone, fresh: Sequence[Card] | None = None) -> None:
        """Shuffle a zone, after putting its cards back into their `fresh` order if one is given."""
        if fresh is not None:
            zone.cards = list(fresh)
        self.chance.shuffle(zone.cards)
        zone.eyes = [NOBODY] * len(zone.cards)
        if self.events is not None:
            self.events.append(Shuffle(zone.id))

    def arrange(self, zone: Zone, order: Sequence[int]) -> None:
        """Put a zone in a new order, which only those see who may look at the zone."""
        cards, eyes = zone.cards, zone.eyes
        zone.cards = [cards[place] for place in order]
        if eyes and eyes.count(eyes[0]) < len(eyes):
            zone.eyes = [eyes[place] for place in order]
        if self.events is not None:
            self.events.append(Arrange(zone.id, order, zone.sight))

    def tell(self, zone: Zone, places: Sequence[int], rank: int, has: bool) -> None:
        """Let all know that hidden cards have a rank, or have not, so that samples respect it."""
        if self.events is not None:
            self.events.append(Tell(zone.id, places, rank, has))

    def set(self, counter: Counter, value: int) -> None:
        """Give a counter a new value."""
        if value != counter.value:
            counter.value = value
            if self.events is not None:
                self.events.append(Count(counter.id, value))

    def add(self, counter: Counter, amount: int) -> None:
        """Add to a counter; the amount may be negative."""
        counter.value += amount
        if amount and self.events is not None:
            self.events.append(Count(counter.id, counter.value))

    def say(self, kind: str, /, **facts: Any) -> None:
        """Announce something. The facts must be public, and plain data that nothing changes."""
        if self.events is not None:
            self.events.append(Note(kind, facts))

    def snapshot(self) -> Snapshot:
        return Snapshot(
            [(zone.cards.copy(), zone.eyes.copy()) for zone in self.zones.values()],
            [counter.value for counter in self.counters.values()],
            self.chance.state,
        )

    def restore(self, snapshot: Snapshot) -> None:
        zones, values, self.chance.state = snapshot
        for zone, (cards, eyes) in zip(self.zones.values(), zones, strict=True):
            zone.cards = cards.copy()
            zone.eyes = eyes.copy()
        if values:
            for counter, value in zip(self.counters.values(), values, strict=True):
                counter.value = value

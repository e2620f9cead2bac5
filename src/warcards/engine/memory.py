"""What a seat can work out from its own events: for each place, the cards that may lie there.

Each card on the table is one bit, and each place is the set of its possible cards. A known card is
a set of one. After a shuffle, or an arranging that the seat did not see, every place of the zone
has the same set. The true table always fits.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from random import Random

from .cards import Card
from .events import Seen

Place = tuple[str, int]


class Memory:
    def __init__(self) -> None:
        self.events_read = 0
        self._cards: dict[int, Card] = {}
        self._copies: dict[Card, int] = defaultdict(int)
        self._of_rank: dict[int, int] = defaultdict(int)
        self._zones: dict[str, list[int]] = defaultdict(list)
        self._placed = 0  # the cards that are ruled out of every place but their own

    def copy(self) -> "Memory":
        twin = Memory()
        twin.events_read, twin._placed = self.events_read, self._placed
        twin._cards |= self._cards
        twin._copies |= self._copies
        twin._of_rank |= self._of_rank
        twin._zones |= {zone: places[:] for zone, places in self._zones.items()}
        return twin

    def possible(self, zone: str) -> list[set[Card]]:
        """For each place of a zone, the cards that may lie there."""
        return [{self._cards[bit] for bit in _bits(cards)} for cards in self._zones[zone]]

    def read(self, events: Iterable[Seen]) -> None:
        for event in events:
            match event["type"]:
                case "fill":
                    self._fill(event["zone"], event["deck"])
                case "move":
                    self._move(event["from"], event["to"], event["places"], event["cards"])
                case "face":
                    self._see(event["zone"], 0, event["cards"])
                case "arrange" if event["order"] is not None:
                    zone = self._zones[event["zone"]]
                    zone[:] = [zone[place] for place in event["order"]]
                case "arrange" | "shuffle":
                    self._mix(event["zone"])
                case "tell":
                    of_rank = self._of_rank[event["rank"]]
                    for place in event["places"]:
                        self._zones[event["zone"]][place] &= of_rank if event["has"] else ~of_rank

    def _fill(self, zone: str, deck: Sequence[Card]) -> None:
        new = 0
        for card in deck:
            bit = 1 << len(self._cards)
            self._cards[bit] = card
            self._copies[card] |= bit
            self._of_rank[card.rank] |= bit
            new |= bit
        self._zones[zone] += [new] * len(deck)

    def _move(
        self, source: str, target: str, places: Sequence[int] | None, cards: Sequence[Card | None]
    ) -> None:
        if places is None:
            self._mix(source)
            places = range(len(cards))
        moved = [self._zones[source][place] for place in places]
        for place in sorted(places, reverse=True):
            del self._zones[source][place]
        self._zones[target] += moved
        self._see(target, len(self._zones[target]) - len(moved), cards)

    def _mix(self, zone: str) -> None:
        places = self._zones[zone]
        if len(places) > 1:
            any_of_them = reduce(or_, places)
            places[:] = [any_of_them] * len(places)
            self._placed &= ~any_of_them

    def _see(self, zone: str, first_place: int, cards: Sequence[Card | None]) -> None:
        places = self._zones[zone]
        for place, card in enumerate(cards, first_place):
            if card is not None and not places[place] & self._placed:
                places[place] = self._rule_out_one_of(places[place] & self._copies[card])

    def _rule_out_one_of(self, copies: int) -> int:
        """One of these equal cards has been found: take it out of all places, and return it."""
        found = copies if copies.bit_count() == 1 else min(_bits(copies), key=self._places_of)
        # Had it really been one of its twins, that twin is now wherever this one could have been.
        for places in self._zones.values():
            places[:] = [(cards | copies) ^ found if cards & found else cards for cards in places]
        self._placed |= found
        return found

    def _places_of(self, bit: int) -> int:
        return sum(bool(cards & bit) for places in self._zones.values() for cards in places)

    def imagine(self, rng: Random) -> dict[str, list[Card]]:
        """A card for every place, drawn at random among those that may lie there."""
        alike: dict[int, list[Place]] = defaultdict(list)
        for zone, places in self._zones.items():
            for place, cards in enumerate(places):
                alike[cards].append((zone, place))

        # With the narrowest sets first, nested sets are drawn uniformly and never run dry.
        place_of: dict[int, Place] = {}
        for cards in sorted(alike, key=int.bit_count):
            free = [bit for bit in _bits(cards) if bit not in place_of]
            waiting = alike[cards]
            rng.shuffle(free)
            if len(free) < len(waiting):
                rng.shuffle(waiting)
            place_of.update(zip(free, waiting, strict=False))
            for left_over in waiting[len(free) :]:
                self._make_room(left_over, place_of, rng)

        card_at = {place: self._cards[bit] for bit, place in place_of.items()}
        return {
            zone: [card_at[zone, place] for place in range(len(places))]
            for zone, places in self._zones.items()
        }

    def _make_room(self, empty: Place, place_of: dict[int, Place], rng: Random) -> None:
        """Fill a place whose cards are all taken, by a chain of swaps that ends at a free card."""
        chains: list[tuple[Place, dict[int, Place]]] = [(empty, {})]
        tried = 0
        for (zone, place), swaps in chains:
            untried = list(_bits(self._zones[zone][place] & ~tried))
            tried |= self._zones[zone][place]
            rng.shuffle(untried)
            for bit in untried:
                longer = {**swaps, bit: (zone, place)}
                if bit not in place_of:
                    place_of.update(longer)
                    return
                chains.append((place_of[bit], longer))
        raise AssertionError("no table fits this memory, so an event was untrue")


def _bits(cards: int) -> Iterator[int]:
    while cards:
        lowest = cards & -cards
        yield lowest
        cards ^= lowest

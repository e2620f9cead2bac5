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

from ..cards import Card
from ..events import Seen
from .secret_orders import Place, SecretOrder, SecretOrders


class Memory:
    def __init__(self) -> None:
        self.events_read = 0
        self._cards: dict[int, Card] = {}
        self._copies: dict[Card, int] = {}
        self._of_rank: dict[int, int] = {}
        self._zones: dict[str, list[int]] = defaultdict(list)
        self._placed = 0  # the cards that are ruled out of every place but their own
        self._orders = SecretOrders()

    def copy(self) -> "Memory":
        twin = Memory()
        twin.events_read, twin._placed = self.events_read, self._placed
        twin._cards, twin._copies, twin._of_rank = self._cards, self._copies, self._of_rank
        twin._orders = self._orders.copy()
        twin._zones |= {zone: places[:] for zone, places in self._zones.items()}
        return twin

    def possible(self, zone: str) -> list[set[Card]]:
        """For each place of a zone, the cards that may lie there."""
        return [{self._cards[bit] for bit in _bits(cards)} for cards in self._zones[zone]]

    def secret_orders(self) -> list[SecretOrder]:
        """The latest orders that seats made unseen. An order's hidden cards can change places."""
        orders = []
        for order in self._orders.latest():
            sets = {at: self._zones[zone][place] for at, (zone, place) in order.hidden.items()}
            widest = max(sets.values(), key=int.bit_count, default=0)
            alike = {at: order.hidden[at] for at in sorted(sets) if sets[at] == widest}
            orders.append(order._replace(hidden=alike))
        return orders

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
                    self._orders.lose_track_of(event["zone"])
                case "arrange" if ":" in event["zone"]:  # a seat's zone
                    before = [self._cards.get(cards) for cards in self._zones[event["zone"]]]
                    self._mix(event["zone"])
                    self._orders.arranged(event["zone"], before)
                case "arrange" | "shuffle":
                    self._mix(event["zone"])
                case "tell":
                    of_rank = self._of_rank.get(event["rank"], 0)
                    for place in event["places"]:
                        self._zones[event["zone"]][place] &= of_rank if event["has"] else ~of_rank

    def _fill(self, zone: str, deck: Sequence[Card]) -> None:
        # Copies of the memory share these three.
        self._cards, self._copies = dict(self._cards), dict(self._copies)
        self._of_rank = dict(self._of_rank)
        new = 0
        for card in deck:
            bit = 1 << len(self._cards)
            self._cards[bit] = card
            self._copies[card] = self._copies.get(card, 0) | bit
            self._of_rank[card.rank] = self._of_rank.get(card.rank, 0) | bit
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
        self._orders.moved(source, places, target, len(self._zones[target]))
        self._zones[target] += moved
        self._see(target, len(self._zones[target]) - len(moved), cards)

    def _mix(self, zone: str) -> None:
        places = self._zones[zone]
        if len(places) > 1:
            self._orders.lose_track_of(zone)
            any_of_them = reduce(or_, places)
            places[:] = [any_of_them] * len(places)
            self._placed &= ~any_of_them

    def _see(self, zone: str, first_place: int, cards: Sequence[Card | None]) -> None:
        places = self._zones[zone]
        for place, card in enumerate(cards, first_place):
            if card is None:
                continue
            self._orders.seen(zone, place, card)
            if not places[place] & self._placed:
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
            if cards in self._cards and cards not in place_of and len(alike[cards]) == 1:
                place_of[cards] = alike[cards][0]  # most cards are known
                continue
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

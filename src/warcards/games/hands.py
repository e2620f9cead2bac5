"""For games with choices: playing from a hand, arranging, and laying card by card."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..engine.card_choices import card_choices
from ..engine.events import EVERYBODY
from ..engine.questions import Ask, OneOf, Order, Play
from ..engine.table import Table, Zone
from .war import Call, War


def choose_from(hands: Mapping[int, Zone], topics: Mapping[int, str]) -> Ask:
    """To be yielded: these seats each choose a card of their hand. A choice has the `place`.

    `topics` has the topic of each seat's question.

    >>> import warcards
    >>> hands = warcards.Match("arneson", seed=1).game.hand
    >>> choose_from(hands, {2: "attack"}).question(2).topic
    'attack'
    """
    return Ask(tuple(topics), lambda seat: OneOf(topics[seat], card_choices("card", hands[seat])))


def arrange(
    table: Table, zones: Mapping[int, Zone], seats: Sequence[int], topic: str
) -> Play[None]:
    """These seats each put their zone in order, sealed.

    >>> import warcards
    >>> game = warcards.Match("little-wars", seed=1).game
    >>> next(arrange(game.table, game.hand, [1], "arrange-row")).question(1).kind
    'order'
    """
    seats = [seat for seat in seats if len(zones[seat].cards) > 1]
    if seats:
        orders = yield Ask(seats, lambda seat: Order(topic, zones[seat].id, zones[seat].cards[:]))
        for seat in seats:
            table.arrange(zones[seat], orders[seat])


class CardByCard(War):
    """A war in which a choice may come before any card, so all lay one card at a time."""

    has_choices = True

    @abstractmethod
    def next_cards(
        self, roles: Mapping[int, str], first: bool
    ) -> Play[Mapping[int, tuple[Zone, int]]]:
        """Where each seat takes its "hostage" or "attack" from; `first` opens a step."""

    def lay_step(self, calls: Mapping[int, Call]) -> Play[None]:
        for layer, roles in enumerate(_layers(tuple(calls.items()))):
            sources = yield from self.next_cards(roles, layer == 0)
            for seat, role in roles.items():
                zone, place = sources[seat]
                eyes = EVERYBODY if role == "attack" else zone.sight
                self.table.pick(zone, [place], self.laid[seat], eyes)


@lru_cache(maxsize=1024)
def _layers(calls: tuple[tuple[int, Call], ...]) -> Sequence[Mapping[int, str]]:
    """For the first card of a step, the second and so on: what it is, by the seats that lay one."""
    return [
        {
            seat: "hostage" if layer < call.hostages else "attack"
            for seat, call in calls
            if layer < sum(call)
        }
        for layer in range(max(sum(call) for _, call in calls))
    ]

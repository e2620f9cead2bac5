"""For games with choices: playing from a hand, arranging, and laying card by card."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence

from ..engine.events import EVERYBODY
from ..engine.questions import Ask, OneOf, Order, Play, card_choices
from ..engine.table import Table, Zone
from .war import Call, War


def choose_from(hands: Mapping[int, Zone], topics: Mapping[int, str]) -> Play[dict[int, int]]:
    """These seats each choose a card of their hand, sealed. Gives its place, by seat.

    `topics` has the topic of each seat's question.

    >>> import warcards
    >>> hands = warcards.Match("arneson", seed=1).game.hand
    >>> next(choose_from(hands, {2: "attack"})).question(2).topic
    'attack'
    """
    choices = yield Ask(
        tuple(topics), lambda seat: OneOf(topics[seat], card_choices("card", hands[seat]))
    )
    return {seat: choices[seat].place for seat in topics}


def arrange(
    table: Table, zones: Mapping[int, Zone], seats: Sequence[int], topic: str
) -> Play[None]:
    """These seats each put their zone in order, sealed.

    >>> import warcards
    >>> game = warcards.Match("little-wars", seed=1).game
    >>> next(arrange(game.table, game.hand, [1], "arrange-row")).question(1).kind
    'order'
    """
    seats = [seat for seat in seats if len(zones[seat]) > 1]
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
        for layer in range(max(sum(call) for call in calls.values())):
            roles = {
                seat: "hostage" if layer < call.hostages else "attack"
                for seat, call in calls.items()
                if layer < sum(call)
            }
            sources = yield from self.next_cards(roles, layer == 0)
            for seat, role in roles.items():
                zone, place = sources[seat]
                eyes = EVERYBODY if role == "attack" else zone.sight
                self.table.pick(zone, [place], self.laid[seat], eyes)

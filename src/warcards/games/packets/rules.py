"""War in Packets: only the best card of a packet counts, and suits break ties."""

from collections.abc import Hashable
from functools import cache
from typing import Any

from ...engine.cards import SUITS, Card
from ...engine.questions import Play
from ..base import PICKUP, RANKING, Length, players
from ..war import Call, War, attacks
from .words import WORDS

NEXT_SIZE = {3: 2, 2: 1, 1: 3}


class Packets(War):
    id = "packets"
    other_names = ("War in Packets", "Rat u paketima")
    words = WORDS
    cover = "8H 8C 4D"
    typical_length = Length(35, 116, 314)
    options = (players(2, 6), RANKING, PICKUP)

    ranking = "two-high"
    deal = "all"

    def lay_out(self) -> None:
        super().lay_out()
        self.winnings = self.hold(self.zones("won"))
        self.packet_size = self.table.add_counter("packet-size", value=3)
        self.card_worth = cache(self.rank_then_suit)

    def play_round(self) -> Play[None]:
        seats, size = self.seats_in, self.packet_size.value
        packets, turned_over = dict(attacks(seats, size)), False
        for seat in seats:
            if len(self.pile[seat].cards) < size:
                packets[seat] = Call(0, min(size, self.held(seat)))
                turned_over |= bool(self.winnings[seat])
        yield from self.lay_step(packets)
        [taker] = self.compare(seats)
        self.take_pot(taker)

        for seat in seats:
            if not self.pile[seat].cards and self.winnings[seat]:
                self.turn_over(seat)
                turned_over = True
        if turned_over:
            self.table.set(self.packet_size, NEXT_SIZE[size])
            self.table.say("packet-size", size=self.packet_size.value)

    def attack_of(self, seat: int) -> list[Card]:
        return self.laid[seat].cards

    def rank_then_suit(self, card: Card) -> int:
        return self.strength[card.rank] * len(SUITS) - SUITS.index(card.suit)

    def worth(self, seat: int) -> int:
        return max(map(self.card_worth, self.laid[seat].cards))

    def describe(self, seat: int) -> dict[str, Any]:
        return {"best_card": max(self.attack_of(seat), key=self.card_worth)}

    def what_counts_of(self, card: Card) -> Hashable:
        return card

"""War in Packets: only the best card of a packet counts, and suits break ties."""

from collections.abc import Hashable
from typing import Any

from ...engine.cards import SUITS, Card
from ...engine.questions import Play
from ..base import PICKUP, RANKING, Length, players
from ..war import Call, War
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

    def play_round(self) -> Play[None]:
        seats = self.seats_in
        packets = {seat: min(self.packet_size.value, self.held(seat)) for seat in seats}
        turned_over = any(len(self.pile[seat]) < packets[seat] for seat in seats)
        yield from self.lay_step({seat: Call(0, packets[seat]) for seat in seats})
        [taker] = self.compare(seats)
        self.take_pot(taker)

        for seat in seats:
            if self.winnings[seat] and not self.pile[seat]:
                self.turn_over(seat)
                turned_over = True
        if turned_over:
            self.table.set(self.packet_size, NEXT_SIZE[self.packet_size.value])
            self.table.say("packet-size", size=self.packet_size.value)

    def attack_of(self, seat: int) -> list[Card]:
        return self.laid[seat].cards

    def card_worth(self, card: Card) -> int:
        return self.strength[card.rank] * len(SUITS) - SUITS.index(card.suit)

    def worth(self, seat: int) -> int:
        return max(map(self.card_worth, self.attack_of(seat)))

    def describe(self, seat: int) -> dict[str, Any]:
        return {"best_card": max(self.attack_of(seat), key=self.card_worth)}

    def what_counts_of(self, card: Card) -> Hashable:
        return card

"""Poker War: an attack is seven cards, worth their best poker hand."""

from collections.abc import Hashable
from typing import Any

from ...engine.cards import Card
from ..base import PICKUP, Length, players
from ..poker_hands import best_hand
from ..war import War
from .words import WORDS


class Poker(War):
    id = "poker"
    other_names = ("Poker War", "Pokerski rat")
    words = WORDS
    cover = "TH JH QH KH AH"
    typical_length = Length(13, 37, 99)
    options = (players(2, 4), PICKUP)

    attack_size = 7
    hostages = 0

    def set_up(self) -> None:
        for seat in self.seats:
            self.deal_own_cards(seat, self.fresh_deck())

    def worth(self, seat: int) -> int:
        return best_hand(self.attack_of(seat)).worth

    def describe(self, seat: int) -> dict[str, Any]:
        return best_hand(self.attack_of(seat)).describe()

    def what_counts_of(self, card: Card) -> Hashable:
        return card

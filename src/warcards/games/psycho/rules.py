"""Psycho War: equal hands, and every card is chosen."""

from collections.abc import Mapping

from ...engine.cards import SUITS, fresh_deck
from ...engine.questions import Play
from ...engine.table import Zone
from ..base import PICKUP, Length, players
from ..hands import CardByCard, choose_from
from .advice import PsychoAdvice
from .words import WORDS


class Psycho(CardByCard):
    id = "psycho"
    other_names = ("Psycho War", "Psiho rat")
    words = WORDS
    advice = PsychoAdvice()
    cover = "? > ?"
    typical_length = Length(2, 34, 96)
    options = (players(2, 4), PICKUP)

    ranking = "ace-low"
    upset = True

    def lay_out(self) -> None:
        super().lay_out()
        self.hand = self.hold(self.zones("hand", "owner", "fan"))
        self.winnings = self.hold(self.zones("won"))

    def set_up(self) -> None:
        armies = ("HD", "SC") if self.players == 2 else SUITS
        for seat in self.seats:
            self.deal_own_cards(seat, fresh_deck(suits=armies[seat - 1]), self.hand[seat])

    def next_cards(
        self, roles: Mapping[int, str], first: bool
    ) -> Play[Mapping[int, tuple[Zone, int]]]:
        for seat in roles:
            if not self.hand[seat].cards:
                self.table.say("turn-over", seat=seat)
                self.table.move(self.winnings[seat], self.hand[seat])
        choices = yield choose_from(self.hand, roles)
        return {seat: (self.hand[seat], choices[seat].place) for seat in roles}

"""Tod und Leben: once through 32 cards, and the pots are kept."""

from collections.abc import Sequence

from ...engine.cards import RANKS, Card, fresh_deck
from ...engine.game import sole_best
from ...engine.options import Option, between
from ...engine.questions import Play
from ..base import Length
from ..war import StandOff, War
from .words import WORDS


class TodUndLeben(War):
    id = "tod-und-leben"
    other_names = ("Tod und Leben", "Life and Death", "Život a smrt")
    words = WORDS
    cover = "AH AS"
    typical_length = Length(13, 15, 16)
    options = (*War.options, Option("deals", between(1, 1000)))

    deals = 1

    def lay_out(self) -> None:
        super().lay_out()
        self.winnings = self.hold(self.zones("kept"))
        self.deals_won = self.counters("deals-won", style="hidden")
        self.deals_played = self.table.add_counter("deals-played")

    def fresh_deck(self) -> Sequence[Card]:
        return fresh_deck(RANKS[-8:])

    def play_round(self) -> Play[None]:
        if not self.pile[1].cards:
            self.deal_again()
        return super().play_round()

    def count_deal(self) -> None:
        winners = sole_best({seat: self.held(seat) for seat in self.seats})
        self.table.say("deal-over", winners=winners, held=self.holdings())
        self.table.add(self.deals_played, 1)
        for seat in winners:
            self.table.add(self.deals_won[seat], 1)

    def deal_again(self) -> None:
        for kept in self.winnings.values():
            self.table.move(kept, self.deck)
        self.table.shuffle(self.deck, self.fresh_deck())
        self.deal_out(self.pile)

    def hostages_for(self, war: int, tied: Card) -> int:
        if not self.pile[1].cards:
            raise StandOff
        return 0

    def scores(self) -> list[int]:
        return [counter.value for counter in self.deals_won.values()]

    def judge(self) -> Sequence[int] | None:
        if self.pile[1].cards:
            return None
        self.count_deal()
        return self.leaders(self.seats) if self.deals_played.value == self.deals else None

    def can_repeat(self) -> bool:
        return False

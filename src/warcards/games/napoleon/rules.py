"""Napoleon's War: arrange your army, then command it from memory."""

from collections.abc import Mapping, Sequence

from ...engine.cards import fresh_deck
from ...engine.questions import Amount, Ask, Choice, OneOf, Play, Turn
from ...engine.table import Zone
from ..base import Length
from ..hands import CardByCard, arrange
from .advice import NapoleonAdvice
from .words import WORDS

SMALLEST_PILE = 8


class Napoleon(CardByCard):
    id = "napoleon"
    other_names = ("Napoleon's War", "Rat Napoleona")
    words = WORDS
    advice = NapoleonAdvice()
    cover = "? ? ? KS"
    typical_length = Length(28, 68, 148)

    ranking = "two-high"

    def lay_out(self) -> None:
        super().lay_out()
        self.second_pile = self.hold(self.zones("second-pile"))
        self.winnings = self.hold(self.zones("won"))
        self.hand = self.hold(self.zones("hand", "owner", "fan"))  # only while arranging

    def set_up(self) -> None:
        for seat, suits in zip(self.seats, ("HD", "SC"), strict=True):
            self.deal_own_cards(seat, fresh_deck(suits=suits), self.hand[seat])

    def play_round(self) -> Play[None]:
        if self.rounds == 0:
            yield from self.form_up(self.seats, may_cut=False)
        yield from super().play_round()

    def form_up(self, seats: Sequence[int], may_cut: bool) -> Play[None]:
        """These seats arrange their hands and lay them down, as one pile or two."""
        yield from arrange(self.table, self.hand, seats, "arrange-pile")
        cutters = [seat for seat in seats if may_cut and len(self.hand[seat]) >= 2 * SMALLEST_PILE]
        cuts = (yield Ask(cutters, self.where_to_cut)) if cutters else {}
        for seat in seats:
            self.table.move(self.hand[seat], self.pile[seat], cuts.get(seat) or None)
            if second := self.table.move(self.hand[seat], self.second_pile[seat]):
                self.table.say("cut", seat=seat, first=len(self.pile[seat]), second=second)

    def where_to_cut(self, seat: int) -> Amount:
        hand = self.hand[seat]
        most = len(hand) - SMALLEST_PILE
        return Amount("cut", SMALLEST_PILE, most, zero="no-cut", facts={"cuts": hand.id})

    def next_cards(
        self, roles: Mapping[int, str], first: bool
    ) -> Play[Mapping[int, tuple[Zone, int]]]:
        if empty := [s for s in roles if not (self.pile[s].cards or self.second_pile[s].cards)]:
            for seat in empty:
                self.table.say("turn-over", seat=seat)
                self.table.move(self.winnings[seat], self.hand[seat])
            yield from self.form_up(empty, may_cut=True)

        sources, choosers = {}, []
        for seat in roles:
            pile, second = self.pile[seat], self.second_pile[seat]
            if pile.cards and second.cards:
                choosers.append(seat)
            else:
                sources[seat] = (pile if pile.cards else second), 0
        if first and sources:
            yield Turn(sources)
        if choosers:
            choices = yield Ask(choosers, lambda seat: self.which_pile(seat, roles[seat]))
            for seat in choosers:
                sources[seat] = self.table.zones[choices[seat].zone], 0
        return sources

    def which_pile(self, seat: int, role: str) -> OneOf:
        first = Choice("first-pile", zone=self.pile[seat].id)
        second = Choice("second-pile", zone=self.second_pile[seat].id)
        return OneOf(f"pile-for-{role}", [first, second])

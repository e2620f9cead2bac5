"""Prisoners of War: captured cards go to a camp, and come back only by exchange."""

from ...engine.card_choices import card_choices
from ...engine.questions import Choice, OneOf, Play, ask
from ..base import RANKING, Length, players
from ..war import War
from .advice import PrisonersAdvice
from .words import WORDS

NO_OFFER, REFUSE, ACCEPT = Choice("no-offer"), Choice("refuse"), Choice("accept")


class Prisoners(War):
    id = "prisoners"
    other_names = ("Prisoners of War", "Ratni zarobljenici")
    words = WORDS
    advice = PrisonersAdvice()
    cover = "QC ? JH"
    typical_length = Length(29, 38, 47)
    options = (players(2, 2), RANKING)
    has_choices = True

    ranking = "two-high"

    def lay_out(self) -> None:
        super().lay_out()
        self.camp = self.zones("camp", "everybody", "fan")

    def play_round(self) -> Play[None]:
        victory = yield from self.fight()
        taker, loser = victory.taker, self.other(victory.taker)
        self.show_hostages(self.laid)
        count = len(self.laid[taker].cards) + len(self.laid[loser].cards)
        # Prisoners count as nobody's cards, so the taker holds no more than before.
        self.table.say("take", seat=taker, count=count, wars=victory.wars, gain=0)
        self.table.move(self.laid[taker], self.pile[taker])
        while self.laid[loser].cards:
            may_offer = self.camp[loser].cards and not victory.dropped_out
            if not (may_offer and (yield from self.exchange(taker, loser))):
                self.table.say("prisoner", seat=taker, card=self.laid[loser].cards[0])
                self.table.move(self.laid[loser], self.camp[taker], 1)

    def exchange(self, taker: int, loser: int) -> Play[bool]:
        """Bargain over the next captured card. Says whether it went home."""
        captured = self.laid[loser].cards[0]
        offers = [NO_OFFER, *card_choices("ask-for", self.camp[loser])]
        offer = yield from ask(taker, lambda _: OneOf("offer", offers, facts={"card": captured}))
        if offer.card is None:
            return False

        terms = {"seat": taker, "to": loser, "card": captured, "wanted": offer.card}
        self.table.say("offer", **terms)
        reply = yield from ask(loser, lambda _: OneOf("reply", [REFUSE, ACCEPT], facts=terms))
        if reply == REFUSE:
            self.table.say("refused", **terms)
            return False
        self.table.say("exchange", **terms)
        self.table.move(self.laid[loser], self.pile[loser], 1)
        self.table.pick(self.camp[loser], [offer.place], self.pile[taker])
        return True

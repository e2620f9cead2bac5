"""Speed War: the lowest rank is doomed, so the deck shrinks."""

from ...engine.cards import KING, SUITS
from ..base import PICKUP, Length, players
from ..war import Victory, War
from .words import WORDS


class Speed(War):
    id = "speed"
    other_names = ("Speed War", "Brzinski rat")
    words = WORDS
    cover = "2S 3D 4C 5H"
    typical_length = Length(47, 87, 121)
    options = (players(2, 4), PICKUP)

    deal = "all"

    def lay_out(self) -> None:
        super().lay_out()
        self.discards = self.table.add_zone("discards", sight="everybody", layout="heap")
        # 0 once only aces are left
        self.doomed = self.table.add_counter("doomed", value=2, style="rank")

    def reward(self, victory: Victory) -> None:
        self.gather_pot(victory.taker)
        while places := self.doomed_places():
            self.table.say("discard", cards=[self.pot.cards[place] for place in places])
            self.table.pick(self.pot, places, self.discards)
            if len(self.discards) % len(SUITS) == 0:
                rank = self.doomed.value
                self.table.set(self.doomed, rank + 1 if rank < KING else 0)
                self.table.say("doomed", rank=self.doomed.value or None)
        self.take_gathered_pot(victory.taker, victory.wars)

    def doomed_places(self) -> list[int]:
        doomed = self.doomed.value
        return [place for place, card in enumerate(self.pot.cards) if card.rank == doomed]

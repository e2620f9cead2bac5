"""Erik Arneson's variant: attacks come from a hand of three, and a war's loser gets the tie."""

from ...engine.events import NOBODY
from ...engine.game import GameOver
from ...engine.questions import Play
from ..base import Length
from ..hands import choose_from
from ..war import War
from .advice import ArnesonAdvice
from .words import WORDS

HAND = 3


class Arneson(War):
    id = "arneson"
    other_names = ("Three-card hand", "Erik Arneson's three-card hand")
    words = WORDS
    advice = ArnesonAdvice()
    cover = "4C JD AS"
    typical_length = Length(47, 84, 146)
    has_choices = True

    def lay_out(self) -> None:
        super().lay_out()
        self.hand = self.hold(self.zones("hand", "owner", "fan"))

    def play_round(self) -> Play[None]:
        self.fill_hands()
        yield from self.attack()
        wars = 0
        while len(best := self.compare(self.seats)) > 1:
            wars += 1
            hostages = 3 if wars == 1 else 0
            self.declare_war(self.seats, hostages, wars)
            for seat in self.seats:
                self.table.move(self.pile[seat], self.laid[seat], hostages, NOBODY)
            able = [seat for seat in self.seats if self.hand[seat]]
            self.drop_out(self.seats, able)
            if not able:
                raise GameOver
            if len(able) == 1:
                self.take_pot(able[0], wars)
                return
            yield from self.attack()

        [winner] = best
        if wars:
            loser = self.other(winner)
            self.table.say("consolation", seat=loser)
            self.take_cards(loser, dict.fromkeys(self.seats, (0,)))
        self.take_pot(winner, wars)

    def fill_hands(self) -> None:
        for seat, hand in self.hand.items():
            self.table.move(self.pile[seat], hand, HAND - len(hand))

    def attack(self) -> Play[None]:
        choices = yield choose_from(self.hand, dict.fromkeys(self.seats, "attack"))
        for seat in self.seats:
            self.table.pick(self.hand[seat], [choices[seat].place], self.laid[seat])
        self.fill_hands()

"""King Up, Queen Down: captured kings earn cards, queens cost them, and aces go high or low."""

from collections.abc import Mapping

from ...engine.cards import ACE, KING, QUEEN
from ...engine.questions import Ask, Choice, OneOf, Play
from ..base import PICKUP, Length, players
from ..war import Call, Victory, War
from .advice import KingUpQueenDownAdvice
from .words import WORDS

CARDS_FOR_A_COURT_CARD = 5
PENALTY = 2


class KingUpQueenDown(War):
    id = "king-up-queen-down"
    other_names = ("King Up, Queen Down", "Gore kralj, dole kraljica")
    words = WORDS
    advice = KingUpQueenDownAdvice()
    cover = "KC QD"
    typical_length = Length(34, 82, 199)
    options = (players(2, 3), PICKUP)
    has_choices = True

    def lay_out(self) -> None:
        super().lay_out()
        self.penalty_pile = self.table.add_zone("penalty")
        self.ace_is_low = self.counters("ace-is-low", style="hidden")

    def lay_step(self, calls: Mapping[int, Call]) -> Play[None]:
        yield from super().lay_step(calls)
        aces = [s for s in calls if calls[s].attack and self.laid[s].cards[-1].rank == ACE]
        if aces and sum(call.attack for call in calls.values()) > 1:
            calls_made = yield Ask(aces, lambda _: OneOf("ace", [Choice("high"), Choice("low")]))
            for seat in aces:
                low = calls_made[seat].name == "low"
                self.table.set(self.ace_is_low[seat], int(low))
                self.table.say("ace", seat=seat, low=low)

    def worth(self, seat: int) -> int:
        rank = self.laid[seat].cards[-1].rank
        return 0 if rank == ACE and self.ace_is_low[seat].value else self.strength[rank]

    def reward(self, victory: Victory) -> None:
        taker = victory.taker
        captured = [card.rank for seat in self.after(taker) for card in self.laid[seat].cards]
        worths = sorted(map(self.worth, victory.compared))
        self.take_pot(taker, victory.wars)

        if victory.wars and self.penalty_pile:
            self.table.say("penalty-taken", seat=taker, count=len(self.penalty_pile))
            self.table.move(self.penalty_pile, self.pile[taker])

        kings = captured.count(KING) - captured.count(QUEEN)
        for other in self.after(taker) if kings else ():
            if other in self.seats_in and other not in victory.dropped_out:
                giver, getter = (other, taker) if kings > 0 else (taker, other)
                owed = abs(kings) * CARDS_FOR_A_COURT_CARD
                self.pay(giver, getter, owed, "king" if kings > 0 else "queen")

        if len(worths) > 1 and worths[-1] - worths[-2] == 1:
            count = self.table.move(self.pile[taker], self.penalty_pile, PENALTY)
            self.table.say("penalty", seat=taker, count=count)

"""King Up, Queen Down: captured kings earn cards, queens cost them, and aces go high or low."""

from collections.abc import Mapping

from ...engine.cards import ACE, KING, QUEEN
from ...engine.events import NOBODY
from ...engine.questions import Ask, Choice, OneOf, Play, Turn
from ..base import PICKUP, Length, players
from ..war import Call, Victory, War
from .advice import KingUpQueenDownAdvice
from .words import WORDS

CARDS_FOR_A_COURT_CARD = 5
KINGS_CAPTURED = {KING: 1, QUEEN: -1}
PENALTY = 2
HIGH, LOW = Choice("high"), Choice("low")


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
        yield Turn(calls)
        aces = []
        for seat, call in calls.items():
            pile, laid = self.pile[seat], self.laid[seat]
            if call.hostages:
                self.table.move(pile, laid, call.hostages, NOBODY)
            if self.table.move(pile, laid, call.attack) and laid.cards[-1].rank == ACE:
                aces.append(seat)
        if aces and sum(call.attack for call in calls.values()) > 1:
            calls_made = yield Ask(aces, lambda _: OneOf("ace", [HIGH, LOW]))
            for seat in aces:
                low = calls_made[seat] == LOW
                self.table.set(self.ace_is_low[seat], int(low))
                self.table.say("ace", seat=seat, low=low)

    def worth(self, seat: int) -> int:
        rank = self.laid[seat].cards[-1].rank
        return 0 if rank == ACE and self.ace_is_low[seat].value else self.strength[rank]

    def reward(self, victory: Victory) -> None:
        taker, kings, by_one_step = victory.taker, 0, False
        for seat in self.seats_in:
            if seat != taker:
                for card in self.laid[seat].cards:
                    kings += KINGS_CAPTURED.get(card.rank, 0)
                if seat in victory.compared and self.worth(taker) - self.worth(seat) == 1:
                    by_one_step = True
        self.take_pot(taker, victory.wars)

        if victory.wars and self.penalty_pile:
            self.table.say("penalty-taken", seat=taker, count=len(self.penalty_pile))
            self.table.move(self.penalty_pile, self.pile[taker])
        if kings:
            self.pay_for(kings, victory)
        if by_one_step:
            count = self.table.move(self.pile[taker], self.penalty_pile, PENALTY)
            self.table.say("penalty", seat=taker, count=count)

    def pay_for(self, kings: int, victory: Victory) -> None:
        taker, owed = victory.taker, abs(kings) * CARDS_FOR_A_COURT_CARD
        for other in self.after(taker):
            if other in self.seats_in and other not in victory.dropped_out:
                if kings > 0:
                    self.pay(other, taker, owed, "king")
                else:
                    self.pay(taker, other, owed, "queen")

"""The rules: a round is a trick."""

from collections.abc import Hashable, Sequence

from warcards.kit import ACE, JACK, KING, QUEEN, Card, CardGame, Length, Play, Turn

from .piles import read_piles
from .words import WORDS

DEMANDS = {JACK: 1, QUEEN: 2, KING: 3, ACE: 4}


class BeggarMyNeighbour(CardGame):
    id = "beggar-my-neighbour"
    other_names = ("Beggar-my-neighbor", "Beggar", "Strip Jack Naked")
    rules_version = 1
    words = WORDS
    cover = "AS 4H 9C JD"
    typical_length = Length(9, 26, 73)
    options = ()

    def lay_out(self) -> None:
        super().lay_out()
        self.leader = self.table.add_counter("leader", value=1, style="hidden")

    def read_piles(self, piles: Sequence[object]) -> list[list[Card]]:
        return read_piles(piles)

    def play_round(self) -> Play[None]:
        seat, owed, laid_by = self.leader.value, 0, []
        while self.pile[seat]:
            yield Turn([seat])
            self.table.move(self.pile[seat], self.laid[seat], 1)
            laid_by.append(seat)
            laid = self.laid[seat].cards[-1]
            if laid.rank in DEMANDS:
                seat, owed = self.other(seat), DEMANDS[laid.rank]
                self.table.say("owes", seat=seat, count=owed)
            elif owed == 0:
                seat = self.other(seat)
            elif owed == 1:
                break
            else:
                owed -= 1

        # That seat has paid in plain cards, or had none to lay.
        taker = self.other(seat)
        for owner in laid_by:
            self.table.move(self.laid[owner], self.pile[taker], 1)
        self.table.say("take", seat=taker, count=len(laid_by), wars=0)
        self.table.set(self.leader, taker)

    def what_counts_of(self, card: Card) -> Hashable:
        """All plain cards are alike, so a position comes back sooner than its very cards do."""
        return DEMANDS.get(card.rank)

"""Little Wars: two rows of 15 fight column by column, and suits count before ranks."""

from ...engine.cards import Card
from ...engine.game import all_best
from ...engine.questions import Play
from ..base import RANKING, Length, players
from ..hands import arrange
from ..war import War
from .advice import LittleWarsAdvice
from .words import WORDS

ROW = 15
SUIT_BEATS = {("S", "D"), ("H", "D"), ("S", "C"), ("D", "C"), ("C", "H")}


class LittleWars(War):
    id = "little-wars"
    other_names = ("Little Wars", "Mali ratovi")
    words = WORDS
    advice = LittleWarsAdvice()
    cover = "2C 2D 2H 2S"
    typical_length = Length(4, 10, 26)
    options = (players(2, 2), RANKING)
    has_choices = True

    ranking = "two-high"
    attack_size = ROW

    def lay_out(self) -> None:
        super().lay_out()
        self.hand = self.hold(self.zones("hand", "owner", "fan"))

    def play_round(self) -> Play[None]:
        for seat in self.seats:
            self.table.move(self.pile[seat], self.hand[seat], ROW)
        yield from arrange(self.table, self.hand, self.seats, "arrange-row")
        for seat in self.seats:
            self.table.move(self.hand[seat], self.laid[seat])

        columns_won = dict.fromkeys(self.seats, 0)
        for _ in range(ROW):
            first, second = self.laid[1].cards[0], self.laid[2].cards[0]
            best = self.best_of(first, second)
            self.announce({1: [first], 2: [second]}, best)
            for seat in best:
                self.table.move(self.laid[seat], self.pile[seat], 1)
            if len(best) == 1:
                self.table.move(self.laid[self.other(best[0])], self.pile[best[0]], 1)
                columns_won[best[0]] += 1
        self.table.say("row-over", columns_won=list(columns_won.values()))
        for seat in self.seats:
            self.table.shuffle(self.pile[seat])

    def best_of(self, first: Card, second: Card) -> list[int]:
        if (first.suit, second.suit) in SUIT_BEATS:
            return [1]
        if (second.suit, first.suit) in SUIT_BEATS:
            return [2]
        return all_best({1: self.strength[first.rank], 2: self.strength[second.rank]})

"""Knock-down and Knockout: every lost battle costs a life."""

from ...engine.game import GameOver
from ...engine.questions import Play
from ..base import Length
from ..war import War, attacks
from .words import WORDS

LIVES, LIVES_WHEN_DOWN = 10, 3


class Knockout(War):
    id = "knockout"
    other_names = ("Knock-down and Knockout", "Nokdaun i nokaut")
    words = WORDS
    cover = "? ? AC"
    typical_length = Length(20, 25, 85)

    jokers = 2
    joker = "low"

    def lay_out(self) -> None:
        super().lay_out()
        self.lives = self.hold(self.zones("lives", layout="fan"))
        self.knocked_down = self.counters("knocked-down", "flag")

    def set_up(self) -> None:
        super().set_up()
        for seat in self.seats:
            self.table.move(self.pile[seat], self.lives[seat], LIVES)

    def play_round(self) -> Play[None]:
        yield from self.lay_step(attacks(self.seats))
        best = self.compare(self.seats)
        if len(best) > 1:
            self.stand_off()
            return
        winner, loser = best[0], self.other(best[0])
        self.take_pot(winner)
        self.table.move(self.lives[loser], self.pile[loser], 1)
        if self.lives[loser].cards:
            return

        if self.knocked_down[loser].value:
            self.table.say("knock-out", seat=loser)
            raise GameOver([winner])
        if self.knocked_down[winner].value:
            self.start_afresh()
        else:
            self.table.say("knock-down", seat=loser)
            self.table.set(self.knocked_down[loser], 1)
            self.table.move(self.pile[loser], self.lives[loser], LIVES_WHEN_DOWN)

    def start_afresh(self) -> None:
        self.table.say("afresh")
        for seat in self.seats:
            self.table.move(self.lives[seat], self.pile[seat])
            self.table.shuffle(self.pile[seat])
            self.table.move(self.pile[seat], self.lives[seat], LIVES)
            self.table.set(self.knocked_down[seat], 0)

    def goes_to_the_last_card(self) -> bool:
        return False

    def is_out(self, seat: int) -> bool:
        return not self.pile[seat].cards

    def can_repeat(self) -> bool:
        return False

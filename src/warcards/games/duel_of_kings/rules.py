"""Duel of Kings: lead and answer from a hand of three. Kings sweep, and jokers take five."""

from ...engine.cards import JOKER, KING
from ...engine.game import GameOver
from ...engine.questions import Play
from ..base import Length
from ..hands import choose_from
from ..war import War, attacks
from .advice import DuelOfKingsAdvice
from .words import WORDS

HAND = 3
SMALLEST_PILE = 5
CARDS_FOR_A_JOKER = 5


class DuelOfKings(War):
    id = "duel-of-kings"
    other_names = ("Duel of Kings", "Dvoboj kraljeva")
    words = WORDS
    advice = DuelOfKingsAdvice()
    cover = "KH = KS"
    typical_length = Length(15, 30, 64)
    has_choices = True

    jokers = 2
    ranking = "ace-low"

    def lay_out(self) -> None:
        super().lay_out()
        self.strength = {**self.strength, JOKER: self.strength[KING]}
        self.hand = self.hold(self.zones("hand", "owner", "fan"))
        self.leader = self.table.add_counter("leader", value=2, style="hidden")

    def play_round(self) -> Play[None]:
        if not self.hand[1].cards:
            for seat in self.seats:
                self.table.move(self.pile[seat], self.hand[seat], HAND)
            self.check_piles()
        duels = 0
        yield from self.exchange_blows()
        while len(best := self.compare(self.seats)) > 1:
            duels += 1
            self.declare_war(self.seats, 0, duels)
            yield from self.exchange_blows()

        [taker] = best
        played = [card.rank for card in self.laid[1].cards + self.laid[2].cards]
        if (KING in played or JOKER in played) and self.hand[1].cards:
            self.table.say("sweep", seat=taker)
            for seat in self.seats:
                self.table.move(self.hand[seat], self.laid[seat])
        self.take_pot(taker, duels)
        self.table.set(self.leader, taker)
        if JOKER in played:
            self.pay(self.other(taker), taker, played.count(JOKER) * CARDS_FOR_A_JOKER, "joker")
            self.check_piles()

    def judge(self) -> None:
        """Only `check_piles` ends the game."""

    def exchange_blows(self) -> Play[None]:
        if not self.hand[1].cards:
            yield from self.lay_step(attacks(self.seats))
            self.check_piles()
            return
        leader = self.leader.value
        for seat, topic in ((leader, "lead"), (self.other(leader), "answer")):
            choices = yield choose_from(self.hand, {seat: topic})
            self.table.pick(self.hand[seat], [choices[seat].place], self.laid[seat])

    def goes_to_the_last_card(self) -> bool:
        return False

    def check_piles(self) -> None:
        beaten = [seat for seat in self.seats if len(self.pile[seat].cards) < SMALLEST_PILE]
        if beaten:
            self.table.say("pile-too-small", seats=beaten, smallest=SMALLEST_PILE)
            raise GameOver([seat for seat in self.seats if seat not in beaten])

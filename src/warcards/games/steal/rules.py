"""Steal War: a card that matches the top of another's won pile may steal that pile."""

from collections.abc import Mapping, Sequence

from ...engine.card_choices import card_choices
from ...engine.events import EVERYBODY, NOBODY, only
from ...engine.questions import Ask, Choice, OneOf, Play, Turn
from ..base import PICKUP, Length, players
from ..war import Call, War
from .advice import StealAdvice
from .words import WORDS


class Steal(War):
    id = "steal"
    other_names = ("Steal War", "Ukrást válku")
    words = WORDS
    advice = StealAdvice()
    cover = "? ? 8S 8D"
    typical_length = Length(22, 48, 124)
    options = (players(2, 4), PICKUP)
    has_choices = True

    jokers = 2

    def lay_out(self) -> None:
        super().lay_out()
        self.won = self.winnings = self.hold(self.zones("won", layout="heap"))
        self.drawn = self.hold(self.zones("drawn", "owner", "fan"))
        self.lifted = self.hold(self.zones("lifted"))  # a stolen pile on its way
        self.protected = self.counters("protected", "flag")

    def play_round(self) -> Play[None]:
        victory = yield from self.fight()
        taker = victory.taker
        self.gather_pot(taker)
        self.table.show(self.pot)
        choices = yield Ask([taker], lambda _: OneOf("top-card", card_choices("card", self.pot)))
        top = choices[taker].place
        self.table.arrange(self.pot, [*range(top), *range(top + 1, len(self.pot.cards)), top])
        self.table.cover(self.won[taker])
        self.take_gathered_pot(taker, victory.wars)
        self.table.show(self.won[taker], [-1])
        for counter in self.protected.values():
            if counter.value:
                self.table.set(counter, 0)

    def lay_step(self, calls: Mapping[int, Call]) -> Play[None]:
        attackers, hostages = [], 0
        for seat, call in calls.items():
            hostages += call.hostages
            if call.attack:
                attackers.append(seat)
        if hostages:
            yield from self.lay_hostages(calls)
        if len(attackers) == 1:
            self.lay(attackers[0], 1, EVERYBODY)
            return
        drawing = attackers
        while drawing:
            drawing = yield from self.wave(drawing)
        for seat in attackers:
            self.table.show(self.laid[seat], [-1])

    def lay_hostages(self, calls: Mapping[int, Call]) -> Play[None]:
        yield Turn(calls)
        for seat, call in calls.items():
            if call.attack:
                self.lay(seat, call.hostages, NOBODY)
            else:
                self.table.move(self.pile[seat], self.laid[seat], eyes=NOBODY)
                self.table.move(self.won[seat], self.laid[seat], eyes=NOBODY)

    def turn_over(self, seat: int) -> None:
        super().turn_over(seat)
        self.table.shuffle(self.pile[seat])

    def wave(self, seats: Sequence[int]) -> Play[list[int]]:
        """Each seat draws, then plays or steals. Returns the thieves, who draw again."""
        for seat in seats:
            if not self.pile[seat].cards:
                self.turn_over(seat)
            self.table.move(self.pile[seat], self.drawn[seat], 1)
        for seat in seats:
            if won := self.won[seat].cards:
                protects = won[-1].rank == self.drawn[seat].cards[0].rank
                self.table.tell(self.drawn[seat], [0], won[-1].rank, protects)
                if protects:
                    self.table.set(self.protected[seat], 1)
                    self.table.say("protect", seat=seat)

        # All are asked, even with nothing to steal, or the asking would give the cards away.
        choices = yield Ask(seats, self.steal_or_play)
        victim_of = self.thefts({s: choices[s].seat for s in seats if choices[s].seat})
        for seat in seats:
            if seat not in victim_of:
                self.table.move(self.drawn[seat], self.laid[seat], 1, only(seat))
        if victim_of:
            self.steal_together(victim_of)
        return sorted(victim_of)

    def thefts(self, wishes: Mapping[int, int]) -> dict[int, int]:
        """Each thief's victim. Of two that want one pile, the next after its owner gets it."""
        victim_of = {}
        for victim in sorted(wishes.values()):
            thief = next(seat for seat in self.after(victim) if wishes.get(seat) == victim)
            victim_of[thief] = victim
        return victim_of

    def matches(self, seat: int, owner: int) -> bool:
        """Whether a seat's drawn card has the rank on top of the owner's won pile."""
        won = self.won[owner].cards
        return bool(won) and won[-1].rank == self.drawn[seat].cards[0].rank

    def steal_or_play(self, seat: int) -> OneOf:
        [card] = self.drawn[seat].cards
        choices = []
        for victim in self.after(seat):
            at_risk = self.matches(seat, victim) and not self.protected[victim].value
            if at_risk and not self.matches(seat, seat):
                choices.append(Choice("steal", zone=self.won[victim].id, seat=victim))
        choices += card_choices("play", self.drawn[seat])
        return OneOf("steal-or-play", choices, facts={"card": card})

    def steal_together(self, victim_of: Mapping[int, int]) -> None:
        for thief, victim in victim_of.items():
            self.table.say("steal", seat=thief, victim=victim, count=len(self.won[victim]))
            self.table.move(self.won[victim], self.lifted[thief])
        for thief in victim_of:
            self.table.cover(self.won[thief])
            self.table.move(self.lifted[thief], self.won[thief])
            self.table.move(self.drawn[thief], self.won[thief], eyes=EVERYBODY)

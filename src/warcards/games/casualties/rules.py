"""Casualties of War: attacks of three cards, World Wars on two fronts, and fours discarded."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any

from ...engine.cards import ACE, JOKER, RANKS, Card, fresh_deck
from ...engine.game import sole_best
from ...engine.questions import Play
from ..base import PICKUP, Length, players
from ..war import Call, StandOff, Victory, War
from .words import WORDS

ACE_OF_SPADES = "AS"
UNBEATABLE = 100
POINTS = {rank: rank for rank in RANKS} | {ACE: 1, JOKER: 14}
FRONT = 6  # three hostages and an attack of three


def total(attack: Sequence[Card]) -> int:
    return sum([POINTS[card.rank] for card in attack])


class Casualties(War):
    id = "casualties"
    other_names = ("Casualties of War", "Žrtve dobijenog rata")
    words = WORDS
    cover = "5S 8D QC"
    typical_length = Length(77, 186, 393)
    options = (players(2, 3), PICKUP)

    decks = 2
    jokers = 6
    attack_size = 3

    def lay_out(self) -> None:
        super().lay_out()
        self.discards = self.table.add_zone("discards", sight="everybody", layout="heap")

    def set_up(self) -> None:
        if self.players > 2:
            super().set_up()
            return
        for seat in self.seats:
            self.deal_own_cards(seat, fresh_deck(jokers=3))

    def worth(self, seat: int) -> int:
        attack = self.attack_of(seat)
        return UNBEATABLE if ACE_OF_SPADES in attack else total(attack)

    def describe(self, seat: int) -> dict[str, Any]:
        attack = self.attack_of(seat)
        return {"total": total(attack), "ace_of_spades": ACE_OF_SPADES in attack}

    def lay_for_war(
        self, seats: Sequence[int], hostages: int
    ) -> Play[tuple[list[int], dict[int, int]]]:
        standing, laid = yield from super().lay_for_war(seats, hostages)
        if len(standing) == 2 and self.sets_off_world_war(*map(self.attack_of, standing)):
            return (yield from self.world_war(standing))
        return standing, laid

    def sets_off_world_war(self, one: Sequence[Card], other: Sequence[Card]) -> bool:
        matches = Counter(card.rank for card in one) & Counter(card.rank for card in other)
        return (ACE_OF_SPADES in one) == (ACE_OF_SPADES in other) and matches.total() >= 2

    def world_war(self, seats: Sequence[int]) -> Play[tuple[list[int], dict[int, int]]]:
        self.wars += 2
        attacks = [{"seat": seat, "cards": self.attack_of(seat)} for seat in seats]
        self.table.say("world-war", seats=list(seats), attacks=attacks)
        laid = {seat: min(2 * FRONT, self.held(seat)) for seat in seats}
        fronts = []
        for _ in range(2):
            left = {seat: min(FRONT, self.held(seat)) for seat in seats}
            yield from self.lay_step(
                {seat: Call(3, 3) if n == FRONT else Call(n, 0) for seat, n in left.items()}
            )
            fronts.append({seat: self.attack_of(seat) for seat in seats})
            if set(left.values()) == {FRONT}:
                self.compare(seats)

        standing = [seat for seat in seats if laid[seat] == 2 * FRONT]
        self.drop_out(seats, standing)
        return [self.winner_of(*fronts)] if len(standing) == 2 else standing, laid

    def winner_of(self, first: dict[int, list[Card]], second: dict[int, list[Card]]) -> int:
        with_the_ace = [seat for seat in first if ACE_OF_SPADES in first[seat] + second[seat]]
        if len(with_the_ace) == 1:
            return with_the_ace[0]
        on_first, on_second = (
            sole_best({seat: total(attack) for seat, attack in front.items()})
            for front in (first, second)
        )
        if with_the_ace or not on_first or on_first != on_second:
            raise StandOff("truce")
        return on_first[0]

    def reward(self, victory: Victory) -> None:
        self.gather_pot(victory.taker)
        ranks = [card.rank for card in self.pot.cards]
        if len(set(ranks)) <= len(ranks) - 3:  # or there can be no four of a rank
            self.discard_fours(ranks)
        self.take_gathered_pot(victory.taker, victory.wars)

    def discard_fours(self, ranks: Sequence[int]) -> None:
        for rank, count in sorted(Counter(ranks).items()):
            if count >= 4:
                places = [i for i, card in enumerate(self.pot.cards) if card.rank == rank]
                self.table.say("casualties", rank=rank, count=count - count % 4)
                self.table.pick(self.pot, places[: count - count % 4], self.discards)

    def what_counts_of(self, card: Card) -> Hashable:
        return card if card == ACE_OF_SPADES else card.rank

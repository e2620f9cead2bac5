"""One Battle: the cards are picked from a face-down spread, and the pots are kept."""

from collections.abc import Mapping, Sequence
from functools import cache

from ...engine.cards import Card
from ...engine.events import EVERYBODY, NOBODY
from ...engine.questions import Choice, OneOf, Play, ask
from ..base import PICKUP, Length, players
from ..war import Call, StandOff, War
from .advice import OneBattleAdvice
from .words import WORDS


@cache
def places_in(zone: str, size: int) -> Sequence[Choice]:
    return [Choice("place", None, zone, place) for place in range(size)]


class OneBattle(War):
    id = "one-battle"
    other_names = ("One Battle", "Jedna bitka")
    words = WORDS
    advice = OneBattleAdvice()
    cover = "? ? ? ?"
    typical_length = Length(19, 23, 27)
    options = (players(2, 4), PICKUP)
    has_choices = True

    jokers = 3

    def lay_out(self) -> None:
        super().lay_out()
        self.spread = self.table.add_zone("spread", layout="grid")
        self.winnings = self.hold(self.zones("kept"))

    def set_up(self) -> None:
        self.shuffle_new(self.spread, self.fresh_deck())

    def lay_step(self, calls: Mapping[int, Call]) -> Play[None]:
        for seat, call in calls.items():
            for _ in range(call.hostages):
                yield from self.pick(seat, "pick-hostage", NOBODY)
            yield from self.pick(seat, "pick-attack", EVERYBODY)

    def pick(self, seat: int, topic: str, eyes: int) -> Play[None]:
        places = places_in(self.spread.id, len(self.spread.cards))
        choice = yield from ask(seat, lambda _: OneOf(topic, list(places)))
        self.table.pick(self.spread, [choice.place], self.laid[seat], eyes)

    def can_lay(self, seat: int) -> int:
        return len(self.spread.cards) // self.players

    def hostages_for(self, war: int, tied: Card) -> int:
        if not self.can_lay(1):
            raise StandOff
        return min(3, self.can_lay(1) - 1)

    def goes_to_the_last_card(self) -> bool:
        return False

    def judge(self) -> Sequence[int] | None:
        return None if self.can_lay(1) else self.leaders(self.seats)

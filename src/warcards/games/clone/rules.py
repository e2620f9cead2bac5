"""Clone Wars: only court cards, so wars break out within wars."""

from collections.abc import Sequence

from ...engine.cards import JACK, KING, QUEEN, Card, fresh_deck
from ...engine.game import GameOver
from ...engine.questions import Play
from ..base import PICKUP, Length, players
from ..war import StandOff, Victory, War, attacks
from .words import WORDS


class Clone(War):
    id = "clone"
    other_names = ("Clone Wars", "Klonirani ratovi")
    words = WORDS
    cover = "JS JH JC JD"
    typical_length = Length(4, 8, 16)
    options = (players(3, 4), PICKUP)

    players = 3
    goal = "most"

    def fresh_deck(self) -> Sequence[Card]:
        return fresh_deck((JACK, QUEEN, KING), decks=4)

    def fight(self) -> Play[Victory]:
        wars_before = self.wars
        yield from self.lay_step(attacks(self.seats))
        best = yield from self.settle(self.seats, depth=1)
        if len(best) > 1:
            raise StandOff
        return Victory(best[0], self.wars - wars_before, best)

    def settle(self, seats: Sequence[int], depth: int) -> Play[list[int]]:
        """The best of these seats, after each group of equals has fought it out."""
        groups = self.by_rank_shown(seats)
        if len(groups) == len(seats):
            return self.compare(seats)
        left: list[int] = []
        for group in groups:
            if len(group) > 1:
                yield from self.fight_war(group, depth)
                group = yield from self.settle(group, depth + 1)
            left += group
        return self.compare(sorted(left)) if len(left) > 1 else left

    def fight_war(self, group: Sequence[int], depth: int) -> Play[None]:
        hostages = 3 if depth == 1 else 0
        self.declare_war(group, hostages, depth)
        for seat in group:
            if len(self.pile[seat].cards) <= hostages:
                self.drop_out(group, [one for one in group if self.held(one) > hostages])
                raise GameOver(self.leaders(self.seats))
        return self.lay_step(attacks(tuple(group), 1, hostages))

"""War of Kingdoms: each seat puts its won cards in order before it plays them again."""

from collections.abc import Mapping

from ...engine.questions import Play, Turn
from ...engine.table import Zone
from ..base import PICKUP, RANKING, Length, players
from ..hands import CardByCard, arrange
from .advice import KingdomAdvice
from .words import WORDS


class Kingdom(CardByCard):
    id = "kingdom"
    other_names = ("War of Kingdoms", "Rat kraljevstva")
    words = WORDS
    advice = KingdomAdvice()
    cover = "JS QS KS"
    typical_length = Length(33, 70, 238)
    options = (players(2, 4), RANKING, PICKUP)

    ranking = "two-high"
    hostages = 2

    def lay_out(self) -> None:
        super().lay_out()
        self.winnings = self.hold(self.zones("kingdom", "owner", "fan"))

    def next_cards(
        self, roles: Mapping[int, str], first: bool
    ) -> Play[Mapping[int, tuple[Zone, int]]]:
        empty = [seat for seat in roles if not self.pile[seat].cards]
        if empty:
            yield from arrange(self.table, self.winnings, empty, "arrange-pile")
            for seat in empty:
                self.turn_over(seat)
        if first:
            yield Turn(roles)
        return {seat: (self.pile[seat], 0) for seat in roles}

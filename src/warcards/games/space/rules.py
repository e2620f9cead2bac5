"""Space War: any equal cards fight, and the closer their suits, the more hostages."""

from collections.abc import Hashable, Sequence

from ...engine.cards import Card
from ...engine.questions import Play
from ..base import PICKUP, RANKING, Length, players
from ..war import Call, Victory, War, attacks
from .words import WORDS

SAME_SUIT, SAME_COLOUR, NO_MATCH = 11, 7, 3


def hostages_between(card: Card, rival: Card) -> int:
    if card.suit == rival.suit:
        return SAME_SUIT
    return SAME_COLOUR if card.red == rival.red else NO_MATCH


class Space(War):
    id = "space"
    other_names = ("Space War", "Svemirski rat")
    words = WORDS
    cover = "AC AD AS AH"
    typical_length = Length(59, 223, 653)
    options = (players(2, 8), RANKING, PICKUP)

    players = 4
    decks = 2
    ranking = "two-high"
    deal = "all"

    def fight(self) -> Play[Victory]:
        contenders = list(self.seats_in)
        yield from self.lay_step(attacks(self.seats_in))
        wars_before, depth = self.wars, 0
        fought: set[int] = set()
        while groups := self.equals_among(contenders):
            depth += 1
            called = {seat: self.hostages_of(seat, group) for group in groups for seat in group}
            fought.update(called)
            for group in groups:
                hostages = {called[seat] for seat in group}
                self.declare_war(group, hostages.pop() if len(hostages) == 1 else None, depth)

            laid = {seat: min(called[seat] + 1, self.held(seat)) for seat in sorted(called)}
            standing = [seat for seat in laid if laid[seat] > called[seat]]
            yield from self.lay_step(
                {s: Call(called[s], 1) if s in standing else Call(laid[s], 0) for s in laid}
            )
            self.drop_out(list(laid), standing)

            contenders = [seat for seat in contenders if seat not in called]
            for group in groups:
                fighters = [seat for seat in group if seat in standing]
                contenders += self.compare(fighters) if len(fighters) > 1 else fighters
            if not contenders:
                taker = self.last_to_run_out(laid)
                break
        else:
            [taker] = self.compare(sorted(contenders)) if len(contenders) > 1 else contenders
        return Victory(taker, self.wars - wars_before if taker in fought else 0, contenders)

    def reward(self, victory: Victory) -> None:
        if self.table.events is not None:
            self.show_hostages(self.laid)  # also where the taker has won no war
        super().reward(victory)

    def equals_among(self, seats: Sequence[int]) -> list[list[int]]:
        if len({self.laid[seat].cards[-1].rank for seat in seats}) == len(seats):
            return []
        return [group for group in self.by_rank_shown(sorted(seats)) if len(group) > 1]

    def hostages_of(self, seat: int, group: Sequence[int]) -> int:
        rivals = [self.attack_of(other)[0] for other in group if other != seat]
        return max(hostages_between(self.attack_of(seat)[0], rival) for rival in rivals)

    def what_counts_of(self, card: Card) -> Hashable:
        return card

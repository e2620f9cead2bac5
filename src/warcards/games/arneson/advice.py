"""The advice for `arneson`."""

from collections.abc import Mapping, Sequence
from random import Random

from ...bots.advice import Advice, at_war, cards_of, weakest_first
from ...engine.game import Game
from ...engine.knowledge.view import View
from ...engine.questions import OneOf
from ...engine.table import label


class ArnesonAdvice(Advice):
    horizon = 1
    top_worths = (1.0, 0.3, 0.1, 0.04, 0.02)

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Open with the worst card, which keeps the best for a war."""
        places = weakest_first(cards_of(question), view)
        return places[-1] if at_war(view) else places[0]

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """The best card in the hand is safe there, and ready for a war."""
        fortunes = list(super().fortunes(game, worths))
        for seat in game.seats:
            hand = game.table.zones[label("hand", seat)].cards
            fortunes[seat - 1] += 0.025 * max([game.strength[c.rank] for c in hand], default=0)
        return fortunes

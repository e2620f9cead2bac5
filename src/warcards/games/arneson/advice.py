"""The advice for `arneson`."""

from random import Random

from ...bots.advice import Advice, at_war, cards_of, weakest_first
from ...engine.questions import OneOf
from ...engine.view import View


class ArnesonAdvice(Advice):
    horizon = 2
    top_worths = (1.0, 0.3, 0.1, 0.04, 0.02)

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Open with the worst card, which keeps the best for a war."""
        places = weakest_first(cards_of(question), view)
        return places[-1] if at_war(view) else places[0]

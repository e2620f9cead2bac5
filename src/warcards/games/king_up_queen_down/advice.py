"""The advice for `king-up-queen-down`."""

from random import Random

from ...bots.advice import Advice
from ...engine.knowledge.view import View
from ...engine.questions import OneOf


class KingUpQueenDownAdvice(Advice):
    horizon = 30
    card_worth = 0.02
    top_worths = (0.21, 0, 0.24, 0.03, 0.03, 0.02, 0.02)

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """High. An ace is worth more than the five cards that a captured queen costs."""
        return 0

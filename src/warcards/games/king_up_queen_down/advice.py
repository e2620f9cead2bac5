"""The advice for `king-up-queen-down`."""

from random import Random

from ...bots.advice import Advice
from ...engine.questions import OneOf
from ...engine.view import View


class KingUpQueenDownAdvice(Advice):
    horizon = 30

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """High. An ace is worth more than the five cards that a captured queen costs."""
        return 0

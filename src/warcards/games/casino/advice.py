"""The advice for `casino`."""

from random import Random

from ...bots.advice import Advice
from ...engine.knowledge.view import View
from ...engine.questions import OneOf


class CasinoAdvice(Advice):
    """Every bet loses in the long run, so the general advice of the smallest amounts is right."""

    horizon = 0

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Going to war costs less than surrender."""
        return 0

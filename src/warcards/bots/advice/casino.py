"""Advice for Casino War."""

from random import Random

from ...engine.questions import OneOf
from ...engine.view import View
from .general import Advice


class Casino(Advice):
    """Every bet loses in the long run, so the general advice of the smallest amounts is right."""

    game = "casino"
    horizon = 0

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Going to war costs less than surrender."""
        return 0

"""The advice for `kingdom`."""

from random import Random

from ...bots.advice import Advice, roughly_strongest_first
from ...engine.knowledge.view import View
from ...engine.questions import Order


class KingdomAdvice(Advice):
    horizon = 16
    top_worths = (0.8, 0.29, 0.1, 0.03, 0.01)

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        """Strong cards first: a pile that is about to run out should hold little of value."""
        return roughly_strongest_first(question, view, rng)

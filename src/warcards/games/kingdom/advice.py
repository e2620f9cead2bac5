"""The advice for `kingdom`."""

from random import Random

from ...bots.advice import Advice, roughly_strongest_first
from ...engine.questions import Order
from ...engine.view import View


class KingdomAdvice(Advice):
    horizon = 16

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        """Strong cards first: a pile that is about to run out should hold little of value."""
        return roughly_strongest_first(question, view, rng)

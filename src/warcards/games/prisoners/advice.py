"""The advice for `prisoners`."""

from random import Random

from ...bots.advice import Advice
from ...engine.questions import OneOf
from ...engine.view import View


class PrisonersAdvice(Advice):
    horizon = 8

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Ask for the best prisoner, and agree to any exchange that is no loss."""
        captured = view.strength(question.facts["card"])
        if question.topic == "reply":
            return int(captured >= view.strength(question.facts["wanted"]))
        best = super().choose(question, view, rng)
        wanted = question.choices[best].card
        return best if wanted and view.strength(wanted) >= captured else 0

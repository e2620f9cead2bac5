"""The advice for `prisoners`."""

from random import Random

from ...bots.advice import Advice
from ...engine.knowledge.view import View
from ...engine.questions import OneOf


class PrisonersAdvice(Advice):
    horizon = 10
    card_worth = 0.02
    top_worths = (1.1, 0.55, 0.25, 0.15, 0.07, 0.03)

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Ask for the best prisoner, and agree to any exchange that is no loss."""
        captured = view.strength(question.facts["card"])
        if question.topic == "reply":
            return int(captured >= view.strength(question.facts["wanted"]))
        best = super().choose(question, view, rng)
        wanted = question.choices[best].card
        return best if wanted and view.strength(wanted) >= captured else 0

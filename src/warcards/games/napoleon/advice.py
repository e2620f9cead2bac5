"""The advice for `napoleon`."""

from random import Random

from ...bots.advice import Advice, at_war, roughly_strongest_first
from ...engine.knowledge.view import View
from ...engine.questions import Amount, Answer, OneOf, Order, Question


class NapoleonAdvice(Advice):
    horizon = 8
    top_worths = (1.1, 0.3, 0.09, 0.04, 0.02)

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        """Strong cards first, so that a cut makes a pile of attackers and a pile of hostages."""
        if not view.rounds:  # the armies are equal, and equal orders would only tie
            return question.random(rng)
        return roughly_strongest_first(question, view, rng)

    def in_play_out(self, question: Question, view: View, rng: Random) -> Answer:
        """A cut would upset the order that is being weighed."""
        return 0 if question.topic == "cut" else self.answer(question, view, rng)

    def amount(self, question: Amount, view: View, rng: Random) -> int:
        return (question.low + question.high) // 2

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """In a war, use each pile for its purpose. Between wars, make both last."""
        if at_war(view):
            return int(question.topic == "pile-for-hostage")
        return int(len(view.cards("second-pile", view.seat)) > len(view.cards("pile", view.seat)))

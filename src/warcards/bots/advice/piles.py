"""Advice for the games in which cards are put in order."""

from random import Random

from ...engine.questions import Amount, OneOf, Order
from ...engine.view import View
from .general import Advice, at_war, weakest_first


class Kingdom(Advice):
    game = "kingdom"
    horizon = 16

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        return weakest_first(question.cards, view)[::-1]


class Napoleon(Advice):
    game = "napoleon"
    horizon = 8

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        """The weaker half first, so that a cut makes a pile of hostages and one of attackers."""
        if not view.rounds:
            return question.random(rng)
        return weakest_first(question.cards, view)

    def amount(self, question: Amount, view: View, rng: Random) -> int:
        return (question.low + question.high) // 2

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """In a war, use each pile for its purpose. Between wars, make both last."""
        if at_war(view):
            return int(question.topic == "pile-for-attack")
        return int(len(view.cards("second-pile", view.seat)) > len(view.cards("pile", view.seat)))


class LittleWars(Advice):
    """Against a shuffled row every order does equally well, so a shuffled row is best play."""

    game = "little-wars"
    horizon = 0

"""Advice for the games in which cards are put in order."""

from random import Random

from ...engine.questions import Amount, OneOf, Order
from ...engine.view import View
from .general import Advice, at_war

BLUR = 5  # steps of rank


class Kingdom(Advice):
    game = "kingdom"
    horizon = 16

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        """Strong cards first: a pile that is about to run out should hold little of value."""
        return _roughly_strongest_first(question, view, rng)


class Napoleon(Advice):
    game = "napoleon"
    horizon = 8

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        """Strong cards first, so that a cut makes a pile of attackers and a pile of hostages."""
        if not view.rounds:  # the armies are equal, and equal orders would only tie
            return question.random(rng)
        return _roughly_strongest_first(question, view, rng)

    def amount(self, question: Amount, view: View, rng: Random) -> int:
        return (question.low + question.high) // 2

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """In a war, use each pile for its purpose. Between wars, make both last."""
        if at_war(view):
            return int(question.topic == "pile-for-hostage")
        return int(len(view.cards("second-pile", view.seat)) > len(view.cards("pile", view.seat)))


class LittleWars(Advice):
    """Against a shuffled row every order does equally well, so a shuffled row is best play."""

    game = "little-wars"
    horizon = 0


def _roughly_strongest_first(question: Order, view: View, rng: Random) -> list[int]:
    """An exact order is easy to read, and two of them can trade the same cards for ever."""
    keys = [view.strength(card) + BLUR * rng.random() for card in question.cards]
    return sorted(range(len(keys)), key=keys.__getitem__, reverse=True)

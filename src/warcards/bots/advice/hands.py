"""Advice for the games in which cards are played from a hand."""

from random import Random

from ...engine.questions import OneOf
from ...engine.view import View
from .general import Advice, at_war, cards_of, in_sight, weakest_first


class Arneson(Advice):
    game = "arneson"
    horizon = 3

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Keep the best card for a war, and open with either of the others."""
        places = weakest_first(cards_of(question), view)
        return places[-1] if at_war(view) else rng.choice(places[:-1])


class Psycho(Advice):
    game = "psycho"
    horizon = 2

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Open unpredictably. In a war, give the worst cards and attack with the best."""
        return super().choose(question, view, rng) if at_war(view) else question.random(rng)


class DuelOfKings(Advice):
    game = "duel-of-kings"
    horizon = 3

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Lead the best card. Answer with the least that wins, or else give up the worst."""
        cards = cards_of(question)
        places = weakest_first(cards, view)
        if question.topic == "lead":
            return places[-1]
        led = view.strength(in_sight(view, "laid", 3 - view.seat)[-1])
        winning = [p for p in places if (card := cards[p]) and view.strength(card) > led]
        return (winning or places)[0]

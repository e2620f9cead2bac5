"""The advice for `duel-of-kings`."""

from random import Random

from ...bots.advice import Advice, cards_of, in_sight, weakest_first
from ...engine.questions import OneOf
from ...engine.view import View


class DuelOfKingsAdvice(Advice):
    horizon = 3

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Lead the best card. Answer with the least that ties or wins, or else the worst.

        A duel suits the one who answers, as the leader has spent its best.
        """
        cards = cards_of(question)
        places = weakest_first(cards, view)
        if question.topic == "lead":
            return places[-1]
        led = view.strength(in_sight(view, "laid", 3 - view.seat)[-1])
        enough = [p for p in places if (card := cards[p]) and view.strength(card) >= led]
        return (enough or places)[0]

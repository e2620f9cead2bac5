"""The advice for `duel-of-kings`."""

from random import Random

from ...bots.advice import Advice, cards_of, in_sight, weakest_first
from ...engine.cards import JOKER
from ...engine.game import Game
from ...engine.knowledge.view import View
from ...engine.questions import OneOf


class DuelOfKingsAdvice(Advice):
    horizon = 4
    card_worth = 0.01
    top_worths = (0.4, 0.11, 0.07, 0.05, 0.03, 0.02, 0.01)

    def worths(self, game: Game, rounds: int) -> dict[int, float]:
        """A joker is as strong as a king, and takes five cards as well."""
        worths = super().worths(game, rounds)
        return worths | {JOKER: 2.3 * worths[JOKER]}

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

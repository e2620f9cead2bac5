"""Advice for the games in which cards are played from a hand."""

from collections.abc import Mapping, Sequence
from random import Random

from ...engine.cards import RANKS
from ...engine.game import Game
from ...engine.questions import OneOf
from ...engine.table import label
from ...engine.view import View
from .general import Advice, at_war, cards_of, in_sight, weakest_first


class Arneson(Advice):
    game = "arneson"
    horizon = 3

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Open with the worst card, which keeps the best for a war."""
        places = weakest_first(cards_of(question), view)
        return places[-1] if at_war(view) else places[0]


class Psycho(Advice):
    game = "psycho"
    horizon = 1

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Open unpredictably. In a war, give the worst cards and attack with the best."""
        return super().choose(question, view, rng) if at_war(view) else question.random(rng)

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """A strong card still in the hand has its capture to come, and the best can win a war."""
        fortunes = list(super().fortunes(game, worths))
        for seat in game.seats:
            hand = game.table.zones[label("hand", seat)].cards
            heights = [game.strength[card.rank] / len(RANKS) for card in hand]
            fortunes[seat - 1] += 4 * (sum(heights) - 0.55 * len(heights))
            fortunes[seat - 1] += 8 * max(heights, default=0.8)
        return fortunes


class DuelOfKings(Advice):
    game = "duel-of-kings"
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

"""The advice for `psycho`."""

from collections.abc import Mapping, Sequence
from random import Random

from ...bots.advice import Advice, at_war
from ...engine.cards import RANKS
from ...engine.game import Game
from ...engine.questions import OneOf
from ...engine.table import label
from ...engine.view import View


class PsychoAdvice(Advice):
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

"""The advice for `steal`."""

from random import Random

from ...bots.advice import Advice, cards_of
from ...engine.cards import JOKER
from ...engine.questions import OneOf
from ...engine.view import View


class StealAdvice(Advice):
    horizon = 3
    card_worth = 0.01
    top_worths = (0.15, 0.09, 0.05, 0.04, 0.04, 0.03, 0.02)

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Steal the biggest pile. Top a pile with the rank that has fewest cards elsewhere."""
        if question.topic == "steal-or-play":
            sizes = [len(view.cards("won", c.seat)) if c.seat else 0 for c in question.choices]
            return sizes.index(max(sizes))
        ranks = [card.rank for card in cards_of(question) if card]
        elsewhere = [(2 if rank == JOKER else 4) - ranks.count(rank) for rank in ranks]
        return elsewhere.index(min(elsewhere))

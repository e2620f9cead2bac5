"""Advice for the games whose choices are about what to take."""

from random import Random

from ...engine.cards import JOKER
from ...engine.questions import OneOf
from ...engine.view import View
from .general import Advice, cards_of


class Fire(Advice):
    """The general advice is right: capture the strongest card that can be captured."""

    game = "fire"
    horizon = 12


class KingUpQueenDown(Advice):
    game = "king-up-queen-down"
    horizon = 30

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """High. An ace is worth more than the five cards that a captured queen costs."""
        return 0


class Prisoners(Advice):
    game = "prisoners"
    horizon = 8

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Ask for the best prisoner, and agree to any exchange that is no loss."""
        captured = view.strength(question.facts["card"])
        if question.topic == "reply":
            return int(captured >= view.strength(question.facts["wanted"]))
        best = super().choose(question, view, rng)
        wanted = question.choices[best].card
        return best if wanted and view.strength(wanted) >= captured else 0


class Steal(Advice):
    game = "steal"
    horizon = 3

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Steal the biggest pile. Top a pile with the rank that has fewest cards elsewhere."""
        if question.topic == "steal-or-play":
            sizes = [len(view.cards("won", c.seat)) if c.seat else 0 for c in question.choices]
            return sizes.index(max(sizes))
        ranks = [card.rank for card in cards_of(question) if card]
        elsewhere = [(2 if rank == JOKER else 4) - ranks.count(rank) for rank in ranks]
        return elsewhere.index(min(elsewhere))


class OneBattle(Advice):
    """One face-down card is as good as another."""

    game = "one-battle"
    horizon = 0

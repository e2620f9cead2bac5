"""The advice for `steal`."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random

from ...bots.advice import Advice, cards_of
from ...engine.cards import JOKER, Card
from ...engine.game import Game
from ...engine.knowledge.view import View
from ...engine.questions import OneOf
from ...engine.table import label


class StealAdvice(Advice):
    horizon = 1
    slowness = 4  # few samples do, as `fortunes` needs no luck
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

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """Thefts are too rare for play-outs to count, so their chances are worked out."""
        fortunes, zones = list(super().fortunes(game, worths)), game.table.zones
        piles = {seat: zones[label("pile", seat)].cards for seat in game.seats}
        won = {seat: zones[label("won", seat)].cards for seat in game.seats}
        for owner, thief in permutations(game.seats_in, 2):
            if not won[owner] or (won[thief] and won[thief][-1].rank == won[owner][-1].rank):
                continue
            rank, at_risk, exposed = won[owner][-1].rank, 0.0, 1.0
            # The top card stays until its owner takes a pot or turns the pile over.
            for draw in range(min(len(piles[owner]), 4)):
                drawn_from = piles[thief] if draw < len(piles[thief]) else won[thief]
                at_risk += exposed * _share(rank, drawn_from) * (1 - _share(rank, piles[owner]))
                exposed /= 2
            at_risk *= sum([worths[card.rank] for card in won[owner]])
            fortunes[owner - 1] -= at_risk
            fortunes[thief - 1] += at_risk
        return fortunes


def _share(rank: int, cards: Sequence[Card]) -> float:
    return [card.rank for card in cards].count(rank) / (len(cards) or 1)

"""The advice for `psycho`."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random

from ...bots.advice import Advice, at_war, cards_of
from ...engine.cards import ACE, JACK, KING, QUEEN
from ...engine.game import Game
from ...engine.knowledge.view import View
from ...engine.questions import Answer, OneOf, Question
from ...engine.table import label

KING_IN_HAND = 0.2


class PsychoAdvice(Advice):
    horizon = 1
    settled_topics = ("hostage",)
    top_worths = (0.9, 0.28, 0.08, 0.03, 0.01)

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Open unpredictably. In a war, give the worst cards and attack with the best."""
        return super().choose(question, view, rng) if at_war(view) else question.random(rng)

    def in_play_out(self, question: Question, view: View, rng: Random) -> Answer:
        """Give the cheapest card as a hostage. An ace is dearer than a ten: it takes a king."""
        if not (isinstance(question, OneOf) and question.topic == "hostage"):
            return self.answer(question, view, rng)
        ranks = [card.rank for card in cards_of(question) if card]
        prices = [JACK - 0.5 if rank == ACE else rank for rank in ranks]
        return prices.index(min(prices))

    def worths(self, game: Game, rounds: int) -> dict[int, float]:
        """An ace, the weakest card, is the only one that takes a king."""
        worths = super().worths(game, rounds)
        return worths | {ACE: worths[JACK]}

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """Cards in the hands have their captures to come, and a king there can win a war."""
        fortunes = list(super().fortunes(game, worths))
        hands = [
            [card.rank for card in game.table.zones[label("hand", seat)].cards]
            for seat in game.seats
        ]
        for seat, hand in enumerate(hands):
            fortunes[seat] += KING_IN_HAND * (KING in hand)
        for (seat, hand), (other, rival) in permutations(enumerate(hands), 2):
            at_risk = _at_risk(hand, rival, worths) / max(len(hand), len(rival), 1)
            fortunes[seat] -= at_risk
            fortunes[other] += at_risk
        return fortunes


def _at_risk(hand: list[int], rival: list[int], worths: Mapping[int, float]) -> float:
    """The worth of a hand's best cards, once for each card of the rival's that takes them."""
    kings, aces = rival.count(KING), rival.count(ACE)
    return (
        hand.count(KING) * worths[KING] * aces
        + hand.count(QUEEN) * worths[QUEEN] * kings
        + hand.count(JACK) * worths[JACK] * (kings + rival.count(QUEEN))
        + hand.count(ACE) * worths[ACE] * (len(rival) - kings - aces)
    )

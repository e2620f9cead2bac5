"""The advice for `hundred-years`."""

from collections.abc import Mapping, Sequence
from random import Random

from ...bots.advice import Advice, cards_of, in_sight
from ...engine.cards import JOKER, Card
from ...engine.game import Game
from ...engine.questions import Choice, OneOf, SomeCards
from ...engine.table import label
from ...engine.view import View
from .points import points

READY = 8  # cards in hand with which to declare war


class HundredYearsAdvice(Advice):
    horizon = 2
    slowness = 1.6

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Collect cards that match, declare war with a full hand, and take the richest spoils."""
        if question.topic == "spoils":
            values = [points(card) for card in cards_of(question) if card]
            return values.index(max(values))
        hand = in_sight(view, "hand", view.seat)
        ranks = [card.rank for card in hand]

        def appeal(choice: Choice) -> float:
            if choice.card:
                return _use_of(choice.card, ranks)
            if choice.name == "declare":
                return 100 if len(hand) >= READY else 0
            return 1 if choice.name == "take-unseen" else 0.1 * (choice.rank == JOKER)

        appeals = [appeal(choice) for choice in question.choices]
        return appeals.index(max(appeals))

    def select(self, question: SomeCards, view: View, rng: Random) -> list[int]:
        """Lay the cards that match most, and never pass while there is a better combination."""
        table = [card.rank for card in in_sight(view, "common") + in_sight(view, "laid", view.seat)]
        cards = question.cards

        def appeal(places: Sequence[int]) -> float:
            ranks = table + [cards[place].rank for place in places]
            return sum([_use_of(cards[place], ranks) for place in places])

        return list(max(question.sets, key=appeal))

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """Points, and the hand with which more will be won."""
        fortunes = []
        for seat, score in enumerate(game.scores() or [], 1):
            ranks = [card.rank for card in game.table.zones[label("hand", seat)].cards]
            plain = [rank for rank in ranks if rank != JOKER]
            matches, jokers = len(plain) - len(set(plain)), len(ranks) - len(plain)
            hand = 0.07 * len(plain) + sum(plain) / 60 + 0.15 * matches + 0.6 * jokers
            fortunes.append(score / 24 + hand)
        fortunes[game.table.counters["next-turn"].value - 1] += 0.17
        return fortunes


def _use_of(card: Card, ranks: Sequence[int]) -> float:
    """Beside cards of these ranks."""
    return 4 if card.rank == JOKER else ranks.count(card.rank) + card.rank / 15

"""The advice for `hundred-years`."""

from collections.abc import Mapping, Sequence
from random import Random

from ...bots.advice import Advice, cards_of, in_sight
from ...engine.cards import JOKER, Card
from ...engine.game import Game
from ...engine.knowledge.view import View
from ...engine.questions import Choice, OneOf, SomeCards
from ...engine.table import label
from .points import DOG, points

READY = 13  # to declare war: cards in hand, and 3 more for each that matches a common card


class HundredYearsAdvice(Advice):
    horizon = 2
    slowness = 1.6

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Collect cards that match, wait for common cards that suit, take the richest spoils."""
        if question.topic == "spoils":
            values = [points(card) for card in cards_of(question) if card]
            return values.index(max(values))
        ranks = [card.rank for card in in_sight(view, "hand", view.seat)]

        def appeal(choice: Choice) -> float:
            if choice.card:
                return 4 if choice.card.rank == JOKER else _use_of(choice.card, ranks)
            if choice.name == "declare":
                matches = sum([ranks.count(card.rank) for card in in_sight(view, "common")])
                return 100 if len(ranks) + 3 * matches >= READY else 0
            return 1.5 if choice.name == "take-unseen" else 0.1 * (choice.rank == JOKER)

        appeals = [appeal(choice) for choice in question.choices]
        return appeals.index(max(appeals))

    def select(self, question: SomeCards, view: View, rng: Random) -> list[int]:
        """Lay the cards that match most, keep jokers back, and never pass if it can be helped."""
        table = [card.rank for card in in_sight(view, "common") + in_sight(view, "laid", view.seat)]
        cards = question.cards
        hand = [card.rank for card in cards]

        def appeal(places: Sequence[int]) -> float:
            ranks = table + [cards[place].rank for place in places]
            return sum([_use_of(cards[at], ranks) + hand.count(hand[at]) / 2 for at in places])

        return list(max(question.sets, key=appeal))

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """Points, which count for more near the end, and the hand with which more will be won."""
        common = [card.rank for card in game.table.zones["common"].cards]
        fortunes = []
        for seat, score in enumerate(game.scores() or [], 1):
            ranks = [card.rank for card in game.table.zones[label("hand", seat)].cards]
            fortunes.append(score * (120 + score) / 5300 + _worth_of_hand(ranks, common))
        fortunes[game.table.counters["next-turn"].value - 1] += 0.07
        return fortunes


def _worth_of_hand(ranks: Sequence[int], common: Sequence[int]) -> float:
    """The last few cards add little, as a full hand must declare war whatever lies open."""
    plain = [rank for rank in ranks if rank != JOKER]
    return (
        len(ranks) * (13 - len(ranks)) / 260
        + sum(plain) / 130
        + 0.08 * (len(plain) - len(set(plain)))
        + 0.13 * sum([rank in common for rank in plain])
        + 0.22 * plain.count(DOG)
        + 0.55 * (len(ranks) - len(plain))
    )


def _use_of(card: Card, ranks: Sequence[int]) -> float:
    """Beside cards of these ranks."""
    if card.rank == JOKER:
        return 0.5
    return ranks.count(card.rank) + card.rank / 15 + (card.rank == DOG)

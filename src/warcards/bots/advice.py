"""Good sense that suits any game of the family. A game's own advice overrides what differs."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from ..engine.cards import Card
from ..engine.game import Game
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards
from ..engine.view import View

BLUR = 5  # steps of rank


class Advice:
    """How to answer from what is in sight, and how to tell who is ahead.

    It keeps nothing between questions and reads no history, so it can also play out samples.

    >>> import warcards.kit
    >>> class Timid(Advice):
    ...     def choose(self, question, view, rng):
    ...         return weakest_first(cards_of(question), view)[0]
    >>> class TimidPsycho(warcards.kit.find_game("psycho")):
    ...     advice = Timid()
    >>> warcards.run(TimidPsycho, seed=1, bots=["sensible"]).outcome
    'draw'
    """

    # How many rounds a play-out lasts; 0 where the advice is known to be as good as any play.
    horizon: ClassVar[int] = 4

    def answer(self, question: Question, view: View, rng: Random) -> Answer:
        if isinstance(question, OneOf):
            return self.choose(question, view, rng) if len(question.choices) > 1 else 0
        if isinstance(question, Order):
            return self.arrange(question, view, rng)
        if isinstance(question, SomeCards):
            return self.select(question, view, rng)
        assert isinstance(question, Amount)
        return self.amount(question, view, rng)

    def choose(self, question: OneOf, view: View, rng: Random) -> int:
        """Give the weakest card as a hostage, and otherwise go for the strongest."""
        places = weakest_first(cards_of(question), view)
        if not places:
            return question.random(rng)
        return places[0] if "hostage" in question.topic else places[-1]

    def arrange(self, question: Order, view: View, rng: Random) -> list[int]:
        """Nobody can plan against a shuffle."""
        return question.random(rng)

    def select(self, question: SomeCards, view: View, rng: Random) -> list[int]:
        strengths = [view.strength(card) for card in question.cards]
        return list(max(question.sets, key=lambda places: sum(strengths[p] for p in places)))

    def amount(self, question: Amount, view: View, rng: Random) -> int:
        return question.low

    def worth(self, height: float) -> float:
        """Of holding a card whose rank is at this height, from 0 to 1.

        Weak cards change hands all the time. The strongest are lost only in wars.
        """
        return 1 + 6 * height**4

    def worths(self, game: Game) -> dict[int, float]:
        """Of each rank."""
        top = max(game.strength.values())
        return {rank: self.worth(step / top) for rank, step in game.strength.items()}

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """How well each seat of a sample stands."""
        scores = game.scores()
        if scores is not None or not hasattr(game, "holding"):
            return scores or game.holdings()
        return [
            sum([worths[card.rank] for zone in zones for card in zone.cards])
            for zones in game.holding.values()
        ]


def advice_for(view: View) -> Advice:
    """The advice that the game in view carries."""
    return getattr(view.rules.game, "advice", None) or Advice()


def cards_of(question: OneOf) -> list[Card | None]:
    return [choice.card for choice in question.choices]


def weakest_first(cards: Sequence[Card | None], view: View) -> list[int]:
    """The places of the cards that can be seen."""
    strengths = {place: view.strength(card) for place, card in enumerate(cards) if card}
    return sorted(strengths, key=strengths.__getitem__)


def in_sight(view: View, zone: str, seat: int | None = None) -> list[Card]:
    return [card for card in view.cards(zone, seat) if card]


def at_war(view: View) -> bool:
    """Whether this seat has already laid a card in this round."""
    return bool(view.cards("laid", view.seat))


def roughly_strongest_first(question: Order, view: View, rng: Random) -> list[int]:
    """An exact order is easy to read, and two of them can trade the same cards for ever."""
    keys = [view.strength(card) + BLUR * rng.random() for card in question.cards]
    return sorted(range(len(keys)), key=keys.__getitem__, reverse=True)

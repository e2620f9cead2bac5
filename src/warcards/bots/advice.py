"""Good sense that suits any game of the family. A game's own advice overrides what differs."""

from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from typing import ClassVar

from ..engine.cards import Card
from ..engine.game import Game
from ..engine.knowledge.view import View
from ..engine.questions import Amount, Answer, OneOf, Order, Question, SomeCards

_DISORDER = 5  # steps of rank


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
    horizon: ClassVar[int] = 6
    slowness: ClassVar[float] = 1  # how much of the budget a play-out takes, where rules are slow
    # Topics on which `in_play_out` is so plainly right that search would only add noise.
    settled_topics: ClassVar[Sequence[str]] = ()
    # What any card adds to the log-odds of winning, and what the strongest ranks add to that.
    # Weak cards change hands all the time. The strongest are lost only in wars.
    card_worth: ClassVar[float] = 0.015
    top_worths: ClassVar[Sequence[float]] = (0.6, 0.22, 0.08, 0.03, 0.01)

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
        """Shuffle the cards, since no rival can plan against that."""
        return question.random(rng)

    def select(self, question: SomeCards, view: View, rng: Random) -> list[int]:
        strengths = [view.strength(card) for card in question.cards]
        return list(max(question.sets, key=lambda places: sum(strengths[p] for p in places)))

    def amount(self, question: Amount, view: View, rng: Random) -> int:
        return question.low

    def in_play_out(self, question: Question, view: View, rng: Random) -> Answer:
        """How `expert` expects to answer later on, when it weighs an answer now."""
        return self.answer(question, view, rng)

    def worths(self, game: Game, rounds: int) -> dict[int, float]:
        """What a card of each rank adds to its holder's log-odds, so many rounds from now."""
        in_play = {card.rank for zone in game.table.zones.values() for card in zone.cards}
        steps = sorted({game.strength[rank] for rank in in_play}, reverse=True)
        extra = dict(zip(steps, self.top_worths, strict=False))
        worths = {
            rank: self.card_worth + extra.get(game.strength[rank], 0) for rank in game.strength
        }
        if game.round_limit is None:
            return worths
        # At the limit cards are counted, so their strength matters less and less.
        left = max(0, game.round_limit - game.rounds - rounds)
        counted = 0.6 / sqrt(left + 1)
        return {rank: counted + worth * left / (left + 20) for rank, worth in worths.items()}

    def fortunes(self, game: Game, worths: Mapping[int, float]) -> Sequence[float]:
        """How well each seat stands, as log-odds. It must not read the order of hidden cards."""
        scores = game.scores()
        if scores is not None or not hasattr(game, "holding"):
            standing = scores or game.holdings()
            total = sum(map(abs, standing)) + 10
            return [4 * amount / total for amount in standing]
        sign = -1 if getattr(game, "goal", None) in ("shed", "avoid-all") else 1
        return [
            sign * sum([worths[card.rank] for zone in zones for card in zone.cards])
            for zones in game.holding.values()
        ]


def advice_for(view: View) -> Advice:
    """The advice that the game in view carries."""
    return getattr(view.rules.game, "advice", None) or Advice()


def cards_of(question: OneOf) -> list[Card | None]:
    return [choice.card for choice in question.choices]


def weakest_first(cards: Sequence[Card | None], view: View) -> list[int]:
    """The places of the cards that can be seen, from the weakest card to the strongest."""
    strengths = {place: view.strength(card) for place, card in enumerate(cards) if card}
    return sorted(strengths, key=strengths.__getitem__)


def in_sight(view: View, zone: str, seat: int | None = None) -> list[Card]:
    return [card for card in view.cards(zone, seat) if card]


def at_war(view: View) -> bool:
    """Whether this seat has already laid a card in this round."""
    return view.size("laid", view.seat) > 0


def roughly_strongest_first(question: Order, view: View, rng: Random) -> list[int]:
    """An order from strong to weak, with some disorder.

    An exact order is easy to read, and two of them can trade the same cards for ever.
    """
    keys = [view.strength(card) + _DISORDER * rng.random() for card in question.cards]
    return sorted(range(len(keys)), key=keys.__getitem__, reverse=True)

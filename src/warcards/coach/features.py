"""A position between two rounds as numbers: what each seat has, and how far the game has gone.

No number depends on the order of a zone or on the generator, so a judge cannot peek.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

from ..bots.advice import Advice
from ..engine.cards import Card
from ..engine.game import Game, Rules

_MOST_STEPS = 15  # of strength that are told apart; the weakest cards share the last
_MOST_SINGLED_OUT = 4


class Numbers(NamedTuple):
    seats: Sequence[Mapping[str, float]]  # what each seat has
    stage: Mapping[str, float]  # what makes any lead safer or less safe


class Features:
    """Describes the positions of games with these rules.

    `last_round` is where such a game ends at the latest, if many games get that far.
    """

    def __init__(self, rules: Rules, last_round: int | None) -> None:
        game = rules.deal(0)
        self._last_round = last_round
        self._advice: Advice = getattr(game, "advice", Advice())
        self._worths: dict[int, Mapping[int, float]] = {}
        deck = {card for zone in game.table.zones.values() for card in zone.cards}
        steps = sorted({game.strength[card.rank] for card in deck} or {0}, reverse=True)
        self._step = {
            rank: f"step {min(sum(step > strength for step in steps), _MOST_STEPS)}"
            for rank, strength in game.strength.items()
        }
        self._strength = {  # from 0 for the weakest card to 1 for the strongest
            rank: (strength - steps[-1]) / max(1, steps[0] - steps[-1])
            for rank, strength in game.strength.items()
        }
        # Where suits count, a single card may be worth a game, as the ace of spades often is.
        more_than_a_rank = [card for card in deck if game.what_counts_of(card) != card.rank]
        more_than_a_rank.sort(key=lambda card: (-game.strength[card.rank], card))
        self._singled_out = more_than_a_rank[:_MOST_SINGLED_OUT]

    def of(self, game: Game) -> Numbers:
        holding = cards_held(game)
        held, scores, fortunes = game.holdings(), game.scores(), self._fortunes(game)
        seats = [self._of_cards(cards) for cards in holding]
        for has, seat in zip(seats, game.seats, strict=True):
            has["advice"] = fortunes[seat - 1]
            has["held"], has["log held"] = held[seat - 1], log(1 + held[seat - 1])
            has["out"], has["first"] = seat not in game.seats_in, seat == 1
            if scores:
                has["score"] = scores[seat - 1]
        bests = [has.pop("best") for has in seats]
        if bests.count(max(bests)) == 1:
            seats[bests.index(max(bests))]["sole best"] = 1
        stage = self._add_zones(game, seats)
        self._add_counters(game, seats)
        stage["fewest"] = log(1 + min([held[seat - 1] for seat in game.seats_in], default=0))
        if self._last_round is not None:
            left = 1 + max(0, self._last_round - game.rounds)
            stage["rounds left"] = log(left)
            for has, standing in zip(seats, scores or held, strict=True):
                has["late standing"] = standing / sqrt(left)
        return Numbers(seats, stage)

    def _fortunes(self, game: Game) -> Sequence[float]:
        """Who is ahead by the game's own advice."""
        when = game.rounds if game.round_limit else 0
        if when not in self._worths:
            self._worths[when] = self._advice.worths(game, 0)
        return self._advice.fortunes(game, self._worths[when])

    def _of_cards(self, cards: Sequence[Card]) -> dict[str, float]:
        has: dict[str, float] = {}
        strength = force = best = pairs = 0.0
        for rank, count in Counter([card.rank for card in cards]).items():
            step, one = self._step[rank], self._strength[rank]
            has[step] = has.get(step, 0) + count
            strength += count * (one - 0.5)
            force += count * one**4
            pairs += count * count
            best = max(best, one)
        has["strength"], has["log force"], has["best"] = strength, log(0.2 + force), best
        has["pairs"] = pairs / (1 + len(cards)) - len(cards) / len(self._step)
        suits = [card.suit for card in cards]
        for suit in "SHD":
            has["suit " + suit] = suits.count(suit) - len(cards) / 4
        for card in self._singled_out:
            has["card " + card] = cards.count(card)
        return has

    def _add_zones(self, game: Game, seats: Sequence[dict[str, float]]) -> dict[str, float]:
        """Describe each seat's zones. Returns how full each kind of zone is in all."""
        sizes: dict[str, int] = {}
        for zone in game.table.zones.values():
            if not zone.cards:
                continue
            name, size = zone.name, len(zone.cards)
            sizes[name] = sizes.get(name, 0) + size
            if zone.seat:
                has, strengths = seats[zone.seat - 1], [self._strength[c.rank] for c in zone.cards]
                has["size of " + name], has["log size of " + name] = size, log(1 + size)
                has["strength of " + name] = sum(strengths) - size / 2
        return {"cards in " + name: log(1 + size) for name, size in sizes.items()}

    def _add_counters(self, game: Game, seats: Sequence[dict[str, float]]) -> None:
        for counter in game.table.counters.values():
            if counter.seat:
                seats[counter.seat - 1]["counter " + counter.name] = counter.value
            elif counter.style == "hidden" and counter.value in game.seats:  # such as who leads
                seats[counter.value - 1]["named by " + counter.name] = 1


def cards_held(game: Game) -> list[list[Card]]:
    """The cards of each seat, in any of the zones that count as its own."""
    zones = game.table.zones.values()
    holding = getattr(game, "holding", None) or {
        seat: [zone for zone in zones if zone.seat == seat] for seat in game.seats
    }
    return [[card for zone in holding[seat] for card in zone.cards] for seat in game.seats]

"""An order made to measure against the cards that the rivals are expected to lay."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from ..engine.events import EVERYBODY, Event, Move
from ..engine.game import Game
from ..engine.questions import Order

_SWAPS = 500
Force = tuple[int, float]  # a card's strength and its worth


class Opposition(NamedTuple):
    """The rivals' best card for each that a seat lays, of which the first few may be hostages."""

    cards: Sequence[Force]
    hostages_due: int


def opposition(
    events: Sequence[Event], game: Game, seat: int, worths: Mapping[int, float]
) -> Opposition:
    """As it was in a play-out with these events."""
    laid: dict[int, list[Force]] = {one: [] for one in game.seats}
    face_up: list[bool] = []
    for event in events:
        if isinstance(event, Move):
            zone = game.table.zones[event.target]
            if zone.name == "laid" and zone.seat:
                laid[zone.seat] += [(game.strength[c.rank], worths[c.rank]) for c in event.cards]
                face_up += [event.eyes == EVERYBODY] * len(event.cards) * (zone.seat == seat)
    del laid[seat]
    longest = max(map(len, laid.values()), default=0)
    best = [max(cards[n] for cards in laid.values() if n < len(cards)) for n in range(longest)]
    return Opposition(best, [*face_up, True].index(True))


def plan(
    question: Order,
    start: Sequence[int],
    expected: Sequence[Opposition],
    game: Game,
    worths: Mapping[int, float],
    rng: Random,
) -> list[int]:
    """Improve an order by swaps, judged by plain War. Real play-outs then decide if it is good."""
    hostages = getattr(game, "hostages", None)
    hostages = hostages if isinstance(hostages, int) else 3
    order = list(start)
    forces = [(game.strength[card.rank], worths[card.rank]) for card in question.cards]

    def gain() -> float:
        mine, total = [forces[place] for place in order], 0.0
        for theirs, due in expected:
            staked = offered = 0.0
            for (strength, worth), (other, other_worth) in zip(mine, theirs, strict=False):
                staked += worth
                offered += other_worth
                if due:
                    due -= 1
                elif strength == other:
                    due = hostages
                else:
                    total += offered if strength > other else -staked
                    staked = offered = 0.0
        return total

    best = gain()
    for _ in range(_SWAPS):
        a, b = int(rng.random() * len(order)), int(rng.random() * len(order))
        if forces[order[a]] != forces[order[b]]:
            order[a], order[b] = order[b], order[a]
            if (gained := gain()) >= best:
                best = gained
            else:
                order[a], order[b] = order[b], order[a]
    return order

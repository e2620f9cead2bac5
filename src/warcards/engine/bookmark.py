"""A place in a game as plain data, from which the game can be made again.

A round is a generator, which cannot be copied. But between rounds a game is plain data, so the
position at the round's start and the round's few answers make it again. Copies, pickles, samples,
ending early and taking back a move that failed all rest on that.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .cards import Card
from .driver import Answers, Driver
from .game import Game, Position


class Redraw(NamedTuple):
    """Other cards for the zones, and another state for the generator, while a round waits."""

    cards: Mapping[str, Sequence[Card]]
    chance: int

    def apply_to(self, game: Game) -> None:
        game.table.chance.state = self.chance
        for zone, cards in self.cards.items():
            game.table.zones[zone].cards = list(cards)


class Bookmark(NamedTuple):
    round_start: Position
    sent: tuple[Answers | Redraw, ...] = ()  # all that has happened to the round since

    def after(self, sent: Answers | Redraw) -> "Bookmark":
        return Bookmark(self.round_start, (*self.sent, sent))

    @property
    def is_redrawn(self) -> bool:
        return any(isinstance(sent, Redraw) for sent in self.sent)

    def go_back(self, driver: Driver) -> None:
        """Bring the driver's game to this place, and record no events on the way."""
        game = driver.game
        events, game.table.events = game.table.events, None
        game.restore(self.round_start)
        driver.round = driver.request = None
        for sent in self.sent:
            if isinstance(sent, Redraw):
                sent.apply_to(game)
            else:
                driver.drive(sent, 1)
        game.table.events = events

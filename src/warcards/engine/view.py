"""A seat's window on a match: what it may look at now, what it has seen, and samples."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from .cards import Card
from .events import Seen, faces, only
from .options import Value
from .table import label

if TYPE_CHECKING:
    from .match import Match


class View:
    """It stays current as the match goes on. Seats are numbered from 1; 0 is a spectator."""

    def __init__(self, match: "Match", seat: int) -> None:
        self._match = match
        self._game = match.game
        self.seat = seat
        self.rules = match.rules
        self.game: str = match.game.id
        self.options: Mapping[str, Value] = dict(match.rules.options)
        self.seats = match.game.seats

    @property
    def rounds(self) -> int:
        """How many rounds are over."""
        return self._game.rounds

    def cards(self, zone: str, seat: int | None = None) -> list[Card | None]:
        """A zone's cards in order, with `None` for each that this seat cannot see."""
        found = self._game.table.zones[label(zone, seat)]
        return faces(found.cards, found.eyes, self.seat)

    def glance(self) -> Iterator[tuple[str, int, list[Card]]]:
        """For each zone that has cards: its id, its size, and the cards that this seat can see."""
        mine = only(self.seat)
        for zone in self._game.table.zones.values():
            if any(zone.eyes):
                pairs = zip(zone.cards, zone.eyes, strict=True)
                yield zone.id, len(zone.cards), [card for card, eyes in pairs if eyes & mine]
            elif zone.cards:
                yield zone.id, len(zone.cards), []

    def counter(self, name: str, seat: int | None = None) -> int:
        return self._game.table.counters[label(name, seat)].value

    def held(self, seat: int) -> int:
        return self._game.held(seat)

    def scores(self) -> list[int] | None:
        """As far as this seat knows them."""
        return self._game.scores_known_to(self.seat)

    def strength(self, card: Card) -> int:
        """The card's step in this game's ranking: the higher wins."""
        return self._game.strength[card.rank]

    def history(self, since: int = 0) -> list[Seen]:
        return self._match.events(self.seat, since)

    def possible(self, zone: str, seat: int | None = None) -> list[set[Card]]:
        """For each place of a zone, the cards that may lie there by this seat's history."""
        return self._match.memory(self.seat).possible(label(zone, seat))

    def sample(self, rng: Random, rounds: int | None = None) -> "Match":
        """A match that agrees with this seat's history, with all else drawn anew.

        It is stopped after `rounds` more rounds, this one included.
        """
        return self._match.sample(self.seat, rng, rounds)

    def to_dict(self) -> dict[str, Any]:
        game, match = self._game, self._match
        question = match.question(self.seat)
        return {
            "game": self.game,
            "seat": self.seat,
            "step": match.step,
            "rounds": game.rounds,
            "wars": game.wars,
            "seats_in": list(game.seats_in),
            "held": game.holdings(),
            "scores": self.scores(),
            "zones": [
                {
                    "id": zone.id,
                    "name": zone.name,
                    "seat": zone.seat,
                    "layout": zone.layout,
                    "private": zone.private,
                    "cards": self.cards(zone.id),
                }
                for zone in game.table.zones.values()
            ],
            "counters": [
                {
                    "id": counter.id,
                    "name": counter.name,
                    "seat": counter.seat,
                    "style": counter.style,
                    "value": counter.value,
                }
                for counter in game.table.counters.values()
                if counter.style != "hidden"
            ],
            "turning": list(match.turning),
            "waiting": match.waiting,
            "question": question and question.to_dict(),
            "result": match.result and match.result.to_dict(),
        }

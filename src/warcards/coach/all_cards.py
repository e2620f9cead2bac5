"""A replay of a finished game in which every card lies face up."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from itertools import islice

from ..engine.events import EVERYBODY, Arrange, Event, Face, Move
from ..engine.match import Match
from ..engine.record import Record


def with_all_cards(record: Record, first_step: int = 0) -> Record:
    """The same record, but in its `steps` every seat sees all. First see that the game is over."""
    same = {field.name: getattr(record, field.name) for field in fields(Record)}
    return _AllCards(**same, first_step=first_step)


@dataclass(frozen=True)
class _AllCards(Record):
    first_step: int = 0

    def steps(self, match: Match | None = None) -> Iterator[Match]:
        opened = 0
        for playing in islice(super().steps(match), self.first_step, None):
            events, zones = playing.game.table.events or [], playing.game.table.zones.values()
            events[opened:], opened = map(_face_up, events[opened:]), len(events)
            true_eyes = [zone.eyes for zone in zones]
            for zone in zones:
                zone.eyes = [EVERYBODY] * len(zone.cards)
            yield playing
            if playing.result is None:  # the rules must find the table as they left it
                for zone, eyes in zip(zones, true_eyes, strict=True):
                    zone.eyes = eyes


def _face_up(event: Event) -> Event:
    if isinstance(event, Move):
        return event._replace(eyes=EVERYBODY, eyes_on_places=EVERYBODY)
    if isinstance(event, Face):
        return event._replace(eyes=[EVERYBODY] * len(event.cards))
    return event._replace(eyes=EVERYBODY) if isinstance(event, Arrange) else event

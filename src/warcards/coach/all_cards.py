"""A replay of a finished game in which every card lies face up."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from itertools import islice

from ..engine.events import EVERYBODY, Arrange, Event, Face, Move, Note
from ..engine.record import Record
from ..engine.recorded_run import RecordedRun
from ..engine.table import Table


def with_all_cards(record: Record, first_step: int = 0) -> Record:
    """The same record, but in its `steps` every seat sees all. First see that the game is over."""
    same = {field.name: getattr(record, field.name) for field in fields(Record)}
    return _AllCards(**same, first_step=first_step)


@dataclass(frozen=True)
class _AllCards(Record):
    first_step: int = 0

    def steps(self, match: RecordedRun | None = None) -> Iterator[RecordedRun]:
        opened = 0
        for playing in islice(super().steps(match), self.first_step, None):
            table = playing.game.table
            events, zones = table.events or [], table.zones.values()
            events[opened:] = _face_up(events[opened:], table)
            opened = len(events)
            true_eyes = [zone.eyes for zone in zones]
            for zone in zones:
                zone.eyes = [EVERYBODY] * len(zone.cards)
            yield playing
            if playing.result is None:  # the rules must find the table as they left it
                for zone, eyes in zip(zones, true_eyes, strict=True):
                    zone.eyes = eyes


def _face_up(events: Iterable[Event], table: Table) -> Iterator[Event]:
    """With a note that names the cards which were laid face down."""
    for event in events:
        if isinstance(event, Move):
            yield event._replace(eyes=EVERYBODY, eyes_on_places=EVERYBODY)
            zone = table.zones[event.target]
            if event.eyes != EVERYBODY and zone.seat and zone.layout == "row":
                yield Note("lay-face-down", {"seat": zone.seat, "cards": list(event.cards)})
        elif isinstance(event, Face):
            yield event._replace(eyes=[EVERYBODY] * len(event.cards))
        else:
            yield event._replace(eyes=EVERYBODY) if isinstance(event, Arrange) else event

"""The message "update". It is most of a server's work, so no part of it is made twice."""

from pydantic_core import to_json

from ...engine.events import SPECTATOR
from .client import Client
from .match_json import Teller, sealed_answers
from .state import RoomState

MOST_EVENTS = 2000
_MOST_MISSED = 600  # events


class Updates:
    """Those of one moment. Clients that see the same, as spectators do, get the same text."""

    def __init__(self, room: RoomState) -> None:
        match, awaited = room.match, room.awaited
        self._room = room
        self._count = match.event_count
        self._table_stamp = room.at, self._count, match.waiting
        self._awaited, self._wants_next = awaited, not awaited and room.wants_next
        self._made: dict[object, str] = {}
        self.progress = self._table_stamp, awaited, self._wants_next

    def for_client(self, client: Client) -> str:
        """From where the client was last told. It is noted as told up to now."""
        room, deal = self._room, self._room.seating.deal
        eyes = SPECTATOR if room.all_see_the_same else client.seat
        since = client.count if client.deal == deal else None
        if since is not None and not 0 <= self._count - since <= MOST_EVENTS:
            since = None
        goes_on = self._wants_next and client.visitor in room.seating.members
        key = client.lang.code, eyes, since, client.missed, goes_on
        if key not in self._made:
            self._made[key] = self._text(client, eyes, since, goes_on)
        client.deal, client.count, client.missed = deal, self._count, None
        # The first seat in the text is the view's own.
        return self._made[key].replace(f'"seat":{eyes}', f'"seat":{client.seat}', 1)

    def _text(self, client: Client, eyes: int, since: int | None, goes_on: bool) -> str:
        room, count = self._room, self._count
        match, teller = room.match, room.teller(client.lang)
        events, missed = [], []
        if since is None:
            events = teller.log(match, count)
            if client.missed is not None:
                missed = teller.notes(match, max(client.missed, count - _MOST_MISSED), count)
        elif since < count:
            events = teller.events(match, eyes, since)
        news = {
            "deal": room.seating.deal,
            "at": self._table_stamp[0],
            "count": count,
            "reset": since is None,
            "events": events,
            "missed": missed,
            "awaited": self._awaited,
            "next": goes_on,
        }
        return (self._table(teller, eyes)[:-1] + b"," + to_json(news)[1:]).decode()

    def _table(self, teller: Teller, eyes: int) -> bytes:
        """It is kept, as a tap that waits for another's changes nothing on the table."""
        room, match, key = self._room, self._room.match, (teller.lang.code, eyes)
        stamp, text = room.tables_sent.get(key, (None, b""))
        if stamp != self._table_stamp:
            view = match.view(eyes).to_dict()
            table = {
                "type": "update",
                "view": view,
                "ask": teller.ask(view["question"]),
                "sealed": sealed_answers(match, eyes),
                "end": match.result and Teller.of_result(teller.lang, room.origin).end(match),
            }
            text = to_json(table)
            room.tables_sent[key] = self._table_stamp, text
        return text

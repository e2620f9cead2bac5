"""The messages that tell each client how its room stands. They are built from its seat's view."""

from typing import NamedTuple

from pydantic_core import to_json

from ...language.names import player_name
from ..inputs import join_link
from ..requests import Json
from .client import Client
from .match_json import Teller, sealed_answers
from .state import RoomState

MOST_EVENTS = 2000
_MOST_MISSED = 600  # events


class _Now(NamedTuple):
    """Where play stands. The first three settle what lies on the table."""

    at: str
    event_count: int
    waiting: list[int]
    awaited: list[int]
    wants_next: bool


def send_news(room: RoomState) -> None:
    """Send each client what has changed since it was last told."""
    seating, match, awaited = room.seating, room.match, room.awaited
    company = (
        room.saved_state.partition(',"tapped":')[0],
        match.result and (match.result.outcome, room.voters),
        room.skipping,
        room.skip_stopped,
        room.present,
        match.game.seats_in,
    )
    now = _Now(room.at, match.event_count, match.waiting, awaited, not awaited and room.wants_next)
    for client in room.clients:
        if client.seat and seating.seats[client.seat].owner != client.visitor:
            client.seat, client.count = 0, None
        if client.deal is not None and client.deal < seating.deal:
            if client.deal:  # a hand that was open must not open the next deal's
                client.seat = seating.default_seat(client.visitor)
            client.deal, client.count = seating.deal, 0
        if not seating.deal:
            client.deal = 0  # from the lobby, it will see the cards dealt
        if client.last_company != company:
            client.last_company = company
            client.send(_room(room, client, room.teller(client.lang)))
        if seating.deal and (client.last_progress != now or client.count is None):
            client.send_text(_update(room, client, now))
            client.last_progress = now


def _room(room: RoomState, client: Client, teller: Teller) -> Json:
    seating, visitor = room.seating, client.visitor
    last = [room.origin.spells_of(seat)[-1] for seat in seating.seats]
    # After the end, a seat may have another sitter than the one who played it.
    sitters = room.origin.chairs if room.phase == "playing" else seating.chairs()
    names = Teller(client.lang, room.match.rules, sitters).names()
    return {
        "type": "room",
        "code": room.code,
        "shared": seating.shared,
        "link": join_link(client.address, room.code),
        "phase": room.phase,
        "host": visitor == seating.host,
        "mine": seating.owned_by(visitor),
        "spectators": len(room.present - seating.members),
        "seed_chosen": seating.seed_chosen,
        "skipping": room.skipping,
        "skip_stopped": room.skip_stopped,
        "votes": {
            wish: sorted(seat for voter in voters for seat in seating.owned_by(voter))
            for wish, voters in seating.votes.items()
            if voters
        },
        "voters": sorted(seat for voter in room.voters for seat in seating.owned_by(voter)),
        "declined": {wish: seating.owned_by(voter) for wish, voter in seating.declined.items()},
        "removed": visitor in seating.removed,
        "asking": visitor in seating.asking,
        "seats_to_give": room.seats_to_give,
        "watchers": [
            {"id": key, "name": seating.asking.get(other, ""), "asking": other in seating.asking}
            for key, other in (room.watchers.items() if room.in_charge(visitor) else ())
        ],
        "can": room.allowed(visitor),
        "played_by_bots": [s.seat for s in last if s.chair.bot or (s.stand_in and not s.agreed)],
        "seats": [_seat(room, client, *named) for named in enumerate(names, 1)],
        "table": teller.table(room.match, room.name),
    }


def _seat(room: RoomState, client: Client, number: int, name: str) -> Json:
    entry = {"seat": number, "name": name, "kind": "house", "bot": None, "stand_in": None}
    entry |= {"away": False, "auto": False, "can_hand_over": False, "left_by": None}
    entry["resigned"] = number in room.resigned
    seat = room.seating.seats.get(number)
    if seat is None:
        return entry
    if not seat.owner:
        if seat.left_by is not None:
            entry["left_by"] = seat.left_by or player_name(client.lang, number)
        return entry | {"kind": "bot" if seat.bot else "open", "bot": seat.bot}
    return entry | {
        "kind": "person",
        "stand_in": seat.bot,
        "away": seat.owner not in room.present,
        "auto": seat.auto,
        "can_hand_over": room.may_hand_over(client.visitor, number),
    }


def _update(room: RoomState, client: Client, now: _Now) -> str:
    match, deal, teller = room.match, room.seating.deal, room.teller(client.lang)
    since = client.count if client.deal == deal else None
    reset = since is None or not 0 <= now.event_count - since <= MOST_EVENTS
    events, missed = [], []
    if since is None or reset:
        events = teller.log(match, now.event_count)
        if client.missed is not None:
            missed = teller.notes(
                match, max(client.missed, now.event_count - _MOST_MISSED), now.event_count
            )
    elif since < now.event_count:
        events = teller.events(match, client.seat, since)
    # A tap that waits for another's changes nothing on the table, which is most of the message.
    if reset or now[:3] != client.last_progress[:3]:
        client.last_table = to_json(_table(room, client, teller))
    client.deal, client.count, client.missed = deal, now.event_count, None
    news = {
        "type": "update",
        "deal": deal,
        "at": now.at,
        "count": now.event_count,
        "reset": reset,
        "events": events,
        "missed": missed,
        "awaited": now.awaited,
        "next": now.wants_next and client.visitor in room.seating.members,
    }
    return (to_json(news)[:-1] + b"," + client.last_table[1:]).decode()


def _table(room: RoomState, client: Client, teller: Teller) -> Json:
    match = room.match
    view = match.view(client.seat).to_dict()
    return {
        "view": view,
        "ask": teller.ask(view["question"]),
        "sealed": sealed_answers(match, client.seat),
        "end": match.result and Teller.of_result(client.lang, room.origin).end(match),
    }

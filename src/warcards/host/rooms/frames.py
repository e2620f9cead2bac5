"""The messages that tell each client how its room stands. They are built from its seat's view."""

from ..inputs import join_link
from ..requests import Json
from .client import Client
from .match_json import Teller, sealed_answers
from .state import RoomState

MOST_EVENTS = 2000


def send_news(room: RoomState) -> None:
    """Send each client what has changed since it was last told."""
    seating, chairs = room.seating, room.seating.chairs()
    company = (
        seating.model_dump_json(exclude={"tapped"}),
        room.phase,
        room.match.result and room.match.result.outcome,
        room.skipping,
        room.present,
        room.voters,
        room.match.game.seats_in,
    )
    progress = room.at, room.match.event_count, room.match.waiting, room.awaited, room.wants_next
    tellers: dict[str, Teller] = {}
    for client in room.clients:
        if client.seat not in (0, *seating.owned_by(client.visitor)):
            client.seat, client.count = 0, None
        if client.deal is not None and client.deal < seating.deal:
            if client.deal:  # a hand that was open must not open the next deal's
                client.seat = seating.default_seat(client.visitor)
            client.deal, client.count = seating.deal, 0
        if not seating.deal:
            client.deal = 0  # from the lobby, it will see the cards dealt
        if client.lang.code not in tellers:
            tellers[client.lang.code] = Teller(client.lang, room.match.rules, chairs)
        teller = tellers[client.lang.code]
        if client.last_company != company:
            client.last_company = company
            client.send(_room(room, client, teller))
        if seating.deal and (client.last_progress != progress or client.count is None):
            client.last_progress = progress
            client.send(_update(room, client, teller))


def _room(room: RoomState, client: Client, teller: Teller) -> Json:
    seating, visitor = room.seating, client.visitor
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
        "seats": [_seat(room, visitor, *named) for named in enumerate(teller.names(), 1)],
        "table": teller.table(room.match, room.name),
    }


def _seat(room: RoomState, visitor: str, number: int, name: str) -> Json:
    entry = {"seat": number, "name": name, "kind": "house", "bot": None, "stand_in": None}
    entry |= {"away": False, "auto": False, "can_hand_over": False}
    entry["resigned"] = number in room.resigned
    seat = room.seating.seats.get(number)
    if seat is None:
        return entry
    if not seat.owner:
        return entry | {"kind": "bot" if seat.bot else "open", "bot": seat.bot}
    return entry | {
        "kind": "person",
        "stand_in": seat.bot,
        "away": seat.owner not in room.present,
        "auto": seat.auto,
        "can_hand_over": room.may_hand_over(visitor, number),
    }


def _update(room: RoomState, client: Client, teller: Teller) -> Json:
    match, deal, count = room.match, room.seating.deal, room.match.event_count
    since = client.count if client.deal == deal else None
    reset = since is None or not 0 <= count - since <= MOST_EVENTS
    if since is None or reset:
        events = teller.log(match, count)
    else:
        events = teller.events(match, client.seat, since)
    client.deal, client.count = deal, count
    view = match.view(client.seat).to_dict()
    return {
        "type": "update",
        "deal": deal,
        "at": room.at,
        "count": count,
        "reset": reset,
        "events": events,
        "view": view,
        "awaited": room.awaited,
        "next": room.wants_next and client.visitor in room.seating.members,
        "ask": teller.ask(view["question"]),
        "sealed": sealed_answers(match, client.seat),
        "end": teller.end(match),
    }

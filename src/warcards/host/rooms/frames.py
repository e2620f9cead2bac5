"""The messages that tell each client how its room stands. They are built from its seat's view."""

from ...language.names import player_name
from ..inputs import join_link
from ..requests import Json
from .client import Client
from .match_json import Teller
from .state import RoomState
from .updates import Updates


def send_news(room: RoomState) -> None:
    """Send each client what has changed since it was last told."""
    seating, match, updates = room.seating, room.match, Updates(room)
    company = (
        room.saved_state.partition(',"tapped":')[0],
        match.result and (match.result.outcome, room.voters),
        room.skipping,
        room.skip_stopped,
        room.present,
        match.game.seats_in,
    )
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
        if seating.deal and (client.last_progress != updates.progress or client.count is None):
            client.last_progress = updates.progress
            client.send_text(updates.for_client(client))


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

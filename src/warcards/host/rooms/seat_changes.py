"""Who gets which seat: in the lobby, and once the game has started."""

from typing import Literal

from ...engine.errors import WarError
from ...session.session import DEFAULT_BOT
from ..inputs import clean_name
from .client import Client
from .message import Message, require
from .room import Room, known_bot
from .seats import Seat
from .votes import carry_votes

_MOST_REMOVED = 100  # remembered, so as to tell them


class Sit(Message):
    type: Literal["sit"]
    name: str
    seat: int | None = None

    async def apply(self, room: Room, client: Client) -> None:
        seating, visitor = room.seating, client.visitor
        require(room.phase == "lobby")
        mine = seating.owned_by(visitor)
        free = mine + [number for number, seat in seating.seats.items() if seat.open]
        number = next(iter(free), None) if self.seat is None else self.seat
        if number is None or number not in free:
            raise WarError("That seat is taken. You can still watch.")
        seating.seats[number] = Seat(name=clean_name(self.name), owner=visitor)
        seating.removed = [other for other in seating.removed if other != visitor]
        client.seat = seating.default_seat(visitor)


class SetSeat(Message):
    type: Literal["seat"]
    seat: int
    bot: str | None

    async def apply(self, room: Room, client: Client) -> None:
        seating = room.seating
        owner = seating.seat(self.seat).owner
        standing_up = owner == client.visitor and self.bot is None
        require(room.phase == "lobby" and (standing_up or client.visitor == seating.host))
        bot = None if self.bot is None else known_bot(room.site, self.bot)
        seating.seats[self.seat] = Seat(bot=bot)
        if owner and owner != client.visitor:
            seating.removed = [*seating.removed[-_MOST_REMOVED:], owner]


class Start(Message):
    type: Literal["start"]

    async def apply(self, room: Room, client: Client) -> None:
        require("start" in room.allowed(client.visitor))
        for seat in room.seating.seats.values():
            if seat.open:
                seat.bot = DEFAULT_BOT
        room.seating.deal = 1
        for other in room.clients:
            other.seat = room.seating.default_seat(other.visitor)


class StandIn(Message):
    type: Literal["stand-in"]
    seat: int
    bot: str | None

    async def apply(self, room: Room, client: Client) -> None:
        require(room.may_hand_over(client.visitor, self.seat))
        seat = room.seating.seats[self.seat]
        seat.bot = None if self.bot is None else known_bot(room.site, self.bot)
        if seat.owner and seat.bot:
            room.left_at.pop(seat.owner, None)  # nobody waits for them any longer
        await carry_votes(room)


class AskSeat(Message):
    type: Literal["ask-seat"]
    name: str

    async def apply(self, room: Room, client: Client) -> None:
        seating, watchers = room.seating, room.watchers.values()
        require(room.phase != "lobby" and client.visitor in watchers)
        asking = {visitor: name for visitor, name in seating.asking.items() if visitor in watchers}
        seating.asking = asking | {client.visitor: clean_name(self.name)}


class GiveSeat(Message):
    """With no seat, it turns the watcher's request down."""

    type: Literal["give-seat"]
    to: str
    seat: int | None

    async def apply(self, room: Room, client: Client) -> None:
        seating = room.seating
        require(room.in_charge(client.visitor))
        if (visitor := room.watchers.get(self.to)) is None:
            raise WarError("That person is not watching any more.")
        name = seating.asking.pop(visitor, "")
        if self.seat is None:
            return
        require(self.seat in room.seats_to_give)
        seating.seats[self.seat] = Seat(name=name, owner=visitor)
        seating.removed = [other for other in seating.removed if other != visitor]
        for other in room.clients:
            if other.visitor == visitor:
                other.seat, other.count = self.seat, None

"""What a client may say on the socket, who may say it, and what it does."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, TypeAdapter

from ...engine.errors import WarError
from ...session.session import DEFAULT_BOT
from ..errors import StaleError
from ..inputs import Form, clean_name
from ..thinking import hint_answer, known_bot, packed, skip_to_end, turn
from .client import Client
from .frames import allowed
from .room import Room
from .seats import Seat

_QUICK_PROOF = 10_000  # rounds times cards


class Envelope(Form):
    id: int | Annotated[str, StringConstraints(max_length=64)] | None = None


class Hello(Envelope):
    type: Literal["hello"]
    token: str
    lang: str | None = None
    seat: int | None = None
    deal: int | None = None
    since: Annotated[int, Field(ge=0)] | None = None


class Message(Envelope):
    async def handle(self, room: Room, client: Client) -> None:
        async with room.change():
            await self.apply(room, client)

    async def apply(self, room: Room, client: Client) -> None:
        """Whatever it changes is undone if it raises."""


class Ping(Message):
    type: Literal["ping"]


class Watch(Message):
    type: Literal["watch"]
    seat: int

    async def apply(self, room: Room, client: Client) -> None:
        if self.seat:
            room.seating.own_seat(client.visitor, self.seat)
        client.seat, client.count = self.seat, None


# Moves


class Tap(Message):
    type: Literal["tap"]
    at: str
    seat: int | None = None

    async def apply(self, room: Room, client: Client) -> None:
        seating = room.seating
        mine = seating.owned_by(client.visitor) if self.seat is None else [self.seat]
        if not mine:
            raise WarError("That seat is not yours.")
        for seat in mine:
            seating.own_seat(client.visitor, seat)
        _require_now(room, self.at)
        turning = [s for s in mine if s in room.match.turning and not seating.seats[s].bot]
        if not turning:
            raise WarError("It is not your turn.")
        if set(turning) <= set(seating.tapped) and room.awaited:
            raise _stale()
        seating.tapped = sorted({*seating.tapped, *turning})
        if not room.awaited:
            await _turn(room)


class Answer(Message):
    type: Literal["answer"]
    at: str
    seat: int
    answer: Any

    async def apply(self, room: Room, client: Client) -> None:
        _require_question(room, client, self.at, self.seat)
        room.match.answer(self.seat, self.answer)


class Next(Message):
    type: Literal["next"]
    at: str

    async def apply(self, room: Room, client: Client) -> None:
        _require(client.visitor in room.seating.members)
        _require_now(room, self.at)
        if not room.wants_next:
            raise _stale()
        if room.match.turning:
            await _turn(room)
        else:
            room.let_bots_answer()


class Hint(Message):
    type: Literal["hint"]
    at: str
    seat: int

    async def handle(self, room: Room, client: Client) -> None:
        async with room.lock:
            _require_question(room, client, self.at, self.seat)
            match = packed(room.session, self.seat)
        answer = await room.jobs.run("think", hint_answer, match, self.seat)
        client.send({"type": "hint", "at": self.at, "seat": self.seat, "answer": answer})


class Auto(Message):
    type: Literal["auto"]
    on: bool

    async def apply(self, room: Room, client: Client) -> None:
        mine = room.seating.owned_by(client.visitor)
        _require(bool(mine))
        for seat in mine:
            room.seating.seats[seat].auto = self.on


# Ending a game, and the next one


class Vote(Message):
    type: Literal["vote"]
    wish: Literal["skip", "finish", "rematch"] = Field(alias="for")
    on: bool = True

    async def apply(self, room: Room, client: Client) -> None:
        _require(self.wish in allowed(room, client.visitor))
        votes = room.seating.votes
        others = set(votes.get(self.wish, ())) - {client.visitor}
        votes[self.wish] = sorted(others | {client.visitor} if self.on else others)
        await carry_votes(room)


class Resign(Message):
    type: Literal["resign"]
    seat: int

    async def apply(self, room: Room, client: Client) -> None:
        seats = room.seating.seats
        seat = room.seating.own_seat(client.visitor, self.seat)
        _require(room.phase == "playing" and seat.played_by_person)
        others = [s for s in room.match.game.seats_in if s != self.seat and s in seats]
        if sum(seats[other].played_by_person for other in others) < 2:
            room.match.resign(self.seat)
        else:
            seat.bot = DEFAULT_BOT
        await carry_votes(room)


class StandIn(Message):
    type: Literal["stand-in"]
    seat: int
    bot: str | None

    async def apply(self, room: Room, client: Client) -> None:
        _require(room.may_hand_over(client.visitor, self.seat))
        room.seating.seats[self.seat].bot = None if self.bot is None else known_bot(self.bot)
        await carry_votes(room)


async def carry_votes(room: Room) -> None:
    """Do what all now agree on: after a vote, or when someone no longer has a say."""
    seating, voters = room.seating, room.voters
    agreed = [wish for wish, votes in seating.votes.items() if voters and voters <= set(votes)]
    wish = next((wish for wish in agreed if wish in allowed(room, min(voters))), None)
    if wish is None:
        return
    seating.votes, seating.tapped = {}, []
    if wish == "finish":
        room.match.finish()
    elif wish == "skip":
        room.skipping = True
        room.publish()
        await room.jobs.run("skip", skip_to_end, room.session)
    else:
        room.match = room.session.rematch().match
        seating.deal += 1
        seating.seed_chosen = False
        for seat in seating.seats.values():
            seat.auto = False


# The lobby


class Sit(Message):
    type: Literal["sit"]
    name: str
    seat: int | None = None

    async def apply(self, room: Room, client: Client) -> None:
        seating, visitor = room.seating, client.visitor
        _require(room.phase == "lobby")
        mine = seating.owned_by(visitor)
        free = mine + [number for number, seat in seating.seats.items() if seat.open]
        number = next(iter(free), None) if self.seat is None else self.seat
        if number is None or number not in free:
            raise WarError("That seat is taken. You can still watch.")
        seating.seats[number] = Seat(name=clean_name(self.name), owner=visitor)
        client.seat = number if len(seating.owned_by(visitor)) == 1 else 0


class SetSeat(Message):
    type: Literal["seat"]
    seat: int
    bot: str | None

    async def apply(self, room: Room, client: Client) -> None:
        seating = room.seating
        standing_up = seating.seat(self.seat).owner == client.visitor and self.bot is None
        _require(room.phase == "lobby" and (standing_up or client.visitor == seating.host))
        seating.seats[self.seat] = Seat(bot=None if self.bot is None else known_bot(self.bot))


class Start(Message):
    type: Literal["start"]

    async def apply(self, room: Room, client: Client) -> None:
        _require("start" in allowed(room, client.visitor))
        for seat in room.seating.seats.values():
            if seat.open:
                seat.bot = DEFAULT_BOT
        room.seating.deal = 1
        for other in room.clients:
            other.seat = default_seat(room, other.visitor)


_Any = Ping | Watch | Tap | Answer | Next | Hint | Auto | Vote | Resign | StandIn
MESSAGE: TypeAdapter[Message] = TypeAdapter(
    Annotated[_Any | Sit | SetSeat | Start, Field(discriminator="type")]
)


def default_seat(room: Room, visitor: str) -> int:
    mine = room.seating.owned_by(visitor)
    return mine[0] if len(mine) == 1 else 0


async def _turn(room: Room) -> None:
    """In a long game or with a big deck, a turn may set off a long search for a cycle."""
    room.seating.tapped = []
    game = room.match.game
    if game.rounds * sum(game.holdings()) > _QUICK_PROOF:
        await room.jobs.run("turn", turn, room.match)
    else:
        room.match.turn()


def _stale() -> StaleError:
    return StaleError("That move has been made already.")


def _require(may: bool) -> None:
    if not may:
        raise WarError("You cannot do that now.")


def _require_now(room: Room, at: str) -> None:
    if at != room.at or room.phase != "playing":
        raise _stale()


def _require_question(room: Room, client: Client, at: str, seat: int) -> None:
    played_by_person = room.seating.own_seat(client.visitor, seat).played_by_person
    _require_now(room, at)
    if room.match.waiting and seat not in room.match.waiting:
        raise _stale()
    if room.match.turning or not played_by_person:
        raise WarError("It is not your turn.")

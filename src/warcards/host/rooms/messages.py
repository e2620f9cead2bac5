"""What a client may say on the socket, and the moves among that."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from ...engine.errors import WarError
from ...engine.recorded_run import RecordedRun
from ...session.hints import seen_chances, why
from ..errors import StaleError
from .client import Client
from .match_jobs import hint_verdict, turn
from .message import Envelope, Message, require
from .room import Room
from .seat_changes import AskSeat, GiveSeat, SetSeat, Sit, StandIn, Start
from .votes import Decline, Resign, Vote

_QUICK_PROOF = 10_000  # rounds times cards


class Hello(Envelope):
    type: Literal["hello"]
    token: str
    lang: str | None = None
    seat: int | None = None
    deal: int | None = None
    since: Annotated[int, Field(ge=0)] | None = None


class Ping(Message):
    type: Literal["ping"]

    async def handle(self, room: Room, client: Client) -> None:
        async with room.lock:  # so that it is answered after a change that is under way
            pass


class Watch(Message):
    type: Literal["watch"]
    seat: int

    async def handle(self, room: Room, client: Client) -> None:
        async with room.lock:
            if self.seat:
                room.seating.own_seat(client.visitor, self.seat)
            client.seat, client.count = self.seat, None
            room.publish()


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
        require(client.visitor in room.seating.members)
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
            match = room.match.excerpt(self.seat)
        verdict = await room.jobs.run("think", hint_verdict, match, self.seat)
        hinted = {"answer": verdict.answer, "why": why(verdict, client.lang)}
        client.send({"type": "hint", "at": self.at, "seat": self.seat, **hinted})


class Chances(Message):
    """As far as the seat that this client looks through can know them."""

    type: Literal["chances"]

    async def handle(self, room: Room, client: Client) -> None:
        """They follow when they are ready, so that the client's moves do not wait for them."""
        async with room.lock:
            require(room.phase == "playing" and not client.weighing)
            match = room.match.excerpt(client.seat)
            client.weighing = asyncio.create_task(_weigh(room, client, room.at, match, client.seat))


class Auto(Message):
    type: Literal["auto"]
    on: bool

    async def apply(self, room: Room, client: Client) -> None:
        mine = room.seating.owned_by(client.visitor)
        require(bool(mine))
        for seat in mine:
            room.seating.seats[seat].auto = self.on


_Moves = Ping | Watch | Tap | Answer | Next | Hint | Chances | Auto
_Seats = Sit | SetSeat | Start | StandIn | AskSeat | GiveSeat
MESSAGE: TypeAdapter[Message] = TypeAdapter(
    Annotated[_Moves | Vote | Decline | Resign | _Seats, Field(discriminator="type")]
)


async def _turn(room: Room) -> None:
    """In a long game or with a big deck, a turn may set off a long search for a cycle."""
    room.seating.tapped = []
    game = room.match.game
    if game.rounds * sum(game.holdings()) > _QUICK_PROOF:
        await room.jobs.run("turn", turn, room.match)
    else:
        room.match.turn()


async def _weigh(room: Room, client: Client, at: str, match: RecordedRun, seat: int) -> None:
    chances = None
    try:
        with suppress(WarError):  # the server is busy
            chances = await room.jobs.run("think", seen_chances, match, seat)
    finally:
        client.weighing = None
        client.send({"type": "chances", "at": at, "seat": seat, "chances": chances})


def _stale() -> StaleError:
    return StaleError("That move has been made already.")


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

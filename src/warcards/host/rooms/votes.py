"""Ending a game and dealing the next: by agreement, or by resigning."""

import asyncio
from contextlib import suppress
from typing import Literal

from pydantic import Field

from ...engine.errors import WarError
from ...session.session import DEFAULT_BOT
from .client import Client
from .message import Message, require
from .room import Room

Wish = Literal["skip", "finish", "rematch"]


class Vote(Message):
    type: Literal["vote"]
    wish: Wish = Field(alias="for")
    on: bool = True

    async def apply(self, room: Room, client: Client) -> None:
        require(self.wish in room.allowed(client.visitor))
        votes = room.seating.votes
        others = set(votes.get(self.wish, ())) - {client.visitor}
        votes[self.wish] = sorted(others | {client.visitor} if self.on else others)
        room.seating.declined = {}
        await carry_votes(room)


class Decline(Message):
    type: Literal["decline"]
    wish: Wish = Field(alias="for")

    async def apply(self, room: Room, client: Client) -> None:
        require(self.wish in room.allowed(client.visitor))
        if room.seating.votes.pop(self.wish, None):
            room.seating.declined = {self.wish: client.visitor}


class Resign(Message):
    type: Literal["resign"]
    seat: int

    async def apply(self, room: Room, client: Client) -> None:
        seat = room.seating.own_seat(client.visitor, self.seat)
        require(room.phase == "playing" and seat.played_by_person)
        if self.seat not in room.people_in:
            raise WarError("You are out of this game already. The others play on.")
        if len(room.people_in) > 2:
            room.match.concede(self.seat)
            seat.bot = DEFAULT_BOT
        else:
            room.match.resign(self.seat)
        await carry_votes(room)


async def carry_votes(room: Room) -> None:
    """Do what all now agree on: after a vote, or when someone no longer has a say."""
    seating, voters = room.seating, room.voters
    here = voters & room.present
    agreed = [wish for wish, votes in seating.votes.items() if here and voters <= set(votes)]
    wish = next((wish for wish in agreed if wish in room.allowed(min(here))), None)
    if wish is None:
        _count_again_later(room)
        return
    seating.forget_votes()
    room.note_seats()
    if wish == "finish":
        room.match.finish()
    elif wish == "skip":
        await room.skip()
    else:
        room.deal_again()


async def count_again(room: Room, after: float = 0) -> None:
    await asyncio.sleep(after)
    if any(room.seating.votes.values()) and room.clients:
        with suppress(WarError):
            async with room.change():
                await carry_votes(room)


def _count_again_later(room: Room) -> None:
    """When the next of those who have just left loses their say."""
    if room.recount and room.recount is not asyncio.current_task():
        room.recount.cancel()
    waits = room.expected_back.values() if any(room.seating.votes.values()) else ()
    room.recount = asyncio.create_task(count_again(room, min(waits))) if waits else None

"""What every message from a client has in common."""

from typing import Annotated

from pydantic import StringConstraints

from ...engine.errors import WarError
from ..inputs import Form
from .client import Client
from .room import Room


class Envelope(Form):
    id: int | Annotated[str, StringConstraints(max_length=64)] | None = None


class Message(Envelope):
    async def handle(self, room: Room, client: Client) -> None:
        async with room.change():
            await self.apply(room, client)

    async def apply(self, room: Room, client: Client) -> None:
        """Whatever it changes is undone if it raises."""


def require(may: bool) -> None:
    if not may:
        raise WarError("You cannot do that now.")

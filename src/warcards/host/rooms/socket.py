"""The socket of a room."""

import asyncio
import itertools
from contextlib import suppress

from pydantic import ValidationError

from ...engine.errors import WarError
from ..errors import FullError, no_such_room, too_big
from ..inputs import device_of, malformed, no_token
from ..limits import MAX_MESSAGE, Rate
from ..requests import Caller, Line
from .client import TRY_AGAIN, Client
from .message import Envelope
from .messages import MESSAGE, Hello
from .open_rooms import Rooms
from .room import Room
from .votes import count_again

_HELLO_SECONDS = 10
_MESSAGES_AT_ONCE = 4
_LAST_WORDS_SECONDS = 5
_SOCKETS_OF_A_VISITOR = 8  # in one room


async def serve_socket(
    rooms: Rooms, code: str, line: Line, caller: Caller, lang: str | None
) -> None:
    site = rooms.site
    client = Client(site.language(caller, lang), caller.address)
    sending = asyncio.create_task(_send_all(line, client))
    site.sockets[caller.sender] += 1
    try:
        if (hello := await asyncio.wait_for(line.receive(), _HELLO_SECONDS)) is None:
            return
        room = await _enter(rooms, code, hello, caller, client)
        try:
            await room.welcome(client.visitor)
            rate = Rate(site.limits.messages_per_second, 1)
            # As a task of its own, it wakes without going through the web framework's calls.
            await asyncio.create_task(_listen(line, room, client, rate))
        finally:
            await room.leave(client)
            await count_again(room)
    except WarError as error:
        client.turn_away(error)
    except TimeoutError:
        pass
    finally:
        site.sockets[caller.sender] -= 1
        client.close(TRY_AGAIN)
        with suppress(TimeoutError):
            await asyncio.wait_for(sending, _LAST_WORDS_SECONDS)


async def _enter(
    rooms: Rooms, typed: str, greeting: str | bytes, caller: Caller, client: Client
) -> Room:
    site = rooms.site
    try:
        hello = Hello.model_validate_json(greeting)
    except ValidationError as error:
        raise malformed(error.errors()) from error
    if hello.lang:
        client.lang = site.language(caller, hello.lang)
    if site.sockets[caller.sender] > site.limits.sockets_per_address:
        raise FullError("The server is busy. Try again in a moment.")
    if not (device := device_of(hello.token)):
        raise no_token()
    client.visitor = visitor = site.player_of(device)
    client.deal, client.count = hello.deal, hello.since
    code, kind = rooms.find(caller, typed, visitor)
    if kind != "room":
        raise no_such_room()
    room = await rooms.get(code)
    async with room.lock:
        if room.deleted:
            raise no_such_room()
        _make_way(room, visitor, site.limits.spectators)
        if hello.seat in (0, *room.seating.owned_by(visitor)):
            client.seat = hello.seat
        else:
            client.seat = room.seating.default_seat(visitor)
            client.count = client.count if hello.seat is None else None
        client.missed = room.seating.missed.get(visitor)
        room.clients.append(client)
        room.publish()
    return room


def _make_way(room: Room, visitor: str, most_spectators: int) -> None:
    """Spectators never keep a player out, and nor do its own forgotten sockets."""
    members = room.seating.members
    watching = sum(other.visitor not in members for other in room.clients)
    seat_free = room.phase == "lobby" and any(seat.open for seat in room.seating.seats.values())
    if visitor not in members and watching >= most_spectators + seat_free * len(room.seating.seats):
        raise FullError("This game has as many spectators as it can take.")
    own = [other for other in room.clients if other.visitor == visitor and not other.close_code]
    if len(own) >= _SOCKETS_OF_A_VISITOR:
        own[0].turn_away(FullError("This game is open in too many windows."))


async def _listen(line: Line, room: Room, client: Client, rate: Rate) -> None:
    for count in itertools.count(1):
        text = None if client.close_code else await line.receive()
        if text is None or client.close_code:
            return
        try:
            if len(text) > MAX_MESSAGE:
                raise too_big(MAX_MESSAGE)
            rate.spend()
            message = MESSAGE.validate_json(text)
            await message.handle(room, client)
            if message.id is not None:
                client.send({"type": "ack", "id": message.id})
        except ValidationError as error:
            client.refuse(malformed(error.errors()), _id_of(text))
        except WarError as error:
            client.refuse(error, _id_of(text))
        if count % _MESSAGES_AT_ONCE == 0:
            await asyncio.sleep(0)  # a flood that is already buffered must not keep the loop


def _id_of(text: str | bytes) -> int | str | None:
    with suppress(ValidationError):
        return Envelope.model_validate_json(text).id if len(text) <= MAX_MESSAGE else None
    return None


async def _send_all(line: Line, client: Client) -> None:
    while (text := await client.next_message()) is not None:
        await line.send(text)
    await line.close(client.close_code or TRY_AGAIN)

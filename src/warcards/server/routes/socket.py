"""The socket of a room."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from ...engine.errors import WarError
from ..client import TRY_AGAIN, Client
from ..errors import FullError, TooBigError
from ..inputs import malformed, visitor_of
from ..limits import MAX_MESSAGE, Rate
from ..messages import MESSAGE, Envelope, Hello, carry_votes, default_seat
from ..room import Room, no_such_room
from ..site import Site, TheSite, language_of, sender

router = APIRouter()

_HELLO_SECONDS = 10
_LAST_WORDS_SECONDS = 5
_SOCKETS_OF_A_VISITOR = 8  # in one room


@router.websocket("/rooms/{code}/socket")
async def room_socket(socket: WebSocket, code: str, site: TheSite) -> None:
    await socket.accept()
    client = Client(language_of(socket), site.address(socket))
    sending = asyncio.create_task(_send_all(socket, client))
    site.sockets[sender(socket)] += 1
    try:
        room = await _enter(socket, code, site, client)
        try:
            await _listen(socket, room, client, Rate(site.limits.messages_per_second, 1))
        finally:
            await _leave(room, client)
    except WarError as error:
        client.turn_away(error)
    except (WebSocketDisconnect, TimeoutError):
        pass
    finally:
        site.sockets[sender(socket)] -= 1
        client.close(TRY_AGAIN)
        with suppress(TimeoutError):
            await asyncio.wait_for(sending, _LAST_WORDS_SECONDS)


async def _enter(socket: WebSocket, typed: str, site: Site, client: Client) -> Room:
    try:
        hello = Hello.model_validate_json(await asyncio.wait_for(_receive(socket), _HELLO_SECONDS))
    except ValidationError as error:
        raise malformed(error.errors()) from error
    client.lang = language_of(socket, hello.lang)
    if site.sockets[sender(socket)] > site.limits.sockets_per_address:
        raise FullError("The server is busy. Try again in a moment.")
    client.visitor = visitor = visitor_of(hello.token)
    client.deal, client.count = hello.deal, hello.since
    code, kind = site.find(socket, typed, visitor)
    if kind != "room":
        raise no_such_room()
    room = await site.rooms.get(code)
    async with room.lock:
        if room.deleted:
            raise no_such_room()
        _make_way(room, visitor, site.limits.spectators)
        if hello.seat in (0, *room.seating.owned_by(visitor)):
            client.seat = hello.seat
        else:
            client.seat = default_seat(room, visitor)
            client.count = client.count if hello.seat is None else None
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


async def _leave(room: Room, client: Client) -> None:
    await room.leave(client)
    if room.seating.votes:
        with suppress(WarError):
            async with room.change():
                await carry_votes(room)


async def _listen(socket: WebSocket, room: Room, client: Client, rate: Rate) -> None:
    while not client.close_code:
        text, message_id = await _receive(socket), None
        try:
            if len(text) > MAX_MESSAGE:
                raise TooBigError(
                    "That is too big. Most bytes allowed: {most:,}.", most=MAX_MESSAGE
                )
            message_id = Envelope.model_validate_json(text).id
            rate.spend()
            await MESSAGE.validate_json(text).handle(room, client)
            if message_id is not None:
                client.send({"type": "ack", "id": message_id})
        except ValidationError as error:
            client.refuse(malformed(error.errors()), message_id)
        except WarError as error:
            client.refuse(error, message_id)
        await asyncio.sleep(0)  # a flood that is already buffered must not keep the loop


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send_all(socket: WebSocket, client: Client) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # it is closed already
        while (text := await client.next_message()) is not None:
            await socket.send_text(text)
        await socket.close(client.close_code or TRY_AGAIN)

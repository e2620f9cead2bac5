"""Making, listing and deleting rooms."""

from typing import Annotated

from pydantic import BaseModel, Field

from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...engine.events import Note
from ...engine.game import Rules, options_of
from ...engine.recorded_run import RecordedRun
from ...files.records import record_text
from ...games.catalogue import find_game, find_rules
from ...session.session import DEFAULT_BOT
from ...session.trial.pace import short_limit
from ..downloads import download
from ..errors import GoneError, no_such_room
from ..inputs import Form, RulesForm, clean_name, codes_in, read_code
from ..limits import MAX_RECORD, MAX_TITLE
from ..option_errors import checked_rules
from ..requests import Json, Reply, Request, Routes
from ..site import Site
from .listing import list_of_rooms
from .open_rooms import Rooms
from .room import Room, known_bot
from .saved_records import restored_room
from .seats import Seat, Seating, new_game_id
from .second_try import cut_before
from .votes import carry_votes

routes = Routes()
_ROUNDS_OF_LOG = 100
_CODE_LENGTH = 6  # of a room or a class


class SeatForm(Form):
    name: str = ""
    bot: str | None = None
    open: bool = False

    def seat(self, site: Site, visitor: str) -> Seat:
        if self.open:
            return Seat()
        if self.bot:
            return Seat(name=clean_name(self.name), bot=known_bot(site, self.bot))
        return Seat(name=clean_name(self.name), owner=visitor)


class SetUp(RulesForm):
    name: str = ""
    short: bool = False
    seed: str | int | None = None
    seats: list[SeatForm] | None = None
    shared: bool = False

    def rules(self) -> Rules:
        options, game = dict(self.options), find_game(self.game)
        if self.seats and any(option.name == "players" for option in options_of(game)):
            options["players"] = len(self.seats)
        rules = checked_rules(game.id, options)
        if self.short:
            return find_rules(game.id, {**rules.options, "round_limit": short_limit(rules)})
        return rules

    def seating(self, site: Site, rules: Rules, host: str) -> Seating:
        forms = self.seats or [SeatForm(), *[SeatForm(bot=DEFAULT_BOT)] * (len(rules.chairs) - 1)]
        if len(forms) != len(rules.chairs):
            raise WarError("Seats needed for this game: {seats}.", seats=len(rules.chairs))
        shared = self.shared or any(form.open for form in forms)
        return Seating(
            host=host,
            shared=shared,
            seats={n: form.seat(site, host) for n, form in zip(rules.chairs, forms, strict=True)},
            deal=0 if shared else 1,
            seed_chosen=self.seed is not None,
        )


@routes("POST /rooms", who="anyone")
async def create_room(rooms: Rooms, request: Request) -> Json:
    visitor, form = request.visitor, request.form(SetUp)
    rules = form.rules()
    site = rooms.site
    seating, name = form.seating(site, rules, visitor), clean_name(form.name, MAX_TITLE)
    if seating.shared:
        site.require("devices")
    site.make_room_for(request.caller, "rooms", site.store.rooms.count_unfinished(visitor))
    return {"code": await rooms.create(seating, RecordedRun(rules, read_seed(form.seed)), name)}


class SecondTry(BaseModel):
    answer: Annotated[int, Field(ge=0)]
    bot: str | None = None


@routes("POST /rooms/second-try", who="anyone", most_bytes=MAX_RECORD)
async def second_try(rooms: Rooms, request: Request) -> Json:
    site, visitor, asked = rooms.site, request.visitor, request.query(SecondTry)
    bot = asked.bot and known_bot(site, asked.bot)
    site.make_room_for(request.caller, "rooms", site.store.rooms.count_unfinished(visitor))
    record, rounds = await site.jobs.run("request", cut_before, request.body, asked.answer, bot)
    room = restored_room(site.new_code(), visitor, new_game_id(), rounds, record)
    await site.store.rooms.save(room, members_changed=True)
    return {"code": room.code}


@routes("GET /rooms", who="anyone")
async def list_rooms(rooms: Rooms, request: Request) -> Json:
    return await list_of_rooms(rooms, request.visitor, request.lang)


@routes("DELETE /rooms/{code}", who="anyone")
async def delete_room(rooms: Rooms, request: Request, code: str) -> Json:
    visitor = request.visitor
    code = read_code(code)
    if rooms.site.store.rooms.was_ended(code, visitor):
        await rooms.site.store.rooms.dismiss(code, visitor)
        return {}
    if not rooms.site.store.rooms.has_member(code, visitor):
        raise no_such_room()
    room = None
    if rooms.site.store.rooms.count_members(code) > 1:
        try:
            room = await rooms.get(code)
        except GoneError:  # it cannot be opened, so it is kept for the others
            await rooms.site.store.rooms.remove_member(code, visitor)
            return {}
    if room is None or room.seating.host == visitor:
        await rooms.delete(code)
        return {}
    async with room.change():
        seats = room.seating.seats
        for number in room.seating.owned_by(visitor):
            bot = Seat(bot=DEFAULT_BOT, left_by=seats[number].name)
            seats[number] = Seat() if room.phase == "lobby" else bot
        room.seating.missed.pop(visitor, None)
        await carry_votes(room)
    return {}


@routes("GET /rooms/{code}/record", who="anyone")
async def room_record(rooms: Rooms, request: Request, code: str) -> Reply:
    room = await _open(rooms, request, code)
    async with room.lock:
        if room.phase != "over":
            raise WarError("A game can be downloaded only when it is over.")
        record = room.record()
    return download(
        record_text(record), "application/json", f"{record.rules.game.id}-{room.code}.json"
    )


class LogPart(BaseModel):
    before: Annotated[int, Field(ge=1)]  # the number of a round


@routes("GET /rooms/{code}/log", who="anyone")
async def room_log(rooms: Rooms, request: Request, code: str) -> Json:
    room, before = await _open(rooms, request, code), request.query(LogPart).before
    async with room.lock:
        events = (room.match.game.table.events or []) if room.seating.deal else []
        ends = (n for n, e in enumerate(events, 1) if isinstance(e, Note) and e.kind == "round")
        starts = [0, *ends][:before][-_ROUNDS_OF_LOG - 1 :]
        return {"notes": room.teller(request.lang).notes(room.match, starts[0], starts[-1])}


async def _open(rooms: Rooms, request: Request, typed: str) -> Room:
    return await rooms.get(rooms.find(request.caller, typed, request.visitor)[0])


@routes("GET /codes/{code}", who="anyone")
async def look_up(rooms: Rooms, request: Request, code: str) -> Json:
    """The code may stand among other words. A longer one is for linking this device."""
    shortest = min(codes_in(code), key=len, default=code)
    if len(shortest) > _CODE_LENGTH and codes_in(code):
        return {"kind": "device", "code": shortest}
    code, kind = rooms.find(request.caller, shortest, request.anyone)
    return {"kind": kind, "code": code}

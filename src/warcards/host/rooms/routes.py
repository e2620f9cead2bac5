"""Making, listing and deleting rooms."""

from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...engine.game import Rules, options_of
from ...engine.match import Match
from ...files.records import record_text
from ...games.catalogue import find_game, find_rules
from ...language import Language
from ...language.pages import title
from ...session.session import DEFAULT_BOT
from ..catalogue.lengths import short_limit
from ..downloads import download
from ..errors import GoneError, damaged, no_such_room
from ..inputs import Form, RulesForm, clean_name, read_code
from ..limits import MAX_TITLE
from ..option_errors import checked_rules
from ..requests import Json, Reply, Request, Routes
from ..storage.database import Row
from .match_jobs import known_bot
from .match_json import Teller
from .open_rooms import Rooms
from .saved_records import stored_record
from .seats import Seat, Seating
from .votes import carry_votes

routes = Routes()
_MOST_LISTED = 100


class SeatForm(Form):
    name: str = ""
    bot: str | None = None
    open: bool = False

    def seat(self, visitor: str) -> Seat:
        if self.open:
            return Seat()
        if self.bot:
            return Seat(name=clean_name(self.name), bot=known_bot(self.bot))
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

    def seating(self, rules: Rules, host: str) -> Seating:
        forms = self.seats or [SeatForm(), *[SeatForm(bot=DEFAULT_BOT)] * (len(rules.chairs) - 1)]
        if len(forms) != len(rules.chairs):
            raise WarError("Seats needed for this game: {seats}.", seats=len(rules.chairs))
        shared = self.shared or any(form.open for form in forms)
        return Seating(
            host=host,
            shared=shared,
            seats={n: form.seat(host) for n, form in zip(rules.chairs, forms, strict=True)},
            deal=0 if shared else 1,
            seed_chosen=self.seed is not None,
        )


@routes("POST /rooms")
async def create_room(rooms: Rooms, request: Request) -> Json:
    visitor, form = request.visitor, request.form(SetUp)
    rules = form.rules()
    seating, name = form.seating(rules, visitor), clean_name(form.name, MAX_TITLE)
    site = rooms.site
    if seating.shared:
        site.require("devices")
    site.make_room_for(request.caller, "rooms", site.store.rooms.count_unfinished(visitor))
    return {"code": await rooms.create(seating, Match(rules, read_seed(form.seed)), name)}


@routes("GET /rooms")
async def list_rooms(rooms: Rooms, request: Request) -> Json:
    visitor, lang = request.visitor, request.lang
    rows = rooms.site.store.rooms.unfinished(visitor, _MOST_LISTED)
    listed: Json = {"rooms": [], "unopenable": []}
    for row in rows:
        try:
            listed["rooms"].append(_entry(row, visitor, lang))
        except ValueError as error:  # it must not hide the others, nor be hidden itself
            problem = lang.error(error if isinstance(error, WarError) else damaged())
            entry = {"code": row["code"], "updated": row["updated"], "problem": problem}
            listed["unopenable"].append(entry)
    return listed


def _entry(row: Row, visitor: str, lang: Language) -> Json:
    seating, record = Seating.model_validate_json(row["state"]), stored_record(row["record"])
    return {
        "code": row["code"],
        "game": record.rules.game.id,
        "title": title(lang, record.rules.game),
        "name": record.name,
        "names": Teller(lang, record.rules, record.chairs).names(),
        "phase": "playing" if seating.deal else "lobby",
        "shared": seating.shared,
        "host": seating.host == visitor,
        "rounds": row["rounds"],
        "updated": row["updated"],
    }


@routes("DELETE /rooms/{code}")
async def delete_room(rooms: Rooms, request: Request, code: str) -> Json:
    visitor = request.visitor
    code = read_code(code)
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
        for number in room.seating.owned_by(visitor):
            room.seating.seats[number] = Seat(bot=None if room.phase == "lobby" else DEFAULT_BOT)
        await carry_votes(room)
    return {}


@routes("GET /rooms/{code}/record")
async def room_record(rooms: Rooms, request: Request, code: str) -> Reply:
    visitor = request.visitor
    room = await rooms.get(rooms.site.find(request.caller, code, visitor)[0])
    async with room.lock:
        if room.phase != "over":
            raise WarError("A game can be downloaded only when it is over.")
        record = room.record()
    return download(
        record_text(record), "application/json", f"{record.rules.game.id}-{room.code}.json"
    )


@routes("GET /codes/{code}")
async def look_up(rooms: Rooms, request: Request, code: str) -> Json:
    visitor = request.anyone
    code, kind = rooms.site.find(request.caller, code, visitor)
    return {"kind": kind, "code": code}

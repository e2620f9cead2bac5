"""Making, listing and deleting rooms."""

import json
import sqlite3

from fastapi import APIRouter, Request, Response

from ...engine.chance import read_seed
from ...engine.errors import WarError
from ...engine.game import Rules, options_of
from ...engine.match import Match
from ...files.records import record_text
from ...games.catalogue import find_game, find_rules, read_record
from ...language import Language
from ...language.pages import title
from ..downloads import download
from ..inputs import Form, RulesForm, clean_name, read_code
from ..lengths import short_limit
from ..limits import MAX_TITLE
from ..messages import carry_votes
from ..room import no_such_room
from ..seats import Seat, Seating
from ..site import Anyone, Lang, TheSite, Visitor
from ..telling import Json, Teller
from ..thinking import DEFAULT_BOT, known_bot

router = APIRouter()
_UNFINISHED = "FROM rooms JOIN members USING (code) WHERE visitor = ? AND NOT over"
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
        rules = find_rules(game.id, options)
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


@router.post("/rooms")
async def create_room(form: SetUp, request: Request, site: TheSite, visitor: Visitor) -> Json:
    rules = form.rules()
    seating, name = form.seating(rules, visitor), clean_name(form.name, MAX_TITLE)
    site.make_room_for(
        request, "rooms", site.store.value(f"SELECT count(*) {_UNFINISHED}", visitor)
    )
    return {"code": await site.rooms.create(seating, Match(rules, read_seed(form.seed)), name)}


@router.get("/rooms")
async def list_rooms(site: TheSite, visitor: Visitor, lang: Lang) -> Json:
    query = f"SELECT rooms.* {_UNFINISHED} ORDER BY updated DESC LIMIT {_MOST_LISTED}"
    entries = [_entry(row, visitor, lang) for row in site.store.rows(query, visitor)]
    return {"rooms": [entry for entry in entries if entry]}


def _entry(row: sqlite3.Row, visitor: str, lang: Language) -> Json | None:
    try:
        seating = Seating.model_validate_json(row["state"])
        record = read_record(json.loads(row["record"]))
    except ValueError:
        return None  # a damaged game must not hide the others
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


@router.delete("/rooms/{code}")
async def delete_room(code: str, site: TheSite, visitor: Visitor) -> Json:
    code = read_code(code)
    if not site.is_member(visitor, code):
        raise no_such_room()
    alone = site.store.value("SELECT count(*) FROM members WHERE code = ?", code) == 1
    room = None if alone else await site.rooms.get(code)
    if room is None or room.seating.host == visitor:
        await site.rooms.delete(code)
        return {}
    async with room.change():
        for number in room.seating.owned_by(visitor):
            room.seating.seats[number] = Seat(bot=None if room.phase == "lobby" else DEFAULT_BOT)
        await carry_votes(room)
    return {}


@router.get("/rooms/{code}/record")
async def room_record(code: str, request: Request, site: TheSite, visitor: Visitor) -> Response:
    room = await site.rooms.get(site.find(request, code, visitor)[0])
    async with room.lock:
        if room.phase != "over":
            raise WarError("A game can be downloaded only when it is over.")
        record = room.record()
    return download(
        record_text(record), "application/json", f"{record.rules.game.id}-{room.code}.json"
    )


@router.get("/codes/{code}")
async def look_up(code: str, request: Request, site: TheSite, visitor: Anyone) -> Json:
    code, kind = site.find(request, code, visitor)
    return {"kind": kind, "code": code}

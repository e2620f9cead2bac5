"""A visitor's finished games, and the tally between the same players."""

import json
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field

from ...engine.errors import WarError
from ...files.records import record_text
from ...language import Language
from ...language.pages import title
from ..downloads import download
from ..errors import GoneError, damaged
from ..requests import Json, Reply, Request, Routes
from ..rooms.match_json import Teller
from ..rooms.open_rooms import Rooms
from ..rooms.saved_records import stored_record
from ..site import Site
from ..storage.database import Row
from .results import find_missing
from .tally import tallies

routes = Routes()


class Part(BaseModel):
    start: Annotated[int, Field(ge=0, le=10**9)] = 0
    count: Annotated[int, Field(ge=0, le=500)] = 200


@routes("GET /history", who="anyone")
async def finished_games(rooms: Rooms, request: Request) -> Json:
    visitor, lang, part = request.visitor, request.lang, request.query(Part)
    history = rooms.site.store.history
    with suppress(WarError):  # they are listed all the same
        await find_missing(rooms.site, visitor)
    return {
        "games": [_entry(lang, row) for row in history.latest(visitor, part.start, part.count)],
        "total": history.count(visitor),
        "tallies": tallies(lang, history.outcomes(visitor)),
    }


@routes("GET /history/{id}/record", who="anyone")
async def finished_record(rooms: Rooms, request: Request, id: str) -> Reply:
    text = _own(rooms.site, request, id)["record"]
    try:
        record = stored_record(text)
    except WarError:  # it may open where its plug-in is installed
        return download(text, "application/json", "game.json")
    return download(record_text(record), "application/json", f"{record.rules.game.id}.json")


@routes("DELETE /history/{id}", who="anyone")
async def delete_finished(rooms: Rooms, request: Request, id: str) -> Json:
    store, visitor, game = rooms.site.store, request.visitor, _own(rooms.site, request, id)
    if store.rooms.shows_only_to(game["room"], visitor, game["record"]):
        await rooms.delete(game["room"])
    await store.history.delete(visitor, id)
    return {}


def _own(site: Site, request: Request, id: str) -> Row:
    if row := site.store.history.find(request.visitor, id):
        return row
    raise GoneError("This game is no longer in your history.")


def _entry(lang: Language, row: Row) -> Json:
    entry: Json = {"id": row["id"], "ended": row["ended"], "problem": None}
    try:
        record, result = stored_record(row["head"]), json.loads(row["result"] or "null")
        teller = Teller.of_result(lang, record)
        verdict = teller.say.result(result) if result is not None else None
        return entry | {
            "game": record.rules.game.id,
            "title": title(lang, record.rules.game),
            "name": record.name,
            "names": teller.names(),
            "mine": json.loads(row["mine"]),
            "tallied": bool(row["tallied"]),
            "result": result,
            "headline": verdict and verdict.headline,
        }
    except (ValueError, LookupError, TypeError) as error:
        return entry | {"problem": lang.error(error if isinstance(error, WarError) else damaged())}

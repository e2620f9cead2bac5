"""A visitor's finished games, and the tally between the same players."""

import json
from collections import Counter
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field

from ...engine.errors import WarError
from ...engine.record import Record
from ...files.records import record_text
from ...language import Language
from ...language.names import bot_name, player_name
from ...language.pages import title
from ...session.names import told_apart
from ...session.session import DEFAULT_BOT
from ...session.steps import Steps, Stopwatch
from ..downloads import download
from ..errors import GoneError, damaged
from ..limits import MAX_ROUNDS
from ..requests import Json, Reply, Request, Routes
from ..rooms.match_json import Teller
from ..rooms.open_rooms import Rooms
from ..rooms.saved_records import stored_record
from ..site import Site
from ..storage.database import Row

routes = Routes()
_MOST_SECONDS = 5.0  # of playing games through for one request; the next request goes on
_GAMES_AT_ONCE = 500


class Part(BaseModel):
    start: Annotated[int, Field(ge=0, le=10**9)] = 0
    count: Annotated[int, Field(ge=0, le=500)] = 200


@routes("GET /history")
async def finished_games(rooms: Rooms, request: Request) -> Json:
    visitor, lang, part = request.visitor, request.lang, request.query(Part)
    history = rooms.site.store.history
    with suppress(WarError):  # they are listed all the same
        await _find_results(rooms.site, visitor)
    return {
        "games": [_entry(lang, row) for row in history.latest(visitor, part.start, part.count)],
        "total": history.count(visitor),
        "tallies": _tallies(lang, history.outcomes(visitor)),
    }


@routes("GET /history/{id}/record")
async def finished_record(rooms: Rooms, request: Request, id: str) -> Reply:
    text = _own(rooms.site, request, id)["record"]
    try:
        record = stored_record(text)
    except WarError:  # it may open where its plug-in is installed
        return download(text, "application/json", "game.json")
    return download(record_text(record), "application/json", f"{record.rules.game.id}.json")


@routes("DELETE /history/{id}")
async def delete_finished(rooms: Rooms, request: Request, id: str) -> Json:
    store, visitor, game = rooms.site.store, request.visitor, _own(rooms.site, request, id)
    rooms.site.require_unlocked(request)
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
        teller = Teller(lang, record.rules, record.chairs)
        verdict = teller.say.result(result) if result is not None else None
        return entry | {
            "game": record.rules.game.id,
            "title": title(lang, record.rules.game),
            "name": record.name,
            "names": teller.names(),
            "mine": json.loads(row["mine"]),
            "result": result,
            "headline": verdict and verdict.headline,
        }
    except (ValueError, LookupError, TypeError) as error:
        return entry | {"problem": lang.error(error if isinstance(error, WarError) else damaged())}


def _tallies(lang: Language, outcomes: list[Row]) -> list[Json]:
    """Players are the same if their names are, whatever the game and wherever they sit."""
    names: dict[str, str] = {}
    games: Counter[tuple[str, ...]] = Counter()
    wins: Counter[tuple[tuple[str, ...], str]] = Counter()
    for row in outcomes:
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # it is damaged
            players = _players(lang, json.loads(row["chairs"]))
            folded = [name.casefold() for name in players]
            won = [folded[seat - 1] for seat in json.loads(row["winners"])]
            names = dict(zip(folded, players, strict=True)) | names
            company = tuple(sorted(folded))
            games[company] += row["games"]
            wins.update({(company, name): row["games"] for name in won})
    return [
        {
            "games": count,
            "players": [
                {"name": names[name], "wins": wins[company, name]}
                for name in sorted(company, key=lambda name: -wins[company, name])
            ],
        }
        for company, count in games.items()
        if len(company) > 1
    ]


def _players(lang: Language, chairs: list[Json]) -> list[str]:
    def name_of(seat: int, chair: Json) -> str:
        if chair.get("name") or not chair.get("bot"):
            return chair.get("name") or player_name(lang, seat)
        return lang.t("Computer") if chair["bot"] == DEFAULT_BOT else bot_name(lang, chair["bot"])

    return told_apart(lang, [name_of(seat, chair) for seat, chair in enumerate(chairs, 1)])


async def _find_results(site: Site, visitor: str) -> None:
    """Games from a backup or an older database come without their results."""
    history, records = site.store.history, {}
    for row in history.without_result(visitor):
        with suppress(WarError):
            stored_record(row["head"])  # one that lacks its plug-in waits for it
            if game := history.find(visitor, row["id"]):
                records[row["id"]] = game["record"]
        if len(records) == _GAMES_AT_ONCE:
            break
    if records:
        await history.set_results(visitor, await site.jobs.run("request", results_of, records))


def results_of(records: dict[str, str]) -> Steps[dict[str, Json]]:
    """For as many as there is time for. A damaged game's is empty."""
    results: dict[str, Json] = {}
    spent = Stopwatch()
    for id, text in records.items():
        results[id] = {}
        with suppress(WarError):
            results[id] = yield from _result_of(stored_record(text), spent)
        if spent.seconds > _MOST_SECONDS:
            break
    return results


def _result_of(record: Record, spent: Stopwatch) -> Steps[Json]:
    for match in record.steps():
        if match.game.rounds > MAX_ROUNDS:
            return {}
        yield from spent.pause()
    return match.result.to_dict() if match.result else {}

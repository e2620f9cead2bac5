"""A record, frame by frame. It is a job, as a record may be long."""

from typing import Annotated

from pydantic import BaseModel, Field
from pydantic_core import to_json

from ...engine.errors import WarError, quoted
from ...files.records import read_record_file
from ...language import language
from ...session.steps import Steps, Stopwatch
from ..errors import TooBigError
from ..limits import MAX_RECORD, MAX_REPLAY_MOVES
from ..requests import Json, Reply, Request, Routes
from ..rooms.match_json import Teller
from ..site import Site

_MOST_SECONDS = 20  # with a huge deck, even fewer moves take too long

routes = Routes()


class Part(BaseModel):
    seat: Annotated[int, Field(ge=0)] = 1
    start: Annotated[int, Field(ge=0)] = 0
    count: Annotated[int, Field(ge=0, le=500)] = 200


@routes("POST /replay", most_bytes=MAX_RECORD)
async def replay(site: Site, request: Request) -> Reply:
    part = request.query(Part)
    arguments = request.body, request.lang.code, part.seat, part.start, part.count
    return Reply(await site.jobs.run("request", replay_frames, *arguments))


def replay_frames(file: bytes, lang: str, seat: int, start: int, count: int) -> Steps[bytes]:
    record = read_record_file(file)
    if record.turns + len(record.answers) > MAX_REPLAY_MOVES:
        raise _too_long(MAX_REPLAY_MOVES)
    if seat > record.rules.players:
        raise WarError("There is no seat {seat} at this table.", seat=quoted(seat))
    teller = Teller(language(lang), record.rules, record.chairs)
    frames, steps, told, spent = [], 0, 0, Stopwatch()
    earlier: list[Json] = []
    for match in record.steps():
        if spent.seconds > _MOST_SECONDS:
            raise _too_long(steps)
        if steps == start - 1:
            earlier = teller.log(match, match.event_count)
        if start <= steps < start + count:
            events = teller.events(match, seat, told)
            frames.append({"events": events, "view": match.view(seat).to_dict()})
        steps, told = steps + 1, match.event_count
        yield from spent.pause()
    table, end = teller.table(match, record.name), teller.end(match)
    film = {"steps": steps, "start": start, "earlier": earlier, "frames": frames}
    return to_json({"table": table, **film, "end": end})


def _too_long(most: int) -> TooBigError:
    return TooBigError(
        "This game is too long to show here. Most moves allowed: {most:,}.", most=most
    )

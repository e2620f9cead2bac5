"""A record, frame by frame. It is a job, as a record may be long."""

from typing import Annotated

from pydantic import BaseModel, Field
from pydantic_core import to_json

from ...coach.all_cards import with_all_cards
from ...coach.telling import require_over
from ...engine.errors import WarError, quoted
from ...engine.record import Record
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
    all_cards: bool = False


@routes("POST /replay", who="anyone", most_bytes=MAX_RECORD)
async def replay(site: Site, request: Request) -> Reply:
    arguments = request.body, request.lang.code, request.query(Part)
    return Reply(await site.jobs.run("request", replay_frames, *arguments))


def replay_frames(file: bytes, lang: str, part: Part) -> Steps[bytes]:
    record = short_enough(read_record_file(file))
    if part.seat > record.rules.players:
        raise WarError("There is no seat {seat} at this table.", seat=quoted(part.seat))
    seat, start, speaks = part.seat, part.start, language(lang)
    teller, spells = Teller.at(speaks, record, 0), {spell.start for spell in record.spells}
    frames, steps, told, spent = [], 0, 0, Stopwatch()
    earlier: list[Json] = []
    for match in (with_all_cards(record) if part.all_cards else record).steps():
        if steps == start - 1:
            earlier = teller.log(match, match.event_count)
        if start <= steps < start + part.count:
            events = teller.events(match, seat, told)
            frames.append({"events": events, "view": match.view(seat).to_dict()})
        if (move := match.turns + len(match.answers)) in spells:
            teller = Teller.at(speaks, record, move)
        steps, told = steps + 1, match.event_count
        yield from pause_or_give_up(spent, steps)
    if part.all_cards:
        require_over(match)
    teller = Teller.of_result(speaks, record)
    table, end = teller.table(match, record.name), teller.end(match)
    film = {"steps": steps, "start": start, "earlier": earlier, "frames": frames}
    return to_json({"table": table, **film, "end": end})


def short_enough(record: Record) -> Record:
    if record.moves > MAX_REPLAY_MOVES:
        raise _too_long(MAX_REPLAY_MOVES)
    return record


def pause_or_give_up(spent: Stopwatch, steps: int) -> Steps[None]:
    if spent.seconds > _MOST_SECONDS:
        raise _too_long(steps)
    yield from spent.pause()


def _too_long(most: int) -> TooBigError:
    return TooBigError(
        "This game is too long to show here. Most moves allowed: {most:,}.", most=most
    )

"""A record, frame by frame. This runs in a worker process, as a record may be long."""

import time

from pydantic_core import to_json

from ..engine.errors import WarError, quoted
from ..files.records import read_record_file
from ..language import language
from .errors import TooBigError
from .limits import MAX_REPLAY_MOVES
from .telling import Teller

_MOST_SECONDS = 20  # with a huge deck, even fewer moves take too long


def replay_frames(file: bytes, lang: str, seat: int, start: int, count: int) -> bytes:
    record = read_record_file(file)
    if record.turns + len(record.answers) > MAX_REPLAY_MOVES:
        raise _too_long(MAX_REPLAY_MOVES)
    if seat > record.rules.players:
        raise WarError("There is no seat {seat} at this table.", seat=quoted(seat))
    teller = Teller(language(lang), record.rules, record.chairs)
    frames, steps, told = [], 0, 0
    deadline = time.process_time() + _MOST_SECONDS
    for match in record.steps():
        if time.process_time() > deadline:
            raise _too_long(steps)
        if start <= steps < start + count:
            events = teller.events(match, seat, told)
            frames.append({"events": events, "view": match.view(seat).to_dict()})
        steps, told = steps + 1, match.event_count
    table, end = teller.table(match, record.name), teller.end(match)
    return to_json({"table": table, "steps": steps, "start": start, "frames": frames, "end": end})


def _too_long(most: int) -> TooBigError:
    return TooBigError(
        "This game is too long to show here. Most moves allowed: {most:,}.", most=most
    )

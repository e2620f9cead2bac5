"""Making a backup and restoring one. Restoring loses nothing that is here."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Any
from weakref import WeakValueDictionary

from pydantic import BaseModel

from ...engine.errors import WarError
from ..limits import MAX_BACKUP
from ..requests import Json, Reply, Request, Routes
from ..rooms.open_rooms import Rooms
from .file import lines_of, read_piece
from .games import FinishedGames, UnfinishedGames
from .house_rules import HouseRules
from .section import Section

routes = Routes()
LEFT_OUT = ("devices", "keys", "ended_rooms", "uses", "expiry_days")
"""The host's tables that mean nothing on another host."""

_SLICE, _PAUSE = 0.005, 0.001  # seconds of writing a file, and then of letting others play


class Backups:
    def __init__(self, rooms: Rooms, more: Iterable[type[Section[Any]]]) -> None:
        """A section may refer to those before it."""
        self.rooms = rooms
        self.kinds: list[type[Section[Any]]] = [HouseRules, UnfinishedGames, FinishedGames, *more]
        self.restoring: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def sections(self, request: Request) -> list[Section[Any]]:
        return [kind(self.rooms, request) for kind in self.kinds]


class Sending(BaseModel):
    more: bool = False  # pieces of the file follow


@routes("GET /backup", who="owner")
async def make_backup(backups: Backups, request: Request) -> Reply:
    backups.rooms.site.backups.spend(request.caller.sender)
    lines, name = lines_of(backups.sections(request)), f"warcards-{time.strftime('%Y-%m-%d')}.json"
    return Reply(next(lines).encode(), file_name=name, rest=_in_parts(lines))


async def _in_parts(lines: Iterator[str]) -> AsyncIterator[bytes]:
    part, began = [], time.perf_counter()
    for line in lines:
        part.append(line)
        if time.perf_counter() - began > _SLICE:
            yield "".join(part).encode(errors="backslashreplace")
            await asyncio.sleep(_PAUSE)
            part, began = [], time.perf_counter()
    yield "".join(part).encode(errors="backslashreplace")


@routes("POST /backup", who="owner", most_bytes=MAX_BACKUP)
async def restore(backups: Backups, request: Request) -> Json:
    site, sections = backups.rooms.site, backups.sections(request)
    more = request.query(Sending).more
    site.backups.spend(request.caller.sender, len(request.body) / MAX_BACKUP if more else 1)
    models = {section.name: section.entry for section in sections}
    piece = await site.jobs.run("request", read_piece, request.body, models)
    # A second tap must find what the first one has added.
    async with backups.restoring.setdefault(request.visitor, asyncio.Lock()):
        for section in sections:
            entries, size = piece.entries[section.name], section.entries_in_write
            for start in range(0, len(entries), size):
                await section.restore(entries[start : start + size])
                await asyncio.sleep(_PAUSE)
    if not (more or piece.is_last):
        raise WarError("This backup is cut short. All before the cut is restored.")
    return {
        "added": {section.name: section.added for section in sections},
        "damaged": piece.damaged + sum(section.damaged for section in sections),
        "notes": [note for section in sections for note in sorted(section.notes)],
        "heading": piece.heading,
    }

"""Rooms, and who belongs to each."""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from . import history
from .area import Area
from .database import Row, Statement

_SAVE = """INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET
    updated = excluded.updated, over = excluded.over, rounds = excluded.rounds,
    state = excluded.state, record = excluded.record"""
_SHARED = "CASE WHEN json_valid(state) THEN json_extract(state, '$.shared') END"
_UNFINISHED = "FROM rooms JOIN members USING (code) WHERE visitor = ? AND NOT over"


class SavedRoom(NamedTuple):
    code: str
    deal: int
    rounds: int
    state: str  # the seating, as JSON
    record: str
    members: Mapping[str, Sequence[int]]  # the visitors who belong to it, with their seats
    result: Mapping[str, Any] | None


class Rooms(Area):
    def exists(self, code: str) -> bool:
        return self.db.row("SELECT 1 FROM rooms WHERE code = ?", code) is not None

    def find(self, code: str) -> Row | None:
        return self.db.row("SELECT * FROM rooms WHERE code = ?", code)

    def is_shared(self, code: str) -> bool:
        return bool(self.db.value(f"SELECT {_SHARED} FROM rooms WHERE code = ?", code))

    def has_member(self, code: str, visitor: str) -> bool:
        query = "SELECT 1 FROM members WHERE visitor = ? AND code = ?"
        return self.db.row(query, visitor, code) is not None

    def count_members(self, code: str) -> int:
        return int(self.db.value("SELECT count(*) FROM members WHERE code = ?", code))

    def count_unfinished(self, visitor: str) -> int:
        return int(self.db.value(f"SELECT count(*) {_UNFINISHED}", visitor))

    def unfinished(self, visitor: str, most: int) -> list[Row]:
        """The latest first."""
        query = f"SELECT rooms.* {_UNFINISHED} ORDER BY updated DESC LIMIT ?"
        return self.db.rows(query, visitor, most)

    def on_one_device(self, visitor: str) -> list[Row]:
        """The unfinished games that nobody else can join."""
        query = f"SELECT rounds, record {_UNFINISHED} AND NOT {_SHARED} ORDER BY updated"
        return self.db.rows(query, visitor)

    def records(self, visitor: str, seed: str | int) -> list[str]:
        """Those of unfinished games that may have this seed."""
        query = f"SELECT record {_UNFINISHED} AND instr(record, ?)"
        return [row["record"] for row in self.db.rows(query, visitor, str(seed))]

    def shows_only_to(self, code: str, visitor: str, record: str) -> bool:
        """Whether a room still holds this record, and has no other member."""
        holds = self.db.row("SELECT 1 FROM rooms WHERE code = ? AND record = ?", code, record)
        return bool(holds) and self.has_member(code, visitor) and self.count_members(code) == 1

    def put(self, room: SavedRoom, members_changed: bool) -> list[Statement]:
        """A game that has ended goes into each member's history in the same transaction."""
        code, result, statements = room.code, room.result, []
        if result:
            statements += history.ended(code, room.deal, room.members, result, room.record)
        row = code, time.time(), result is not None, room.rounds, room.state, room.record
        statements.append((_SAVE, row))
        if members_changed:
            statements.append(("DELETE FROM members WHERE code = ?", (code,)))
            statements += [("INSERT INTO members VALUES (?, ?)", (m, code)) for m in room.members]
        return statements

    async def save(self, room: SavedRoom, members_changed: bool) -> None:
        await self.db.write(*self.put(room, members_changed))

    async def delete(self, code: str) -> None:
        await self.db.write(("DELETE FROM rooms WHERE code = ?", (code,)))

    async def remove_member(self, code: str, visitor: str) -> None:
        await self.db.write(("DELETE FROM members WHERE code = ? AND visitor = ?", (code, visitor)))

    def merge(self, old: str, new: str) -> list[Statement]:
        own = "code IN (SELECT code FROM members WHERE visitor = ?)"
        return [
            (f"UPDATE rooms SET state = replace(state, ?, ?) WHERE {own}", (old, new, old)),
            ("UPDATE OR REPLACE members SET visitor = ? WHERE visitor = ?", (new, old)),
        ]

    def keep(self, codes: Iterable[str], before: float) -> Statement:
        """Make these rooms just young enough not to be forgotten."""
        listed = "code IN (SELECT value FROM json_each(?))"
        query = f"UPDATE rooms SET updated = ? WHERE updated < ? AND {listed}"
        return query, (before, before, json.dumps([*codes]))

    def forget(self, before: float) -> list[Statement]:
        return [("DELETE FROM rooms WHERE updated < ?", (before,))]

"""Rooms, and who belongs to each."""

import json
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from .area import Area, Migration
from .database import Row, Statement

_SAVE = """INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET
    updated = excluded.updated, over = excluded.over, rounds = excluded.rounds,
    state = excluded.state, record = excluded.record"""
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
    migrations: ClassVar[Mapping[int, Migration]] = {
        1: [
            """CREATE TABLE rooms (
                code TEXT PRIMARY KEY, updated REAL NOT NULL, over INTEGER NOT NULL,
                rounds INTEGER NOT NULL, state TEXT NOT NULL, record TEXT NOT NULL)""",
            """CREATE TABLE members (
                visitor TEXT NOT NULL, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
                PRIMARY KEY (visitor, code)) WITHOUT ROWID""",
            "CREATE INDEX members_by_room ON members (code)",
        ]
    }

    def exists(self, code: str) -> bool:
        return self.db.row("SELECT 1 FROM rooms WHERE code = ?", code) is not None

    def find(self, code: str) -> Row | None:
        return self.db.row("SELECT * FROM rooms WHERE code = ?", code)

    def is_shared(self, code: str) -> bool:
        shared = "CASE WHEN json_valid(state) THEN json_extract(state, '$.shared') END"
        return bool(self.db.value(f"SELECT {shared} FROM rooms WHERE code = ?", code))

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

    async def save(self, room: SavedRoom, members_changed: bool) -> None:
        code, over = room.code, room.result is not None
        statements: list[Statement] = [
            (_SAVE, (code, time.time(), over, room.rounds, room.state, room.record))
        ]
        if members_changed:
            statements.append(("DELETE FROM members WHERE code = ?", (code,)))
            statements += [("INSERT INTO members VALUES (?, ?)", (m, code)) for m in room.members]
        await self.db.write(*statements)

    async def delete(self, code: str) -> None:
        await self.db.write(("DELETE FROM rooms WHERE code = ?", (code,)))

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

"""Rooms, and who belongs to each."""

import time
from collections.abc import Collection, Iterable
from typing import NamedTuple

from . import history
from .area import Area
from .database import Row, Statement

_SAVE = """INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET
    updated = excluded.updated, over = excluded.over, rounds = excluded.rounds,
    state = excluded.state, record = excluded.record"""
_SHARED = "CASE WHEN json_valid(state) THEN json_extract(state, '$.shared') END"
_REMATCH = "CASE WHEN json_valid(state) THEN json_array_length(state, '$.votes.rematch') END"
_OWN = "FROM rooms JOIN members USING (code) WHERE visitor = ?"
_UNFINISHED = f"{_OWN} AND NOT over"


class SavedRoom(NamedTuple):
    code: str
    game: str  # the id of this deal
    rounds: int
    state: str  # the seating, as JSON
    record: str
    members: Collection[str]  # the visitors who belong to it
    ending: history.Ending | None = None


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

    def going_on(self, visitor: str) -> list[Row]:
        """Those that are unfinished, or in which someone asks for a rematch; the latest first."""
        query = f"SELECT rooms.* {_OWN} AND (NOT over OR {_REMATCH}) ORDER BY updated DESC"
        return self.db.rows(query, visitor)

    def ended(self, visitor: str) -> list[Row]:
        """The games that their hosts have deleted, until this guest dismisses them."""
        query = "SELECT * FROM ended_rooms WHERE visitor = ? ORDER BY updated DESC"
        return self.db.rows(query, visitor)

    def was_ended(self, code: str, visitor: str) -> bool:
        query = "SELECT 1 FROM ended_rooms WHERE visitor = ? AND code = ?"
        return self.db.row(query, visitor, code) is not None

    def shows_only_to(self, code: str, visitor: str, record: str) -> bool:
        """Whether a room still holds this record, and has no other member."""
        holds = self.db.row("SELECT 1 FROM rooms WHERE code = ? AND record = ?", code, record)
        return bool(holds) and self.has_member(code, visitor) and self.count_members(code) == 1

    def put(self, room: SavedRoom, members_changed: bool) -> list[Statement]:
        """A game that has ended goes into each member's history in the same transaction."""
        code, ending = room.code, room.ending
        statements = history.ended(room.game, code, ending, room.record) if ending else []
        row = code, time.time(), ending is not None, room.rounds, room.state, room.record
        statements.append((_SAVE, row))
        if members_changed:
            statements.append(("DELETE FROM members WHERE code = ?", (code,)))
            statements += [("INSERT INTO members VALUES (?, ?)", (m, code)) for m in room.members]
        return statements

    async def save(self, room: SavedRoom, members_changed: bool) -> None:
        await self.db.write(*self.put(room, members_changed))

    async def save_state(self, code: str, state: str) -> None:
        query = "UPDATE rooms SET updated = ?, state = ? WHERE code = ?"
        await self.db.write((query, (time.time(), state, code)))

    async def delete(self, code: str, guests: Iterable[str] = ()) -> None:
        """The `guests` are left a note of it."""
        note = """INSERT OR REPLACE INTO ended_rooms SELECT ?, code, ?,
            json_extract(record, '$.game'), ifnull(json_extract(record, '$.name'), '')
            FROM rooms WHERE code = ?"""
        await self.db.write(
            *((note, (guest, time.time(), code)) for guest in guests),
            ("DELETE FROM rooms WHERE code = ?", (code,)),
        )

    async def dismiss(self, code: str, visitor: str) -> None:
        query = "DELETE FROM ended_rooms WHERE visitor = ? AND code = ?"
        await self.db.write((query, (visitor, code)))

    async def remove_member(self, code: str, visitor: str) -> None:
        await self.db.write(("DELETE FROM members WHERE code = ? AND visitor = ?", (code, visitor)))

    def merge(self, old: str, new: str) -> list[Statement]:
        own = "code IN (SELECT code FROM members WHERE visitor = ?)"
        return [
            (f"UPDATE rooms SET state = replace(state, ?, ?) WHERE {own}", (old, new, old)),
            ("UPDATE OR REPLACE members SET visitor = ? WHERE visitor = ?", (new, old)),
            ("UPDATE OR REPLACE ended_rooms SET visitor = ? WHERE visitor = ?", (new, old)),
        ]

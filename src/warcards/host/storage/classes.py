"""Classes, and the practices in them and outside them."""

import time
from collections.abc import Mapping
from typing import ClassVar

from .area import Area, Migration
from .database import Row, Statement


class Classes(Area):
    migrations: ClassVar[Mapping[int, Migration]] = {
        1: [
            """CREATE TABLE classes (
                code TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
                lesson TEXT NOT NULL, created REAL NOT NULL, updated REAL NOT NULL)""",
            "CREATE INDEX classes_by_teacher ON classes (visitor)",
            """CREATE TABLE practices (
                id TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
                class TEXT REFERENCES classes ON DELETE CASCADE, updated REAL NOT NULL,
                progress TEXT NOT NULL)""",
            "CREATE INDEX practices_by_class ON practices (class)",
        ]
    }

    def find(self, code: str) -> Row | None:
        return self.db.row("SELECT * FROM classes WHERE code = ?", code)

    def teacher_of(self, code: str) -> str | None:
        teacher: str | None = self.db.value("SELECT visitor FROM classes WHERE code = ?", code)
        return teacher

    def taught_by(self, visitor: str) -> list[Row]:
        query = "SELECT * FROM classes WHERE visitor = ? ORDER BY created DESC"
        return self.db.rows(query, visitor)

    async def create(self, code: str, visitor: str, name: str, lesson: str) -> None:
        now = time.time()
        values = code, visitor, name, lesson, now, now
        await self.db.write(("INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?)", values))

    async def delete(self, code: str) -> None:
        await self.db.write(("DELETE FROM classes WHERE code = ?", (code,)))

    def practice(self, id: str, visitor: str) -> Row | None:
        return self.db.row("SELECT * FROM practices WHERE id = ? AND visitor = ?", id, visitor)

    def practices(self, code: str) -> list[Row]:
        return self.db.rows("SELECT * FROM practices WHERE class = ? ORDER BY rowid", code)

    async def begin(
        self, id: str, visitor: str, name: str, code: str | None, progress: str
    ) -> None:
        values = id, visitor, name, code, time.time(), progress
        await self.db.write(("INSERT INTO practices VALUES (?, ?, ?, ?, ?, ?)", values))

    async def save(self, id: str, code: str | None, progress: str) -> None:
        now = time.time()
        await self.db.write(
            ("UPDATE practices SET progress = ?, updated = ? WHERE id = ?", (progress, now, id)),
            ("UPDATE classes SET updated = ? WHERE code = ?", (now, code)),
        )

    def merge(self, old: str, new: str) -> list[Statement]:
        return [
            (f"UPDATE {table} SET visitor = ? WHERE visitor = ?", (new, old))
            for table in ("classes", "practices")
        ]

    def forget(self, before: float) -> list[Statement]:
        return [
            ("DELETE FROM classes WHERE updated < ?", (before,)),
            ("DELETE FROM practices WHERE class IS NULL AND updated < ?", (before,)),
        ]

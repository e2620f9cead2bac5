"""Classes and their lessons, and the practices in them and outside them."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from ...host.storage.area import Area
from ...host.storage.database import Row, Statement


class Plan(NamedTuple):
    """A lesson of a class: for which children, and on which days."""

    name: str
    lesson: str
    starts: str | None = None
    ends: str | None = None
    children: str | None = None  # a JSON list of ids; None is the whole class


class Classes(Area):
    def find(self, code: str) -> Row | None:
        return self.db.row("SELECT * FROM classes WHERE code = ?", code)

    def teacher_of(self, code: str) -> str | None:
        teacher: str | None = self.db.value("SELECT visitor FROM classes WHERE code = ?", code)
        return teacher

    def taught_by(self, visitor: str) -> list[Row]:
        query = "SELECT * FROM classes WHERE visitor = ? ORDER BY created DESC"
        return self.db.rows(query, visitor)

    async def create(self, code: str, visitor: str, name: str, lesson: str) -> None:
        """Its first lesson has the class's code as its id."""
        now = time.time()
        values = code, visitor, name, lesson, now, now
        await self.db.write(
            ("INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?, NULL, 1)", values),
            (_SAVE_PLAN, (code, code, *Plan("", lesson))),
        )

    async def change(self, code: str, name: str, fluency: str | None, by_name: bool) -> None:
        query = "UPDATE classes SET name = ?, fluency = ?, by_name = ?, updated = ? WHERE code = ?"
        await self.db.write((query, (name, fluency, by_name, time.time(), code)))

    async def delete(self, code: str) -> None:
        await self.db.write(("DELETE FROM classes WHERE code = ?", (code,)))
        await self.db.erase()

    # Lessons

    def plans(self, code: str) -> list[Row]:
        """The oldest first."""
        return self.db.rows("SELECT * FROM lessons WHERE class = ? ORDER BY rowid", code)

    def plan(self, code: str, id: str | None) -> Row | None:
        """Without an id, the oldest."""
        if id is None:
            return self.db.row("SELECT * FROM lessons WHERE class = ? ORDER BY rowid LIMIT 1", code)
        return self.db.row("SELECT * FROM lessons WHERE id = ? AND class = ?", id, code)

    async def save_plan(self, id: str, code: str, plan: Plan) -> None:
        await self.db.write((_SAVE_PLAN, (id, code, *plan)), touch(code))

    async def delete_plan(self, id: str) -> None:
        """The answers given in it stay with the children."""
        practices = (
            "DELETE FROM practices WHERE id IN (SELECT practice FROM rounds WHERE lesson = ?)"
        )
        await self.db.write((practices, (id,)), ("DELETE FROM lessons WHERE id = ?", (id,)))

    # Practices

    def practice(self, id: str, visitor: str) -> Row | None:
        return self.db.row("SELECT * FROM practices WHERE id = ? AND visitor = ?", id, visitor)

    def begun_by_name(self, code: str, visitor: str) -> list[Row]:
        query = "SELECT * FROM practices WHERE visitor = ? AND class = ? AND name > ''"
        return self.db.rows(query, visitor, code)

    def round(self, child: str, lesson: str, latest: bool) -> Row | None:
        """A child's first or latest practice of a lesson, with its `number` and the `seat`."""
        return self.db.row(
            f"""SELECT practices.*, number, seat FROM rounds JOIN practices ON id = practice
            WHERE child = ? AND lesson = ? ORDER BY number {"DESC" if latest else "ASC"} LIMIT 1""",
            child,
            lesson,
        )

    def latest_of(self, children: Sequence[str], lesson: str) -> Row | None:
        """The latest practice of a lesson by just this child, or by just these two."""
        return self.db.row(
            """SELECT practices.* FROM rounds AS own JOIN practices ON id = practice
            WHERE lesson = ? AND child = ? AND ? IS (
                SELECT child FROM rounds WHERE practice = own.practice AND seat != own.seat)
            ORDER BY number DESC LIMIT 1""",
            lesson,
            *(*children, None)[:2],
        )

    def lesson_of(self, practice: str) -> str:
        return str(self.db.value("SELECT lesson FROM rounds WHERE practice = ?", practice))

    async def begin(
        self,
        practice: tuple[str, str, str, str | None],
        progress: str,
        lesson: str,
        children: Sequence[str | None],
        first: Sequence[Statement] = (),
    ) -> None:
        """`practice` is its id, visitor, typed name and class. `first` adds its new children."""
        round = """INSERT INTO rounds SELECT ?1, ?2, ?3, ?4, 1 + coalesce(max(number), 0)
            FROM rounds WHERE child = ?3 AND lesson = ?4"""
        seats = [(practice[0], seat, child, lesson) for seat, child in enumerate(children) if child]
        await self.db.write(
            *first,
            ("INSERT INTO practices VALUES (?, ?, ?, ?, ?, ?)", (*practice, time.time(), progress)),
            *((round, seat) for seat in seats),
        )

    async def hand_over(self, id: str, visitor: str) -> None:
        await self.db.write(("UPDATE practices SET visitor = ? WHERE id = ?", (visitor, id)))

    async def save(self, id: str, code: str | None, progress: str, *also: Statement) -> None:
        query = "UPDATE practices SET progress = ?, updated = ? WHERE id = ?"
        await self.db.write((query, (progress, time.time(), id)), touch(code), *also)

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


_SAVE_PLAN = """INSERT INTO lessons VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id)
    DO UPDATE SET name = ?3, lesson = ?4, starts = ?5, ends = ?6, children = ?7"""


def touch(code: str | None) -> Statement:
    """A class that is in use is not forgotten."""
    return "UPDATE classes SET updated = ? WHERE code = ?", (time.time(), code)

"""Children, in a class or at home, with every answer of theirs and the summaries of those."""

import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...host.errors import GoneError, StorageError
from ...host.storage.area import Area
from ...host.storage.database import Row, Statement

_PAGE = 200  # answers that are read in one go

# With the rule for "fluent" that holds for the child: its own, or else its class's.
_CHILDREN = """SELECT children.*, coalesce(children.fluency, classes.fluency) AS rule
    FROM children LEFT JOIN classes ON code = class"""


class StoredAnswer(NamedTuple):
    child: str
    at: float
    practice: str
    number: int  # within the practice
    utc_offset: int  # minutes, on the device that gave it
    game: str
    stage: str
    fact: str
    question: str
    given: str
    is_right: bool
    is_try: bool
    ms: int | None


class NewChild(NamedTuple):
    id: str
    name: str
    surname: str
    listed: str  # the fingerprint of its name in the school's list
    card: str
    pictures: str | None
    code: str | None  # of its class
    home: str | None  # the visitor at whose home it practises


def no_such_child() -> GoneError:
    return GoneError("This child is no longer here.")


class Children(Area):
    def get(self, id: str) -> Row:
        if child := self.find(id):
            return child
        raise no_such_child()

    def find(self, id: str) -> Row | None:
        return self.db.row(f"{_CHILDREN} WHERE id = ?", id)

    def with_card(self, code: str, card: str) -> Row | None:
        return self.db.row(f"{_CHILDREN} WHERE card = ? AND class = ?", card, code)

    def with_pictures(self, code: str, pictures: str) -> Row | None:
        return self.db.row(f"{_CHILDREN} WHERE class = ? AND pictures = ?", code, pictures)

    def have_pictures(self, code: str) -> bool:
        return bool(
            self.db.row("SELECT 1 FROM children WHERE class = ? AND pictures > '' LIMIT 1", code)
        )

    def of_class(self, code: str) -> list[Row]:
        """By surname where that is known, and otherwise by name."""
        return sorted(self.db.rows(f"{_CHILDREN} WHERE class = ?", code), key=_by_surname)

    def at_home(self, visitor: str) -> list[Row]:
        return self.db.rows(
            f"{_CHILDREN} WHERE children.visitor = ? ORDER BY children.rowid", visitor
        )

    def in_practice(self, id: str) -> dict[int, Row]:
        """By seat. A child who was deleted leaves its seat empty."""
        seats = self.db.rows("SELECT seat, child FROM rounds WHERE practice = ?", id)
        return {seat: child for seat, id in seats if (child := self.find(id))}

    def adding(self, child: NewChild) -> Statement:
        query = """INSERT INTO children
            (id, name, surname, listed, card, pictures, class, visitor, updated)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
        return query, (*child, time.time())

    async def add(self, *adding: Statement) -> None:
        await self.db.write(*adding)

    async def enrol(self, code: str, *adding: Statement) -> None:
        """Add children from the teacher's list. From then on, the class is entered with cards."""
        query = "UPDATE classes SET by_name = 0, updated = ? WHERE code = ?"
        await self.db.write(*adding, (query, (time.time(), code)))

    async def rename(self, id: str, name: str, surname: str, listed: str) -> None:
        query = "UPDATE children SET name = ?, surname = ?, listed = ? WHERE id = ?"
        await self.db.write((query, (name, surname, listed, id)), _typed(id, name))
        await self.db.erase()

    async def set_fluency(self, id: str, fluency: str | None) -> None:
        await self.db.write(("UPDATE children SET fluency = ? WHERE id = ?", (fluency, id)))

    async def set_cards(self, cards: Sequence[tuple[str, str, str]]) -> None:
        """Each is the card's key, its pictures and the child's id. A new key signs it out."""
        query = "UPDATE children SET card = ?, pictures = ? WHERE id = ?"
        signing_out = """DELETE FROM turns WHERE child = (
            SELECT id FROM children WHERE id = ? AND card != ?)"""
        await self.db.write(
            *((signing_out, (id, card)) for card, _, id in cards),
            *((query, card) for card in cards),
        )

    async def join(self, old: str, new: str, name: str) -> None:
        """Two entries were one child: the `new` one, called `name`, gets all of the old one's."""
        ids = old, new
        await self.db.write(
            ("UPDATE OR IGNORE answers SET child = ?2 WHERE child = ?1", ids),
            (
                """REPLACE INTO mastery SELECT ?2, game, max(updated), NULL FROM mastery
                WHERE child IN (?1, ?2) GROUP BY game""",
                ids,
            ),
            (
                """UPDATE rounds SET child = ?2, number = number + (
                    SELECT coalesce(max(number), 0) FROM rounds AS kept
                    WHERE kept.child = ?2 AND kept.lesson = rounds.lesson) WHERE child = ?1""",
                ids,
            ),
            (
                """UPDATE lessons SET children = replace(children, ?1, ?2)
                WHERE class = (SELECT class FROM children WHERE id = ?1)""",
                ids,
            ),
            _typed(new, name),
            ("UPDATE children SET updated = ? WHERE id = ?", (time.time(), new)),
            ("DELETE FROM children WHERE id = ?", (old,)),
        )
        await self.db.erase()

    async def delete(self, id: str) -> None:
        """A practice that it shared stays with the other child."""
        practices = """DELETE FROM practices WHERE id IN (
            SELECT practice FROM rounds AS own WHERE child = ?1 AND NOT EXISTS (
                SELECT 1 FROM rounds WHERE practice = own.practice AND child != ?1))"""
        await self.db.write(
            _typed(id, ""), (practices, (id,)), ("DELETE FROM children WHERE id = ?", (id,))
        )
        await self.db.erase()

    async def delete_class(self, code: str) -> None:
        """The class, its names and its cards go in one step, or not at all. A year's answers
        would hold up everybody's saves, so they stay behind, as nobody's, for `sweep`."""
        disown = """UPDATE children SET class = NULL, name = '', surname = '', listed = '',
            pictures = NULL WHERE class = ?"""
        await self.db.write((disown, (code,)), ("DELETE FROM classes WHERE code = ?", (code,)))
        await self.db.erase()
        await self.sweep()

    async def sweep(self) -> None:
        """Erase what deleted classes have left, one child at a time."""
        query = "SELECT id FROM children WHERE class IS NULL AND visitor IS NULL"
        with suppress(StorageError):  # the database has logged it, and the next sweep goes on
            for (id,) in self.db.rows(query):
                await self.db.write(("DELETE FROM children WHERE id = ?", (id,)))
                await self.db.erase()

    # Answers and mastery

    def keeping(self, answer: StoredAnswer) -> list[Statement]:
        return [
            (f"INSERT INTO answers VALUES ({', '.join('?' * len(answer))})", answer),
            ("UPDATE children SET updated = ? WHERE id = ?", (answer.at, answer.child)),
        ]

    def answers(self, child: str) -> Iterator[list[StoredAnswer]]:
        """In pages, the oldest first. Each page is one short read."""
        query = f"""SELECT * FROM answers WHERE child = ? AND (at, practice, number) > (?, ?, ?)
            ORDER BY at, practice, number LIMIT {_PAGE}"""
        after: Sequence[object] = child, 0, "", 0
        while page := self.db.rows(query, *after):
            yield list(map(StoredAnswer._make, page))
            after = page[-1][:4]

    def games(self, child: str) -> dict[str, float]:
        """Those that it has tried, with the time of the latest try."""
        rows = self.db.rows("SELECT game, updated FROM mastery WHERE child = ?", child)
        return {row["game"]: row["updated"] for row in rows}

    def summary(self, child: str, game: str) -> Row | None:
        return self.db.row("SELECT summary FROM mastery WHERE child = ? AND game = ?", child, game)

    def summing_up(self, child: str, game: str, summary: str) -> Statement:
        """After one more try."""
        query = """INSERT INTO mastery VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (child, game) DO UPDATE SET updated = ?3, summary = ?4"""
        return query, (child, game, time.time(), summary)

    async def renew_summary(self, child: str, game: str, summary: str) -> None:
        query = "UPDATE mastery SET summary = ? WHERE child = ? AND game = ?"
        await self.db.write((query, (summary, child, game)))

    def merge(self, old: str, new: str) -> list[Statement]:
        """Two profiles with one name may be two children, so they stay two."""
        query = """UPDATE children SET visitor = ?1, name = name || CASE WHEN name IN (
            SELECT name FROM children WHERE visitor = ?1) THEN ' (2)' ELSE '' END
            WHERE visitor = ?2"""
        return [(query, (new, old))]


def _by_surname(child: Row) -> str:
    """In NFD an accent follows its letter, so Čech comes after Cyril and before David."""
    return unicodedata.normalize("NFD", f"{child['surname']} {child['name']}".strip().casefold())


def _typed(child: str, name: str) -> Statement:
    """A practice that was begun by typing a name holds that name too."""
    query = """UPDATE practices SET name = ? WHERE name > ''
        AND id IN (SELECT practice FROM rounds WHERE child = ? AND seat = 0)"""
    return query, (name, child)

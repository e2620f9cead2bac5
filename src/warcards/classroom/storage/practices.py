"""Practices, in a class or at home. A round is one child's seat in one of them."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from ...host.storage.area import Area
from ...host.storage.database import Row, Statement
from .classes import touch

# A child's rounds are numbered in the order of its last answers. One with no answer does not count.
_ROUND = """SELECT practices.*, seat, answered, (
        SELECT count(*) FROM rounds
        WHERE lesson = ?1 AND asked = ?2 AND child = ?3 AND answered <= own.answered) AS number
    FROM (SELECT practice, seat, answered FROM rounds
        WHERE lesson = ?1 AND asked = ?2 AND child = ?3 AND answered IS NOT NULL {} LIMIT 1) AS own
    JOIN practices ON id = practice"""


class Task(NamedTuple):
    """What a round is a round of. A lesson that is changed is a new task."""

    lesson: str  # the id of a class's lesson; empty at home
    asked: str  # the lesson's settings, as JSON


class Practices(Area):
    def find(self, id: str) -> Row | None:
        return self.db.row("SELECT * FROM practices WHERE id = ?", id)

    def task_of(self, id: str) -> Task:
        row = self.db.row("SELECT lesson, asked FROM rounds WHERE practice = ?", id)
        return Task(*row or ("", ""))

    def last_round(self, child: str, task: Task) -> Row | None:
        """The one in which the child answered last."""
        return self.db.row(_ROUND.format("ORDER BY answered DESC"), *task, child)

    def first_finished(self, child: str, task: Task) -> Row | None:
        return self.db.row(_ROUND.format("AND finished ORDER BY answered"), *task, child)

    def latest(self, children: Sequence[str], task: Task, begun: bool) -> Row | None:
        """The latest practice of just this child, or of just these two: one in which they have
        `begun` to answer, or else one that they have only opened."""
        return self.db.row(
            """SELECT practices.* FROM rounds AS own JOIN practices ON id = practice
            WHERE lesson = ? AND asked = ? AND child = ? AND ? IS (
                SELECT child FROM rounds WHERE practice = own.practice AND seat != own.seat)
            AND ? = EXISTS (SELECT 1 FROM rounds WHERE practice = own.practice AND answered)
            ORDER BY updated DESC LIMIT 1""",
            *task,
            *(*children, None)[:2],
            begun,
        )

    def versions(self, lesson: str) -> list[str]:
        """The settings with which a lesson has been answered, the oldest first."""
        query = """SELECT asked FROM rounds WHERE lesson = ? AND answered IS NOT NULL
            GROUP BY asked ORDER BY min(answered)"""
        return [row["asked"] for row in self.db.rows(query, lesson)]

    async def add(
        self, id: str, visitor: str, progress: str, task: Task, children: Sequence[Row]
    ) -> None:
        practice = """INSERT INTO practices (id, visitor, class, updated, progress)
            VALUES (?, ?, ?, ?, ?)"""
        round = "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, NULL, 0)"
        await self.db.write(
            (practice, (id, visitor, children[0]["class"], time.time(), progress)),
            *((round, (id, seat, child["id"], *task)) for seat, child in enumerate(children)),
        )

    async def save(
        self, practice: Row, progress: str, seat: int, finished: bool, *also: Statement
    ) -> None:
        """After an answer from that seat."""
        id, now = practice["id"], time.time()
        rounds = """UPDATE rounds SET finished = ?1,
            answered = CASE WHEN seat = ?2 THEN ?3 ELSE answered END WHERE practice = ?4"""
        await self.db.write(
            ("UPDATE practices SET progress = ?, updated = ? WHERE id = ?", (progress, now, id)),
            (rounds, (finished, seat, now, id)),
            touch(practice["class"]),
            *also,
        )

    def joining(self, old: str, new: str) -> list[Statement]:
        """The `new` child gets the rounds of the old one."""
        return [("UPDATE rounds SET child = ? WHERE child = ?", (new, old))]

    def leaving(self, child: str) -> Statement:
        """A practice that it shared stays with the other child."""
        query = """DELETE FROM practices WHERE id IN (
            SELECT practice FROM rounds AS own WHERE child = ?1 AND NOT EXISTS (
                SELECT 1 FROM rounds WHERE practice = own.practice AND child != ?1))"""
        return query, (child,)

    def merge(self, old: str, new: str) -> list[Statement]:
        return [("UPDATE practices SET visitor = ? WHERE visitor = ?", (new, old))]

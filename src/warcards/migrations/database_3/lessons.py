"""Database 3, lessons, practices and the path."""

import json
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection, Row
from typing import Any

from ..step import Step
from . import plain_deals

_LESSON = {"game": "", "largest": 10, "questions": 20, "adaptive": False, "tables": [], "path": []}
_PLAIN_GAMES = "addition", "subtraction", "multiplication"


def _upgrade_practices(connection: Connection) -> None:
    for (id,) in connection.execute("SELECT id FROM practices").fetchall():
        row = connection.execute("SELECT * FROM practices WHERE id = ?", (id,)).fetchone()
        with suppress(ValueError, LookupError, TypeError):  # a damaged practice stays as it is
            _upgrade(connection, row, json.loads(row["progress"]))


def _upgrade(connection: Connection, row: Row, old: dict[str, Any]) -> None:
    lesson = _LESSON | old["lesson"]
    battles = old.get("dealt", [])
    if lesson["game"] in _PLAIN_GAMES and not (lesson["adaptive"] or lesson["tables"]):
        dealt = plain_deals.battles(lesson["game"], lesson["largest"], old["seed"])
        battles = list(islice(dealt, min(old["done"] + 1, lesson["questions"])))
    seats = [work for work in (old["work"], old.get("partner_work")) if work is not None]
    new = {key: old[key] for key in ("seed", "at", "done", "stage")} | {
        "lesson": lesson,
        "work": [
            [one | {"fact": one.get("fact") or one["text"]} for one in work] for work in seats
        ],
        "battles": battles,
        "seat": old.get("seat", 0),
        "asked_at": old.get("asked"),
    }
    progress, asked = (json.dumps(one, separators=(",", ":")) for one in (new, lesson))
    connection.execute("UPDATE practices SET progress = ? WHERE id = ?", (progress, row["id"]))
    finished = old["done"] >= lesson["questions"]
    for seat, work in enumerate(seats):
        connection.execute(
            """UPDATE rounds SET asked = ?, answered = ?, finished = ?
            WHERE practice = ? AND seat = ?""",
            (asked, row["updated"] if work else None, finished, row["id"], seat),
        )


STEPS: list[Step] = [
    # Classes lose `lesson`, and practices `name`. SQLite before 3.35 cannot drop a column.
    """CREATE TABLE new_classes (
        code TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL, created REAL NOT NULL,
        updated REAL NOT NULL, fluency TEXT, by_name INTEGER NOT NULL DEFAULT 1)""",
    """INSERT INTO new_classes SELECT code, visitor, name, created, updated, fluency, by_name
        FROM classes ORDER BY rowid""",
    """CREATE TABLE new_practices (
        id TEXT PRIMARY KEY, visitor TEXT NOT NULL, class TEXT REFERENCES classes ON DELETE CASCADE,
        updated REAL NOT NULL, progress TEXT NOT NULL)""",
    """INSERT INTO new_practices SELECT id, visitor, class, updated, progress
        FROM practices ORDER BY rowid""",
    "DROP VIEW home_practices",
    "DROP TABLE practices",
    "DROP TABLE classes",
    "ALTER TABLE new_classes RENAME TO classes",
    "ALTER TABLE new_practices RENAME TO practices",
    "CREATE VIEW home_practices AS SELECT * FROM practices WHERE class IS NULL",
    "CREATE INDEX classes_by_teacher ON classes (visitor)",
    "CREATE INDEX practices_by_class ON practices (class)",
    "CREATE INDEX practices_by_visitor ON practices (visitor, class)",
    "ALTER TABLE rounds RENAME TO rounds_2",
    # `lesson` is an id in a class, and empty at home. `asked` is that lesson's settings when the
    # round began, and `answered` the time of the child's last answer, if it has given one.
    """CREATE TABLE rounds (
        practice TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
        seat INTEGER NOT NULL, child TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
        lesson TEXT NOT NULL, asked TEXT NOT NULL, answered REAL, finished INTEGER NOT NULL,
        PRIMARY KEY (practice, seat)) WITHOUT ROWID""",
    """INSERT INTO rounds SELECT practice, seat, child,
        CASE WHEN class IS NULL THEN '' ELSE lesson END, '', NULL, 0
        FROM rounds_2 JOIN practices ON id = practice""",
    "DROP TABLE rounds_2",
    _upgrade_practices,
    "CREATE INDEX rounds_by_child ON rounds (child)",
    "CREATE INDEX rounds_by_lesson ON rounds (lesson, asked, child, answered, finished)",
    """CREATE TABLE paths (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, game TEXT NOT NULL,
        place TEXT NOT NULL, PRIMARY KEY (child, game)) WITHOUT ROWID""",
]

"""Database 2: finished games, linked devices, lessons, and children with their answers."""

import hashlib
import json
from contextlib import suppress
from sqlite3 import Connection

from .children_from_practices import children_from_practices
from .step import Step

_COLUMNS = """id TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
    game TEXT NOT NULL, options TEXT NOT NULL"""
# The record comes last, so that a list never reads it. `head` is the record without its moves.
# `result` is null until a game from a backup or an older database has been played through.
_TABLE = """CREATE TABLE history (
    visitor TEXT NOT NULL, id TEXT NOT NULL, ended REAL NOT NULL, stored REAL NOT NULL,
    room TEXT, mine TEXT NOT NULL,
    chairs TEXT NOT NULL, winners TEXT, result TEXT, head TEXT NOT NULL, record TEXT NOT NULL,
    PRIMARY KEY (visitor, id))"""
_VALUES = """?1, ?2, ?3, strftime('%s', 'now'), ?4, ?5,
    ifnull(json_extract(?7, '$.seats'), '[]'),
    json_extract(?6, '$.winners'), ?6, json_set(?7, '$.answers', json('[]'), '$.turns', 0), ?7"""


def _adopt_finished_rooms(connection: Connection) -> None:
    query = "SELECT rooms.*, visitor FROM rooms JOIN members USING (code) WHERE over"
    for room in connection.execute(query):
        with suppress(ValueError, LookupError, TypeError, AttributeError):  # it is damaged
            state, record = json.loads(room["state"]), json.loads(room["record"])
            mine = [int(n) for n, s in state["seats"].items() if s["owner"] == room["visitor"]]
            named = f"{room['code']}.{state['deal']}.{record['seed']}"
            id = hashlib.sha256(named.encode()).hexdigest()[:16]
            game = id, room["updated"], room["code"], json.dumps(mine), None, json.dumps(record)
            connection.execute(f"INSERT INTO history VALUES ({_VALUES})", (room["visitor"], *game))


STEPS: list[Step] = [
    _TABLE,
    "CREATE INDEX history_by_date ON history (visitor, ended)",
    _adopt_finished_rooms,
    "ALTER TABLE house_rules RENAME TO house_rules_1",
    f"CREATE TABLE house_rules ({_COLUMNS}, UNIQUE (visitor, game, name))",
    "INSERT INTO house_rules SELECT * FROM house_rules_1",
    "DROP TABLE house_rules_1",
    "ALTER TABLE classes ADD COLUMN fluency TEXT",
    "ALTER TABLE classes ADD COLUMN by_name INTEGER NOT NULL DEFAULT 1",
    """CREATE TABLE lessons (
        id TEXT PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL, lesson TEXT NOT NULL, starts TEXT, ends TEXT, children TEXT)""",
    "CREATE INDEX lessons_by_class ON lessons (class)",
    "INSERT INTO lessons SELECT code, code, '', lesson, NULL, NULL, NULL FROM classes",
    "CREATE VIEW home_practices AS SELECT * FROM practices WHERE class IS NULL",
    "CREATE INDEX practices_by_name ON practices (visitor, class, name)",
    # A child has a class, or else the visitor at whose home it practises.
    """CREATE TABLE children (
        id TEXT PRIMARY KEY, class TEXT REFERENCES classes ON DELETE CASCADE, visitor TEXT,
        name TEXT NOT NULL, card TEXT NOT NULL UNIQUE, pictures TEXT, fluency TEXT,
        updated REAL NOT NULL)""",
    "CREATE UNIQUE INDEX children_by_class ON children (class, pictures)",
    "CREATE INDEX children_at_home ON children (visitor)",
    # Who sits in a practice. `lesson` is an id in a class, and the lesson itself at home.
    """CREATE TABLE rounds (
        practice TEXT NOT NULL REFERENCES practices ON DELETE CASCADE,
        seat INTEGER NOT NULL, child TEXT NOT NULL REFERENCES children ON DELETE CASCADE,
        lesson TEXT NOT NULL, number INTEGER NOT NULL,
        PRIMARY KEY (practice, seat)) WITHOUT ROWID""",
    "CREATE INDEX rounds_by_child ON rounds (child, lesson, number)",
    "CREATE INDEX rounds_by_lesson ON rounds (lesson)",
    # One child's answers lie together, which makes them quick to read and to erase.
    """CREATE TABLE answers (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, at REAL NOT NULL,
        practice TEXT NOT NULL, number INTEGER NOT NULL, utc_offset INTEGER NOT NULL,
        game TEXT NOT NULL, stage TEXT NOT NULL, fact TEXT NOT NULL,
        question TEXT NOT NULL, given TEXT NOT NULL, is_right INTEGER NOT NULL,
        is_try INTEGER NOT NULL, ms INTEGER,
        PRIMARY KEY (child, at, practice, number)) WITHOUT ROWID""",
    # A summary that is NULL must be made again from the answers.
    """CREATE TABLE mastery (
        child TEXT NOT NULL REFERENCES children ON DELETE CASCADE, game TEXT NOT NULL,
        updated REAL NOT NULL, summary TEXT, PRIMARY KEY (child, game))""",
    children_from_practices,
    "CREATE TABLE locks (device TEXT PRIMARY KEY, pin TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE devices (
        device TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
        linked REAL NOT NULL)""",
    "CREATE INDEX devices_by_visitor ON devices (visitor)",
    """CREATE TABLE keys (
        key TEXT PRIMARY KEY, visitor TEXT NOT NULL, created REAL NOT NULL)""",
    "CREATE INDEX keys_by_visitor ON keys (visitor)",
]

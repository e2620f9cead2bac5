"""Database 3: each game has an id from its deal on, and the tally knows nameless people."""

import hashlib
import json
from contextlib import suppress
from sqlite3 import Connection

from ..step import Step

_DAMAGED = ValueError, LookupError, TypeError


def _give_games_ids(connection: Connection) -> None:
    """The same ids under which database 2 has them in the history once they are over."""
    for (code,) in connection.execute("SELECT code FROM rooms").fetchall():
        room = connection.execute("SELECT * FROM rooms WHERE code = ?", (code,)).fetchone()
        with suppress(*_DAMAGED):
            state = json.loads(room["state"])
            named = f"{code}.{state['deal']}.{json.loads(room['record'])['seed']}"
            state["game"] = hashlib.sha256(named.encode()).hexdigest()[:16]
            connection.execute(
                "UPDATE rooms SET state = ? WHERE code = ?", (json.dumps(state), code)
            )


def _tag_devices(connection: Connection) -> None:
    """Each player of a shared game has a copy of it, which names that player's seats."""
    query = """SELECT id, min(chairs) AS chairs, json_group_object(visitor, mine) AS copies
        FROM history WHERE room IS NOT NULL GROUP BY id HAVING count(*) > 1"""
    games = connection.execute(query).fetchall()
    for game in games:
        with suppress(*_DAMAGED):
            devices: list[str | None] = [None] * len(json.loads(game["chairs"]))
            copies = json.loads(game["copies"])
            for visitor, seats in copies.items():
                for seat in json.loads(seats):
                    devices[seat - 1] = hashlib.sha256(f"tally {visitor}".encode()).hexdigest()[:12]
            connection.executemany(
                "UPDATE history SET devices = ? WHERE visitor = ? AND id = ?",
                [(json.dumps(devices), visitor, game["id"]) for visitor in copies],
            )


STEPS: list[Step] = [
    _give_games_ids,
    "ALTER TABLE history ADD COLUMN devices TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE history ADD COLUMN tallied INTEGER NOT NULL DEFAULT 1",
    _tag_devices,
    # It has all that a tally reads, so that no record is touched.
    """CREATE INDEX history_for_tally
        ON history (visitor, tallied, chairs, mine, devices, winners, ended)""",
    # What a guest is told of a game that its host deleted before the end.
    """CREATE TABLE ended_rooms (
        visitor TEXT NOT NULL, code TEXT NOT NULL, updated REAL NOT NULL,
        game TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (visitor, code)) WITHOUT ROWID""",
]

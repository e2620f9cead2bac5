"""Finished games. Each visitor has a copy of its own, which outlives the room and its rematches."""

import hashlib
import json
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..limits import MAX_HISTORY
from .area import Area
from .database import Row, Statement

# The columns are those of `history` in migrations/database_2.py.
_VALUES = """?1, ?2, ?3, strftime('%s', 'now'), ?4, ?5,
    ifnull(json_extract(?7, '$.seats'), '[]'),
    json_extract(?6, '$.winners'), ?6, json_set(?7, '$.answers', json('[]'), '$.turns', 0), ?7"""
_OWN = "FROM history WHERE visitor = ?"


class Finished(NamedTuple):
    id: str
    ended: float
    room: str | None
    mine: Sequence[int]  # the visitor's seats
    result: Mapping[str, Any] | None
    record: str

    def values(self, visitor: str) -> tuple[object, ...]:
        mine, result = json.dumps(self.mine), self.result and json.dumps(self.result)
        return visitor, self.id, self.ended, self.room, mine, result, self.record


def game_id(code: str, deal: int, seed: str) -> str:
    return hashlib.sha256(f"{code}.{deal}.{seed}".encode()).hexdigest()[:16]


def ended(
    code: str,
    deal: int,
    members: Mapping[str, Sequence[int]],
    result: Mapping[str, Any],
    record: str,
) -> list[Statement]:
    """To run just before a room that is over is saved."""
    id, now = game_id(code, deal, result["seed"]), time.time()
    # A room is saved again for every vote, which must not bring back a game that was deleted.
    just_now = "NOT EXISTS (SELECT 1 FROM rooms WHERE code = ?4 AND over)"
    settled = """UPDATE history SET result = ?6, winners = json_extract(?6, '$.winners'),
        record = ?7 WHERE visitor = ?1 AND id = ?2 AND result IS NOT ?6"""  # once it was endless
    statements: list[Statement] = []
    for visitor, seats in members.items():
        values = Finished(id, now, code, seats, result, record).values(visitor)
        add = f"INSERT OR REPLACE INTO history SELECT {_VALUES} WHERE {just_now}"
        statements += [(add, values), (settled, values), _trim(visitor)]
    return statements


def _trim(visitor: str) -> Statement:
    beyond = f"SELECT rowid {_OWN} ORDER BY ended DESC LIMIT -1 OFFSET {MAX_HISTORY}"
    return f"DELETE FROM history WHERE rowid IN ({beyond})", (visitor,)


class History(Area):
    def latest(self, visitor: str, start: int, count: int) -> list[Row]:
        query = f"SELECT id, ended, mine, result, head {_OWN} ORDER BY ended DESC LIMIT ? OFFSET ?"
        return self.db.rows(query, visitor, count, start)

    def count(self, visitor: str) -> int:
        return int(self.db.value(f"SELECT count(*) {_OWN}", visitor))

    def ids(self, visitor: str) -> set[str]:
        return {row["id"] for row in self.db.rows(f"SELECT id {_OWN}", visitor)}

    def records(self, visitor: str, seed: str | int) -> list[str]:
        """Those that may have this seed."""
        query = f"SELECT record {_OWN} AND instr(head, ?)"
        return [row["record"] for row in self.db.rows(query, visitor, str(seed))]

    def find(self, visitor: str, id: str) -> Row | None:
        return self.db.row(f"SELECT * {_OWN} AND id = ?", visitor, id)

    def whole(self, visitor: str) -> list[Row]:
        return self.db.rows(f"SELECT id, ended, mine, record {_OWN} ORDER BY ended", visitor)

    def outcomes(self, visitor: str) -> list[Row]:
        """How many `games` each set of `chairs` and `winners` has had, the latest first."""
        query = f"""SELECT chairs, winners, count(*) AS games {_OWN} AND winners IS NOT NULL
            GROUP BY chairs, winners ORDER BY max(ended) DESC"""
        return self.db.rows(query, visitor)

    def without_result(self, visitor: str) -> list[Row]:
        query = f"SELECT id, head {_OWN} AND result IS NULL ORDER BY ended DESC"
        return self.db.rows(query, visitor)

    async def set_results(self, visitor: str, results: Mapping[str, Mapping[str, Any]]) -> None:
        query = """UPDATE history SET result = ?1, winners = json_extract(?1, '$.winners')
            WHERE visitor = ?2 AND id = ?3"""
        await self.db.write(*((query, (json.dumps(r), visitor, id)) for id, r in results.items()))

    def add(self, visitor: str, game: Finished) -> Statement:
        return f"INSERT OR IGNORE INTO history VALUES ({_VALUES})", game.values(visitor)

    async def delete(self, visitor: str, id: str) -> None:
        await self.db.write((f"DELETE {_OWN} AND id = ?", (visitor, id)))

    def merge(self, old: str, new: str) -> list[Statement]:
        # A game that both played in is one game.
        return [("UPDATE OR REPLACE history SET visitor = ? WHERE visitor = ?", (new, old))]

    def forget(self, before: float) -> list[Statement]:
        """A history stays whole for as long as its visitor adds games to it."""
        gone = "SELECT visitor FROM history GROUP BY visitor HAVING max(stored) < ?"
        return [(f"DELETE FROM history WHERE visitor IN ({gone})", (before,))]

"""Every answer of a child, the summaries of those, and its places on the paths."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...host.storage.area import Area
from ...host.storage.database import Row, Statement

_PAGE = 200  # answers that are read in one go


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


class Answers(Area):
    def keeping(self, answer: StoredAnswer) -> list[Statement]:
        return [
            (f"INSERT INTO answers VALUES ({', '.join('?' * len(answer))})", answer),
            ("UPDATE children SET updated = ? WHERE id = ?", (answer.at, answer.child)),
        ]

    def of_child(self, child: str) -> Iterator[list[StoredAnswer]]:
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

    def places(self, child: str) -> dict[str, str]:
        """By game, for the paths that it has begun."""
        rows = self.db.rows("SELECT game, place FROM paths WHERE child = ?", child)
        return {row["game"]: row["place"] for row in rows}

    def placing(self, child: str, game: str, place: str) -> Statement:
        return "REPLACE INTO paths VALUES (?, ?, ?)", (child, game, place)

    async def move(self, child: str, game: str, place: str) -> None:
        await self.db.write(self.placing(child, game, place))

    def joining(self, old: str, new: str) -> list[Statement]:
        """The `new` child gets the answers of the old one, and the further of their places."""
        queries = [
            "UPDATE OR IGNORE answers SET child = ?2 WHERE child = ?1",
            """REPLACE INTO mastery SELECT ?2, game, max(updated), NULL FROM mastery
            WHERE child IN (?1, ?2) GROUP BY game""",
            """REPLACE INTO paths SELECT ?2, game, place FROM paths
            WHERE child IN (?1, ?2) AND json_valid(place)
            ORDER BY json_extract(place, '$.step'), json_extract(place, '$.most_fluent')""",
        ]
        return [(query, (old, new)) for query in queries]

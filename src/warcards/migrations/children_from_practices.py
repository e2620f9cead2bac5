"""Database 1 knew no children, only practices with a name. This gives each its child."""

import json
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection, Row
from typing import Any

_ADD_CHILD = """INSERT INTO children (id, class, visitor, name, card, updated)
    VALUES (?, ?, ?, ?, lower(hex(randomblob(10))), ?)"""


def children_from_practices(connection: Connection) -> None:
    namesakes: Counter[tuple[str, str]] = Counter()
    profiles: dict[tuple[str, str], str] = {}
    for row in connection.execute("SELECT * FROM practices ORDER BY rowid").fetchall():
        child, code, name, visitor = row["id"], row["class"], row["name"], None
        if code:
            namesakes[code, name.casefold()] += 1
            count = namesakes[code, name.casefold()]
            name += f" ({count})" if count > 1 else ""
        else:
            visitor = row["visitor"]
            child = profiles.setdefault((visitor, name.casefold()), child)
        if child == row["id"]:
            connection.execute(_ADD_CHILD, (child, code, visitor, name, row["updated"]))
        connection.execute(
            "UPDATE children SET updated = max(updated, ?) WHERE id = ?", (row["updated"], child)
        )
        connection.execute(
            "INSERT INTO rounds VALUES (?, 0, ?, ?, 1)", (row["id"], child, code or "")
        )
        with suppress(ValueError, LookupError, TypeError):  # a damaged practice has no answers
            _keep_answers(connection, row, child)


def _keep_answers(connection: Connection, row: Row, child: str) -> None:
    """They were not timed, and their date is that of the practice's last answer."""
    progress = json.loads(row["progress"])
    game, at = str(progress["lesson"]["game"]), row["updated"]
    offset = time.localtime(at).tm_gmtoff // 60
    answers = [
        (child, at, row["id"], number, offset, game, *answer)
        for number, answer in enumerate(_answers(progress))
    ]
    connection.executemany(f"INSERT INTO answers VALUES ({'?, ' * 12} NULL)", answers)
    if answers:
        connection.execute("REPLACE INTO mastery VALUES (?, ?, ?, NULL)", (child, game, at))


def _answers(progress: dict[str, Any]) -> Iterator[tuple[str, str, str, str, bool, bool]]:
    for place, work in enumerate(progress["work"]):
        text = str(work["text"])
        numbers = sorted(map(int, re.findall(r"\d+", text)), reverse="−" in text)
        fact = ",".join(map(str, numbers))
        solved = place < progress["done"] or progress["stage"] == "winner"
        for tried, given in enumerate(work["wrong"] + [work["result"]] * solved):
            yield "result", fact, text, str(given), given == work["result"], tried == 0
        if work["wrong_winner"]:
            yield "winner", fact, text, "", False, False

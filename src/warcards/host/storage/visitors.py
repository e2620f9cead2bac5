"""Which devices are the same visitor. A device that was never linked is a visitor by itself."""

from collections.abc import Mapping
from typing import ClassVar

from .area import Area, Migration
from .database import Statement


class Visitors(Area):
    migrations: ClassVar[Mapping[int, Migration]] = {
        2: [
            """CREATE TABLE devices (
                device TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
                linked REAL NOT NULL)""",
            "CREATE INDEX devices_by_visitor ON devices (visitor)",
        ]
    }

    def of_device(self, device: str) -> str:
        return str(self.db.value("SELECT visitor FROM devices WHERE device = ?", device) or device)

    def merge(self, old: str, new: str) -> list[Statement]:
        return [("UPDATE devices SET visitor = ? WHERE visitor = ?", (new, old))]

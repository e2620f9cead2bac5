"""Each visitor's saved house rules."""

import json
import secrets
from collections.abc import Mapping
from typing import Any, ClassVar

from .area import Area, Migration
from .database import Row, Statement

_OWN = "FROM house_rules WHERE visitor = ?"
_SAVE = """INSERT INTO house_rules VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (visitor, name) DO UPDATE SET game = excluded.game, options = excluded.options"""


class HouseRules(Area):
    migrations: ClassVar[Mapping[int, Migration]] = {
        1: [
            """CREATE TABLE house_rules (
                id TEXT PRIMARY KEY, visitor TEXT NOT NULL, name TEXT NOT NULL,
                game TEXT NOT NULL, options TEXT NOT NULL, UNIQUE (visitor, name))"""
        ]
    }

    def of(self, visitor: str) -> list[Row]:
        return self.db.rows(f"SELECT * {_OWN} ORDER BY name COLLATE NOCASE", visitor)

    async def save(self, visitor: str, name: str, game: str, options: Mapping[str, Any]) -> Row:
        """It replaces a set of the same name."""
        values = secrets.token_hex(8), visitor, name, game, json.dumps(options)
        await self.db.write((_SAVE, values))
        return self.db.rows(f"SELECT * {_OWN} AND name = ?", visitor, name)[0]

    async def delete(self, visitor: str, id: str) -> None:
        await self.db.write((f"DELETE {_OWN} AND id = ?", (visitor, id)))

    def merge(self, old: str, new: str) -> list[Statement]:
        return [("UPDATE house_rules SET visitor = ? WHERE visitor = ?", (new, old))]

"""Which devices are the same visitor. A device that was never linked is a visitor by itself."""

import secrets
import time

from .area import Area
from .database import Row, Statement


class Visitors(Area):
    """Devices and keys are known only by their hashes."""

    def of_device(self, device: str) -> str:
        return str(self.db.value("SELECT visitor FROM devices WHERE device = ?", device) or device)

    def of_key(self, key: str) -> str | None:
        visitor: str | None = self.db.value("SELECT visitor FROM keys WHERE key = ?", key)
        return visitor

    def devices(self, visitor: str) -> list[Row]:
        return self.db.rows("SELECT * FROM devices WHERE visitor = ? ORDER BY linked", visitor)

    def keys(self, visitor: str) -> list[Row]:
        """A visitor has several only if each of two that were merged had one."""
        return self.db.rows("SELECT * FROM keys WHERE visitor = ? ORDER BY created", visitor)

    def has_key(self, visitor: str) -> bool:
        return bool(self.keys(visitor))

    async def name_device(self, device: str, visitor: str, name: str) -> None:
        """List it among its visitor's devices, so that it can be revoked."""
        query = """INSERT INTO devices VALUES (?, ?, ?, ?) ON CONFLICT (device)
            DO UPDATE SET name = excluded.name WHERE excluded.name != ''"""
        await self.db.write((query, (device, visitor, name, time.time())))

    async def revoke_device(self, device: str) -> None:
        """It becomes a stranger. Its row stays, as its visitor may be named after it."""
        query = "UPDATE devices SET visitor = ?, name = '' WHERE device = ?"
        await self.db.write((query, (secrets.token_hex(32), device)))

    async def set_key(self, visitor: str, key: str | None) -> None:
        """Every earlier key is revoked."""
        added = [("INSERT INTO keys VALUES (?, ?, ?)", (key, visitor, time.time()))] if key else []
        await self.db.write(("DELETE FROM keys WHERE visitor = ?", (visitor,)), *added)

    def merge(self, old: str, new: str) -> list[Statement]:
        return [
            (f"UPDATE {table} SET visitor = ? WHERE visitor = ?", (new, old))
            for table in ("devices", "keys")
        ]

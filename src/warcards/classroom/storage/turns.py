"""What is known of a device: whose turn it is there, which classes use it, and its PIN."""

import time
from collections.abc import Iterable

from ...host.storage.area import Area
from ...host.storage.database import Statement


class StoredTurns(Area):
    def at(self, device: str) -> dict[str, float]:
        """The children who signed in there, with when each was last seen."""
        rows = self.db.rows("SELECT child, seen FROM turns WHERE device = ?", device)
        return {row["child"]: row["seen"] for row in rows}

    async def give(self, device: str, children: Iterable[str], code: str | None = None) -> None:
        """In place of whoever was at this device, and of these children's turns elsewhere."""
        used = [("REPLACE INTO tablets VALUES (?, ?)", (device, code))] if code else []
        turn = "REPLACE INTO turns SELECT id, ?, ? FROM children WHERE id = ?"
        await self.db.write(
            ("DELETE FROM turns WHERE device = ?", (device,)),
            *((turn, (device, time.time(), child)) for child in children),
            *used,
        )

    async def renew(self, device: str) -> None:
        await self.db.write(("UPDATE turns SET seen = ? WHERE device = ?", (time.time(), device)))

    def classes_using(self, device: str) -> dict[str, str]:
        """Their codes, each with its teacher."""
        query = "SELECT code, visitor FROM tablets JOIN classes ON code = class WHERE device = ?"
        return {row["code"]: row["visitor"] for row in self.db.rows(query, device)}

    async def share(self, device: str, teacher: str) -> None:
        """Count it as a tablet of all this teacher's classes."""
        query = "REPLACE INTO tablets SELECT ?, code FROM classes WHERE visitor = ?"
        await self.db.write((query, (device, teacher)))

    def pin(self, device: str) -> str | None:
        """Its hash."""
        pin: str | None = self.db.value("SELECT pin FROM locks WHERE device = ?", device)
        return pin

    async def set_pin(self, device: str, pin: str) -> None:
        await self.db.write(("REPLACE INTO locks VALUES (?, ?)", (device, pin)))

    async def remove_lock(self, device: str, teacher: str) -> None:
        """It has no PIN, and is no longer a tablet of this teacher's classes."""
        unshare = """DELETE FROM tablets WHERE device = ?
            AND class IN (SELECT code FROM classes WHERE visitor = ?)"""
        await self.db.write(
            ("DELETE FROM locks WHERE device = ?", (device,)), (unshare, (device, teacher))
        )

    def merge(self, old: str, new: str) -> list[Statement]:
        return []  # all this belongs to a device, whoever that is linked to

"""What is known of a device: whose turn it is there, and its PIN."""

import time
from collections.abc import Iterable

from ...host.storage.area import Area
from ...host.storage.database import Statement


class StoredTurns(Area):
    def at(self, device: str) -> dict[str, float]:
        """The children who signed in there, with when each was last seen."""
        rows = self.db.rows("SELECT child, seen FROM turns WHERE device = ?", device)
        return {row["child"]: row["seen"] for row in rows}

    async def give(self, device: str, children: Iterable[str], *more: Statement) -> None:
        """In place of whoever was at this device, and of these children's turns elsewhere."""
        turn = "REPLACE INTO turns SELECT id, ?, ? FROM children WHERE id = ?"
        await self.db.write(
            ("DELETE FROM turns WHERE device = ?", (device,)),
            *((turn, (device, time.time(), child)) for child in children),
            *more,
        )

    async def renew(self, device: str) -> None:
        await self.db.write(("UPDATE turns SET seen = ? WHERE device = ?", (time.time(), device)))

    def pin(self, device: str) -> str | None:
        """Its hash."""
        pin: str | None = self.db.value("SELECT pin FROM locks WHERE device = ?", device)
        return pin

    async def set_pin(self, device: str, pin: str) -> None:
        await self.db.write(("REPLACE INTO locks VALUES (?, ?)", (device, pin)))

    async def remove_pin(self, device: str) -> None:
        await self.db.write(("DELETE FROM locks WHERE device = ?", (device,)))

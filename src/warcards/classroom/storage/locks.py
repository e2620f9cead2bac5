"""The PINs that lock the teacher's pages on a device."""

from ...host.storage.area import Area
from ...host.storage.database import Statement


class Locks(Area):
    def pin(self, device: str) -> str | None:
        """Its hash."""
        pin: str | None = self.db.value("SELECT pin FROM locks WHERE device = ?", device)
        return pin

    async def set_pin(self, device: str, pin: str) -> None:
        await self.db.write(("REPLACE INTO locks VALUES (?, ?)", (device, pin)))

    async def remove(self, device: str) -> None:
        await self.db.write(("DELETE FROM locks WHERE device = ?", (device,)))

    def merge(self, old: str, new: str) -> list[Statement]:
        return []  # a lock belongs to its device, whoever that is linked to

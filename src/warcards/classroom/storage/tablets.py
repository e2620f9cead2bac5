"""The devices that a class uses, and whose pictures work at each."""

from ...host.storage.area import Area
from ...host.storage.database import Statement


class Tablets(Area):
    def classes_using(self, device: str) -> dict[str, str]:
        """Their codes, each with its teacher."""
        query = "SELECT code, visitor FROM tablets JOIN classes ON code = class WHERE device = ?"
        return {row["code"]: row["visitor"] for row in self.db.rows(query, device)}

    def children_known(self, device: str, code: str) -> set[str]:
        """Those of this class who have signed in there with the card that they have now."""
        query = """SELECT id FROM child_devices JOIN children ON id = child
            WHERE device = ? AND class = ?"""
        return {id for (id,) in self.db.rows(query, device, code)}

    def signing_in(self, device: str, code: str, children: list[str]) -> list[Statement]:
        known = "INSERT OR IGNORE INTO child_devices SELECT id, ? FROM children WHERE id = ?"
        return [
            ("INSERT OR IGNORE INTO tablets (device, class) VALUES (?, ?)", (device, code)),
            *((known, (device, child)) for child in children),
        ]

    async def share(self, device: str, teacher: str) -> None:
        """Count it as used by all this teacher's classes."""
        query = """INSERT OR IGNORE INTO tablets (device, class)
            SELECT ?, code FROM classes WHERE visitor = ?"""
        await self.db.write((query, (device, teacher)))

    async def unshare(self, device: str, teacher: str) -> None:
        query = """DELETE FROM tablets WHERE device = ?
            AND class IN (SELECT code FROM classes WHERE visitor = ?)"""
        await self.db.write((query, (device, teacher)))

    def is_admitted(self, device: str, code: str) -> bool:
        query = "SELECT admitted FROM tablets WHERE device = ? AND class = ?"
        return bool(self.db.value(query, device, code))

    def count_admitted(self, code: str) -> int:
        return int(self.db.value("SELECT count(*) FROM tablets WHERE class = ? AND admitted", code))

    async def admit(self, device: str, code: str) -> None:
        query = "REPLACE INTO tablets SELECT ?, code, 1 FROM classes WHERE code = ?"
        await self.db.write((query, (device, code)))

    def tablet_code(self, code: str) -> str | None:
        found: str | None = self.db.value("SELECT code FROM tablet_codes WHERE class = ?", code)
        return found

    async def offer_tablet_code(self, code: str, tablet_code: str) -> None:
        """A class that has one keeps it."""
        query = "INSERT OR IGNORE INTO tablet_codes SELECT code, ? FROM classes WHERE code = ?"
        await self.db.write((query, (tablet_code, code)))

    async def forget_all(self, code: str) -> None:
        """The class's tablet code, and every device at which its pictures work."""
        known = "DELETE FROM child_devices WHERE child IN (SELECT id FROM children WHERE class = ?)"
        await self.db.write(
            ("DELETE FROM tablet_codes WHERE class = ?", (code,)),
            ("UPDATE tablets SET admitted = 0 WHERE class = ?", (code,)),
            (known, (code,)),
        )

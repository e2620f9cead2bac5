"""The storage port in a browser, where SQLite's commit reaches only memory."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from ..engine.errors import WarError
from ..host.errors import StorageError
from ..host.storage.database import Database, Statement

BLOCK = 16_384

Keep = Callable[[int, list[tuple[int, bytes]]], Awaitable[str]]
"""It takes the file's size and its changed blocks, each after its offset, and stores all or none.

It answers "", or the name of the browser's error.
"""


class BrowserDatabase(Database):
    """After each commit, the blocks of the file that differ go to the browser's storage."""

    journal = "MEMORY"

    def __init__(self, path: Path, keep: Keep) -> None:
        self._keep = keep
        self._kept = path.read_bytes()
        self._before = b""  # differs from what is kept only by a migration
        self._turn = asyncio.Lock()
        super().__init__(path)

    def copy_before_upgrade(self, version: int) -> None:
        """The browser's storage is the copy: the first write replaces it whole or not at all."""

    async def write(self, *statements: Statement) -> None:
        await asyncio.shield(self._write(statements))

    async def _write(self, statements: Sequence[Statement]) -> None:
        async with self._turn:
            self._before = self._before or self.path.read_bytes()
            await super().write(*statements)
            file = self.path.read_bytes()
            if error := await self._keep(len(file), changed_blocks(self._kept, file)):
                # SQLite sees the file's change counter go back, and forgets what it has cached.
                self.path.write_bytes(self._before)
                raise StorageError("Nothing was changed. {cause}", cause=_cause(error))
            self._kept = self._before = file


def changed_blocks(old: bytes, new: bytes) -> list[tuple[int, bytes]]:
    blocks = ((start, new[start : start + BLOCK]) for start in range(0, len(new), BLOCK))
    return [(start, block) for start, block in blocks if block != old[start : start + BLOCK]]


def _cause(error: str) -> WarError:
    if error == "QuotaExceededError":
        return WarError("This device's storage is full. Make room and try again.")
    if error == "OtherTab":
        return WarError("War is open in another tab.")
    return WarError("The browser would not save ({reason}). Load the page again.", reason=error)

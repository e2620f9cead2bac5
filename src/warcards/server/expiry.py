"""Deleting what nobody uses, for a public server whose owner has set `--keep-days`.

Only days on which the server ran with that setting count. So switching it on, or starting an
old copy of the database, deletes nothing.
"""

import asyncio
import re
import time
from contextlib import suppress
from urllib.parse import unquote

from ..engine.errors import WarError
from ..host.host import Host
from ..host.inputs import device_of, read_code

_DAY = 86_400
_HOURLY = 3600
_CODE_IN_PATH = re.compile(r"/(?:classes|rooms|codes)/([^/?]+)")
_USED = "(SELECT name FROM uses)"
# Each is given the time before which a change does not count.
_DELETIONS = (
    f"""DELETE FROM rooms WHERE updated < ?1 AND code NOT IN {_USED}
        AND code NOT IN (SELECT code FROM members WHERE visitor IN {_USED})""",
    f"""DELETE FROM history WHERE visitor NOT IN {_USED}
        AND visitor NOT IN (SELECT visitor FROM history WHERE stored >= ?1)""",
    f"""DELETE FROM classes WHERE updated < ?1 AND code NOT IN {_USED} AND visitor NOT IN {_USED}
        AND NOT EXISTS (SELECT 1 FROM practices WHERE class = code AND updated >= ?1)""",
    f"DELETE FROM ended_rooms WHERE updated < ?1 AND visitor NOT IN {_USED}",
    f"DELETE FROM practices WHERE class IS NULL AND updated < ?1 AND visitor NOT IN {_USED}",
    f"""DELETE FROM children WHERE class IS NULL AND updated < ?1 AND visitor NOT IN {_USED}
        AND NOT EXISTS (SELECT 1 FROM rounds WHERE child = id)""",
)


class Expiry:
    """A visit keeps all that the visitor has, and anyone's use of a code keeps what it opens."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._db = host.site.store.db
        self._days = host.site.settings.keep_days

    async def note_use(self, url: str, token: str | None) -> None:
        """Note a request that succeeded. `url` is what follows /api."""
        if not self._days:
            return
        names = []
        if device := device_of(token or ""):
            names += [self._host.site.visitor_of(device), self._host.site.player_of(device)]
        if code := _CODE_IN_PATH.match(url):
            names.append(read_code(unquote(code[1])))
        await self._note(names)

    async def run(self) -> None:
        """It runs until it is cancelled."""
        while self._days:
            await self.purge()
            await asyncio.sleep(_HOURLY)
        if self._db.row("SELECT 1 FROM expiry_days"):  # uses go unnoted now, so it counts anew
            with suppress(WarError):
                await self._db.write(("DELETE FROM expiry_days", ()), ("DELETE FROM uses", ()))

    async def purge(self) -> None:
        if not self._days:
            return
        with suppress(WarError):  # the database has logged it, and there will be a next time
            await self._db.write(("INSERT OR IGNORE INTO expiry_days VALUES (?)", (_today(),)))
            await self._note([*self._host.rooms.open])
            query = "SELECT day FROM expiry_days ORDER BY day DESC LIMIT 1 OFFSET ?"
            if last_forgotten := self._db.value(query, self._days + 1):
                await self._db.write(
                    ("DELETE FROM uses WHERE day <= ?", (last_forgotten,)),
                    *((deletion, ((last_forgotten + 1) * _DAY,)) for deletion in _DELETIONS),
                )
                await self._db.erase()

    async def _note(self, names: list[str]) -> None:
        with suppress(WarError):  # a full disk must not stop people from reading
            noted, today = "SELECT 1 FROM uses WHERE name = ? AND day = ?", _today()
            if new := [name for name in names if not self._db.row(noted, name, today)]:
                await self._db.write(
                    *(("REPLACE INTO uses VALUES (?, ?)", (n, today)) for n in new)
                )


def _today() -> int:
    return int(time.time() // _DAY)

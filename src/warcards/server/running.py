"""Running the server, one to a data folder."""

import asyncio
import errno
import gc
import socket
import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp

from ..engine.errors import WarError, quoted
from ..files.writing import cannot_write
from ..host.limits import MAX_BODY
from ..host.storage.failures import explained

_QUIET_SECONDS = 30
_COLLECT_AT_LEAST_EVERY = 3600  # seconds


class Folder:
    """Two servers would each play their own copy of a room, so one holds the folder's lock.

    It is a lock of SQLite's, as that works on every system and ends with the process.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._address = path / "server.address"

    def claim(self) -> bool:
        try:
            self.path.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock = sqlite3.connect(
                self.path / "server.lock", timeout=0.2, isolation_level=None
            )
            self._lock.execute("PRAGMA journal_mode=OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                return False
            if getattr(error, "errno", None) == errno.ENOSPC:
                raise cannot_write(self.path, error) from error
            if isinstance(error, sqlite3.Error):
                raise explained(error, opening=self.path / "server.lock") from error
            raise WarError(
                "The folder {folder} cannot be written to. Choose another with --data.",
                folder=quoted(self.path, 300),
            ) from error
        return True

    def note_address(self, url: str) -> None:
        with suppress(OSError):  # games can still be watched on a full disk
            self._address.write_text(url, encoding="utf-8")

    def address(self) -> str:
        """Of the server that has this folder, or had it last."""
        try:
            return self._address.read_text(encoding="utf-8")
        except (OSError, ValueError):
            return ""


class _Server(uvicorn.Server):
    ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._collecting = asyncio.create_task(_collect_when_quiet())
            self.ready()


async def _collect_when_quiet() -> None:
    """A full collection stops every room, by a third of a second for each very long game.

    Games are freed without one, so it can wait until nobody plays.
    """
    last = time.monotonic()
    while True:
        used = time.process_time()
        await asyncio.sleep(_QUIET_SECONDS)
        quiet = time.process_time() - used < _QUIET_SECONDS / 100
        due = gc.get_count()[2] > 0
        if due and (quiet or time.monotonic() - last > _COLLECT_AT_LEAST_EVERY):
            gc.collect()
            last = time.monotonic()


def run(app: ASGIApp, listener: socket.socket, proxy: str, ready: Callable[[], None]) -> None:
    """Serve until the process is told to stop."""
    allow_many_sockets()
    sys.setswitchinterval(0.0005)  # the event loop gets the interpreter back soon from a skip
    gc.freeze()
    gc.set_threshold(5_000, 10, 1_000_000_000)  # see `_collect_when_quiet`
    config = uvicorn.Config(
        app,
        loop="warcards.server.windows:event_loop" if sys.platform == "win32" else "auto",
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=proxy,
        ws="websockets-sansio",
        ws_max_size=MAX_BODY,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=2,
    )
    server = _Server(config)
    server.ready = ready
    with suppress(KeyboardInterrupt):
        server.run([listener])


def allow_many_sockets() -> None:
    """The usual allowance of open files, 256 or 1,024, is less than one school needs."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if most == resource.RLIM_INFINITY else min(most, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))

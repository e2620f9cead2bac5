"""Running the server's process."""

import asyncio
import gc
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from ..host.limits import MAX_BODY

_QUIET_SECONDS = 30
_COLLECT_AT_LEAST_EVERY = 3600  # seconds


class _Server(uvicorn.Server):
    ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._collecting = asyncio.create_task(_collect_when_quiet())
            self.ready()


async def _collect_when_quiet() -> None:
    """Collecting old objects stops every room, by a third of a second for each very long game.

    Games are freed without it, so it can wait until nobody plays.
    """
    last = time.monotonic()
    while True:
        used = time.process_time()
        await asyncio.sleep(_QUIET_SECONDS)
        quiet = time.process_time() - used < _QUIET_SECONDS / 100
        due = gc.get_count()[1] > 0
        if due and (quiet or time.monotonic() - last > _COLLECT_AT_LEAST_EVERY):
            gc.collect()
            last = time.monotonic()


def run(app: ASGIApp, listener: socket.socket, proxy: str, ready: Callable[[], None]) -> None:
    """Serve until the process is told to stop."""
    allow_many_sockets()
    sys.setswitchinterval(0.0005)  # the event loop gets the interpreter back soon from a skip
    gc.freeze()
    gc.set_threshold(5_000, 1_000_000_000)  # see `_collect_when_quiet`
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

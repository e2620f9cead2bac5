"""The host behind `postMessage`. page/worker.js calls it, and hands its answers to the page."""

import asyncio
import logging
import sys
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import fields
from pathlib import Path

from ..classroom.all_routes import full_host
from ..engine.errors import WarError
from ..host.jobs import SlicedJobs
from ..host.limits import Limits
from ..host.requests import Caller, Reply, refusal
from ..host.site import Settings
from .database import BrowserDatabase, StoredFile

# Limits keep strangers from wearing out a server, and here there are none.
_NO_LIMITS = Limits(**{limit.name: sys.maxsize for limit in fields(Limits)})
_SLICE, _PAUSE = 0.02, 0.003  # seconds; Pyodide takes a shorter pause for none
_IS_WANTED: ContextVar[Callable[[], bool]] = ContextVar("is_wanted", default=lambda: True)
log = logging.getLogger(__name__)


class Bridge:
    """One host, with its database in the file `path`, for the page at `address`."""

    def __init__(
        self, version: str, address: str, languages: str, path: str, file: StoredFile
    ) -> None:
        settings = Settings(version, can=(), reachable=True, limits=_NO_LIMITS)
        self._caller = Caller(address, accept_language=languages)
        self._host = full_host(settings, BrowserDatabase(Path(path), file), _Jobs(_SLICE))
        self._tidying = asyncio.ensure_future(self._host.keep_tidy())

    async def answer(
        self, method: str, url: str, body: bytes, token: str, is_wanted: Callable[[], bool]
    ) -> Reply:
        """A request's jobs are dropped as soon as it is not wanted."""
        _IS_WANTED.set(is_wanted)
        try:
            return await self._host.answer(method, url, body, token, self._caller)
        except Exception:
            log.exception("%s %s failed", method, url)
            lang = self._host.site.language(self._caller, None)
            return refusal(lang, _unfinished())._replace(status=500)

    async def pass_on(
        self, reply: Reply, is_wanted: Callable[[], bool], send: Callable[[bytes], None]
    ) -> bool:
        """Send a reply's body, in parts if it is long, and say whether all of it went."""
        send(reply.body)
        try:
            while reply.rest and (part := await anext(reply.rest, None)) is not None:
                if not is_wanted():
                    return False
                send(part)
        except WarError:  # the database has logged it
            return False
        return True

    def open(self, url: str, send: Callable[[str], None], close: Callable[[int], None]) -> "Socket":
        socket = Socket(send, close)
        socket.serving = asyncio.ensure_future(self._host.talk(url, socket, self._caller))
        return socket


class Socket:
    """The host's end. The page's messages are `put` in, and nothing once it has closed."""

    serving: asyncio.Future[None]

    def __init__(self, send: Callable[[str], None], close: Callable[[int], None]) -> None:
        self._send, self._close = send, close
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()

    def put(self, text: str | None = None) -> None:
        self._inbox.put_nowait(text)

    async def receive(self) -> str | None:
        return await self._inbox.get()

    async def send(self, text: str) -> None:
        self._send(text)

    async def close(self, code: int) -> None:
        self._close(code)
        self.put()


class _Jobs(SlicedJobs):
    async def pause(self) -> None:
        # A real wait, so that all the steps of a move fit between two slices.
        await asyncio.sleep(_PAUSE)
        if not _IS_WANTED.get()():
            raise _unfinished()


def _unfinished() -> WarError:
    return WarError("That could not be finished. Try again.")

"""One running server's settings and shared parts, and how routes get at them."""

import asyncio
import ipaddress
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ..engine.errors import WarError
from ..language import Language, accepted_language, language
from .errors import FullError
from .inputs import read_code, visitor_of
from .limits import Limits, Rate
from .room import no_such_room
from .rooms import Rooms
from .store import Store
from .workers import Workers

_TIDY_SECONDS = 20
_TIDIES_TO_A_PURGE = 180


@dataclass(frozen=True)
class Settings:
    data: Path
    public_url: str | None = None
    lan_url: str | None = None
    keep_days: int = 365  # 0 keeps for ever
    lang: Language | None = None  # in place of the browser's
    limits: Limits = field(default_factory=Limits)


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.limits = limits = settings.limits
        self.store = Store(settings.data)
        self.rooms = Rooms(self.store, limits)
        self.chores = Workers(count=1, niceness=10, most_jobs=32)
        self.lab = Workers(count=1, niceness=19, most_jobs=6)
        self.requests = Rate(limits.requests_per_minute, 60)
        self.sockets: Counter[str] = Counter()
        self._creations = Rate(limits.creations_per_minute, 60)
        self._guesses = Rate(limits.guesses_per_minute, 60)

    def address(self, connection: HTTPConnection) -> str:
        """Where other devices find this server."""
        scheme = "https" if connection.url.is_secure else "http"
        as_asked = f"{scheme}://{connection.headers['host']}"
        on_this_machine = is_loopback(connection.url.hostname or "")
        return self.settings.public_url or (on_this_machine and self.settings.lan_url) or as_asked

    def find(self, connection: HTTPConnection, typed: str, visitor: str = "") -> tuple[str, str]:
        """A code, and whether it is a room's or a class's. Strangers have only so many guesses."""
        code, store = read_code(typed), self.store
        if self.is_member(visitor, code):
            return code, "room"
        if store.row("SELECT 1 FROM classes WHERE code = ? AND visitor = ?", code, visitor):
            return code, "class"
        self._guesses.check(sender(connection))
        shared = "CASE WHEN json_valid(state) THEN json_extract(state, '$.shared') END"
        if store.value(f"SELECT {shared} FROM rooms WHERE code = ?", code):
            return code, "room"
        if store.row("SELECT 1 FROM classes WHERE code = ?", code):
            return code, "class"
        self._guesses.spend(sender(connection))
        raise no_such_room()

    def is_member(self, visitor: str, code: str) -> bool:
        query = "SELECT 1 FROM members WHERE visitor = ? AND code = ?"
        return self.store.row(query, visitor, code) is not None

    def make_room_for(self, connection: HTTPConnection, table: str, owned: int = 0) -> None:
        """Refuse one more row of a table if this visitor, or the server, has too many."""
        self._creations.spend(sender(connection))
        if owned >= self.limits.saved_per_visitor:
            raise FullError("You have saved as many of these as one may. Delete some first.")
        if self.store.value(f"SELECT count(*) FROM {table}") >= self.limits.stored:
            raise FullError("This server is full. Ask whoever runs it to make room.")

    async def purge(self) -> None:
        if self.settings.keep_days:
            with suppress(WarError):  # the store has logged it, and there will be a next time
                await self.store.forget_older_than(self.settings.keep_days, self.rooms.open)

    async def keep_tidy(self) -> None:
        while True:
            for _ in range(_TIDIES_TO_A_PURGE):
                await asyncio.sleep(_TIDY_SECONDS)
                self.rooms.drop_idle()
                self.sockets = +self.sockets
                for rate in (self.requests, self._creations, self._guesses):
                    rate.forget_idle()
            await self.purge()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def sender(connection: HTTPConnection) -> str:
    """The address that limits count by. One IPv6 household has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" in host and "." not in host:
        with suppress(ValueError):
            return str(ipaddress.ip_network((host, 64), strict=False))
    return host


def language_of(connection: HTTPConnection, code: str | None = None) -> Language:
    if code := code or connection.query_params.get("lang"):
        with suppress(WarError):
            return language(code)
    settings: Settings = connection.app.state.site.settings
    return settings.lang or accepted_language(connection.headers.get("accept-language"))


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _language(connection: HTTPConnection) -> Language:
    return language_of(connection)


async def _visitor(connection: HTTPConnection) -> str:
    return visitor_of(connection.headers.get("authorization", "").rpartition(" ")[2])


async def _anyone(connection: HTTPConnection) -> str:
    return await _visitor(connection) if "authorization" in connection.headers else ""


TheSite = Annotated[Site, Depends(_site)]
Lang = Annotated[Language, Depends(_language)]
Visitor = Annotated[str, Depends(_visitor)]
Anyone = Annotated[str, Depends(_anyone)]

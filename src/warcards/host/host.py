"""The host: it answers the page's requests and sockets, as docs/protocol.md lists them."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from pydantic_core import to_json

from ..engine.errors import WarError
from .backups import routes as backups
from .backups.section import Section
from .catalogue import games as catalogue
from .catalogue import house_rules, trial_routes
from .devices import linking
from .errors import GoneError, too_big
from .history import replays, reviews
from .history import routes as history
from .inputs import device_of
from .limits import MAX_BODY
from .odds import routes as odds
from .requests import Caller, Line, Reply, Request, Route, Routes, refusal
from .rooms import routes as room_routes
from .rooms.client import GONE
from .rooms.open_rooms import Rooms
from .rooms.socket import serve_socket
from .site import Site

_TIDY_SECONDS = 20

Gate = Callable[[Request, Route, Mapping[str, str]], Awaitable[Request]]
"""It is given every request, with its route and the path's values. It raises to refuse the
request, or returns it as the route is to see it."""


class _Found(NamedTuple):
    route: Route
    part: object
    arguments: dict[str, str]


class Host:
    """A transport runs `keep_tidy`, and calls `answer` and `talk`."""

    def __init__(
        self,
        site: Site,
        gate: Gate,
        more_routes: Iterable[Routes],
        more_to_back_up: Iterable[type[Section[Any]]],
    ) -> None:
        self.site = site
        self._gate = gate
        self.rooms = Rooms(site)
        parts = (
            (catalogue.routes, site),
            (trial_routes.routes, site),
            (house_rules.routes, site),
            (room_routes.routes, self.rooms),
            (history.routes, self.rooms),
            (linking.routes, self.rooms),
            (backups.routes, backups.Backups(self.rooms, more_to_back_up)),
            (replays.routes, site),
            (reviews.routes, site),
            (odds.routes, site),
            *((routes, site) for routes in more_routes),
        )
        self.routes = [(route, part) for routes, part in parts for route in routes.all]

    async def answer(
        self, method: str, url: str, body: bytes, token: str | None, caller: Caller
    ) -> Reply:
        """`url` is what follows /api, still encoded, as in "/games?lang=cs"."""
        path, parameters = _split(url)
        lang = self.site.language(caller, parameters.get("lang"))
        try:
            found = self._find(method, path)
            if found is None:
                raise nothing_here()
            route = found.route
            if route.needs:
                self.site.require(route.needs)
            if len(body) > route.most_bytes:
                raise too_big(route.most_bytes)
            device = device_of(token or "")
            visitor = device and self.site.visitor_of(device)
            request = Request(caller, lang, parameters, body, device, visitor)
            request = await self._gate(request, route, found.arguments)
            reply = await route.handler(found.part, request, **found.arguments)
        except WarError as error:
            return refusal(lang, error)
        return reply if isinstance(reply, Reply) else Reply(to_json(reply))

    def most_bytes(self, method: str, url: str) -> int:
        """How much of a request's body is worth reading."""
        found = self._find(method, _split(url)[0])
        return found.route.most_bytes if found else MAX_BODY

    async def talk(self, url: str, line: Line, caller: Caller) -> None:
        """Serve a socket, such as "/rooms/KQ7M2X/socket", until it closes."""
        path, parameters = _split(url)
        match path:
            case ["", "rooms", code, "socket"]:
                await serve_socket(self.rooms, code, line, caller, parameters.get("lang"))
            case _:
                await line.close(GONE)

    async def keep_tidy(self) -> None:
        """It runs until it is cancelled."""
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            self.rooms.drop_idle()
            await self.site.tidy()

    def _find(self, method: str, path: list[str]) -> _Found | None:
        for route, part in self.routes:
            if (arguments := route.arguments(method, path)) is not None:
                return _Found(route, part, arguments)
        return None


def nothing_here() -> GoneError:
    return GoneError("There is nothing at this address. Check the link.")


def _split(url: str) -> tuple[list[str], dict[str, str]]:
    path, _, query = url.partition("?")
    parts = [unquote(part) for part in path.removesuffix("/").split("/")]
    return parts, dict(parse_qsl(query, keep_blank_values=True))

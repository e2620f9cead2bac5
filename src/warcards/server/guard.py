"""What every request passes first: the Host and Origin checks, limits, and safe headers."""

import ipaddress
import re
import socket
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response, StreamingResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..engine.errors import WarError, quoted
from ..host.errors import RefusalError
from ..host.host import Host
from ..host.requests import Caller, Reply, refusal
from .settings import Settings, is_loopback

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")


class ForeignError(RefusalError):
    status = 403


def response(reply: Reply) -> Response:
    if reply.rest is None:
        return Response(reply.body, reply.status, reply.headers)
    return StreamingResponse(_parts(reply.body, reply.rest), reply.status, reply.headers)


async def _parts(first: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield first
    async for part in rest:
        yield part


def refused(host: Host, connection: HTTPConnection, error: WarError) -> Response:
    caller = Caller(accept_language=connection.headers.get("accept-language"))
    return response(refusal(host.site.language(caller, connection.query_params.get("lang")), error))


class Guard:
    def __init__(self, app: ASGIApp, host: Host, settings: Settings) -> None:
        self._app = app
        self._host = host
        self._settings = settings
        self._public = urlsplit(settings.public_url or "")
        machine = socket.gethostname().lower()
        self._names = {self._public.hostname}
        if settings.lan_url:
            self._names |= {machine, machine.partition(".")[0] + ".local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        try:
            self._check_host_and_origin(connection)
            if scope["path"].startswith("/api/"):
                self._host.site.requests.spend(self._settings.caller(connection).sender)
            if scope["type"] == "http":
                send = self._with_headers(connection, send)
        except WarError as error:
            if scope["type"] == "http":
                await refused(self._host, connection, error)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _check_host_and_origin(self, connection: HTTPConnection) -> None:
        """A name that is not ours may be a web site's, pointed at this machine to read from it."""
        host = connection.headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        name = (parts[1] or parts[2]) if parts else ""
        if not (name in self._names or is_loopback(name) or _is_number(name)):
            raise ForeignError(
                "This server does not answer to the name {host}. Start it with --public-url.",
                host=quoted(host),
            )
        origin = connection.headers.get("origin")
        ours = (f"http://{host}", f"https://{host}", self._settings.public_url)
        if origin is not None and origin.lower() not in ours:
            raise ForeignError("Pages of other sites may not use this server.")

    def _with_headers(self, connection: HTTPConnection, send: Send) -> Send:
        # Older Safari does not count a socket to the same host as 'self'.
        host = connection.headers["host"]
        sockets = "" if "[" in host else f" ws://{host} wss://{host}"
        headers = {
            "content-security-policy": "default-src 'self'; img-src 'self' data: blob:; "
            f"connect-src 'self'{sockets}; object-src 'none'; base-uri 'none'; "
            "form-action 'self'; frame-ancestors 'none'",
            "x-content-type-options": "nosniff",
            "referrer-policy": "same-origin",
            "cross-origin-resource-policy": "same-origin",
            "cache-control": "no-store" if connection.url.path.startswith("/api/") else "no-cache",
        }

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        return send_with_headers


def _is_number(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True

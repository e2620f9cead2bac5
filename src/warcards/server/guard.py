"""What every request passes first: the Host and Origin checks, limits, and safe headers."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..engine.errors import WarError, quoted
from .errors import RefusalError, TooBigError, kind_of
from .limits import MAX_BODY, MAX_RECORD
from .site import Site, is_loopback, language_of, sender

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")


class ForeignError(RefusalError):
    status = 403


def refusal(connection: HTTPConnection, error: WarError) -> Response:
    return JSONResponse({"error": language_of(connection).error(error)}, kind_of(error).status)


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site
        self._public = urlsplit(site.settings.public_url or "")
        machine = socket.gethostname().lower()
        self._names = {self._public.hostname}
        if site.settings.lan_url:
            self._names |= {machine, machine.partition(".")[0] + ".local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        try:
            self._check_host_and_origin(connection)
            if scope["path"].startswith("/api/"):
                self._site.requests.spend(sender(connection))
            if scope["type"] == "http":
                receive = await _whole_body(connection, receive)
                send = self._with_headers(connection, send)
        except WarError as error:
            if scope["type"] == "http":
                await refusal(connection, error)(scope, receive, send)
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
        ours = (f"http://{host}", f"https://{host}", self._site.settings.public_url)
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


async def _whole_body(connection: HTTPConnection, receive: Receive) -> Receive:
    """Read no more than the limit, whatever the request says of its own size."""
    most = MAX_RECORD if connection.scope["path"] == "/api/replay" else MAX_BODY
    body, more = bytearray(), True
    while more:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > most:
            raise TooBigError("That is too big. Most bytes allowed: {most:,}.", most=most)
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again

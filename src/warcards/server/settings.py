"""How a server is set up, and what it knows of whoever asks."""

import ipaddress
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from starlette.requests import HTTPConnection

from ..bots.base import Bot
from ..host.limits import Limits
from ..host.requests import Caller
from ..language import Language


@dataclass(frozen=True)
class Settings:
    data: Path
    public_url: str | None = None
    lan_url: str | None = None
    keep_days: int = 0  # 0 keeps for ever
    lang: Language | None = None  # in place of the browser's
    limits: Limits = field(default_factory=Limits)
    own_bots: Mapping[str, type[Bot]] = field(default_factory=dict)  # by id

    def caller(self, connection: HTTPConnection) -> Caller:
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        as_asked = f"{scheme}://{connection.headers.get('host')}"
        on_this_machine = self.lan_url and is_loopback(connection.url.hostname or "")
        address = self.public_url or (on_this_machine and self.lan_url) or as_asked
        return Caller(address, _sender(connection), connection.headers.get("accept-language"))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _sender(connection: HTTPConnection) -> str:
    """The address that limits count by. One IPv6 household has a whole /64."""
    host = connection.client.host if connection.client else ""
    if ":" in host and "." not in host:
        with suppress(ValueError):
            return str(ipaddress.ip_network((host, 64), strict=False))
    return host

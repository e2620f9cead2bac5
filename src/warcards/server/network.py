"""Where the server listens, and how others reach it."""

import errno
import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr

from ..engine.errors import WarError, quoted

USUAL_PORT = 8052
_PORTS_TRIED = 20
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vmware", "hyper-v", "tun", "utun")


def listen(host: str, port: int | None) -> socket.socket:
    """With no port, the usual one or the first free one after it."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]:
        try:
            listener = socket.create_server((host, each), family=family, backlog=2048)
        except (OSError, TypeError) as error:  # the second for a name that cannot be encoded
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise WarError(
                    "This machine cannot listen on {host}. Give one of its own addresses.",
                    host=quoted(host),
                ) from error
        else:
            # Connections inherit this; without it a small message waits for the last one's receipt.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise WarError(
        "Port {port} is in use or not allowed. Choose another with --port.",
        port=str(port or USUAL_PORT),
    )


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_addresses() -> list[str]:
    """From the machine's own interfaces, the likeliest to be the home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            address = ipaddress.ip_address(ip)
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, not address.is_private, not ip.startswith("192.168."), ip))
    return [ip for *_, ip in sorted(found)]


def read_public_url(typed: str) -> str:
    """The origin that browsers will name."""
    try:
        url = urlsplit(typed.strip().lower().rstrip("/"))
        host = (url.hostname or "").encode("idna").decode()
        usual_port = {"http": 80, "https": 443}[url.scheme]
        if host and not (url.path or url.query or url.fragment or url.username):
            port = "" if url.port in (None, usual_port) else f":{url.port}"
            return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    except (ValueError, KeyError):
        pass
    raise WarError(
        "The address {url} is not like https://cards.example.org, with nothing after the name.",
        url=quoted(typed),
    )

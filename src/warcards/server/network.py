"""Where the server listens, and how others reach it."""

import errno
import ipaddress
import re
import socket
from urllib.parse import urlsplit

import ifaddr

from ..engine.errors import WarError, quoted
from .settings import is_loopback

USUAL_PORT = 8052
EVERY_NETWORK = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # with how this machine reaches each
_PORTS_TRIED = 20
# Parts of the names of adapters that phones on the Wi-Fi cannot reach.
_TUNNEL = re.compile(r"^(u?tun|tap|wg|ppp|zt)|vpn|wireguard|wintun|tailscale|zerotier", re.I)
_VIRTUAL = re.compile(r"^(br-|bridge|veth|vir|vbox|vm|lxc|lxd|awdl)|docker|virtual|hyper-v", re.I)
# Set aside for documentation, so only the default route leads there.
_FAR_AWAY = {4: "192.0.2.1", 6: "2001:db8::1"}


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


def lan_addresses(version: int) -> list[str]:
    """The machine's own IPv4 or IPv6 addresses, the likeliest to be the home network's first."""
    found, usual = [], source_address(_FAR_AWAY[version])
    for adapter in ifaddr.get_adapters():
        tunnel, virtual = (bool(kind.search(adapter.nice_name)) for kind in (_TUNNEL, _VIRTUAL))
        for ip in (each.ip if isinstance(each.ip, str) else each.ip[0] for each in adapter.ips):
            address = ipaddress.ip_address(ip)
            if address.version == version and not (address.is_loopback or address.is_link_local):
                elsewhere = not address.is_private, not ip.startswith("192.168.")
                found.append((tunnel, ip != usual, virtual, elsewhere, ip))
    return [ip for *_, ip in sorted(found)]


def source_address(destination: str) -> str | None:
    """The address from which this machine would reach another. Nothing is sent."""
    family = socket.AF_INET6 if ":" in destination else socket.AF_INET
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as unused:
            unused.connect((destination, 9))
            return str(unused.getsockname()[0])
    except OSError:
        return None


def shown_addresses(host: str, chosen: str | None) -> list[str]:
    """Where other devices find a server that listens on `host`. The first goes into QR codes."""
    if host in EVERY_NETWORK:
        addresses = lan_addresses(6 if ":" in host else 4)
    else:
        addresses = [] if is_loopback(host) else [host]
    if chosen and chosen not in addresses:
        raise WarError(
            "The server does not listen on {address}. Choose one of: {addresses}.",
            address=quoted(chosen),
            addresses=", ".join(addresses) or host,
        )
    return [chosen] if chosen else addresses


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
